// Which files the command may write over.
import { fstatSync, readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';

export interface Target {
  path: string;
  /** The extensions that this kind of file goes by. */
  extensions: string[];
  /** The command made this name up, as it does for `--count`. */
  isNumbered?: boolean;
  /** Where other things share the extension, such as notes or a table of grades: whether a file is what we write. */
  holdsOurKind?(path: string): boolean;
  /** Where people go on to edit what we wrote: the new text, which must have every line of the old. */
  extendedTo?: string;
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

function firstLineLost(before: string, after: string): number {
  // A CSV gains a byte order mark with its first accent, and `trim` takes that off too. JSON's last item gains a comma.
  const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trim().replace(/\},$/, '}'));
  const kept = new Set(linesOf(after));
  return linesOf(before).findIndex((line) => !kept.has(line));
}

/** Throws unless the file is new, or else was named, is of the kind being written, and is no input. */
export function checkReplaceable({ path, extensions, isNumbered, holdsOurKind, extendedTo }: Target): void {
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
  const lost = extendedTo === undefined ? -1 : firstLineLost(readFileSync(path, 'utf8'), extendedTo);
  if (lost >= 0) refuse(`is there already, and its line ${lost + 1} would be lost`);
}
