import { type Race, race, type Timed } from '../../shared/comparing/compare';
import { runExperiment } from '../../shared/comparing/experiment';
import { runScenarios, type Scenario } from '../../shared/comparing/scenarios';
import type { Scene } from '../../shared/drawing/scene';
import { type ExportOptions, exportMaze } from '../../shared/exporting/export-maze';
import type { ExportFormat } from '../../shared/exporting/formats';
import { exportGif } from '../../shared/exporting/gif';
import { exportView, type Framing } from '../../shared/exporting/view';
import type { Doubt } from '../../shared/formats/picture-reading';
import type { Placement } from '../../shared/formats/placement';
import type { Choices, Reading } from '../../shared/formats/reading';
import { formatTable, type TableFormat } from '../../shared/formats/table';
import { type GenerateOptions, generate } from '../../shared/generators/generate';
import type { GeneratorId } from '../../shared/generators/registry';
import { inspect, type Question } from '../../shared/inspecting/inspect';
import { stepTable } from '../../shared/inspecting/step-table';
import { type Survey, survey } from '../../shared/inspecting/survey';
import { markAnswers } from '../../shared/marking/marking';
import type { Line } from '../../shared/maze/geometry';
import { type Bytes, blankMaze, hasTerrain, isGrid, type Maze, type Size } from '../../shared/maze/maze';
import { openMaze } from '../../shared/open';
import { type Overview, overviewOf } from '../../shared/overview/overview';
import { answerOnPicture, lineOf } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { silhouetteOf } from '../../shared/pictures/silhouette';
import { difficultyOf } from '../../shared/puzzles/difficulty';
import { graderOf, type Kind } from '../../shared/puzzles/graded';
import { makePuzzles, puzzleOf } from '../../shared/puzzles/puzzles';
import type { OnProgress } from '../../shared/recording/board';
import type { Recording } from '../../shared/recording/log';
import { Recorder } from '../../shared/recording/recorder';
import type { SolverId } from '../../shared/solvers/registry';
import type { Rules } from '../../shared/solvers/rules';
import { solve } from '../../shared/solvers/solve';
import type { SolveOptions } from '../../shared/solvers/task';
import { writeMaze } from '../../shared/text/write';
import { workerPlatform } from './platform';

/** A maze with all that the screen needs of it, so that the window never has to pass over a large one. */
export interface Drawable {
  maze: Maze;
  overview: Overview;
  hasTerrain: boolean;
}

interface Generated extends Drawable {
  recording: Recording | null;
  file: Bytes | null;
}

export interface Read {
  /** With a problem too, this is a guess for the user to confirm. */
  opened: (Drawable & { reading: Reading; doubts: Doubt[] }) | null;
  problem: string | null;
  isPicture: boolean;
}

export interface Solved extends Timed {
  overview: Overview;
  /** The path as a line, unless it is very long. */
  route: Line | null;
  doubts: Doubt[];
}

/** A file's bytes and, for an SVG drawing, what the window made of them. */
export interface Encoded {
  bytes: Bytes;
  decoded?: ImageBitmap | null;
}

/** What solving a maze that was read from a picture must know of that reading. */
interface PictureFacts {
  corridor: number;
  unsure: number[];
}

interface RunInput {
  maze: Maze;
  solver: SolverId;
  options: SolveOptions;
}

interface ViewInput {
  maze: Maze;
  scene: Omit<Scene, 'maze'>;
  framing: Framing;
}

/** A longer path is shown by its squares alone. */
const LONGEST_ROUTE = 200_000;

const drawable = (maze: Maze, isHilly: boolean): Drawable => ({
  maze,
  overview: overviewOf(maze, null),
  hasTerrain: isHilly,
});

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

function doubtsAbout(maze: Maze, picture: PictureFacts | undefined): Doubt[] {
  return picture && isGrid(maze) ? routeDoubts(maze, picture.unsure, picture.corridor) : [];
}

async function readJob({ bytes, decoded, choices }: Encoded & { choices: Choices }): Promise<Read> {
  const result = await openMaze(bytes, workerPlatform(decoded), choices, true);
  const [opened, problem, isPicture = false] =
    'maze' in result ? [result, null] : [result.guess, result.problem, result.isPicture];
  if (!opened) return { opened: null, problem, isPicture };
  const { maze, reading } = opened;
  const isHilly =
    reading.symbols.length > 0 ? reading.symbols.some(({ role }) => role === 'terrain') : hasTerrain(maze);
  return {
    opened: { ...drawable(maze, isHilly), reading, doubts: doubtsAbout(maze, reading.picture) },
    problem,
    isPicture,
  };
}

function solveJob({ picture, ...input }: Race & { picture?: PictureFacts }, onProgress: OnProgress): Solved[] {
  const { maze } = input;
  return race(input, onProgress).map((result) => ({
    ...result,
    overview: overviewOf(maze, result.marks),
    route: result.path && result.path.length <= LONGEST_ROUTE ? lineOf(maze, result.path, picture?.corridor) : null,
    doubts: doubtsAbout(maze, picture),
  }));
}

function surveyJob(
  { maze, rules }: { maze: Maze; rules: Rules },
  onProgress: OnProgress,
): Survey & { overview: Overview } {
  const { costs: _, ...found } = survey(maze, rules, onProgress);
  return { ...found, overview: overviewOf(maze, found.marks) };
}

/** The first `length` moves from the start, and how many there are in all. A player counts moves, not cost. */
function wayJob({ maze, length, corridor }: { maze: Maze; length: number; corridor: number }): {
  route: Line;
  moves: number;
} {
  const { path } = solve('queue', maze);
  if (!path) throw new Error('This maze has no path from there to its end.');
  return { route: lineOf(maze, path.subarray(0, Math.min(path.length, length + 1)), corridor), moves: path.length - 1 };
}

function gradedJob({
  kind,
  level,
  above,
  seed,
}: {
  kind: Kind;
  level: number;
  above: number;
  seed: number;
}): Drawable & { seed: number } {
  const tries = graderOf(kind)(level, seed);
  const nearest = tries.find(({ difficulty }) => difficulty.level > above) ?? tries[0];
  return { ...drawable(nearest.maze, false), seed: nearest.seed };
}

/** Everything that the window asks of the engine. A job keeps nothing between calls, so any worker can take it. */
export const JOBS = {
  generate: generateJob,
  blank: (size: Size) => drawable(blankMaze(size), false),
  read: readJob,
  write: ({ maze }: { maze: Maze }) => writeMaze(maze),
  solve: solveJob,
  inspect: (input: RunInput & { question: Question }) =>
    inspect(input.solver, input.maze, input.options, input.question),
  export: ({ maze, format, ...options }: ExportOptions & { maze: Maze; format: ExportFormat }) =>
    exportMaze(maze, format, options, workerPlatform()),
  answerOnPicture: (input: Encoded & { line: Line; placement: Placement; corridor: number }) =>
    answerOnPicture(input.bytes, input.line, input.placement, input.corridor, workerPlatform(input.decoded)),
  exportView: ({ maze, scene, framing, format }: ViewInput & { format: 'png' | 'svg' }) =>
    exportView({ ...scene, maze }, framing, format, workerPlatform()),
  exportGif: ({ maze, scene, framing, solver, options }: ViewInput & RunInput, onProgress: OnProgress) =>
    exportGif({ ...scene, maze }, solver, options, framing, workerPlatform(), onProgress),
  stepTable: ({ maze, solver, options, format }: RunInput & { format: TableFormat }) =>
    formatTable(stepTable(solver, maze, options), format),
  survey: surveyJob,
  mark: (input: { maze: Maze; rules: Rules; answers: { name: string; bytes: Bytes }[] }) =>
    markAnswers(input.maze, input.rules, input.answers),
  scenarios: (
    input: { maze: Maze; water: Maze | null; scenarios: Scenario[]; solver: SolverId; rules: Rules },
    onProgress: OnProgress,
  ) => runScenarios({ land: input.maze, water: input.water }, input.scenarios, input.solver, input.rules, onProgress),
  experiment: runExperiment,
  silhouette: ({ bytes, decoded }: Encoded) => silhouetteOf(bytes, workerPlatform(decoded)),
  difficulty: ({ maze, cell }: { maze: Maze; cell?: number }) => difficultyOf(maze, cell),
  way: wayJob,
  graded: gradedJob,
  puzzles: makePuzzles,
  puzzleOf: ({ maze }: { maze: Maze }) => puzzleOf(maze),
};
