import type { Drawing } from '../../shared/export/drawing';
import { toPng } from '../../shared/export/png';
import { toSvg } from '../../shared/export/svg';
import { makePuzzles } from '../../shared/export/worksheet';
import { readMaze } from '../../shared/formats/read';
import type { Choices, Reading } from '../../shared/formats/reading';
import { writeMaze, writeSolved } from '../../shared/formats/write';
import { generate, type Wish } from '../../shared/generators/generate';
import type { GeneratorId } from '../../shared/generators/registry';
import { type Bytes, blankMaze, type Maze, type Size } from '../../shared/maze/maze';
import { type Overview, overviewOf } from '../../shared/overview/overview';
import type { OnProgress } from '../../shared/recording/board';
import type { Recording } from '../../shared/recording/log';
import { Recorder } from '../../shared/recording/recorder';
import { SOLVERS, type SolverId } from '../../shared/solvers/registry';
import type { SolveSettings } from '../../shared/solvers/run';
import { type Solution, solve } from '../../shared/solvers/solve';
import { runExperiment } from '../../shared/study/experiment';
import { type Inspection, inspect } from '../../shared/study/inspect';
import { timeFairly } from '../../shared/study/timing';

/** A maze with all that the screen needs of it, so that the window never has to pass over a large one. */
export interface Drawable {
  maze: Maze;
  overview: Overview;
}

interface Generated extends Drawable {
  recording: Recording | null;
  file: Bytes | null;
}

interface Read {
  /** With a problem too, this is a guess for the user to confirm. */
  opened: (Drawable & { reading: Reading }) | null;
  problem: string | null;
}

export interface Solved extends Solution {
  solver: SolverId;
  milliseconds: number;
  /** Whether no path costs less. Known only in a comparison. */
  isBest: boolean | null;
  overview: Overview;
  recording: Recording | null;
}

export type ExportFormat = 'png' | 'svg' | 'txt';

/** Enough for the compiler to warm up, so that the first solver compared is at no disadvantage. */
const TIMED_BATCHES = 25;

const drawable = (maze: Maze): Drawable => ({ maze, overview: overviewOf(maze, null) });

function generateJob(
  { id, wish, record, write }: { id: GeneratorId; wish: Wish; record: boolean; write: boolean },
  onProgress: OnProgress,
): Generated {
  const watcher = record ? new Recorder() : undefined;
  const maze = generate(id, wish, { watcher, onProgress });
  return { ...drawable(maze), recording: watcher?.finish() ?? null, file: write ? writeMaze(maze) : null };
}

function readJob({ bytes, choices }: { bytes: Bytes; choices: Choices }): Read {
  const result = readMaze(bytes, choices);
  const [opened, problem] = 'maze' in result ? [result, null] : [result.guess, result.problem];
  return { opened: opened ? { ...drawable(opened.maze), reading: opened.reading } : null, problem };
}

function solveJob(
  { maze, solvers, settings, record }: { maze: Maze; solvers: SolverId[]; settings: SolveSettings; record: boolean },
  onProgress: OnProgress,
): Solved[] {
  const isComparison = solvers.length > 1;
  const passes = solvers.length * (record ? 2 : 1);
  let passesDone = 0;
  const pass = (solver: SolverId, watcher?: Recorder): Solution => {
    const before = passesDone++;
    return solve(solver, maze, {
      ...settings,
      watcher,
      onProgress: (fraction) => onProgress((before + fraction) / passes),
    });
  };

  const results = solvers.map((solver) => {
    // The time is the algorithm's own, so the recording is made in a second run.
    const began = performance.now();
    const solution = pass(solver);
    const milliseconds = isComparison
      ? timeFairly(() => solve(solver, maze, settings), TIMED_BATCHES)
      : performance.now() - began;
    const recorder = record ? new Recorder() : undefined;
    if (recorder) pass(solver, recorder);
    return {
      ...solution,
      solver,
      milliseconds,
      overview: overviewOf(maze, solution.marks),
      recording: recorder?.finish() ?? null,
    };
  });
  if (!isComparison) return results.map((result) => ({ ...result, isBest: null }));
  const best = results.find(({ solver }) => SOLVERS[solver].promise === 'cheapest') ?? solve('astar', maze);
  return results.map((result) => ({ ...result, isBest: best.cost === null ? null : result.cost === best.cost }));
}

function exportJob({ format, ...drawing }: Drawing & { format: ExportFormat }): Bytes {
  if (format === 'txt') return drawing.path ? writeSolved(drawing.maze, drawing.path) : writeMaze(drawing.maze);
  return format === 'png' ? toPng(drawing) : new TextEncoder().encode(toSvg(drawing));
}

/** Everything that the window asks of the engine. A job keeps nothing between calls, so any worker can take it. */
export const JOBS = {
  generate: generateJob,
  blank: (size: Size): Drawable => drawable(blankMaze(size)),
  read: readJob,
  write: ({ maze }: { maze: Maze }): Bytes => writeMaze(maze),
  solve: solveJob,
  inspect: (input: {
    maze: Maze;
    solver: SolverId;
    settings: SolveSettings;
    step: number;
    pointed: number;
  }): Inspection => inspect(input.solver, input.maze, input.settings, input.step, input.pointed),
  export: exportJob,
  experiment: runExperiment,
  puzzles: makePuzzles,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
