import { codeOf, DAT, EVERY_GOAL_LINE, MOVES_LABEL } from '../formats/alphabet';
import { writeJson } from '../formats/json';
import { borderOf } from '../maze/border';
import { goalRuleOf, isMarked, markersOf } from '../maze/goals';
import { type Bytes, colOf, type GridMaze, isGrid, type Maze, OPEN, rowOf, type Size, WALL } from '../maze/maze';
import { readText } from './read';

const LINE_FEED = codeOf('\n');
const CHARACTERS = Uint8Array.from(DAT.squares, codeOf);

function writeText(maze: GridMaze): Bytes {
  const { squares, rows, cols } = maze;
  const bytes = new Uint8Array(rows * (cols + 1));
  for (let row = 0; row < rows; row++) writeRow(bytes, squares, row, cols);
  for (const [name, square] of markersOf(maze)) bytes[placeInText(maze, square)] = codeOf(DAT[name]);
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
  return isGrid(maze) ? madeExact(withTrailer(writeText(maze), maze), maze) : writeJson(maze);
}

/** The maze with `*` along the path. Where stars cannot show all of it, as on terrain, it is spelt out below too. */
export function writeSolved(maze: GridMaze, path: Int32Array): Bytes {
  const bytes = writeText(maze);
  let isPartlyHidden = false;
  for (const number of path.subarray(1, -1)) {
    const index = placeInText(maze, number);
    if (bytes[index] === CHARACTERS[OPEN]) bytes[index] = codeOf(DAT.path);
    else isPartlyHidden = true;
  }
  return madeExact(withTrailer(bytes, maze, isPartlyHidden ? MOVES_LABEL + spellMoves(maze, path) : null), maze);
}

/** Adds below a grid what its squares cannot say. */
export function withTrailer(grid: Bytes, maze: Maze, moves: string | null = null): Bytes {
  const lines = [goalRuleOf(maze) === 'all' && EVERY_GOAL_LINE, moves].filter(Boolean);
  if (lines.length === 0) return grid;
  const trailer = new TextEncoder().encode(`\n${lines.join('\n')}\n`);
  const whole = new Uint8Array(grid.length + trailer.length);
  whole.set(grid);
  whole.set(trailer, grid.length);
  return whole;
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
  if (isWalledIn(maze)) return bytes;
  const grid = bytes.subarray(0, maze.rows * (maze.cols + 1));
  const place = [CHARACTERS[OPEN], codeOf(DAT.path)].map((code) => grid.indexOf(code)).find((index) => index >= 0);
  if (place !== undefined && !readsBackAs(bytes, maze)) bytes[place] = codeOf(DAT.exact);
  return bytes;
}

function isWalledIn(maze: Maze): boolean {
  return borderOf(maze).every((square) => maze.squares[square] === WALL || isMarked(maze, square));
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
