import type { Line } from '../maze/geometry';
import { markersOf } from '../maze/goals';
import { type GridMaze, isGrid, type Maze, NOWHERE, type ShapedMaze, WALL } from '../maze/maze';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';
import { type Box, fill, type Item, nodesIn, rectangle, squaresIn, stroke } from './drawing';
import { openingOf } from './ends';

/** The looks of a maze. Only a square one can be drawn in blocks, and any other is then drawn in lines. */
export const WALL_STYLES = { blocks: 'Blocks', thin: 'Lines', paths: 'Paths', colour: 'Colour' };
export type WallStyle = keyof typeof WALL_STYLES;
export const WALL_STYLE_IDS = Object.keys(WALL_STYLES) as WallStyle[];

export const THIN_WALL = 0.25;
const POSTS_CHECKED = 200;

/** Whether its walls are lines whose weight can be chosen, as those of blocks and of soft colour cannot. */
export function hasLines(maze: Maze, style: WallStyle): boolean {
  return style !== 'colour' && isThin(maze, style);
}

/** Lines `width` wide. */
export function thinWalls(
  maze: Maze,
  box: Box,
  colour: number,
  width: number,
  cap: 'round' | 'square' = 'square',
): Item[] {
  if (!isGrid(maze)) return [stroke(colour, width, shapedWalls(maze, box))];
  const { lines, areas } = gridWalls(maze, squaresIn(maze, box));
  return [fill(colour, areas), stroke(colour, width, lines, cap)];
}

function shapedWalls(maze: ShapedMaze, box: Box): Line[] {
  const tiling = tilingOf(maze);
  const lines: Line[] = [];
  for (const cell of nodesIn(maze, box)) {
    for (let side = 0; maze.squares[cell] !== WALL && side < tiling.sides; side++) {
      const beyond = tiling.across(cell, side);
      const isDrawnFromBeyond = beyond > cell && maze.squares[beyond] !== WALL;
      if (!isDrawnFromBeyond && maze.squares[sideIndex(tiling, cell, side)] === WALL)
        lines.push(tiling.wallOf(cell, side));
    }
  }
  return lines.filter((line) => line.length > 0);
}

/** Whether every square with an even row and column is wall, as where walls lie between cells. */
export function isLattice({ rows, cols, squares }: GridMaze): boolean {
  for (let row = 0; row < Math.min(rows, 2 * POSTS_CHECKED); row += 2) {
    for (let col = 0; col < Math.min(cols, 2 * POSTS_CHECKED); col += 2)
      if (squares[row * cols + col] !== WALL) return false;
  }
  return rows % 2 === 1 && cols % 2 === 1;
}

/** A thin wall joins the middles of wall squares, which suits any maze. On a lattice, solid rock is the page around an outline. */
function gridWalls(maze: GridMaze, { left, top, right, bottom }: Box): { lines: Line[]; areas: Line[] } {
  const { rows, cols, squares } = maze;
  const valueAt = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? squares[row * cols + col] : -1;
  const isWall = (row: number, col: number): boolean => valueAt(row, col) === WALL;
  const isOpen = (row: number, col: number): boolean => valueAt(row, col) > WALL;
  const hidesRock = isLattice(maze);
  // The rock beyond an opening in an outline is the page, so no wall is drawn round that square.
  const openings = markersOf(maze).flatMap(([, square]) => (hidesRock && openingOf(maze, square) ? square : []));
  const isCorridor = (row: number, col: number): boolean => isOpen(row, col) && !openings.includes(row * cols + col);
  const joins = (row: number, col: number, down: number, across: number): boolean =>
    isWall(row, col) &&
    isWall(row + down, col + across) &&
    (!hidesRock ||
      isCorridor(row - across, col - down) ||
      isCorridor(row + across, col + down) ||
      isCorridor(row + down - across, col + across - down) ||
      isCorridor(row + down + across, col + across + down));
  const lines: Line[] = [];
  const areas: Line[] = [];

  const [firstRow, firstCol] = [Math.max(0, top - 1), Math.max(0, left - 1)];
  for (let row = firstRow; row < bottom; row++) {
    forEachRun(
      firstCol,
      right,
      (col) => joins(row, col, 0, 1),
      (from, to) => lines.push([from + 0.5, row + 0.5, to + 0.5, row + 0.5]),
    );
    if (hidesRock) continue;
    const isSolid = (col: number): boolean => joins(row, col, 1, 0) && joins(row, col + 1, 1, 0);
    forEachRun(firstCol, right, isSolid, (from, to) =>
      areas.push(rectangle({ left: from + 0.5, top: row + 0.5, right: to + 0.5, bottom: row + 1.5 })),
    );
  }
  for (let col = firstCol; col < right; col++)
    forEachRun(
      firstRow,
      bottom,
      (row) => joins(row, col, 1, 0),
      (from, to) => lines.push([col + 0.5, from + 0.5, col + 0.5, to + 0.5]),
    );

  for (let row = firstRow; row < bottom; row++) {
    for (let col = firstCol; col < right; col++) {
      if (!isWall(row, col) || isWall(row + 1, col)) continue;
      const [x, y] = [col + 0.5, row + 0.5];
      // Walls that meet only at a corner would leave a gap, and one that meets none would not show.
      for (let across = -1; across <= 1; across += 2)
        if (isOpen(row, col + across) && isWall(row + 1, col + across)) lines.push([x, y, x + across, y + 1]);
      if (!isWall(row - 1, col) && !isWall(row, col - 1) && !isWall(row, col + 1))
        lines.push([x - 0.01, y, x + 0.01, y]);
    }
  }
  return { lines, areas };
}

function forEachRun(
  first: number,
  end: number,
  holds: (at: number) => boolean,
  each: (from: number, to: number) => void,
): void {
  for (let from = first; from < end; from++) {
    let to = from;
    while (to < end && holds(to)) to++;
    if (to > from) each(from, to);
    from = to;
  }
}

export function isThin(maze: Maze, style: WallStyle): boolean {
  return style !== 'blocks' || !isGrid(maze);
}

/**
 * Tells the squares that lie outside a square maze's outline: wall with no corridor near it. Null for a maze that
 * fills its rectangle, and for one that is still being carved.
 */
export function outsideOf(maze: Maze): ((square: number) => boolean) | null {
  const { rows, cols, squares } = maze;
  if (!isGrid(maze) || maze.start === NOWHERE || !isLattice(maze)) return null;
  const corners = [cols + 1, 2 * cols - 2, (rows - 2) * cols + 1, (rows - 1) * cols - 2];
  if (corners.every((square) => squares[square] !== WALL)) return null;
  // The border is wall but for its openings, so a step that wraps round to the other side does no harm.
  const around = [-cols, 0, cols].flatMap((down) => [down - 1, down, down + 1]);
  const isCell = (square: number): boolean =>
    squares[square] > WALL && (square % cols) % 2 === 1 && Math.floor(square / cols) % 2 === 1;
  const isGap = (square: number): boolean =>
    squares[square] > WALL && around.filter((offset) => isCell(square + offset)).length < 2;
  return (square) =>
    squares[square] === WALL &&
    !around.some((offset) => isCell(square + offset) || (squares[square + offset] > WALL && !isGap(square + offset)));
}
