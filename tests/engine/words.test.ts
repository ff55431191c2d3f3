// What people type, and what is written back to them.
import { expect, test } from 'vitest';
import {
  editedName,
  extensionOf,
  inNaturalOrder,
  refuseGeneratedFile,
  safeName,
  stemOf,
} from '../../shared/host/file-names';
import { inCells, parseCells, parseSize } from '../../shared/maze/parse-size';
import { describeInCells, sizeProblem } from '../../shared/maze/shapes';
import { parseCount } from '../../shared/maze/size';
import { formatCount, formatScore, formatTime, messageOf } from '../../shared/maze/words';

const sized = (rows, cols) => ({ size: { rows, cols } });

test.each([
  ['41,61', 'square', sized(41, 61)],
  [' 41 X 61 ', 'square', sized(41, 61)],
  ['41  61', 'square', sized(41, 61)],
  ['４１', 'square', sized(41, 41)],
  ['5,5', 'square', sized(5, 5)],
  ['4,61', 'square', { problem: 'Each side must be at least 5.' }],
  ['16000,16001', 'square', { problem: '16000 × 16001 is 256,016,000 squares. The limit is 256 million squares.' }],
  ['41,61,3', 'square', { problem: 'Type a height and a width, such as 41,61.' }],
  ['2,2000', 'hex', sized(2, 2000)],
  ['1,9', 'hex', { problem: 'This shape has 2 to 2,000 cells a side.' }],
  ['9,2001', 'triangle', { problem: 'This shape has 2 to 2,000 cells a side.' }],
  ['1000,30', 'round', sized(1000, 1000)],
  ['1001', 'round', { problem: 'A round maze has 2 to 1,000 rings.' }],
  ['1', 'round', { problem: 'A round maze has 2 to 1,000 rings.' }],
  ['many', 'round', { problem: 'Type a number of rings, such as 12.' }],
])('the size %j of a %s maze', (text, shape, result) => expect(parseSize(text, shape)).toEqual(result));

test.each([
  ['15,20', 'square', sized(31, 41)],
  ['2', 'square', sized(5, 5)],
  ['30,40 Squares ', 'square', sized(30, 40)],
  ['12 × 13 cells', 'square', sized(25, 27)],
  ['8 × 9 hexagons', 'hex', sized(8, 9)],
  ['8 × 9 triangles', 'triangle', sized(8, 9)],
  ['4 rings', 'round', sized(4, 4)],
  ['4 rings', 'square', { problem: 'Type a height and a width, such as 15,20.' }],
  ['15,20', 'hex', sized(15, 20)],
  ['1,20', 'square', { problem: 'Each side must be at least 2.' }],
  ['8000', 'square', { problem: expect.stringContaining('The limit is 256 million squares.') }],
  ['big', 'square', { problem: 'Type a height and a width, such as 15,20.' }],
])('%j cells of a %s maze', (text, shape, result) => expect(parseCells(text, shape)).toEqual(result));

test('a size in squares keeps its meaning where cells are typed', () => {
  expect(['41,61', '21', '40,61'].map(inCells)).toEqual(['20,30', '10', '40,61 squares']);
  const described = ['square', 'hex', 'round'].map((shape) => describeInCells({ shape, rows: 9, cols: 11 }));
  expect(described).toEqual(['4 × 5 cells', '9 × 11 hexagons', '9 rings']);
  expect(sizeProblem({ rows: 9, cols: 9.5 })).toBe('Each side must be a whole number.');
});

test('a count is a whole number within its limit', () => {
  expect([' 1 ', '20', '0', '21', '2.5', '2 3'].map((text) => parseCount(text, 20).count)).toEqual([
    1,
    20,
    ...Array(4),
  ]);
});

test('numbers are written to be read at a glance', () => {
  expect([999, 1000, Math.SQRT2, 1234.567].map(formatCount)).toEqual(['999', '1,000', '1.41', '1,234.57']);
  expect([3, Math.SQRT2, 1234.5].map(formatScore)).toEqual(['3', '1.41', '1234.5']);
  expect([0, 0.1234, 9.87, 10.54, 987.6, 1000].map(formatTime).join('; ')).toBe(
    'under 0.1 ms; 0.12 ms; 9.9 ms; 10.5 ms; 988 ms; 1.00 s',
  );
  expect([new Error('Why'), 'Plain'].map(messageOf)).toEqual(['Why', 'Plain']);
});

test.each([
  ['a/b\\c: "d"?', 'a b c   d.dat'],
  [' .. hidden.1', 'hidden.1.dat'],
  ['COM1', 'COM1_.dat'],
  ['console', 'console.dat'],
  ['falcon', 'falcon.dat'],
  ['///', 'maze.dat'],
  ['x'.repeat(300), `${'x'.repeat(200)}.dat`],
])('%j becomes a name that every system takes', (text, name) => expect(safeName(text, 'dat')).toBe(name));

test('files are named and listed as people expect', () => {
  expect(['a.b.DAT', 'No. 5 maze', 'maze.backup'].map(stemOf)).toEqual(['a.b', 'No. 5 maze', 'maze.backup']);
  expect(inNaturalOrder(['m10', 'M2', 'a'])).toEqual(['a', 'M2', 'm10']);
  expect([[], ['Maze Edited.dat']].map((taken) => editedName('maze.dat', taken))).toEqual([
    'maze edited.dat',
    'maze edited 2.dat',
  ]);
  expect(['square', 'hex'].map((shape) => extensionOf({ shape }))).toEqual(['dat', 'json']);
  expect(() => refuseGeneratedFile('PrimsGeneratedFile.dat')).toThrow('Choose another name.');
  expect(() => refuseGeneratedFile('mine.dat')).not.toThrow();
});
