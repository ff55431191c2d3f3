import type { Point } from '../maze/geometry';
import { DIAGONAL_COST } from '../maze/grid-graph';
import type { Maze, Shape } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { type Tiling, tilingOf } from '../maze/tilings/tiling';
import type { Rules } from './rules';

/** From the largest guess to the smallest. */
const BY_SIZE = ['manhattan', 'octile', 'euclidean', 'chebyshev', 'zero'] as const;
export type Heuristic = (typeof BY_SIZE)[number];

/** Four of the guesses are so much of the longer distance, across or down, plus so much of the shorter. */
const SHARES = {
  manhattan: { longer: 1, shorter: 1 },
  octile: { longer: 1, shorter: DIAGONAL_COST - 1 },
  chebyshev: { longer: 1, shorter: 0 },
  zero: { longer: 0, shorter: 0 },
  euclidean: null,
};

type Shares = (typeof SHARES)[Heuristic];

/** A whole multiple of √2 is given as that many diagonal moves cost, so that it ties with them exactly. */
function straightLine(across: number, down: number): number {
  const squared = across * across + down * down;
  const diagonals = Math.sqrt(squared / 2);
  return Number.isInteger(diagonals) ? diagonals * DIAGONAL_COST : Math.sqrt(squared);
}

/** The largest guess that is never too large. */
function usualFor(shape: Shape, { diagonals }: Rules): Heuristic {
  return !SHAPES[shape].isGrid ? 'euclidean' : diagonals ? 'octile' : 'manhattan';
}

export function heuristicOf(shape: Shape, rules: Rules): Heuristic {
  return rules.heuristic === 'usual' ? usualFor(shape, rules) : rules.heuristic;
}

export function canOverestimate(shape: Shape, rules: Rules): boolean {
  const heuristic = heuristicOf(shape, rules);
  if (heuristic === 'zero' || rules.weight === 0) return false;
  return rules.weight > 1 || BY_SIZE.indexOf(heuristic) < BY_SIZE.indexOf(usualFor(shape, rules));
}

/** Gives h for any node. These are classes, as the compiler can put a method of any of a few inside the search. */
export interface Guess {
  at(node: number): number;
}

/** The guess at the cost to the nearest of the ends, or 0 if there are none. */
export function guessFor(ends: number[], maze: Maze, rules: Rules): Guess {
  const shares = SHARES[heuristicOf(maze.shape, rules)];
  const towards = (end: number): Guess =>
    isGrid(maze) ? new GridDistance(maze.cols, end, shares) : new TilingDistance(tilingOf(maze), end, shares);
  return ends.length === 1 ? towards(ends[0]) : new Nearest(ends.map(towards));
}

/** The cost of the way to an end if there were no walls. */
class GridDistance implements Guess {
  private readonly endRow: number;
  private readonly endCol: number;

  constructor(
    private readonly cols: number,
    end: number,
    private readonly shares: Shares,
  ) {
    this.endRow = (end / cols) | 0;
    this.endCol = end % cols;
  }

  at(node: number): number {
    // With both known to be whole, the division is of integers, which is quicker.
    const row = ((node | 0) / (this.cols | 0)) | 0;
    return distance(this.shares, Math.abs(node - row * this.cols - this.endCol), Math.abs(row - this.endRow));
  }
}

/** The same on a tiling, where distances are counted in its longest move. */
class TilingDistance implements Guess {
  private readonly end: Point;

  constructor(
    private readonly tiling: Tiling,
    end: number,
    private readonly shares: Shares,
  ) {
    this.end = tiling.centreOf(end);
  }

  at(node: number): number {
    const { tiling, end } = this;
    const { x, y } = tiling.centreOf(node);
    const unit = tiling.longestMove;
    // Rounding makes distances that are equal on paper equal here.
    return (
      Math.round(distance(this.shares, Math.abs((x - end.x) / unit), Math.abs((y - end.y) / unit)) * 2 ** 20) / 2 ** 20
    );
  }
}

class Nearest implements Guess {
  constructor(private readonly guesses: Guess[]) {}

  at(node: number): number {
    let least = this.guesses.length && Infinity;
    for (const guess of this.guesses) least = Math.min(least, guess.at(node));
    return least;
  }
}

function distance(shares: Shares, across: number, down: number): number {
  if (shares === null) return straightLine(across, down);
  const { longer, shorter } = shares;
  return across > down ? longer * across + shorter * down : longer * down + shorter * across;
}
