// A square maze as games keep one: an array of rows.

import { checkOptions } from './check';
import { positionProblem } from './geometry';
import type { GridMaze, Position } from './maze';
import { END_NAMES, isGrid, MAX_COST, OPEN, solidMaze, squareAt, WALL } from './maze';
import { oneOf } from './one-of';
import { oversizeProblem } from './size';

export interface ArrayOptions {
  /** Programs differ on whether 0 or 1 is the wall, so it must be said. The other is plain ground, and 2 to 9 are costs. */
  wall: 0 | 1;
}

function checkWall(options: ArrayOptions, others: string[] = []): 0 | 1 {
  checkOptions(options ?? {}, ['wall', ...others]);
  return oneOf('wall', [0, 1], options?.wall);
}

/** Takes true and false for 1 and 0. The ends may be left out, and given to each search instead. */
export function fromArray(
  array: ArrayLike<ArrayLike<number | boolean>>,
  options: ArrayOptions & { start?: Position; end?: Position },
): GridMaze {
  const wall = checkWall(options, ['start', 'end']);
  const size = { rows: array?.length, cols: array?.[0]?.length };
  if (!(size.rows > 0 && size.cols > 0))
    throw new TypeError('array must be an array of rows, each an array of squares.');
  const tooLarge = oversizeProblem(size);
  if (tooLarge) throw new RangeError(tooLarge);
  const maze = solidMaze(size);
  for (let row = 0; row < size.rows; row++) {
    if (array[row]?.length !== size.cols)
      throw new RangeError(`array[${row}] has ${array[row]?.length} squares, but array[0] has ${size.cols}.`);
    for (let col = 0; col < size.cols; col++) {
      const given = array[row][col];
      const value = typeof given === 'boolean' ? Number(given) : given;
      if (!Number.isInteger(value) || value < 0 || value > MAX_COST)
        throw new RangeError(
          `array[${row}][${col}] is ${JSON.stringify(given)}. A square is a whole number from 0 to ${MAX_COST}.`,
        );
      maze.squares[squareAt(size, row, col)] = value === wall ? WALL : Math.max(OPEN, value);
    }
  }
  for (const name of END_NAMES) {
    const position = options[name];
    const problem = position && positionProblem(maze, name, position);
    if (problem) throw new RangeError(problem);
    if (position) maze[name] = squareAt(size, position.row, position.col);
  }
  return maze;
}

/** The number that stands for a square of this value. */
export function numberFor(value: number, wall: 0 | 1): number {
  return value > OPEN ? value : value === WALL ? wall : 1 - wall;
}

export function toArray(maze: GridMaze, options: ArrayOptions): number[][] {
  const wall = checkWall(options);
  if (!isGrid(maze)) throw new TypeError('maze must be a square maze.');
  const { rows, cols, squares } = maze;
  return Array.from({ length: rows }, (_, row) =>
    Array.from(squares.subarray(row * cols, (row + 1) * cols), (value) => numberFor(value, wall)),
  );
}
