import { type Bytes, type Maze, missingEndsProblem, rowOf, strideOf } from '../maze/maze';
import type { Observers } from '../recording/board';
import { PATH, withState } from './marks';
import { SOLVERS, type SolverId } from './registry';
import { Run, type SolveSettings } from './run';
import type { Outcome } from './solver';

export interface Tally {
  outcome: Outcome;
  /** Both null where no path was found. */
  moves: number | null;
  cost: number | null;
  visited: number;
  largestFrontier: number;
  steps: number;
}

export interface Solution extends Tally {
  /** From the start to the end, each square as `row * cols + col`. */
  path: Int32Array<ArrayBuffer> | null;
  marks: Bytes;
}

export function solve(id: SolverId, maze: Maze, options: SolveSettings & Observers = {}): Solution {
  const problem = missingEndsProblem(maze);
  if (problem) throw new Error(problem);

  const run = new Run(maze, options);
  const outcome = SOLVERS[id].solve(run);
  const { path, cost } = outcome === 'found' ? tracePath(run) : { path: null, cost: null };
  const { marks, visited, largestFrontier, board } = run;
  const moves = path && path.length - 1;
  return { outcome, path, moves, cost, marks, visited, largestFrontier, steps: board.steps };
}

/** Follows the marks back from the end, and marks the path as the run's last step. */
function tracePath(run: Run): { path: Int32Array<ArrayBuffer>; cost: number } {
  const { maze, marks, board } = run;
  let moves = 0;
  let cost = 0;
  for (let square = maze.end; square !== maze.start; square = run.cameFrom(square)) {
    moves++;
    cost += maze.squares[square];
  }

  const path = new Int32Array(moves + 1);
  for (let index = moves, square = maze.end; index >= 0; index--, square = run.cameFrom(square)) {
    // Callers count squares without the hidden walls: a row of them above, and one for each row.
    path[index] = square - strideOf(maze) - rowOf(maze, square);
    board.set(square, withState(marks[square], PATH));
  }
  board.stepTo(maze.end);
  return { path, cost };
}
