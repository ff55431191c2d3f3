import { existsSync, fstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { Command } from 'commander';
import { errorCodeOf, explained } from '../electron/files/disk';
import type { OnProgress } from '../shared/recording/board';
import type { Target } from './replacing';
import { checkReplaceable } from './replacing';

export const STANDARD_OUTPUT = '-';
const PATIENCE_MS = 1000;

/** The format that `--format` names, or else the output's extension. */
export function formatOf<Format extends string>(
  formats: Record<Format, unknown>,
  output: string | undefined,
  named: Format | undefined,
  usual: Format,
): Format {
  const format =
    named ?? (output === undefined || output === STANDARD_OUTPUT ? usual : extname(output).slice(1).toLowerCase());
  if (Object.hasOwn(formats, format)) return format as Format;
  throw new Error(
    `${output} must end in ${Object.keys(formats)
      .map((each) => `.${each}`)
      .join(', ')}, or else give --format.`,
  );
}

/** For a command that writes only a PDF. */
export function checkPdfName({ output, force }: OutputFlags): void {
  if (
    !force &&
    output !== undefined &&
    output !== STANDARD_OUTPUT &&
    !['', '.pdf'].includes(extname(output).toLowerCase())
  )
    throw new Error(`${output} must end in .pdf.`);
}

export interface OutputFlags {
  output?: string;
  force?: boolean;
}

export function withOutputOptions(command: Command, description: string, isRequired: boolean = false): Command {
  return command
    .addOption(command.createOption('-o, --output <file>', description).makeOptionMandatory(isRequired))
    .option('--force', 'replace a file that is an input, of another kind, or not named');
}

export function toStandardOutput(content: Uint8Array | string): Promise<void> {
  return explained('standard output', async () => {
    // Node's own stream takes no notice when a full disk accepts only a part of a write.
    if (fstatSync(process.stdout.fd).isFile()) return writeFileSync(process.stdout.fd, content);
    const error = await new Promise<Error | null | undefined>((resolve) => process.stdout.write(content, resolve));
    // A reader such as `head` may stop listening before all is said.
    if (error && errorCodeOf(error) === 'EPIPE') process.exit();
    if (error) throw error;
  });
}

/** Refuses at once a file that `writeOutput` would refuse, so that no work is wasted. */
export function checkOutput({ output, force }: OutputFlags, kind: Omit<Target, 'path'>): void {
  if (output === undefined || output === STANDARD_OUTPUT) return;
  const folder = dirname(output);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`It is not a folder: ${folder}`);
  if (!force) checkReplaceable({ ...kind, path: output });
}

/** Whole or not at all. With no file, it goes to standard output. */
export async function writeOutput(
  flags: OutputFlags,
  kind: Omit<Target, 'path'>,
  content: Uint8Array | string,
): Promise<void> {
  if (flags.output === undefined || flags.output === STANDARD_OUTPUT) return toStandardOutput(content);
  checkOutput(flags, kind);
  if (!existsSync(dirname(flags.output))) throw new Error(`There is no folder ${dirname(flags.output)}.`);
  const { writeWhole } = await import('../electron/files/write-whole');
  await writeWhole(flags.output, typeof content === 'string' ? Buffer.from(content) : content);
}

/** Says nothing for a second, and then each tenth as it is done, on standard error. */
export function progressOf(label: string): OnProgress {
  const began = performance.now();
  let shown = 0;
  return (fraction) => {
    const tenths = Math.floor(10 * fraction);
    if (tenths <= shown || performance.now() - began < PATIENCE_MS) return;
    shown = tenths;
    console.error(`${label}: ${10 * tenths}%`);
  };
}
