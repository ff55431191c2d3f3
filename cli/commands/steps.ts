import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { formatTable, headOfTable, TABLE_FORMATS, type TableFormat } from '../../shared/formats/table';
import { isStepTableHead, stepTable } from '../../shared/inspecting/step-table';
import { openInput } from '../input';
import { choice, withExample } from '../options';
import type { OutputFlags } from '../output';
import { formatOf, withOutputOptions, writeOutput } from '../output';
import { type ReadFlags, withReadingOptions } from '../reading-options';
import { type RuleFlags, rulesOf, withMoveOptions, withSearchOptions } from '../rule-options';

export function define(command: Command): void {
  withOutputOptions(command, 'write here, in the format of its extension')
    .argument('<file>', 'a maze, or - for standard input')
    .addOption(choice('--format <extension>', 'CSV, Markdown or LaTeX', Object.keys(TABLE_FORMATS)));
  withReadingOptions(withMoveOptions(withSearchOptions(command, 'astar'))).action(run);
  withExample(command, 'mazesolve steps maze.dat --rules berkeley --format md');
}

async function run(file: string, flags: ReadFlags & RuleFlags & OutputFlags & { format?: TableFormat }): Promise<void> {
  const format = formatOf(TABLE_FORMATS, flags.output, flags.format, 'csv');
  const { maze } = await openInput(file, flags, true);
  const table = stepTable(flags.solver, maze, { rules: rulesOf(flags) });
  // A table with a column of the user's own is more than we would write again.
  const holdsOurKind = (path: string): boolean => isStepTableHead(headOfTable(readFileSync(path, 'utf8'), format));
  await writeOutput(flags, { extensions: [format], holdsOurKind }, formatTable(table, format));
}
