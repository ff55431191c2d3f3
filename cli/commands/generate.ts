import { parse } from 'node:path';
import { Argument, type Command } from 'commander';
import { END_PLACES, type EndPlaces } from '../../shared/generators/ends';
import type { GenerateOptions } from '../../shared/generators/generate';
import { generate } from '../../shared/generators/generate';
import { GENERATOR_IDS, type GeneratorId } from '../../shared/generators/registry';
import type { Maze, Shape } from '../../shared/maze/maze';
import { parseCells, parseSize } from '../../shared/maze/parse-size';
import { drawSeed, seedFrom } from '../../shared/maze/random';
import { SHAPE_IDS, SHAPES } from '../../shared/maze/shapes';
import { builtInOutline, OUTLINE_IDS, type OutlineId } from '../../shared/outlines/built-in-outlines';
import type { Outline } from '../../shared/outlines/outline';
import { shownLevel } from '../../shared/puzzles/difficulty';
import type { Kind } from '../../shared/puzzles/graded';
import { graded, gradeOf, MAX_LEVEL, SEEDS_A_MAZE } from '../../shared/puzzles/graded';
import { solve } from '../../shared/solvers/solve';
import { exportKindOf } from '../export-kind';
import { type ExportFlags, exported, withExportOptions } from '../export-options';
import { choice, numberFrom, parsed, withExample } from '../options';
import { checkOutput, progressOf, STANDARD_OUTPUT, writeOutput } from '../output';
import { nodePlatform } from '../platform';
import type { Target } from '../replacing';
import { onAllCores, type Task } from '../threads';

interface Flags extends ExportFlags {
  size?: string;
  cells?: string;
  seed?: string;
  shape: Shape;
  outline?: OutlineId;
  word?: string;
  silhouette?: string;
  ends?: EndPlaces;
  level?: number;
  loops: number;
  terrain?: boolean;
  count: number;
  solution?: boolean;
}

export function define(command: Command): void {
  command
    .addArgument(new Argument('[generator]', 'prims unless given, or puzzle with --level').choices(GENERATOR_IDS))
    .addOption(
      command
        .createOption('--level <number>', 'a maze of this level, from 1 to 10, in place of a size')
        .argParser(numberFrom(1, MAX_LEVEL))
        .conflicts(['size', 'cells', 'loops', 'terrain']),
    )
    .option('--size <height,width>', 'in squares, walls included; in cells for hex and triangle; rings for round')
    .addOption(command.createOption('--cells <height,width>', 'the size as a worksheet prints it').conflicts('size'))
    .option('--seed <seed>', 'a number or a word; with none, one is drawn and named on standard error')
    .addOption(choice('--shape <shape>', 'the shape of the cells', SHAPE_IDS, 'square'))
    .addOption(choice('--outline <name>', 'fill this outline', OUTLINE_IDS).conflicts(['word', 'silhouette']))
    .addOption(command.createOption('--word <text>', 'fill the letters of a word').conflicts('silhouette'))
    .option('--silhouette <picture>', 'fill the shape in a picture')
    .addOption(choice('--ends <where>', 'corners unless given, or varied for puzzle', Object.keys(END_PLACES)))
    .option('--loops <percent>', 'open this share of the dead ends', numberFrom(0, 100, false), 0)
    .option('--terrain', 'add hills that cost 2 to 9')
    .option(
      '--count <number>',
      'make this many, with seeds that count up, in numbered files',
      numberFrom(1, 100_000),
      1,
    );
  withExportOptions(command).option('--solution', 'show the cheapest path').action(run);
  withExample(command, 'mazesolve generate wilson --shape hex --size 15,20 --seed 7 --count 3 -o maze.svg');
}

async function outlineOf({ outline, word, silhouette }: Flags): Promise<Outline | null> {
  if (word !== undefined) return (await import('../../shared/outlines/word-outline')).wordOutline(word);
  if (silhouette === undefined) return outline ? builtInOutline(outline) : null;
  const [{ silhouetteOf }, { readInput }] = await Promise.all([
    import('../../shared/puzzles/silhouette'),
    import('../read-file'),
  ]);
  return silhouetteOf(await readInput(silhouette), nodePlatform);
}

function mazeOfLevel(kind: Kind, level: number, seed: number): Maze {
  const { maze, difficulty } = graded(kind, gradeOf(level, 1), seed * SEEDS_A_MAZE);
  const found = shownLevel(difficulty.level);
  if (found !== level) throw new RangeError(`The nearest that such a maze comes to level ${level} is ${found}.`);
  return maze;
}

/** `maze-01.dat` and on. One file keeps its name. */
function numbered(path: string, count: number): string[] {
  const { ext } = parse(path);
  const nameOf = (index: number): string =>
    `${path.slice(0, path.length - ext.length)}-${String(index + 1).padStart(String(count).length, '0')}${ext}`;
  return count === 1 ? [path] : Array.from({ length: count }, (_, index) => nameOf(index));
}

interface Batch {
  id: GeneratorId;
  flags: Flags;
  options: GenerateOptions & { shape: Shape };
  paths: string[];
}

/** Mazes are made side by side only while they have so many squares in all. */
const SQUARES_AT_ONCE = 100_000_000;

const kindOf = (flags: Flags): Omit<Target, 'path'> => ({ ...exportKindOf(flags, flags), isNumbered: flags.count > 1 });

export const task: Task<Batch, void> = ({ id, flags, options, paths }) => {
  const onProgress = paths.length === 1 ? progressOf('Generating') : undefined;
  return async (index) => {
    const { shape, ends, outline } = options;
    const seed = (options.seed + index) >>> 0;
    const maze = flags.level
      ? mazeOfLevel({ generator: id, shape, ends, outline }, flags.level, seed)
      : generate(id, { ...options, seed }, { onProgress });
    const bytes = await exported(maze, flags.solution ? solve('astar', maze).path : null, flags);
    await writeOutput({ ...flags, output: paths[index] }, kindOf(flags), bytes);
  };
};

async function run(named: GeneratorId | undefined, flags: Flags): Promise<void> {
  const id = named ?? (flags.level ? 'puzzle' : 'prims');
  const { shape, ends, terrain, count, output = STANDARD_OUTPUT } = flags;
  if (count > 1 && output === STANDARD_OUTPUT) throw new Error('--count needs -o FILE, to which each number is added.');
  const { size } = parsed(
    flags.cells === undefined
      ? parseSize(flags.size ?? SHAPES[shape].sizing.usual, shape)
      : parseCells(flags.cells, shape),
  );
  const outline = await outlineOf(flags);
  const firstSeed = flags.seed === undefined ? drawSeed() : seedFrom(flags.seed);
  const paths = numbered(output, count);
  for (const path of paths) checkOutput({ ...flags, output: path }, kindOf(flags));
  const options = { ...size, shape, outline, ends, terrain, loops: flags.loops / 100, seed: firstSeed };
  const mostAtOnce = Math.floor(SQUARES_AT_ONCE / (size.rows * size.cols));
  await onAllCores(
    task,
    { command: 'generate', common: { id, flags, options, paths }, count },
    progressOf('Generating'),
    mostAtOnce,
  );
  if (flags.seed === undefined) console.error(`Seed ${firstSeed}`);
}
