// Any generated maze, written in each of the ordinary notations, must read back as itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, readMaze } from '../../shared';
import '../support/arbitraries';
import { bytesOf, textOf } from '../support/oracle';

/** A maze as rows of characters, with no marks and a gap in its top and bottom, or its left and right. */
const gapped = fc
  .tuple(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 9 }), fc.nat(), fc.boolean())
  .map(([rows, cols, seed, isSideways]) => {
    const text = textOf(generate('wilson', { rows: 2 * rows + 1, cols: 2 * cols + 1, seed }));
    const grid = text
      .trimEnd()
      .split('\n')
      .map((line) => [...line.replace(/[SE]/g, ' ')]);
    if (isSideways) [grid[1][0], grid[2 * rows - 1][2 * cols]] = 'SE';
    else [grid[0][1], grid[2 * rows][2 * cols - 1]] = 'SE';
    return grid;
  });

const draw = (grid, each, between = '') =>
  grid.map((line, row) => line.map((square, col) => each(square === '#', row, col, square)).join(between));
const using =
  (wall, floor, start = floor, end = floor) =>
  (isWall, _row, _col, square) =>
    isWall ? wall : ({ S: start, E: end }[square] ?? floor);
const numbers = (grid, between) => draw(grid, using('1', '0'), between);

function art(grid, posts = () => '+', flat = '-', upright = '|', width = 2) {
  return draw(grid, (isWall, row, col) => {
    if (col % 2 === 1) return (isWall ? flat : ' ').repeat(width);
    return row % 2 === 0 ? posts(row, col) : isWall ? upright : ' ';
  });
}

function boxes(grid, width) {
  const arm = (row, col) => Number(grid[row]?.[col] === '#');
  const post = (row, col) =>
    ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'[arm(row - 1, col) + 2 * arm(row, col + 1) + 4 * arm(row + 1, col) + 8 * arm(row, col - 1)];
  return art(grid, post, '─', '│', width);
}

const NOTATIONS = {
  'a floor of dashes': (grid) => draw(grid, using('#', '-', 's', 'g'), ' '),
  'a start and one gap': (grid) => draw(grid, using('x', ' ', 'S')),
  emoji: (grid) => draw(grid, using('⬛️', '⬜️', '🟩', '🟥')),
  'double-width blocks': (grid) => draw(grid, using('██', '  ')),
  'double-width brackets': (grid) => draw(grid, using('[]', '  ')),
  'indented JSON': (grid) => [
    JSON.stringify({ name: 'mine', maze: grid.map((line) => line.map((square) => Number(square === '#'))) }, null, 2),
  ],
  'line art with arrows': (grid) => {
    const [above, below] = [0, -1].map((row) =>
      grid
        .at(row)
        .map((square, col) => (/[SE]/.test(square) ? 'v ' : ' '.repeat(1 + (col % 2))))
        .join(''),
    );
    const lines = art(grid).map(
      (line, row) => `${grid[row][0] === 'S' ? '-> ' : '   '}${line}${grid[row].at(-1) === 'E' ? ' -->' : ''}`,
    );
    return [`   ${above}`, ...lines, `   ${below}`];
  },
  'ones and blanks': (grid) => draw(grid, using('1', ' ')),
  'line art': art,
  'line art with no posts at its gaps': (grid) => art(grid).map((line) => line.replace(/^\+ {2}/, '   ')),
  'line art with labels outside': (grid) =>
    art(grid).map((line, row) => `${grid[row][0] === 'S' ? 'S ' : '  '}${line}${grid[row].at(-1) === 'E' ? ' E' : ''}`),
  'box drawing': (grid) => boxes(grid, 3),
  'box drawing, a line a row': (grid) => boxes(grid, 1).filter((_, row) => row % 2 === 0),
  underscores: (grid) =>
    draw(grid, (isWall, row, col) => {
      if (col % 2 === 1) return isWall ? '_' : ' ';
      return grid[row - 1]?.[col] === '#' ? '|' : ' ';
    }).filter((_, row) => row % 2 === 0),
  'quoted rows': (grid) => draw(grid, using('#', ' ')).map((line, row) => `rows[${row}] = "${line}"; // a row`),
  'quoted rows on one line': (grid) => [JSON.stringify(draw(grid, using('#', ' ')))],
  'a letter header': (grid) => [grid[0].map((_, col) => String.fromCharCode(65 + col)).join(), ...numbers(grid, ',')],
  'a number header': (grid) => [[...grid[0].keys()].join(), ...numbers(grid, ',')],
  'empty cells': (grid) => draw(grid, using('1', '', 'S', 'E'), ','),
  'JSON on one line': (grid) => [`[[${numbers(grid, ', ').join('], [')}]]`],
  'an array from numpy': (grid) => `maze = np.array([[${numbers(grid, ' ').join(']\n  [')}]])`.split('\n'),
  'numbers with exponents': (grid) => draw(grid, using('1.000e+00', '0.000e+00'), ' '),
  'an empty row in a table': (grid) => numbers(grid, ',').toSpliced(3, 0, ''),
  'a long letter around it': (grid) =>
    [
      'Dear class, here is your homework (due 12/3).',
      '~~~ 100% ~~~',
      'Bring a pencil & a ruler! QUESTIONS: just ask.',
      ...draw(grid, using('#', '.', 'S', 'E')),
    ].toSpliced(0, 0, '* * *'),
};

test.each(Object.entries(NOTATIONS))('%s', (_name, write) => {
  fc.assert(
    fc.property(gapped, (grid) => {
      const text = write(grid).join('\n');
      const { maze, guess, problem } = readMaze(bytesOf(text));
      expect(maze ?? guess, problem).toBeDefined();
      expect(textOf(maze ?? guess.maze), text).toBe(grid.map((line) => `${line.join('')}\n`).join(''));
      // Only a matrix of 0 and 1 leaves any doubt.
      expect(maze === undefined).toBe(/0,|0 [01]|1\.0/.test(text) && !text.includes('#'));
    }),
    { numRuns: 40 },
  );
});

test('one endless line is refused', () => {
  expect(readMaze(new Uint8Array(2e7).fill(35)).problem).toMatch(/first line has over 16 million/);
});
