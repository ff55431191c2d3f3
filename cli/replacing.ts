// Which files the command may write over.
import { fstatSync, statSync } from 'node:fs';
import { extname } from 'node:path';

export interface Target {
  path: string;
  /** The extensions that this kind of file goes by. */
  extensions: string[];
  /** The command made this name up, as it does for `--count`. */
  isNumbered?: boolean;
  /** Where other things share the extension, such as notes or a table of grades: whether a file is what we write. */
  holdsOurKind?(path: string): boolean;
}

const inputs = new Set<string>();

/** The same for every link to a file. Null where there is nothing to lose. */
function identityOf(file: string | number): string | null {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const found = typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, options);
  return found?.isFile() && found.size > 0 ? `${found.dev} ${found.ino}` : null;
}

/** Takes a path, or the descriptor of standard input. */
export function protectInput(file: string | number): void {
  inputs.add(identityOf(file) ?? '');
}

/** Throws unless the file is new, or else was named, is of the kind being written, and is no input. */
export function checkReplaceable({ path, extensions, isNumbered, holdsOurKind }: Target): void {
  const identity = identityOf(path);
  if (identity === null) return;
  const refuse = (reason: string): never => {
    throw new Error(`${path} ${reason}. Give the output another name, or replace it with --force.`);
  };
  if (inputs.has(identity)) refuse('is an input');
  if (isNumbered) refuse('is there already');
  if (!extensions.includes(extname(path).slice(1).toLowerCase()))
    refuse(`is there already, and is no .${extensions[0]} file`);
  if (holdsOurKind?.(path) === false) refuse('is there already, and holds something else');
}
