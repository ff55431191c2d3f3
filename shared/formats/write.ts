import { borderOf } from '../maze/border';
import { type Bytes, type Maze, NOWHERE, OPEN, strideOf, WALL } from '../maze/maze';
import { readMaze } from './read';

const codeOf = (character: string): number => character.charCodeAt(0);
const CHARACTERS = Uint8Array.from('# 23456789', codeOf);

/** The maze as .dat, with `*` on the squares of `path`. */
export function writeText(maze: Maze, path: Iterable<number> = []): Bytes {
  const { squares } = maze;
  const stride = strideOf(maze);
  // The array has the file's own shape: each hidden wall stands where a line ends.
  const bytes = new Uint8Array(maze.rows * stride);
  for (let index = 0; index < bytes.length; index++) bytes[index] = CHARACTERS[squares[index + stride]];
  for (let index = maze.cols; index < bytes.length; index += stride) bytes[index] = codeOf('\n');
  for (const number of path) bytes[number + Math.floor(number / maze.cols)] = codeOf('*');
  if (maze.start !== NOWHERE) bytes[maze.start - stride] = codeOf('S');
  if (maze.end !== NOWHERE) bytes[maze.end - stride] = codeOf('E');
  return bytes;
}

/**
 * The maze as a .dat file that reads back identical. A few borderless mazes look like an untidy
 * file, whose margin or gaps the reader would tidy. Those get one `?`, which is an open square
 * here and in the Java program, and tells the reader to take the file as it stands.
 */
export function writeMaze(maze: Maze): Bytes {
  const bytes = writeText(maze);
  const firstOpen = bytes.indexOf(CHARACTERS[OPEN]);
  if (firstOpen >= 0 && !isWalledIn(maze) && !readsBackAs(bytes, maze)) bytes[firstOpen] = codeOf('?');
  return bytes;
}

function isWalledIn(maze: Maze): boolean {
  return borderOf(maze).every(
    (square) => maze.squares[square] === WALL || square === maze.start || square === maze.end,
  );
}

function readsBackAs(bytes: Bytes, maze: Maze): boolean {
  const result = readMaze(bytes);
  return 'maze' in result && (['rows', 'cols', 'start', 'end'] as const).every((key) => result.maze[key] === maze[key]);
}
