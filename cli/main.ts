#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { messageOf } from '../shared/maze/words';
import { findElectron } from './app/electron-download';
import { openApp } from './app/open-app';

const HELP = `Usage: mazesolve [file] [-- switches for Electron]

Generates, loads and solves mazes. A file is opened at once.

  --web          serve the browser edition instead
  --download     only download Electron, and print where it is
  -h, --help     show this help
  -v, --version  show the version

MAZESOLVE_MAZES_DIR names another Mazes folder, and MAZESOLVE_PORT another port for --web.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
      web: { type: 'boolean' },
      download: { type: 'boolean' },
    },
  });
  if (values.help || values.version) console.log(values.help ? HELP : version);
  else if (values.download) console.log(await findElectron());
  else await openApp(positionals, values);
}

main().catch((error) => {
  console.error(`mazesolve: ${messageOf(error)}`);
  process.exitCode = 1;
});
