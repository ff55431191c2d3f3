import { MAX_COST, OPEN, type ShapedMaze, solidMaze, squareAt, WALL } from '../maze/maze';
import type { Random } from '../maze/random';
import { tilingOf } from '../maze/tilings/tiling';
import { Board } from '../recording/board';
import type { Carver } from './generator';

/** Ground lower than this is plain. Heights run from 0 to 1. */
const FOOTHILLS = 0.52;
const SUMMITS = 0.9;
const MIN_SPACING = 3;
const MAX_SPACING = 48;

/** Lays hills over the maze: random heights on a coarse grid, blended between, and costing more the higher. */
export function addTerrain({ maze, board, random }: Carver): void {
  const spacing = Math.min(MAX_SPACING, Math.max(MIN_SPACING, Math.floor(Math.min(maze.rows, maze.cols) / 6)));
  const randomHeights = (): Float32Array =>
    new Float32Array(Math.floor(maze.cols / spacing) + 2).map(() => random.fraction());
  const easing = Float32Array.from({ length: spacing }, (_, offset) => ease(offset / spacing));
  let above = randomHeights();
  let below = above;

  for (let row = 0; row < maze.rows; row++) {
    if (row % spacing === 0) [above, below] = [below, randomHeights()];
    const down = easing[row % spacing];
    for (let knot = 0, col = 0; col < maze.cols; knot++) {
      const left = blend(above[knot], below[knot], down);
      const right = blend(above[knot + 1], below[knot + 1], down);
      for (let offset = 0; offset < spacing && col < maze.cols; offset++, col++) {
        const height = blend(left, right, easing[offset]);
        const square = squareAt(maze, row, col);
        if (height > FOOTHILLS && maze.squares[square] !== WALL) board.set(square, costAt(height));
      }
    }
  }
}

/** Gives each cell the cost that a grid of the same extent has at its centre. */
export function addShapedTerrain(maze: ShapedMaze, board: Board, random: Random): void {
  const tiling = tilingOf(maze);
  const hills = solidMaze({ rows: Math.ceil(tiling.height), cols: Math.ceil(tiling.width) });
  addTerrain({ maze: hills, board: new Board(hills.squares.fill(OPEN), 1, {}), random });
  for (let cell = 0; cell < tiling.count; cell++) {
    const { x, y } = tiling.centreOf(cell);
    if (maze.squares[cell] !== WALL) board.set(cell, hills.squares[squareAt(hills, Math.floor(y), Math.floor(x))]);
  }
}

function costAt(height: number): number {
  return Math.min(MAX_COST, 2 + Math.floor(((height - FOOTHILLS) / (SUMMITS - FOOTHILLS)) * (MAX_COST - 1)));
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
