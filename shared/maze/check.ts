// A maze that comes from a program may be anything. One that is wrong is refused here, by the name of its part.

import { aligned } from '../structures/aligned';
import { byteCountOf, geometryOf } from './geometry';
import { MAX_GOALS, markersOf } from './goals';
import { END_NAMES, GOAL_RULES, MAX_COST, type Maze, NOWHERE, OPEN, type Position, WALL } from './maze';
import { oneOf } from './one-of';
import { describeSize, givenSizeProblem, SHAPE_IDS } from './shapes';

/** With `isUnchanged`, the squares are taken to be as they were at the last check. */
export function checked<Given extends Maze>(maze: Given, isUnchanged: boolean = false): Given {
  if (typeof maze !== 'object' || maze === null) throw new TypeError('maze must be a maze, as `generate` gives.');
  if ('maze' in maze && !maze.shape) throw new TypeError('maze is what `readMaze` returned. Give its `maze`.');
  const { shape, rows, cols, squares } = maze;
  oneOf('maze.shape', SHAPE_IDS, shape);
  if (![rows, cols].every((side) => Number.isInteger(side) && side >= 1))
    throw new RangeError(`maze.rows and maze.cols must be whole numbers from 1 up, not ${rows} and ${cols}.`);
  const problem = givenSizeProblem(maze);
  if (problem) throw new RangeError(`maze.rows and maze.cols are wrong. ${problem}`);
  checkBytes('maze.squares', squares, ' To send a maze as text, use `writeMaze` and `readMaze`.');
  const { count } = geometryOf(maze);
  const length = byteCountOf(maze);
  if (squares.length !== length)
    throw new RangeError(
      `maze.squares has ${squares.length} entries, but a maze of ${describeSize(maze)} has ${length}.`,
    );
  if (!isUnchanged && exceedsMaxCost(squares)) {
    const at = squares.findIndex((cost) => cost > MAX_COST);
    throw new RangeError(
      `maze.squares[${at}] is ${squares[at]}. A square is 0 for a wall, or a cost up to ${MAX_COST}.`,
    );
  }
  for (const name of END_NAMES) if (maze[name] !== NOWHERE) checkOpen(`maze.${name}`, maze[name], squares, count);
  const { otherEnds = [], goals = 'any' } = maze;
  if (!Array.isArray(otherEnds) || otherEnds.length >= MAX_GOALS)
    throw new RangeError(`maze.otherEnds must be an array of fewer than ${MAX_GOALS} squares.`);
  for (const [index, node] of otherEnds.entries()) checkOpen(`maze.otherEnds[${index}]`, node, squares, count);
  oneOf('maze.goals', GOAL_RULES, goals);
  return maze;
}

/** A misspelt option would otherwise do nothing, and say nothing. The engine's own are `unlisted`, and no message names them. */
export function checkOptions(options: object, names: readonly string[], unlisted: readonly string[] = []): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('options must be an object.');
  for (const name of Object.keys(options)) if (!unlisted.includes(name)) oneOf('An option', names, name);
}

export function checkPosition(name: string, position: Position | null = null): void {
  if (position !== null && (typeof position.row !== 'number' || typeof position.col !== 'number'))
    throw new TypeError(`${name} must be { row, col }, as \`positionOf\` gives, not ${JSON.stringify(position)}.`);
}

/** Takes a plain array too. */
export function checkedPath(maze: Maze, path: ArrayLike<number>): Int32Array {
  if (typeof path.length !== 'number' || typeof path === 'string')
    throw new TypeError('path must be a list of squares, as the `path` of a solution is.');
  const { count } = geometryOf(maze);
  for (let index = 0; index < path.length; index++) checkOpen(`path[${index}]`, path[index], maze.squares, count);
  return Int32Array.from(path);
}

/** By its tag, since a test runner or a frame has a Uint8Array class of its own. */
export function checkBytes(name: string, bytes: Uint8Array, advice: string = ''): void {
  if (bytes?.[Symbol.toStringTag] !== 'Uint8Array') throw new TypeError(`${name} must be a Uint8Array.${advice}`);
}

export function checkNode(name: string, node: number, count: number): void {
  if (!Number.isInteger(node) || node < 0 || node >= count)
    throw new RangeError(`${name} must be a square's number, from 0 to ${count - 1}, not ${JSON.stringify(node)}.`);
}

/** A word such as 'false' would count as true. */
export function checkSwitches<Options>(options: Options, names: (keyof Options & string)[]): void {
  for (const name of names)
    if (options[name] !== undefined && typeof options[name] !== 'boolean')
      throw new TypeError(`${name} must be true or false, not ${JSON.stringify(options[name])}.`);
}

/** In a file, the letter of an end stands in place of its square's cost. */
export function checkEndsArePlain(maze: Maze): void {
  for (const [name, node] of markersOf(maze))
    if (maze.squares[node] > OPEN)
      throw new RangeError(
        `The ${name} is on square ${node}, which costs ${maze.squares[node]}. In a file, the start and the ends cost 1.`,
      );
}

function checkOpen(name: string, node: number, squares: Uint8Array, count: number): void {
  checkNode(name, node, count);
  if (squares[node] === WALL) throw new RangeError(`${name}, ${node}, is a wall.`);
}

/** It is a pass over the maze for each search, so it takes four squares to a number, and eight numbers to a turn. */
function exceedsMaxCost(given: Uint8Array): boolean {
  const squares = aligned(given);
  const fours = new Int32Array(squares.buffer, squares.byteOffset, 8 * (squares.length >> 5));
  // Adding the gap from the highest cost to 127 sets the top bit of any byte above it.
  const gaps = (127 - MAX_COST) * 0x01010101;
  let bits = 0;
  for (let at = 0; at < fours.length; at += 8) {
    const any =
      fours[at] |
      fours[at + 1] |
      fours[at + 2] |
      fours[at + 3] |
      fours[at + 4] |
      fours[at + 5] |
      fours[at + 6] |
      fours[at + 7];
    // No square below 8 needs a closer look.
    if (any & 0xf8f8f8f8) for (let each = at; each < at + 8; each++) bits |= fours[each] | (fours[each] + gaps);
  }
  return (bits & 0x80808080) !== 0 || squares.subarray(4 * fours.length).some((cost) => cost > MAX_COST);
}
