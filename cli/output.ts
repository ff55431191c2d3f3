import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import type { OnProgress } from '../shared/recording/board';

export const STANDARD_OUTPUT = '-';
const PATIENCE_MS = 1000;

/** The format that `--format` names, or else the output's extension. */
export function formatOf<Format extends string>(
  formats: Record<Format, string>,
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

/** Whole or not at all, and never over an input. With no path, it goes to standard output. */
export async function writeOutput(
  path: string | undefined,
  content: Uint8Array | string,
  inputs: string[] = [],
): Promise<void> {
  if (path === undefined || path === STANDARD_OUTPUT) {
    await new Promise((resolve) => process.stdout.write(content, resolve));
    return;
  }
  const identityOf = (each: string): Promise<string | null> =>
    stat(each, { bigint: true }).then(
      ({ dev, ino }) => `${dev} ${ino}`,
      () => null,
    );
  const [target, ...sources] = await Promise.all([path, ...inputs].map(identityOf));
  if (target !== null && sources.includes(target))
    throw new Error(`${path} is an input. Give the output another name.`);
  const { writeWhole } = await import('../electron/files/write-whole');
  await writeWhole(path, typeof content === 'string' ? Buffer.from(content) : content);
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
