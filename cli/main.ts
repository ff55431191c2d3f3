#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { messageOf } from '../shared/maze/words';
import { BAD_INPUT, withExample } from './options';
import { toStandardOutput } from './output';

/** Only the one that is asked for is loaded, so that each starts quickly. */
const SUBCOMMANDS: Record<string, [summary: string, load: () => Promise<{ define(command: Command): void }>]> = {
  generate: ['make mazes', () => import('./commands/generate')],
  solve: ['solve mazes in files, pictures or standard input', () => import('./commands/solve')],
  convert: ['write a maze in another format', () => import('./commands/convert')],
  steps: ['print the step table of a search', () => import('./commands/steps')],
  exercises: ['make a different search exercise for each student', () => import('./commands/exercises')],
  mark: ["mark a class's paths, or check the visits of a search", () => import('./commands/mark')],
  scen: ['run Moving AI scenarios against their published lengths', () => import('./commands/scen')],
  book: ['make a PDF book of mazes', () => import('./commands/book')],
};

async function main(): Promise<void> {
  const program = new Command('mazesolve')
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => void toStandardOutput(text).catch(fail),
      outputError: (text, write) => write(text.replace(/^error/, 'mazesolve')),
    })
    .usage('[file] [-- switches for Electron]\n       mazesolve <command> [options]')
    .description('Generates, loads and solves mazes. With no command it opens the app, and the file in it.')
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .argument('[file...]')
    .option('--web', 'serve the browser edition instead')
    .option('--download', 'only download Electron, and print where it is')
    .action(async (words: string[], options: { web?: boolean; download?: boolean }) => {
      if (options.download)
        await toStandardOutput(`${await (await import('./app/electron-download')).findElectron()}\n`);
      else await (await import('./app/open-app')).openApp(words, options);
    });
  for (const [name, [summary]] of Object.entries(SUBCOMMANDS)) program.command(name).description(summary);
  program.hook('preSubcommand', async (_, chosen) => {
    const [given] = Object.keys(program.opts());
    if (given) throw new Error(`--${given} is for opening the app, and not for ${chosen.name()}.`);
    const [, load] = SUBCOMMANDS[chosen.name()];
    (await load()).define(chosen);
  });
  withExample(
    program,
    'mazesolve solve photo.jpg -o answer.png',
    'MAZESOLVE_MAZES_DIR names another Mazes folder, and MAZESOLVE_PORT another port for --web.',
  );
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (!(error instanceof CommanderError)) console.error(`mazesolve: ${messageOf(error)}`);
  process.exitCode = BAD_INPUT;
}

// `toStandardOutput` hears of each failure too, and reports it.
process.stdout.on('error', () => {});
main().catch(fail);
