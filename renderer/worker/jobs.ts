import { type Race, race, type Timed } from '../../shared/comparing/compare';
import { runExperiment } from '../../shared/comparing/experiment';
import type { Scenario } from '../../shared/comparing/scenario-file';
import { runScenarios } from '../../shared/comparing/scenarios';
import type { PictureReading } from '../../shared/formats/picture-reading';
import { type GenerateOptions, generate } from '../../shared/generators/generate';
import type { GeneratorId } from '../../shared/generators/registry';
import { inspect, type Question } from '../../shared/inspecting/inspect';
import { type Survey, survey } from '../../shared/inspecting/survey';
import type { Line } from '../../shared/maze/geometry';
import { type Bytes, blankMaze, type Maze, type Size } from '../../shared/maze/maze';
import { type Overview, overviewOf } from '../../shared/overview/overview';
import { lineOf } from '../../shared/pictures/answer';
import { OWN_PICTURE_SIDE } from '../../shared/printing/story-lines';
import { difficultyOf } from '../../shared/puzzles/difficulty';
import type { Grade, Kind } from '../../shared/puzzles/graded';
import { graded } from '../../shared/puzzles/graded';
import { puzzleOf } from '../../shared/puzzles/puzzles';
import { silhouetteOf, spriteOf } from '../../shared/puzzles/silhouette';
import type { OnProgress } from '../../shared/recording/board';
import type { Recording } from '../../shared/recording/log';
import { Recorder } from '../../shared/recording/recorder';
import type { SolverId } from '../../shared/solvers/registry';
import type { Rules } from '../../shared/solvers/rules';
import { solve, solveAndMark } from '../../shared/solvers/solve';
import type { SolveOptions } from '../../shared/solvers/task';
import { writeMaze } from '../../shared/text/write';
import type { Drawable } from './drawable';
import { drawable } from './drawable';
import { workerPlatform } from './platform';
import type { Encoded } from './reading-jobs';
import { READING_JOBS } from './reading-jobs';

interface Generated extends Drawable {
  recording: Recording | null;
  file: Bytes | null;
}

export interface Solved extends Timed {
  overview: Overview;
  /** The path as a line, unless it is very long. */
  route: Line | null;
}

export interface RunInput {
  maze: Maze;
  solver: SolverId;
  options: SolveOptions;
}

/** A longer path is shown by its squares alone. */
const LONGEST_ROUTE = 200_000;

function generateJob(
  { id, options, record, write }: { id: GeneratorId; options: GenerateOptions; record: boolean; write: boolean },
  onProgress: OnProgress,
): Generated {
  const watcher = record ? new Recorder() : undefined;
  const maze = generate(id, options, { watcher, onProgress });
  return {
    ...drawable(maze, Boolean(options.terrain)),
    recording: watcher?.finish() ?? null,
    file: write ? writeMaze(maze) : null,
  };
}

function solveJob({ picture, ...input }: Race & { picture?: { corridor: number } }, onProgress: OnProgress): Solved[] {
  const { maze } = input;
  return race(input, onProgress).map((result) => ({
    ...result,
    overview: overviewOf(maze, result.marks),
    route: result.path && result.path.length <= LONGEST_ROUTE ? lineOf(maze, result.path, picture?.corridor) : null,
  }));
}

function surveyJob(
  { maze, rules }: { maze: Maze; rules: Rules },
  onProgress: OnProgress,
): Survey & { overview: Overview } {
  const found = survey(maze, rules, onProgress);
  return { ...found, overview: overviewOf(maze, found.marks) };
}

/** The first `length` moves from the start, and how many there are in all. A player counts moves, not cost. */
function wayJob({ maze, length, corridor }: { maze: Maze; length: number; corridor: number }): {
  route: Line;
  moves: number;
  /** The node of the first move. */
  next: number;
} {
  const { path } = solve('queue', maze);
  if (!path) throw new Error('This maze has no path from there to its end.');
  return {
    route: lineOf(maze, path.subarray(0, Math.min(path.length, length + 1)), corridor),
    moves: path.length - 1,
    next: path[1],
  };
}

function gradedJob({ kind, grade, seed }: { kind: Kind; grade: Grade; seed: number }): Drawable & { seed: number } {
  const made = graded(kind, grade, seed);
  return { ...drawable(made.maze, false), seed: made.seed };
}

/** Runs what the first buttons run, so that it is compiled by the time one is pressed. */
function warmUpJob({ side }: { side: number }): void {
  const { maze } = generateJob(
    { id: 'prims', options: { rows: side, cols: side, seed: 1 }, record: false, write: true },
    () => {},
  );
  for (const id of ['astar', 'queue'] as const) overviewOf(maze, solveAndMark(id, maze).marks);
}

/** What the window asks of the engine, but for the jobs of the other workers. A job keeps nothing between calls, so any worker can take it. */
export const JOBS = {
  generate: generateJob,
  blank: (size: Size) => drawable(blankMaze(size), false),
  ...READING_JOBS,
  write: ({ maze }: { maze: Maze }) => writeMaze(maze),
  solve: solveJob,
  inspect: (input: RunInput & { question: Question }) =>
    inspect(input.solver, input.maze, input.options, input.question),
  survey: surveyJob,
  scenarios: (
    input: { maze: Maze; water: Maze | null; scenarios: Scenario[]; solver: SolverId; rules: Rules },
    onProgress: OnProgress,
  ) => runScenarios({ land: input.maze, water: input.water }, input.scenarios, input.solver, input.rules, onProgress),
  experiment: runExperiment,
  silhouette: ({ bytes, decoded }: Encoded) => silhouetteOf(bytes, workerPlatform(decoded)),
  difficulty: ({ maze, cell }: { maze: Maze; cell?: number }) => difficultyOf(maze, cell),
  way: wayJob,
  graded: gradedJob,
  ownPicture: ({ bytes, decoded }: Encoded) => spriteOf(bytes, OWN_PICTURE_SIDE, workerPlatform(decoded)),
  puzzleOf: ({ maze, picture, mended }: { maze: Maze; picture?: PictureReading; mended: number[] }) =>
    puzzleOf(maze, picture, mended),
  warmUp: warmUpJob,
};
