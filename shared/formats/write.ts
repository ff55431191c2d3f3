import { borderOf } from '../maze/border';
import { type Bytes, type Maze, missingEnds, NOWHERE, OPEN, strideOf, WALL } from '../maze/maze';
import { DAT, MOVES_LABEL } from './alphabet';
import { readMaze } from './read';

const codeOf = (character: string): number => character.charCodeAt(0);
const CHARACTERS = Uint8Array.from(DAT.squares, codeOf);

function writeText(maze: Maze): Bytes {
  const { squares } = maze;
  const stride = strideOf(maze);
  // The array has the file's own shape: each hidden wall stands where a line ends.
  const bytes = new Uint8Array(maze.rows * stride);
  for (let index = 0; index < bytes.length; index++) bytes[index] = CHARACTERS[squares[index + stride]];
  for (let index = maze.cols; index < bytes.length; index += stride) bytes[index] = codeOf('\n');
  if (maze.start !== NOWHERE) bytes[maze.start - stride] = codeOf(DAT.start);
  if (maze.end !== NOWHERE) bytes[maze.end - stride] = codeOf(DAT.end);
  return bytes;
}

/** The maze as a .dat file that reads back identical. */
export function writeMaze(maze: Maze): Bytes {
  return madeExact(writeText(maze), maze);
}

/** The maze with `*` along the path. Terrain keeps its digits, so a path that crosses some is spelt out below too. */
export function writeSolved(maze: Maze, path: Int32Array): Bytes {
  const bytes = writeText(maze);
  let crossesTerrain = false;
  for (const number of path.subarray(1, -1)) {
    const index = number + Math.floor(number / maze.cols);
    if (bytes[index] === CHARACTERS[OPEN]) bytes[index] = codeOf(DAT.path);
    else crossesTerrain = true;
  }
  if (!crossesTerrain) return madeExact(bytes, maze);

  const initials = { 1: 'R', [-1]: 'L', [maze.cols]: 'D', [-maze.cols]: 'U' };
  const label = Uint8Array.from(`\n${MOVES_LABEL}`, codeOf);
  const whole = new Uint8Array(bytes.length + label.length + path.length).fill(codeOf('\n'));
  whole.set(bytes);
  whole.set(label, bytes.length);
  const moves = whole.subarray(bytes.length + label.length, -1);
  for (let move = 0; move < moves.length; move++) moves[move] = codeOf(initials[path[move + 1] - path[move]]);
  return madeExact(whole, maze);
}

/**
 * A few mazes without a whole border look like an untidy file, whose margin or gaps the reader would tidy.
 * In those, one open square becomes the mark that tells the reader to take the file as it stands.
 */
function madeExact(bytes: Bytes, maze: Maze): Bytes {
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
  const result = readMaze(bytes);
  if (!('maze' in result)) return false;
  const { squares } = result.maze;
  return (
    (['rows', 'cols', 'start', 'end'] as const).every((key) => result.maze[key] === maze[key]) &&
    maze.squares.every((value, square) => value === squares[square])
  );
}
