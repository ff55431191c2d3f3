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

/** The cost of going so many squares across and so many down, as if there were no walls. */
function guess(shares: Shares, across: number, down: number): number {
  if (shares === null) return straightLine(across, down);
  return shares.longer * Math.max(across, down) + shares.shorter * Math.min(across, down);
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

/** Gives h for any node: the guess at the cost to the nearest of the ends, or 0 if there are none. */
export function heuristicFor(ends: number[], maze: Maze, rules: Rules): (node: number) => number {
  if (ends.length === 1) return distanceTo(ends[0], maze, rules);
  const distances = ends.map((end) => distanceTo(end, maze, rules));
  return (node) => distances.reduce((least, distance) => Math.min(least, distance(node)), ends.length && Infinity);
}

function distanceTo(end: number, maze: Maze, rules: Rules): (node: number) => number {
  const shares = SHARES[heuristicOf(maze.shape, rules)];
  const tiling = isGrid(maze) ? null : tilingOf(maze);
  const goal = tiling?.centreOf(end);
  const { cols } = maze;
  const [endRow, endCol] = [(end / cols) | 0, end % cols];
  // One function for every shape, so that the compiler can put it inside the search.
  return (node) => {
    if (tiling && goal) return guessOnTiling(shares, tiling, node, goal);
    const row = (node / cols) | 0;
    return guess(shares, Math.abs(node - row * cols - endCol), Math.abs(row - endRow));
  };
}

/** Distances are counted in the longest move. Rounding makes those that are equal on paper equal here. */
function guessOnTiling(shares: Shares, tiling: Tiling, node: number, goal: Point): number {
  const here = tiling.centreOf(node);
  const { longestMove } = tiling;
  const distance = guess(shares, Math.abs(here.x - goal.x) / longestMove, Math.abs(here.y - goal.y) / longestMove);
  return Math.round(distance * 2 ** 20) / 2 ** 20;
}
