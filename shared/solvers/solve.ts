import { geometryOf, positionProblem } from '../maze/geometry';
import { type Bytes, type EndName, isGrid, type Maze, missingEndsProblem, type Position } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import type { Observers } from '../recording/board';
import { fastPathFor } from './fast/fast-paths';
import { PATH, withState } from './marks';
import { SOLVER_IDS, SOLVERS, type SolverId } from './registry';
import { type PresetId, type Rules, rulesFrom } from './rules';
import { Run, type Task } from './run';
import { scratchMarks } from './scratch';
import type { Outcome } from './solver';

export interface SolveOptions {
  /** In place of the maze's own. */
  start?: Position;
  end?: Position;
  /** A preset's name, or the rules that differ from the default ones. */
  rules?: PresetId | Partial<Rules>;
  /** Short for that rule. */
  diagonals?: boolean;
  /** For the solvers that choose at random. */
  seed?: number;
  /** A promise that no square has changed since this solver's last search. It spares jump point search a check. */
  isMazeUnchanged?: boolean;
  /** Runs the solver as it is written, and never a tuned loop in its place. */
  isUntuned?: boolean;
}

export interface Tally {
  outcome: Outcome;
  /** Both null where no path was found. */
  moves: number | null;
  cost: number | null;
  visited: number;
  /** The wall follower has no frontier, and is the only solver that counts how far it walked. */
  largestFrontier: number | null;
  walked: number | null;
  steps: number;
}

export interface Solution extends Tally {
  /** Every node from the start to the end. On a square grid, each is `row * cols + col`. */
  path: Int32Array<ArrayBuffer> | null;
  /** The nodes of the path at which jump point search landed. */
  jumpPoints: number[] | null;
}

export interface MarkedSolution extends Solution {
  /** As the run left them. */
  marks: Bytes;
}

export function solve(id: SolverId, maze: Maze, options: SolveOptions & Observers = {}): Solution {
  return solutionOf(id, new Run(taskOf(maze, options), options, scratchMarks));
}

export function solveAndMark(id: SolverId, maze: Maze, options: SolveOptions & Observers = {}): MarkedSolution {
  const run = new Run(taskOf(maze, options), options);
  return { ...solutionOf(id, run), marks: run.marks };
}

function solutionOf(id: SolverId, run: Run): Solution {
  const outcome = search(id, run);
  const path = outcome === 'found' ? (run.insides.path?.() ?? tracePath(run)) : null;
  if (path) markPath(run, path);
  const { visited, walked, jumpPoints, board } = run;
  const [moves, cost] = path ? [path.length - 1, costOf(run.maze, path, run.graph.hasDiagonals)] : [null, null];
  const largestFrontier = walked === null ? run.largestFrontier : null;
  return { outcome, path, moves, cost, visited, largestFrontier, walked, jumpPoints, steps: board.steps };
}

/** The one place that chooses between a solver as it is written and its fast path. */
export function search(id: SolverId, run: Run): Outcome {
  return (fastPathFor(oneOf('The solver', SOLVER_IDS, id), run) ?? SOLVERS[id].solve)(run);
}

export function taskOf(maze: Maze, options: SolveOptions): Task {
  const given = rulesFrom(options.rules);
  const diagonals = isGrid(maze) && (options.diagonals ?? given.diagonals);
  const [start, end] = [endOf(maze, 'start', options.start), endOf(maze, 'end', options.end)];
  const problem = missingEndsProblem({ start, end });
  if (problem) throw new Error(problem);
  const { seed = 1, isMazeUnchanged = false, isUntuned = false } = options;
  return { maze, start, end, rules: { ...given, diagonals }, seed, isMazeUnchanged, isUntuned };
}

function endOf(maze: Maze, name: EndName, position: Position | undefined): number {
  if (!position) return maze[name];
  const problem = positionProblem(maze, name, position);
  if (problem) throw new RangeError(problem);
  return geometryOf(maze).nodeOf(position);
}

/** Follows the parents back from the end. */
function tracePath(run: Run): Int32Array<ArrayBuffer> {
  const { start, end } = run;
  let moves = 0;
  for (let node = end; node !== start; node = run.cameFrom(node)) moves++;

  const path = new Int32Array(moves + 1);
  path[moves] = end;
  for (let index = moves; index > 0; index--) path[index - 1] = run.cameFrom(path[index]);
  return path;
}

/** The run's last step. */
function markPath({ marks, board, end }: Run, path: Int32Array): void {
  for (let index = path.length - 1; index >= 0; index--) board.set(path[index], withState(marks[path[index]], PATH));
  board.stepTo(end);
}

/** A move costs what the square that it enters costs, times √2 if it is diagonal. */
export function costOf({ squares, cols }: Maze, path: ArrayLike<number>, hasDiagonals: boolean): number {
  let straight = 0;
  let diagonal = 0;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const gap = Math.abs(to - from);
    // With two columns, even a gap of 1 can be diagonal.
    const isStraight = gap === cols || (gap === 1 && (cols > 2 || Math.min(from, to) % 2 === 0));
    if (hasDiagonals && !isStraight) diagonal += squares[to];
    else straight += squares[to];
  }
  return straight + diagonal * Math.SQRT2;
}
