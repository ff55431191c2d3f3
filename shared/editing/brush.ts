// Which of a maze's bytes a pen touches.

import type { Point } from '../maze/geometry';
import { distanceBetween, middleOf } from '../maze/geometry';
import { isMarked } from '../maze/goals';
import type { GridMaze, Maze, ShapedMaze } from '../maze/maze';
import { contains, isGrid, NOWHERE, OPEN, squareAt, WALL } from '../maze/maze';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';

/** Those that a line of this value sets. The start and the ends are passed over. */
export function squaresPainted(maze: Maze, from: Point, to: Point, value: number): number[] {
  return isGrid(maze) ? squaresAlong(maze, from, to) : cellsAndWallsAlong(maze, from, to, value);
}

/** They touch side to side, so that no wall leaks and no corridor breaks. */
function squaresAlong(maze: GridMaze, fromPoint: Point, toPoint: Point): number[] {
  const [from, to] = [fromPoint, toPoint].map(({ x, y }) => ({ row: Math.floor(y), col: Math.floor(x) }));
  const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const squares: number[] = [];
  for (let down = 0, across = 0; down <= rows && across <= cols; ) {
    const row = from.row + down * Math.sign(to.row - from.row);
    const col = from.col + across * Math.sign(to.col - from.col);
    const square = squareAt(maze, row, col);
    if (contains(maze, { row, col }) && !isMarked(maze, square)) squares.push(square);
    if ((2 * across + 1) * rows < (2 * down + 1) * cols) across++;
    else down++;
  }
  return squares;
}

function cellsAndWallsAlong(maze: ShapedMaze, from: Point, to: Point, value: number): number[] {
  const tiling = tilingOf(maze);
  const steps = Math.ceil(8 * distanceBetween(from, to)) || 1;
  const bytes: number[] = [];
  for (let step = 0, before = NOWHERE; step <= steps; step++) {
    const cell = tiling.nodeAt(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
    if (cell === NOWHERE || maze.squares[cell] === WALL || cell === before) continue;
    if (value !== WALL && !isMarked(maze, cell)) bytes.push(cell);
    for (let side = 0; side < tiling.sides && before !== NOWHERE && value <= OPEN; side++)
      if (tiling.across(cell, side) === before) bytes.push(...bothSidesOf(maze, cell, side));
    before = cell;
  }
  return bytes;
}

/** The bytes of the wall nearest to a point. None outside the maze. */
export function wallNearest(maze: ShapedMaze, point: Point): number[] {
  const tiling = tilingOf(maze);
  const cell = tiling.nodeAt(point.x, point.y);
  if (cell === NOWHERE || maze.squares[cell] === WALL) return [];
  const distanceTo = (side: number): number => distanceBetween(middleOf(tiling.wallOf(cell, side)), point);
  const sides = [...Array(tiling.sides).keys()].filter((side) => tiling.wallOf(cell, side).length > 0);
  return bothSidesOf(
    maze,
    cell,
    sides.reduce((one, other) => (distanceTo(other) < distanceTo(one) ? other : one)),
  );
}

/** The cells on the two sides of a wall each have a byte for it. */
function bothSidesOf(maze: ShapedMaze, cell: number, side: number): number[] {
  const tiling = tilingOf(maze);
  const beyond = tiling.across(cell, side);
  const own = sideIndex(tiling, cell, side);
  return beyond === NOWHERE || maze.squares[beyond] === WALL
    ? [own]
    : [own, sideIndex(tiling, beyond, tiling.back(cell, side))];
}
