import { geometryOf } from '../maze/geometry';
import { type Bytes, type EndName, type Maze, NOWHERE, type Position, WALL } from '../maze/maze';
import { formatPosition } from '../maze/words';
import type { Observers } from '../recording/board';
import { fastPathFor } from './fast/fast-paths';
import { PATH, withState } from './marks';
import { SOLVER_IDS, SOLVERS, type SolverId } from './registry';
import { oneOf, type PresetId, type Rules, rulesFrom } from './rules';
import { Run, type Task } from './run';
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
  marks: Bytes;
}

export function solve(id: SolverId, maze: Maze, options: SolveOptions & Observers = {}): Solution {
  const run = new Run(taskOf(maze, options), options);
  const outcome = search(id, run);
  const path = outcome === 'found' ? tracePath(run) : null;
  const { marks, visited, walked, jumpPoints, board } = run;
  const [moves, cost] = path ? [path.length - 1, costOf(maze, path, run.graph.sides === 8)] : [null, null];
  const largestFrontier = walked === null ? run.largestFrontier : null;
  return { outcome, path, moves, cost, visited, largestFrontier, walked, jumpPoints, steps: board.steps, marks };
}

/** The one place that chooses between a solver as it is written and its fast path. */
export function search(id: SolverId, run: Run): Outcome {
  return (fastPathFor(oneOf('The solver', SOLVER_IDS, id), run) ?? SOLVERS[id].solve)(run);
}

export function taskOf(maze: Maze, options: SolveOptions): Task {
  const given = rulesFrom(options.rules);
  const diagonals = maze.shape === 'square' && (options.diagonals ?? given.diagonals);
  const [start, end] = [endOf(maze, 'start', options.start), endOf(maze, 'end', options.end)];
  const missing = Object.entries({ start, end }).filter(([, node]) => node === NOWHERE);
  if (missing.length > 0) throw new Error(`This maze has no ${missing.map(([name]) => name).join(' and no ')}.`);
  return { maze, start, end, rules: { ...given, diagonals }, seed: options.seed ?? 1 };
}

function endOf(maze: Maze, name: EndName, position: Position | undefined): number {
  if (!position) return maze[name];
  const isWhole = Number.isInteger(position.row) && Number.isInteger(position.col);
  const node = isWhole ? geometryOf(maze).nodeOf(position) : NOWHERE;
  if (node !== NOWHERE && maze.squares[node] !== WALL) return node;
  throw new RangeError(
    `The ${name}, ${formatPosition(position)}, is ${node === NOWHERE ? 'outside the maze' : 'a wall'}.`,
  );
}

/** Follows the parents back from the end, and marks the path as the run's last step. */
function tracePath(run: Run): Int32Array<ArrayBuffer> {
  const { start, end, marks, board } = run;
  let moves = 0;
  for (let node = end; node !== start; node = run.cameFrom(node)) moves++;

  const path = new Int32Array(moves + 1);
  for (let index = moves, node = end; index >= 0; index--, node = run.cameFrom(node)) {
    path[index] = node;
    board.set(node, withState(marks[node], PATH));
  }
  board.stepTo(end);
  return path;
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
