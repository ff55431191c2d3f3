import { codeOf, DAT } from '../formats/alphabet';
import { type Bytes, END_NAMES, type GridMaze, NOWHERE, WALL } from '../maze/maze';

/** The .dat characters, with a dot for the floor, since a spreadsheet drops empty cells at the edge. */
export function writeCsv(maze: GridMaze): Bytes {
  const characters = Uint8Array.from(DAT.squares.replace(' ', '.'), codeOf);
  const bytes = new Uint8Array(2 * maze.squares.length).fill(codeOf(','));
  for (let square = 0; square < maze.squares.length; square++) bytes[2 * square] = characters[maze.squares[square]];
  for (let row = 1; row <= maze.rows; row++) bytes[2 * row * maze.cols - 1] = codeOf('\n');
  for (const name of END_NAMES) if (maze[name] !== NOWHERE) bytes[2 * maze[name]] = codeOf(DAT[name]);
  return bytes;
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
