import { codeOf, DAT, MOVES_LABEL } from '../formats/alphabet';
import { writeJson } from '../formats/json';
import { borderOf } from '../maze/border';
import {
  type Bytes,
  colOf,
  END_NAMES,
  type GridMaze,
  isGrid,
  type Maze,
  missingEnds,
  NOWHERE,
  OPEN,
  rowOf,
  type Size,
  WALL,
} from '../maze/maze';
import { readText } from './read';

const LINE_FEED = codeOf('\n');
const CHARACTERS = Uint8Array.from(DAT.squares, codeOf);

function writeText(maze: GridMaze): Bytes {
  const { squares, rows, cols } = maze;
  const bytes = new Uint8Array(rows * (cols + 1));
  for (let row = 0; row < rows; row++) writeRow(bytes, squares, row, cols);
  for (const name of END_NAMES) if (maze[name] !== NOWHERE) bytes[placeInText(maze, maze[name])] = codeOf(DAT[name]);
  return bytes;
}

function writeRow(bytes: Bytes, squares: Bytes, row: number, cols: number): void {
  const characters = CHARACTERS;
  const end = (row + 1) * cols;
  for (let square = end - cols; square < end; square++) bytes[square + row] = characters[squares[square]];
  bytes[end + row] = LINE_FEED;
}

function placeInText(size: Size, square: number): number {
  return square + rowOf(size, square);
}

/** A file that reads back identical: .dat for a square maze, and JSON for any other. */
export function writeMaze(maze: Maze): Bytes {
  return isGrid(maze) ? madeExact(writeText(maze), maze) : writeJson(maze);
}

/** The maze with `*` along the path. Terrain keeps its digits, so a path that crosses some is spelt out below too. */
export function writeSolved(maze: GridMaze, path: Int32Array): Bytes {
  const bytes = writeText(maze);
  let crossesTerrain = false;
  for (const number of path.subarray(1, -1)) {
    const index = placeInText(maze, number);
    if (bytes[index] === CHARACTERS[OPEN]) bytes[index] = codeOf(DAT.path);
    else crossesTerrain = true;
  }
  if (!crossesTerrain) return madeExact(bytes, maze);

  const trailer = new TextEncoder().encode(`\n${MOVES_LABEL}${spellMoves(maze, path)}\n`);
  const whole = new Uint8Array(bytes.length + trailer.length);
  whole.set(bytes);
  whole.set(trailer, bytes.length);
  return madeExact(whole, maze);
}

/** As initials, such as `RRD`. Where some moves are diagonal, spaces part them: `R DR D`. */
function spellMoves(size: Size, path: Int32Array): string {
  const moves = Array.from(path.subarray(1), (to, index) => {
    const from = path[index];
    return (
      ['U', '', 'D'][rowOf(size, to) - rowOf(size, from) + 1] + ['L', '', 'R'][colOf(size, to) - colOf(size, from) + 1]
    );
  });
  return moves.join(moves.some((move) => move.length > 1) ? ' ' : '');
}

/**
 * A few mazes without a whole border look like an untidy file, whose margin or gaps the reader would tidy.
 * In those, one open square becomes the mark that tells the reader to take the file as it stands.
 */
function madeExact(bytes: Bytes, maze: GridMaze): Bytes {
  if (isWalledIn(maze) && missingEnds(maze).length < 2) return bytes;
  const grid = bytes.subarray(0, maze.rows * (maze.cols + 1));
  const place = [CHARACTERS[OPEN], codeOf(DAT.path)].map((code) => grid.indexOf(code)).find((index) => index >= 0);
  if (place !== undefined && !readsBackAs(bytes, maze)) bytes[place] = codeOf(DAT.exact);
  return bytes;
}

function isWalledIn(maze: Maze): boolean {
  return borderOf(maze).every(
    (square) => maze.squares[square] === WALL || square === maze.start || square === maze.end,
  );
}

function readsBackAs(bytes: Bytes, maze: Maze): boolean {
  const result = readText(bytes, {});
  if (!('maze' in result)) return false;
  const { squares } = result.maze;
  return (
    (['rows', 'cols', 'start', 'end'] as const).every((key) => result.maze[key] === maze[key]) &&
    maze.squares.every((value, square) => value === squares[square])
  );
}
