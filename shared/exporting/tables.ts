import { codeOf, DAT } from '../formats/alphabet';
import { numberFor } from '../maze/arrays';
import { markersOf } from '../maze/goals';
import { type Bytes, type GridMaze, WALL } from '../maze/maze';
import { withTrailer } from '../text/write';

/** `symbols` has a character for each value of a square. */
function tableOf({ rows, cols, squares }: GridMaze, symbols: string): Bytes {
  const characters = Uint8Array.from(symbols, codeOf);
  const bytes = new Uint8Array(2 * squares.length).fill(codeOf(','));
  for (let square = 0; square < squares.length; square++) bytes[2 * square] = characters[squares[square]];
  for (let row = 1; row <= rows; row++) bytes[2 * row * cols - 1] = codeOf('\n');
  return bytes;
}

/** The .dat characters, with a dot for the floor, since a spreadsheet drops empty cells at the edge. */
export function writeCsv(maze: GridMaze): Bytes {
  const bytes = tableOf(maze, DAT.squares.replace(' ', '.'));
  for (const [name, square] of markersOf(maze)) bytes[2 * square] = codeOf(DAT[name]);
  return withTrailer(bytes, maze);
}

/** 1 for a wall, 0 for plain ground, and the cost for terrain. It has no start and no end. */
export function writeNumbers(maze: GridMaze): Bytes {
  return tableOf(maze, Array.from(DAT.squares, (_, value) => numberFor(value, 1)).join(''));
}

/** The format has no start, no end and no terrain. */
export function writeMovingAi(maze: GridMaze): Bytes {
  const { rows, cols, squares } = maze;
  const header = new TextEncoder().encode(`type octile\nheight ${rows}\nwidth ${cols}\nmap\n`);
  const bytes = new Uint8Array(header.length + rows * (cols + 1)).fill(codeOf('\n'));
  const [wall, floor] = [codeOf('@'), codeOf('.')];
  bytes.set(header);
  for (let row = 0; row < rows; row++) {
    for (let square = row * cols; square < (row + 1) * cols; square++)
      bytes[header.length + square + row] = squares[square] === WALL ? wall : floor;
  }
  return bytes;
}
