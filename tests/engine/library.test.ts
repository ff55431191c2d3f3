// What a program may do wrong: each call works, or throws and names the argument.

import { expect, test } from 'vitest';
import {
  builtInOutline,
  difficultyOf,
  exportMaze,
  flowField,
  fromArray,
  generate,
  graphOf,
  neighboursOf,
  positionOf,
  readMaze,
  SOLVER_IDS,
  solve,
  writeMaze,
} from '../../shared';
import { MAX_GOALS } from '../../shared/maze/goals';
import { fewestMoves, gridOf, mazeFrom, textOf } from '../support/oracle';

const room = () => mazeFrom('#####\n#S  #\n#   #\n#  E#\n#####\n');
const CALLS = [(maze) => solve('astar', maze), graphOf, difficultyOf, writeMaze];

test.each([
  ['maze.squares must be a Uint8Array', { ...room(), squares: [...room().squares] }],
  ['maze.squares must be a Uint8Array', JSON.parse(JSON.stringify(room()))],
  ['maze.squares has 25 entries, but a maze of 6 × 5 has 30', { ...room(), rows: 6 }],
  ['maze.squares[7] is 10', { ...room(), squares: room().squares.with(7, 10) }],
  ['maze.squares[8] is 255', { ...room(), squares: room().squares.with(8, 255) }],
  ['maze.squares[24] is 10', { ...room(), squares: room().squares.with(24, 10) }],
  ['maze.rows and maze.cols must be', { ...room(), cols: '5' }],
  ['maze.rows and maze.cols must be', { ...room(), rows: 0 }],
  ['maze.rows and maze.cols are wrong', { ...room(), rows: 1e5, cols: 1e5 }],
  ['maze.shape must be one of', { ...room(), shape: undefined }],
  ["maze.end must be a square's number, from 0 to 24, not 25", { ...room(), end: 25 }],
  ["maze.end must be a square's number", { ...room(), end: -2 }],
  [
    'maze.start must be a square\'s number, from 0 to 24, not {"row":1,"col":1}',
    { ...room(), start: { row: 1, col: 1 } },
  ],
  ['maze.end, 0, is a wall', { ...room(), end: 0 }],
  ['maze.squares has 63 entries', { ...generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 }), rows: 4 }],
  ['maze.otherEnds must be an array of fewer than', { ...room(), otherEnds: 7 }],
  ['maze.otherEnds must be an array of fewer than', { ...room(), otherEnds: Array(MAX_GOALS).fill(7) }],
  ['maze.otherEnds[1], 0, is a wall', { ...room(), otherEnds: [7, 0] }],
  ['maze.goals must be one of', { ...room(), goals: 'some' }],
  ['maze must be a maze', null],
  ['Give its `maze`', { maze: room() }],
])('refuses: %s', async (words, maze) => {
  for (const call of CALLS) expect(() => call(maze)).toThrow(words);
  await expect(exportMaze(maze, 'svg')).rejects.toThrow(words);
});

test.each([
  ['start must be { row, col }', () => solve('astar', room(), { start: 0 })],
  ['end must be { row, col }', () => flowField(room(), { end: [3, 3] })],
  ['not “diagonal”', () => solve('astar', room(), { diagonal: true })],
  ['not “loop”', () => generate('prims', { rows: 5, cols: 5, seed: 1, loop: 0.2 })],
  ['corners must be one of avoid, cut, squeeze', () => graphOf(room(), { diagonals: true })],
  ['options must be an object', () => generate('prims')],
  ['not “strat”', () => fromArray([[0, 0]], { wall: 1, strat: { row: 0, col: 0 } })],
  ['outline must come from', () => generate('prims', { rows: 21, cols: 21, seed: 1, outline: 'heart' })],
  ['The outline must be one of heart', () => builtInOutline('cat')],
  ['path must be a list of squares', () => exportMaze(room(), 'svg', { path: solve('astar', room()) })],
  ['path[1], 0, is a wall', () => exportMaze(room(), 'svg', { path: [6, 0] })],
  ['not “colour”', () => exportMaze(room(), 'svg', { colour: 0 })],
  ['wallColour must be a number, such as 0x1a2b3c', () => exportMaze(room(), 'svg', { wallColour: '#ff0000' })],
  ['groundColour must be a number', () => exportMaze(room(), 'png', { groundColour: 0x1000000 })],
  ['diagonals must be true or false', () => solve('astar', room(), { diagonals: 'false' })],
  ['terrain must be true or false', () => generate('prims', { rows: 5, cols: 5, seed: 1, terrain: 'no' })],
  ['marks must be true or false', () => exportMaze(room(), 'svg', { marks: 0 })],
  ["node must be a square's number, from 0 to 24, not 25", () => positionOf(room(), 25)],
  ["node must be a square's number", () => neighboursOf(graphOf(room()), { row: 1, col: 1 })],
  ['graph must come from `graphOf`', () => neighboursOf(room(), 6)],
  ['The end is on square 18, which costs 9', () => writeMaze({ ...room(), squares: room().squares.with(18, 9) })],
  ['The start is on square 6', () => exportMaze({ ...room(), squares: room().squares.with(6, 2) }, 'json')],
])('a wrong option is named: %s', (words, call) => expect(async () => call()).rejects.toThrow(words));

test('a path may be a plain array', async () => {
  const { path } = solve('astar', room());
  expect(await exportMaze(room(), 'txt', { path: [...path] })).toEqual(await exportMaze(room(), 'txt', { path }));
});

const field = () => mazeFrom(`S${' '.repeat(10)}\n${`${' '.repeat(11)}\n`.repeat(5)}${' '.repeat(10)}E\n`);
const INNER_SQUARES = Array.from({ length: 75 }, (_, at) => at + 1);

test('a cost that is too high is found in any square', () => {
  for (const at of INNER_SQUARES) {
    for (const cost of [10, 128]) {
      const maze = { ...field(), squares: field().squares.with(at, cost) };
      expect(() => solve('queue', maze)).toThrow(`maze.squares[${at}] is ${cost}`);
    }
    expect(solve('queue', { ...field(), squares: field().squares.with(at, 9) }).moves).toBe(16);
  }
});

test('jump point search notices a wall that is added in any square', () => {
  const maze = field();
  for (const at of INNER_SQUARES.filter((square) => square % 11 > 0 && square % 11 < 10)) {
    const [start, end] = [-1, 1].map((step) => ({ row: Math.floor(at / 11), col: (at % 11) + step }));
    const moves = () => solve('jps', maze, { start, end, rules: { diagonals: true, corners: 'avoid' } }).moves;
    expect(moves()).toBe(2);
    maze.squares[at] = 0;
    expect(moves()).toBe(4);
    maze.squares[at] = 1;
  }
});

test('text is no bytes', () => expect(() => readMaze('S E')).toThrow('bytes must be a Uint8Array'));

test.each(SOLVER_IDS)('%s takes one maze object at any size', (id) => {
  const maze = room();
  for (const [rows, cols] of [
    [5, 5],
    [21, 31],
    [31, 21],
    [7, 7],
  ]) {
    Object.assign(maze, generate('prims', { rows, cols, seed: 1 }));
    for (const rules of ['default', 'berkeley'])
      expect(solve(id, maze, { rules }).moves).toBe(fewestMoves(gridOf(maze)));
  }
});

test.each([0, 3])('squares may be a Buffer, %i bytes into its memory', async (offset) => {
  const maze = { ...room(), squares: Buffer.alloc(25 + offset).subarray(offset) };
  maze.squares.set(room().squares);
  await exportMaze(maze, 'png');
  expect(textOf(maze)).toBe(textOf(room()));
  for (const id of ['jps', 'astar', 'queue']) expect(solve(id, maze).moves).toBe(4);
  maze.squares.fill(0, 10, 15);
  for (const id of ['jps', 'astar', 'queue']) expect(solve(id, maze).outcome).toBe('no-path');
});

test('a rule that is given as undefined is the default one', () => {
  const maze = generate('prims', { rows: 9, cols: 9, seed: 1 });
  expect(solve('astar', maze, { rules: { ties: undefined, weight: undefined } })).toEqual(solve('astar', maze));
});

test('jump point search sees each change to a maze that it has searched, on a tour too', () => {
  const maze = readMaze(new TextEncoder().encode('E S E\n     \n')).maze;
  const moves = () =>
    ['any', 'all'].map((goals) => solve('jps', maze, goals === 'any' ? { end: { row: 0, col: 0 } } : { goals }).moves);
  expect(moves()).toEqual([2, 6]);
  maze.squares[1] = 0;
  expect(solve('jps', maze, { goals: 'all' }).moves).toBe(8);
  expect(moves()).toEqual([4, 8]);
  maze.squares[1] = 99;
  expect(moves).toThrow('maze.squares[1] is 99');
});
