import type { Command } from 'commander';
import { hasTerrain } from '../../shared/maze/maze';
import { PRESETS } from '../../shared/solvers/rules';
import { bestWordFor, markAnswers, verdictsAsTable } from '../../shared/study/marking';
import { formatTable, TABLE_FORMATS, type TableFormat } from '../../shared/study/table';
import { openInput, type ReadFlags, readInput, withReadingOptions } from '../input';
import { choice, withExample } from '../options';
import { formatOf, writeOutput } from '../output';
import { type RuleFlags, rulesOf, withMoveOptions } from '../rule-options';

interface Flags extends ReadFlags, Partial<RuleFlags> {
  output?: string;
  format?: TableFormat;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<maze>')
    .argument('<answer...>', 'each a maze with * on its path, a list of coordinates, or a string of moves')
    .option('-o, --output <file>', 'write the table here, in the format of its extension')
    .addOption(choice('--format <extension>', 'CSV, Markdown or LaTeX', Object.keys(TABLE_FORMATS)))
    .addOption(choice('--rules <preset>', 'the course, which says which way y counts', Object.keys(PRESETS)))
    .option('--json', 'write JSON instead');
  withReadingOptions(withMoveOptions(command)).action(run);
  withExample(command, 'mazesolve mark maze.dat answers/*.txt -o marks.csv');
}

async function run(file: string, names: string[], flags: Flags): Promise<void> {
  const { maze } = await openInput(file, flags, true);
  const answers = [];
  for (const name of names) answers.push({ name, bytes: await readInput(name) });
  const verdicts = markAnswers(maze, rulesOf(flags), answers);
  const text = flags.json
    ? `${JSON.stringify(verdicts.map(({ path: _, fault: __, ...verdict }) => verdict))}\n`
    : formatTable(
        verdictsAsTable(verdicts, bestWordFor(hasTerrain(maze))),
        formatOf(TABLE_FORMATS, flags.output, flags.format, 'csv'),
      );
  await writeOutput(flags.output, text, [file, ...names]);
}
