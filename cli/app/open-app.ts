import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '../../shared/maze/words';
import { findElectron } from './electron-download';
import { runElectron } from './electron-process';
import { serve } from './web-server';

const ROOT = dirname(createRequire(import.meta.url).resolve('mazesolve/package.json'));

/** Opens the desktop app or, where that cannot start, serves the browser edition. `words` are a file and switches. */
export async function openApp(words: string[], { web }: { web?: boolean }): Promise<void> {
  const switches = words.filter((word) => word.startsWith('--'));
  const names = words.filter((word) => !switches.includes(word));
  const missing = names.find((name) => !existsSync(name));
  if (missing === names[0] && /^\w+$/.test(missing ?? ''))
    throw new Error(`There is no command or file “${missing}”. --help lists the commands.`);
  if (names.length > 1) throw new Error('Give one file at most.');
  const files = names.map((name) => resolve(name));
  if (missing !== undefined) throw new Error(`There is no file ${files[0]}.`);

  if (!web) {
    try {
      process.exitCode = await runElectron(await findElectron(), [ROOT, ...files, ...switches]);
      return;
    } catch (error) {
      console.error(`Electron cannot start: ${messageOf(error)}`);
    }
  }
  const address = await serve(join(ROOT, 'out/renderer'));
  const hint = files.length > 0 ? ' (drop your file on its page)' : '';
  console.log(`${web ? 'The' : 'Meanwhile the'} browser edition is at ${address}${hint}`);
}
