// Which of a flat picture's two colours is the wall. The darker usually is, but a game or a dark page has it the other way.

import type { Box } from '../../drawing/drawing';
import { DAT } from '../../formats/alphabet';
import { placeEndsInGaps } from '../../formats/gaps';
import type { GridSymbol, SymbolGrid } from '../../formats/symbol-grid';
import { borderOf } from '../../maze/border';
import { colOf, type GridMaze, missingEnds, NOWHERE, OPEN, rowOf, solidMaze, WALL } from '../../maze/maze';
import { solve } from '../../solvers/solve';
import type { FlatColours } from './flat-colours';

/** The share of a ring of squares that is wall, at the least, where the ring is a border. */
const WALLED = 0.8;

/** One of the two ways to read the picture. */
interface Way {
  wall: GridSymbol;
  floor: GridSymbol;
  /** In squares: all but any margin of the floor's colour. */
  box: Box;
  /** That box has a border of the wall's colour. */
  isFramed: boolean;
  /** A path leads from the start to the end, and not by way of that margin. */
  isJoined: boolean;
}

/** The likelier way, and whether the other fits too. */
export interface Colouring extends Way {
  isDisputed: boolean;
}

export function fitsWell({ isFramed, isJoined }: Way): boolean {
  return isFramed && isJoined;
}

/** Null unless the grid has just two colours besides those of its ends. */
export function colouringOf(grid: SymbolGrid, flat: FlatColours): Colouring | null {
  const [dark, light, third] = grid.symbols
    .filter(({ text, count }) => count > 1 || (text !== DAT.start && text !== DAT.end))
    .sort((one, other) => flat.brightnessOf(one) - flat.brightnessOf(other));
  if (!light || third) return null;
  const [usual, opposite] = [wayWith(grid, dark, light), wayWith(grid, light, dark)];
  if (!opposite.isJoined || (fitsWell(usual) && !opposite.isFramed)) return { ...usual, isDisputed: false };
  return { ...opposite, isDisputed: usual.isJoined || !fitsWell(opposite) };
}

function wayWith(grid: SymbolGrid, wall: GridSymbol, floor: GridSymbol): Way {
  const box = boxWithout(grid, floor);
  const maze = mazeIn(grid, box, wall);
  const border = borderOf(maze);
  const isFramed = border.filter((square) => maze.squares[square] === WALL).length >= WALLED * border.length;
  if (isFramed) placeEndsInGaps(maze);
  return { wall, floor, box, isFramed, isJoined: missingEnds(maze).length === 0 && solve('queue', maze).path !== null };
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

function mazeIn(grid: SymbolGrid, { left, top, right, bottom }: Box, wall: GridSymbol): GridMaze {
  const { cells, cols } = grid;
  const maze = solidMaze({ rows: bottom - top, cols: right - left });
  for (let row = top, square = 0; row < bottom; row++)
    for (let col = left; col < right; col++)
      maze.squares[square++] = cells[row * cols + col] === wall.code ? WALL : OPEN;
  const [start, end] = [DAT.start, DAT.end].map((mark) => {
    const symbol = grid.symbols.find(({ text, count }) => text === mark && count === 1);
    const square = symbol ? cells.indexOf(symbol.code) : NOWHERE;
    return symbol ? (rowOf(grid, square) - top) * maze.cols + colOf(grid, square) - left : NOWHERE;
  });
  return { ...maze, start, end };
}
