import { DIAGONAL_COST } from '../maze/grid-graph';
import type { Maze, Shape } from '../maze/maze';
import { tilingOf } from '../shapes/tiling';
import type { Rules } from './rules';

/** Each guesses the cost of going so many squares across and so many down, as if there were no walls. */
const FORMULAS = {
  manhattan: (across: number, down: number): number => across + down,
  octile: (across: number, down: number): number =>
    Math.max(across, down) + (DIAGONAL_COST - 1) * Math.min(across, down),
  euclidean: (across: number, down: number): number => Math.sqrt(across * across + down * down),
  chebyshev: (across: number, down: number): number => Math.max(across, down),
  zero: (): number => 0,
};
export type Heuristic = keyof typeof FORMULAS;

/** From the largest guess to the smallest. */
const BY_SIZE = Object.keys(FORMULAS) as Heuristic[];

/** The largest guess that is never too large. */
function usualFor(shape: Shape, { diagonals }: Rules): Heuristic {
  return shape !== 'square' ? 'euclidean' : diagonals ? 'octile' : 'manhattan';
}

export function heuristicOf(shape: Shape, rules: Rules): Heuristic {
  return rules.heuristic === 'usual' ? usualFor(shape, rules) : rules.heuristic;
}

export function canOverestimate(shape: Shape, rules: Rules): boolean {
  const heuristic = heuristicOf(shape, rules);
  if (heuristic === 'zero' || rules.weight === 0) return false;
  return rules.weight > 1 || BY_SIZE.indexOf(heuristic) < BY_SIZE.indexOf(usualFor(shape, rules));
}

/** Gives h for any node. On cells of another shape, distances are counted in the longest move. */
export function distanceTo(end: number, maze: Maze, rules: Rules): (node: number) => number {
  const formula = FORMULAS[heuristicOf(maze.shape, rules)];
  if (maze.shape === 'square') {
    const { cols } = maze;
    const [endRow, endCol] = [(end / cols) | 0, end % cols];
    return (node) => {
      const row = (node / cols) | 0;
      return formula(Math.abs(node - row * cols - endCol), Math.abs(row - endRow));
    };
  }
  const tiling = tilingOf(maze);
  const goal = tiling.centreOf(end);
  return (node) => {
    const { x, y } = tiling.centreOf(node);
    return formula(Math.abs(x - goal.x) / tiling.longestMove, Math.abs(y - goal.y) / tiling.longestMove);
  };
}
