import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { formatTable, TABLE_FORMATS, type TableFormat } from '../../shared/formats/table';
import { bestWordFor, markAnswers, verdictsAsTable } from '../../shared/marking/marking';
import { hasTerrain } from '../../shared/maze/maze';
import { PRESETS } from '../../shared/solvers/rules';
import { openInput, type ReadFlags, readInput, withReadingOptions } from '../input';
import { choice, withExample } from '../options';
import type { OutputFlags } from '../output';
import { formatOf, withOutputOptions, writeOutput } from '../output';
import { type RuleFlags, rulesOf, withMoveOptions } from '../rule-options';
import { expanded } from '../wildcards';

interface Flags extends ReadFlags, Partial<RuleFlags>, OutputFlags {
  format?: TableFormat;
  json?: boolean;
}

export function define(command: Command): void {
  withOutputOptions(command, 'write the table here, in the format of its extension')
    .argument('<maze>')
    .argument('<answer...>', 'each a maze with * on its path, a list of coordinates, or a string of moves')

    .addOption(choice('--format <extension>', 'CSV, Markdown or LaTeX', Object.keys(TABLE_FORMATS)))
    .addOption(choice('--rules <preset>', 'the course, which says which way y counts', Object.keys(PRESETS)))
    .option('--json', 'write JSON instead');
  withReadingOptions(withMoveOptions(command)).action(run);
  withExample(command, 'mazesolve mark maze.dat answers/*.txt -o marks.csv');
}

async function run(file: string, names: string[], flags: Flags): Promise<void> {
  const { maze } = await openInput(file, flags, true);
  const answers = [];
  for (const name of await expanded(names)) answers.push({ name, bytes: await readInput(name) });
  const verdicts = markAnswers(maze, rulesOf(flags), answers);
  const format = flags.json ? 'json' : formatOf(TABLE_FORMATS, flags.output, flags.format, 'csv');
  const text =
    format === 'json'
      ? `${JSON.stringify(verdicts.map(({ path: _, fault: __, ...verdict }) => verdict))}\n`
      : formatTable(verdictsAsTable(verdicts, bestWordFor(hasTerrain(maze))), format);
  await writeOutput(flags, { extensions: [format], holdsOurKind: holdsMarks }, text);
}

/** An answer can be a table or JSON too, as the first is in `-o answers/*.csv`. */
function holdsMarks(path: string): boolean {
  return /\bRemarks\b|"remark"/.test(readFileSync(path, 'utf8'));
}
