// Any maze, written as each cell's walls in any of the ways that programs do, must read back as itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, readMaze, solve } from '../../shared';
import { bytesOf, gridOf, textOf } from '../support/oracle';

const mazeOf = (rows, cols, seed) => generate('wilson', { rows: 2 * rows + 1, cols: 2 * cols + 1, seed, loops: 0.3 });
const mazes = fc
  .tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 4, max: 12 }), fc.nat())
  .map((given) => mazeOf(...given));

/** By row and column: whether each cell has a wall to the north, east, south and west. */
function wallsOf(maze) {
  const { rows, cols, squares } = gridOf(maze);
  return Array.from({ length: rows >> 1 }, (_, row) =>
    Array.from({ length: cols >> 1 }, (_, col) =>
      [-cols, 1, cols, -1].map((step) => squares[(2 * row + 1) * cols + 2 * col + 1 + step] === '#'),
    ),
  );
}

const numberOf = (walls, order = [0, 1, 2, 3]) => order.reduce((sum, side, bit) => sum + (walls[side] << bit), 0);
const hexOf = (cells, digitOf = numberOf) =>
  cells.map((line) => line.map((walls) => digitOf(walls).toString(16).toUpperCase()).join('')).join('\n');
const numOf = (cells) =>
  cells[0].flatMap((_, x) => cells.toReversed().map((line, y) => [x, y, ...line[x].map(Number)].join(' '))).join('\n');
const named = ([top, right, bottom, left]) => ({ top, right, bottom, left });

test.each(
  Object.entries({
    'hexadecimal digits': (cells) => hexOf(cells),
    'lower case, under a title, with CRLF': (cells) =>
      `Level one\n\n${hexOf(cells).toLowerCase()}\n`.replaceAll('\n', '\r\n'),
    'bits in another order': (cells) => hexOf(cells, (walls) => numberOf(walls, [0, 2, 1, 3])),
    'bits for the passages': (cells) => hexOf(cells, (walls) => 15 - numberOf(walls)),
    'decimal numbers': (cells) => cells.map((line) => line.map((walls) => numberOf(walls)).join(', ')).join('\n'),
    'a JSON matrix of numbers': (cells) => JSON.stringify(cells.map((line) => line.map((walls) => numberOf(walls)))),
    '.num lines': numOf,
    'JSON cells': (cells) =>
      JSON.stringify(
        cells.map((line) => line.map(named)),
        null,
        2,
      ),
    'JSON cells by column': (cells) =>
      JSON.stringify({ grid: cells[0].map((_, col) => cells.map((line) => ({ walls: named(line[col]) }))) }),
    'one list of placed cells': (cells) =>
      JSON.stringify(cells.flatMap((line, y) => line.map((walls, x) => ({ x, y, walls }))).reverse()),
    'one list and its columns': (cells) =>
      JSON.stringify({ maze: { columns: cells[0].length, cells: cells.flat().map(named) } }),
    'cells by the compass, as numbers': (cells) =>
      JSON.stringify(cells.map((line) => line.map(([n, e, s, w]) => ({ North: +n, East: +e, South: +s, West: +w })))),
    'one list and its width': (cells) => JSON.stringify({ width: cells[0].length, cells: cells.flat().map(named) }),
  }),
)('%s', (_name, write) => {
  fc.assert(
    fc.property(mazes, (maze) => {
      const { maze: read, problem } = readMaze(bytesOf(write(wallsOf(maze))));
      expect(read?.squares, problem).toEqual(maze.squares);
    }),
    { numRuns: 40, seed: 2017 },
  );
});

const WIDE = mazeOf(5, 8, 1);
const read = (text, choices) => readMaze(bytesOf(text), choices);

test('the entry and the exit are x and y, unless only row and column fit', () => {
  const endsIn = (trailer) => {
    const { maze, problem } = read(`${hexOf(wallsOf(WIDE))}\n\n${trailer}\n`);
    return (
      problem ?? [maze.start, maze.end].map((square) => [Math.floor(square / 17) >> 1, (square % 17) >> 1]).join(' ')
    );
  };
  expect(['1,0\n3,2', '1,0\n3,2\nEESS', '1,0\n3,7', '0,0\n3,1\nSSSE'].map(endsIn)).toEqual([
    '0,1 2,3',
    '0,1 2,3',
    '1,0 3,7',
    '0,0 3,1',
  ]);
  expect(endsIn('0,0\n9,9')).toBe('Its entry, 0,0, or its exit, 9,9, is outside its 5 × 8 cells.');
  expect(endsIn('1,1\n1,1')).toContain('same cell');
});

test('JSON cells may name their ends', () => {
  const cells = wallsOf(WIDE).map((line) => line.map(named));
  cells[4][7].isEnd = true;
  expect(read(JSON.stringify({ start: { x: 0, y: 0 }, cells })).maze).toEqual(WIDE);
});

test('a micromouse goes from the bottom left to any cell in the middle, in .num and in .maz', () => {
  const cells = wallsOf(mazeOf(16, 16, 2));
  const maz = Uint8Array.from(cells[0].flatMap((_, x) => cells.toReversed().map((line) => numberOf(line[x]))));
  const { maze } = readMaze(maz);
  expect(maze).toMatchObject({
    start: 31 * 33 + 1,
    end: 15 * 33 + 15,
    otherEnds: [15 * 33 + 17, 17 * 33 + 15, 17 * 33 + 17],
    goals: 'any',
  });
  expect(textOf(maze)).toBe(textOf(read(numOf(cells)).maze));
  expect(solve('astar', maze).outcome).toBe('found');
  maz[17] ^= 1;
  expect(readMaze(maz).problem).toBe('Byte 18: this cell and the one below it disagree about the wall between them.');
});

test('a file whose walls disagree is told where', () => {
  const cells = wallsOf(WIDE);
  cells[2][3][1] = !cells[2][3][1];
  const end = ': this cell and the one on its right disagree about the wall between them.';
  expect(
    [hexOf(cells), numOf(cells), JSON.stringify(cells.map((line) => line.map(named)))].map(
      (text) => read(text).problem,
    ),
  ).toEqual([`Line 3, cell 4${end}`, `Line 18${end}`, `The cell in row 2, column 3${end}`]);
});

test('and so is one with a wrong digit, a short row or a missing cell', () => {
  const lines = hexOf(wallsOf(mazeOf(12, 12, 1))).split('\n');
  expect(read(lines.with(3, `${lines[3].slice(0, -1)}Z`).join('\n')).problem).toBe(
    'Line 4, cell 12 is no hexadecimal digit.',
  );
  expect(read(lines.with(11, lines[11].slice(0, -1)).join('\n')).problem).toBe(
    'Line 12 has 11 cells, and the first row has 12.',
  );
  expect(read(numOf(wallsOf(WIDE)).replace(/^3 2 .*\n/m, '')).problem).toBe(
    'It has no line for the cell at x = 3, y = 2.',
  );
});

test('each order of the bits is a notation that can be named', () => {
  const text = hexOf(wallsOf(WIDE), (walls) => numberOf(walls, [0, 2, 1, 3]));
  expect(readMaze(bytesOf(text)).reading.text.notations.map(([id]) => id)).toContain('wall-digits-nsew');
});

test('a row of cells that is no list is named', () => {
  const text = '[[{"top":1,"right":1,"bottom":1,"left":1}],\n{"length":1}]';
  expect(readMaze(Buffer.from(text)).problem).toContain('Row 1 of its cells');
});
