import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Command } from 'commander';
import { parseClassList } from '../../shared/formats/class-list';
import { parseSize } from '../../shared/maze/parse-size';
import { drawSeed } from '../../shared/maze/random';
import { exercisePages } from '../../shared/printing/exercise';
import { parsePaper } from '../../shared/printing/paper';
import { toPdf } from '../../shared/printing/pdf';
import { exerciseFiles } from '../../shared/puzzles/exercise-files';
import { EXERCISE_SIZE, makeExercises } from '../../shared/puzzles/exercises';
import { parsed, withExample } from '../options';
import { checkOutput, checkPdfName, type OutputFlags, withOutputOptions, writeOutput } from '../output';
import { nodePlatform } from '../platform';
import { readInput } from '../read-file';
import { type RuleFlags, rulesOf, withMoveOptions, withSearchOptions } from '../rule-options';

interface Flags extends RuleFlags, OutputFlags {
  seed?: string;
  size: string;
  paper: string;
  files?: string;
}

export function define(command: Command): void {
  withOutputOptions(command, 'the PDF to write: every sheet, and then every key', true)
    .argument('<class>', 'a name on each line, or a CSV with a Name column')
    .option('--files <folder>', "also write each student's maze and the search here, for their program and for `mark`")
    .option('--seed <seed>', 'with none, one is drawn and named on standard error')
    .option('--size <height,width>', 'in squares, walls included', EXERCISE_SIZE)
    .option('--paper <size>', 'such as A4 or Letter', 'A4');
  withMoveOptions(withSearchOptions(command, 'astar')).action(run);
  withExample(command, 'mazesolve exercises class.txt --seed 7 -o exercises.pdf --files exercises');
}

async function run(list: string, flags: Flags): Promise<void> {
  checkPdfName(flags);
  const { names } = parsed(parseClassList(legacyHookDecode(await readInput(list))));
  const { solver, files, force, seed = String(drawSeed()) } = flags;
  const rules = rulesOf(flags);
  const exercises = makeExercises({ names, seed, size: parsed(parseSize(flags.size)).size, solver, rules });
  const pdf = await toPdf(
    exercisePages(solver, exercises, { rules }, parsed(parsePaper(flags.paper)).paper),
    nodePlatform,
  );

  const kind = { extensions: ['dat', 'json'], isNumbered: true };
  const outputs =
    files === undefined
      ? []
      : Object.entries(exerciseFiles(exercises, { solver, rules }))
          .map(([name, bytes]) => ({ output: join(files, name), force, bytes }))
          // After a name is added to the list, the others' files are as they were.
          .filter(({ output, bytes }) => !(existsSync(output) && readFileSync(output).equals(bytes)));
  for (const output of outputs) checkOutput(output, kind);
  await writeOutput(flags, { extensions: ['pdf'] }, pdf);
  if (files !== undefined) mkdirSync(files, { recursive: true });
  for (const output of outputs) await writeOutput(output, kind, output.bytes);
  if (flags.seed === undefined) console.error(`Seed ${seed}`);
}
