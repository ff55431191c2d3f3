#!/usr/bin/env node
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { messageOf } from '../../shared/maze/words';
import { serve } from './web-server';

const HELP = `Usage: mazesolve [file] [-- switches for Electron]

Generates, loads and solves mazes. A file is opened at once.

  --web          serve the browser edition instead
  -h, --help     show this help
  -v, --version  show the version

MAZESOLVE_MAZES_DIR names another Mazes folder, and MAZESOLVE_PORT another port for --web.`;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** A network that drops packets instead of refusing them must not hold the launch for ever. */
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

/** The `electron` package downloads its program on first use; asking in a child keeps its stack traces out of sight. */
function findElectron(): string | null {
  const { status, stdout } = spawnSync(process.execPath, ['-p', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  return status === 0 && existsSync(path) ? path : null;
}

function launch(electron: string, words: string[]): void {
  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Editors built on Electron leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, [ROOT, ...words, ...switches], { stdio: 'inherit', env });
  child.on('close', (code) => process.exit(code ?? 1));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
      web: { type: 'boolean' },
    },
  });
  if (values.help || values.version) return console.log(values.help ? HELP : version);

  const switches = positionals.filter((word) => word.startsWith('--'));
  const files = positionals.filter((word) => !switches.includes(word)).map((file) => resolve(file));
  if (files.length > 1) throw new Error('Give one file at most.');
  if (files.some((file) => !existsSync(file))) throw new Error(`There is no file ${files[0]}.`);

  const electron = values.web ? null : findElectron();
  if (electron) return launch(electron, [...files, ...switches]);
  const address = await serve(join(ROOT, 'out/renderer'));
  const reason = values.web ? 'The' : 'Electron could not be downloaded, so the';
  console.log(`${reason} browser edition is at ${address}${files.length > 0 ? ' (drop your file on its page)' : ''}`);
}

main().catch((error) => {
  console.error(`mazesolve: ${messageOf(error)}`);
  process.exitCode = 1;
});
