import type { Command } from 'commander';
import { exportKindOf } from '../export-kind';
import { type ExportFlags, exported, withExportOptions } from '../export-options';
import { openInput } from '../input';
import { withExample } from '../options';
import { writeOutput } from '../output';
import { type ReadFlags, withReadingOptions } from '../reading-options';

export function define(command: Command): void {
  command.argument('<input>', 'a maze, or - for standard input').argument('[output]', 'the same as -o');
  withReadingOptions(withExportOptions(command)).action(run);
  withExample(command, 'mazesolve convert maze.dat maze.svg --walls thin');
}

async function run(input: string, named: string | undefined, flags: ReadFlags & ExportFlags): Promise<void> {
  if (named !== undefined && flags.output !== undefined) throw new Error('Name the output once, with -o or without.');
  const writing = { ...flags, output: named ?? flags.output };
  const { maze, reading } = await openInput(input, flags, false);
  const unsure = reading.picture?.kind === 'grid' ? reading.picture.unsure.length : 0;
  if (unsure > 0) console.error(`mazesolve: ${unsure} of its walls were hard to read. Check them in the app.`);
  await writeOutput(writing, exportKindOf(maze, writing), await exported(maze, null, writing));
}
