import { DIAGONAL_COST } from '../maze/grid-graph';
import type { Maze, Shape } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { tilingOf } from '../maze/tilings/tiling';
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

/** Gives h for any node: the guess at the cost to the nearest of the ends, or 0 if there are none. */
export function heuristicFor(ends: number[], maze: Maze, rules: Rules): (node: number) => number {
  if (ends.length === 1) return distanceTo(ends[0], maze, rules);
  const distances = ends.map((end) => distanceTo(end, maze, rules));
  return (node) => distances.reduce((least, distance) => Math.min(least, distance(node)), ends.length && Infinity);
}

/** The cost of the way to an end if there were no walls. On a tiling, distances are counted in its longest move. */
function distanceTo(end: number, maze: Maze, rules: Rules): (node: number) => number {
  const shares = SHARES[heuristicOf(maze.shape, rules)];
  const { cols } = maze;
  const tiling = isGrid(maze) ? null : tilingOf(maze);
  const unit = tiling?.longestMove ?? 1;
  const { x: endX, y: endY } = tiling?.centreOf(end) ?? { x: end % cols, y: (end / cols) | 0 };
  // One flat function for every shape and guess, so that the compiler can put all of it inside the search.
  return (node) => {
    const centre = tiling?.centreOf(node);
    const row = (node / cols) | 0;
    const across = Math.abs(centre ? (centre.x - endX) / unit : node - row * cols - endX);
    const down = Math.abs(centre ? (centre.y - endY) / unit : row - endY);
    const distance = shares
      ? shares.longer * Math.max(across, down) + shares.shorter * Math.min(across, down)
      : straightLine(across, down);
    // Rounding makes distances that are equal on paper equal here.
    return tiling ? Math.round(distance * 2 ** 20) / 2 ** 20 : distance;
  };
}
