// Which of a flat picture's colours is the wall. The darker usually is, but a game or a dark page has it the other way.

import type { Box } from '../../drawing/drawing';
import { DAT } from '../../formats/alphabet';
import { placeEndsInGaps } from '../../formats/gaps';
import { keyOf } from '../../formats/legends';
import type { Role } from '../../formats/reading';
import { CODES, type GridSymbol, type SymbolGrid } from '../../formats/symbol-grid';
import { borderOf, gapCountOf } from '../../maze/border';
import { isMarked } from '../../maze/goals';
import { colOf, type GridMaze, missingEnds, NOWHERE, OPEN, rowOf, solidMaze, WALL } from '../../maze/maze';
import { solve } from '../../solvers/solve';
import { USUAL_GAPS } from '../score';
import type { FlatColours } from './flat-colours';

/** The share of a ring of squares that is wall, at the least, where the ring is a border. */
const WALLED = 0.8;
/** A maze's floor is about half of it. With far less dark than that, the dark is some obstacles in a light field. */
const LEAST_FLOOR = 0.25;
/** In squares a side. In a smaller picture, a light frame and a dark way between the ends may be chance. */
const SMALLEST_SURE = 9;

/** One of the two ways to read the picture. */
interface Way {
  wall: GridSymbol;
  floor: GridSymbol;
  /** In squares: all but any margin of the floor's colour. */
  box: Box;
  /** That box has a border of the wall's colour, with two gaps at the most. */
  isFramed: boolean;
  /** And nothing but a start or an end is in them. */
  isClosed: boolean;
  hasEnds: boolean;
  /** A path leads from the start to the end, and not by way of the margin. */
  isJoined: boolean;
}

/** The likelier way, and whether the other fits too. */
export interface Colouring extends Way {
  isDisputed: boolean;
}

export function fitsWell({ isFramed, isJoined }: Way): boolean {
  return isFramed && isJoined;
}

/** Null unless the grid has just two colours besides those that mark a single square. */
export function colouringOf(grid: SymbolGrid, flat: FlatColours): Colouring | null {
  const [dark, light, third] = grid.symbols
    .filter((symbol) => !isMark(symbol))
    .sort((one, other) => flat.brightnessOf(one) - flat.brightnessOf(other));
  if (!light || third) return null;
  const [usual, opposite] = [wayWith(grid, dark, light), wayWith(grid, light, dark)];
  const { left, top, right, bottom } = opposite.box;
  const hasRoom = 1 - light.count / ((right - left) * (bottom - top)) >= LEAST_FLOOR;
  // With its border taken for a margin, any maze's outermost corridor looks like a frame with some gaps.
  if (!opposite.isJoined || !hasRoom || (fitsWell(usual) && !opposite.isClosed)) return { ...usual, isDisputed: false };
  if (usual.isFramed && !opposite.isFramed) return { ...usual, isDisputed: true };
  const isLarge = Math.min(right - left, bottom - top) >= SMALLEST_SURE;
  const fitsUsual = usual.isJoined || (usual.isFramed && usual.hasEnds);
  return { ...opposite, isDisputed: fitsUsual || !opposite.isFramed || !isLarge };
}

/**
 * A second shade may be a wall, or a mark on the floor. The path settles it: a pale one is floor if there is no way
 * without it, and a dark one is wall if there is a way even so. Any other is left for the user.
 */
export function rolesOfShades(grid: SymbolGrid, flat: FlatColours): Record<string, Role> {
  const shades = grid.symbols.filter((symbol) => flat.shadeOf(symbol) !== null);
  if (shades.length === 0) return {};
  const walls = [...shades, ...grid.symbols.filter(({ text }) => text === '#')];
  const maze = mazeIn(grid, { left: 0, top: 0, right: grid.cols, bottom: grid.rows }, walls);
  placeEndsInGaps(maze);
  const [settled, role] = hasPath(maze) ? (['#', 'wall'] as const) : ([' ', 'open'] as const);
  return Object.fromEntries(
    shades.filter((shade) => flat.shadeOf(shade) === settled).map(({ text }) => [keyOf(text), role]),
  );
}

function wayWith(grid: SymbolGrid, wall: GridSymbol, floor: GridSymbol): Way {
  const box = boxWithout(grid, floor);
  const maze = mazeIn(grid, box, [wall]);
  const isOpen = Array.from(borderOf(maze), (square) => maze.squares[square] !== WALL && !isMarked(maze, square));
  const gaps = gapCountOf(isOpen);
  const isFramed = gaps <= USUAL_GAPS && isOpen.filter((open) => !open).length >= WALLED * isOpen.length;
  if (isFramed) placeEndsInGaps(maze);
  const hasEnds = missingEnds(maze).length === 0;
  return { wall, floor, box, isFramed, isClosed: isFramed && gaps === 0, hasEnds, isJoined: hasPath(maze) };
}

function isMark({ text, count }: GridSymbol): boolean {
  return count === 1 && text !== '#' && text !== ' ';
}

function hasPath(maze: GridMaze): boolean {
  return missingEnds(maze).length === 0 && solve('queue', maze).path !== null;
}

function boxWithout({ cells, rows, cols }: SymbolGrid, floor: GridSymbol): Box {
  const isBareRow = (row: number): boolean =>
    cells.subarray(row * cols, (row + 1) * cols).every((code) => code === floor.code);
  function isBareCol(col: number): boolean {
    for (let square = col; square < cells.length; square += cols) if (cells[square] !== floor.code) return false;
    return true;
  }
  let [top, left, bottom, right] = [0, 0, rows, cols];
  while (isBareRow(top)) top++;
  while (isBareRow(bottom - 1)) bottom--;
  while (isBareCol(left)) left++;
  while (isBareCol(right - 1)) right--;
  return { left, top, right, bottom };
}

function mazeIn(grid: SymbolGrid, { left, top, right, bottom }: Box, walls: GridSymbol[]): GridMaze {
  const { cells, cols } = grid;
  const values = new Uint8Array(CODES).fill(OPEN);
  for (const { code } of walls) values[code] = WALL;
  const maze = solidMaze({ rows: bottom - top, cols: right - left });
  for (let row = top, square = 0; row < bottom; row++)
    for (let col = left; col < right; col++) maze.squares[square++] = values[cells[row * cols + col]];
  // Which of two unusual colours is the start makes no difference to whether they are joined.
  const marks = grid.symbols.filter(isMark);
  const unusual = marks.filter(({ text }) => text !== DAT.start && text !== DAT.end);
  const [start, end] = [DAT.start, DAT.end].map((mark) => {
    const symbol = marks.find(({ text }) => text === mark) ?? unusual.shift();
    const square = symbol ? cells.indexOf(symbol.code) : NOWHERE;
    return symbol ? (rowOf(grid, square) - top) * maze.cols + colOf(grid, square) - left : NOWHERE;
  });
  return { ...maze, start, end };
}
