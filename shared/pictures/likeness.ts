// Whether what was found in a picture is like a maze at all.

import { borderOf } from '../maze/border';
import { type GridMaze, WALL } from '../maze/maze';
import type { Walls } from './find-walls';
import { areBlocks } from './find-walls';
import { regionsOf } from './raster';

const FEWEST_CORRIDORS = 2.5;
const LEAST_INTRICACY = { blocks: 1.5, lines: 2.3, patches: 3, amongMuchElse: 3.5 };
const LEAST_REGULARITY = { blocks: 0.8, lines: 0.5 };
const SMALL_SHARE = 0.1;
/** Of all that is open. */
const LEAST_JOINED = 0.15;
/** Light walls are the rarer kind, so they need the plainer evidence. */
const WELL_JOINED = { darkWalls: 0.6, lightWalls: 0.9 };
/** In corridor widths. */
const SHORTEST_CORRIDOR = 8;

/** Too small or too simple, as a box is, or a few letters that ran together on a page of them. */
export function isBare({ box, corridor, thickness, intricacy, share }: Walls): boolean {
  if (Math.min(box.right - box.left, box.bottom - box.top) < FEWEST_CORRIDORS * (corridor + thickness)) return true;
  if (share < SMALL_SHARE) return intricacy < LEAST_INTRICACY.amongMuchElse;
  return intricacy < (areBlocks(thickness, corridor) ? LEAST_INTRICACY.blocks : LEAST_INTRICACY.lines);
}

/** Any photograph has dark patches with room between them, so broad walls need plainer corridors than lines do. */
export function isPatches({ corridor, thickness, intricacy }: Walls, regularity: number): boolean {
  if (!areBlocks(thickness, corridor)) return regularity < LEAST_REGULARITY.lines;
  return regularity < LEAST_REGULARITY.blocks || intricacy < LEAST_INTRICACY.patches;
}

/** A table, a chessboard or a page of print is all small pockets. `corridor` is in squares. */
export function isPockets(maze: GridMaze, corridor: number): boolean {
  const { largest, open } = areasOf(maze);
  return largest < Math.max(LEAST_JOINED * open, SHORTEST_CORRIDOR * corridor ** 2);
}

/** A QR code is in pieces, and so is a borderless block maze with dark and light confused. */
export function isInPieces(maze: GridMaze, isInverted: boolean): boolean {
  const { largest, open } = areasOf(maze);
  return largest < WELL_JOINED[isInverted ? 'lightWalls' : 'darkWalls'] * open;
}

/** Of the largest stretch of corridors, and of them all. */
function areasOf({ rows, cols, squares }: GridMaze): { largest: number; open: number } {
  const { regions } = regionsOf({ width: cols, height: rows, data: squares }, false);
  return {
    largest: regions.reduce((most, { area }) => Math.max(most, area), 0),
    open: regions.reduce((sum, { area }) => sum + area, 0),
  };
}

/** With dark and light confused, the page is the border of a block maze, and its true border a corridor all round. */
export function hasBorder(maze: GridMaze): boolean {
  return isWalled(maze, 0, 0.8) && (Math.min(maze.rows, maze.cols) < 9 || wallsOnRing(maze, 1).length > 2);
}

/** Inside the border lies a corridor all round, and then another border. */
export function hasMargin(maze: GridMaze): boolean {
  if (Math.min(maze.rows, maze.cols) < 11 || wallsOnRing(maze, 1).length > 4) return false;
  return isWalled(maze, 2, 0.9) || isWalled(maze, 4, 0.9);
}

function isWalled(maze: GridMaze, depth: number, share: number): boolean {
  return wallsOnRing(maze, depth).length > share * ringOf(maze, depth).length;
}

function wallsOnRing(maze: GridMaze, depth: number): Int32Array {
  return ringOf(maze, depth).filter((square) => maze.squares[square] === WALL);
}

function ringOf({ rows, cols }: GridMaze, depth: number): Int32Array {
  const width = cols - 2 * depth;
  return borderOf({ rows: rows - 2 * depth, cols: width }).map(
    (square) => (Math.floor(square / width) + depth) * cols + (square % width) + depth,
  );
}
