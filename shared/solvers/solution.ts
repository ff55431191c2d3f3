import type { Bytes, Maze } from '../maze/maze';
import type { Outcome } from './solver';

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

/** One search of a tour, from one goal to the next. */
export interface Leg {
  start: number;
  end: number;
  /** Of the whole tour, by the end of this leg. */
  steps: number;
  moves: number;
}

export interface Tour {
  legs: Leg[];
  /** False where there were too many goals to try every order. */
  isBestOrder: boolean;
}

export interface Solution extends Tally {
  /** Every node from the start to the end. On a square grid, each is `row * cols + col`. In a tour, one may recur. */
  path: Int32Array<ArrayBuffer> | null;
  /** The nodes of the path at which jump point search landed. */
  jumpPoints: number[] | null;
  /** Null unless all of several goals were to be visited. */
  tour: Tour | null;
}

export interface MarkedSolution extends Solution {
  /** As the run left them. */
  marks: Bytes;
}

/** A move costs what the square that it enters costs, times √2 if it is diagonal. */
export function costOf({ squares, cols }: Maze, path: ArrayLike<number>, hasDiagonals: boolean): number {
  let straight = 0;
  let diagonal = 0;
  for (let index = 1; index < path.length; index++) {
    const from = path[index - 1];
    const to = path[index];
    const gap = Math.abs(to - from);
    // With two columns, even a gap of 1 can be diagonal.
    const isStraight = gap === cols || (gap === 1 && (cols > 2 || Math.min(from, to) % 2 === 0));
    if (hasDiagonals && !isStraight) diagonal += squares[to];
    else straight += squares[to];
  }
  return straight + diagonal * Math.SQRT2;
}
