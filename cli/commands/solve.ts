import type { Command } from 'commander';
import { race, type Timed } from '../../shared/comparing/compare';
import { describeResult } from '../../shared/comparing/describe';
import type { Doubt } from '../../shared/formats/picture-reading';
import { toPicture } from '../../shared/formats/placement';
import { geometryOf } from '../../shared/maze/geometry';
import { hasTerrain, isGrid } from '../../shared/maze/maze';
import { seedFrom } from '../../shared/maze/random';
import { messageOf } from '../../shared/maze/words';
import { answerOnPicture, lineOf, lineOnPicture } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { SOLVERS } from '../../shared/solvers/registry';
import { rulesOn } from '../../shared/solvers/rules';
import { summariseRules } from '../../shared/solvers/setup';
import { writeMaze, writeSolved } from '../../shared/text/write';
import { skipFontList } from '../canvases';
import { exportKindOf } from '../export-kind';
import { type ExportFlags, exported, exportFormatOf, pictureOptionIn, withExportOptions } from '../export-options';
import { type Input, openInput } from '../input';
import { BAD_INPUT, NO_PATH, withExample } from '../options';
import { progressOf, STANDARD_OUTPUT, toStandardOutput, writeOutput } from '../output';
import { nodePlatform } from '../platform';
import { STANDARD_INPUT } from '../read-file';
import { type ReadFlags, withReadingOptions } from '../reading-options';
import { type RuleFlags, rulesOf, withMoveOptions, withSearchOptions } from '../rule-options';
import { expanded } from '../wildcards';

interface Flags extends ReadFlags, RuleFlags, ExportFlags {
  json?: boolean;
  seed?: string;
}

export function define(command: Command): void {
  command
    .argument('[file...]', 'with none, standard input')
    .option('--json', 'print the figures and the path as JSON, and nothing else');
  withMoveOptions(withSearchOptions(command, 'astar')).option('--seed <seed>', 'for the solver that chooses at random');
  withReadingOptions(withExportOptions(command)).action(run);
  withExample(
    command,
    'mazesolve solve maze.dat --solver queue --json',
    'It exits with 0 if there is a path, 1 if there is none, and 2 on bad input.',
  );
}

async function run(named: string[], flags: Flags): Promise<void> {
  const files = named.length > 0 ? await expanded(named) : [STANDARD_INPUT];
  if (flags.output && files.length > 1) throw new Error('-o takes the answer to one maze. Give one file.');
  if (flags.json && (flags.output === STANDARD_OUTPUT || (flags.format && !flags.output)))
    throw new Error('With --json, give -o a file.');
  skipFontList();
  const rules = rulesOf(flags);
  const reports: object[] = [];
  for (const file of files) {
    try {
      const input = await openInput(file, flags, true);
      const [result] = race(
        { maze: input.maze, setups: [flags.solver], rules, seed: seedFrom(flags.seed ?? ''), record: false },
        progressOf('Solving'),
      );
      const doubts = doubtsOf(input, result);
      for (const doubt of doubts)
        console.error(`mazesolve: ${input.name}: ${doubt.text} See pixel ${doubt.pixels.join(' and ')}.`);
      if (flags.output ?? flags.format)
        await writeOutput(flags, exportKindOf(input.maze, flags), await answerOf(input, result, flags));
      if (flags.json) reports.push({ ...reportOf(input, result), doubts });
      else await printAnswer(input, result, files.length > 1, flags);
      if (!result.path) process.exitCode ||= NO_PATH;
    } catch (error) {
      // The other files are still solved.
      if (files.length === 1) throw error;
      console.error(`mazesolve: ${messageOf(error)}`);
      reports.push({ file, problem: messageOf(error) });
      process.exitCode = BAD_INPUT;
    }
  }
  if (flags.json) await toStandardOutput(`${JSON.stringify(files.length > 1 ? reports : reports[0])}\n`);
}

function doubtsOf(
  { maze, reading: { picture }, onPicture }: Input,
  { solver, rules, path }: Timed,
): { text: string; pixels: number[][] }[] {
  if (!picture || !onPicture) return [];
  const isShortest =
    ['cheapest', 'fewest-moves'].includes(SOLVERS[solver].promise(rules, maze.shape)) && !rules.diagonals;
  const leads = { ...picture, path: isShortest ? path : null };
  const pixelsOf = ({ places }: Doubt): number[][] =>
    places.map(({ x, y }) => Object.values(toPicture(onPicture, x, y)).map(Math.round));
  return [
    ...picture.endDoubts,
    ...(isGrid(maze) ? routeDoubts(maze, picture.unsure, picture.corridor, leads) : []),
  ].map((doubt) => ({
    text: doubt.text,
    pixels: pixelsOf(doubt),
  }));
}

function reportOf({ name, maze, reading, onPicture }: Input, result: Timed): object {
  const { solver, outcome, moves, cost, visited, largestFrontier, walked, path } = result;
  const geometry = geometryOf(maze);
  const line =
    path &&
    onPicture &&
    lineOnPicture(lineOf(maze, path, reading.picture?.corridor), onPicture).map(
      (value) => Math.round(100 * value) / 100,
    );
  return {
    ...{
      file: name,
      shape: maze.shape,
      rows: maze.rows,
      cols: maze.cols,
      solver,
      outcome,
      moves,
      cost,
      visited,
      largestFrontier,
      walked,
    },
    path: path && Array.from(path, (node) => geometry.positionOf(node)).map(({ row, col }) => [row, col]),
    pixels: line && Array.from({ length: line.length / 2 }, (_, index) => line.slice(2 * index, 2 * index + 2)),
  };
}

async function answerOf(
  { maze, bitmap, reading: { picture, placement } }: Input,
  { path }: Timed,
  flags: Flags,
): Promise<Uint8Array> {
  if (!path || !picture || !placement || exportFormatOf(maze, flags) !== 'png') return exported(maze, path, flags);
  const idle = pictureOptionIn(flags);
  if (idle)
    throw new Error(
      `${idle} does nothing here, as the answer is drawn on the picture itself. To draw the maze anew, convert it first.`,
    );
  return answerOnPicture(
    await bitmap(),
    lineOf(maze, path, picture.corridor),
    placement,
    picture.corridor,
    nodePlatform,
    { mazes: picture.mazes },
  );
}

async function printAnswer(
  { name, maze, reading }: Input,
  result: Timed,
  isOneOfMany: boolean,
  { output, format }: Flags,
): Promise<void> {
  const isFreeForm = reading.picture?.kind === 'free-form';
  const figures = [
    describeResult(result, maze, hasTerrain(maze), isFreeForm),
    summariseRules(rulesOn(maze.shape, result.rules)),
  ]
    .filter(Boolean)
    .join(' · ');
  // The answer itself may be on standard output.
  if (output === STANDARD_OUTPUT || (format && !output)) return void console.error(figures);
  if (isOneOfMany) await toStandardOutput(`${name}:\n`);
  if (!output && isGrid(maze) && !isFreeForm)
    await toStandardOutput(result.path ? writeSolved(maze, result.path) : writeMaze(maze));
  await toStandardOutput(`${figures}\n`);
}
