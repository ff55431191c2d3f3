import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { exportMaze, generate, readMaze, solve, writeMaze } from '../../shared';
import { toBlockPng } from '../../shared/exporting/block-png';
import { hasTerrain } from '../../shared/maze/maze';
import { writeSolved } from '../../shared/text/write';
import { anyMaze, scattered, shapedMaze } from '../support/arbitraries';
import { mazeFrom } from '../support/oracle';

const withAnyEnds = fc.oneof(anyMaze, shapedMaze, scattered(fc.constantFrom([], ['start'], ['end'])));
const solved = fc
  .tuple(fc.oneof(anyMaze, scattered()), fc.constantFrom('astar', 'stack'), fc.boolean())
  .map(([maze, id, diagonals]) => ({ maze, path: solve(id, maze, { diagonals }).path }))
  .filter(({ path }) => path !== null);

test('a saved maze reads back identical', () => {
  fc.assert(
    fc.property(withAnyEnds, (maze) => {
      expect(readMaze(writeMaze(maze))).toMatchObject({ maze, reading: { isNative: true } });
    }),
    { numRuns: 1500 },
  );
});

test('and so does any drawing, however much it looks like another notation', () => {
  const LOOKS = {
    doubled: (squares, at, cols) => squares[at - ((at % cols) % 2)],
    spaced: (squares, at, cols) => ((at % cols) % 2 ? 1 : squares[at]),
    indented: (squares, at, cols) => (at % cols < 2 ? 1 : squares[at]),
    'double-spaced': (squares, at, cols) => (Math.floor(at / cols) % 2 ? 1 : squares[at]),
    framed: (squares, at, cols) => (at < cols || at >= squares.length - cols || (at + 1) % cols < 2 ? 0 : squares[at]),
  };
  const looks = fc.shuffledSubarray(Object.values(LOOKS), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(scattered(fc.constantFrom([], ['start'], ['end'], ['start', 'end'])), looks, (maze, looks) => {
      for (const look of looks)
        maze.squares.set(
          maze.squares.map((_, at) => (at === maze.start || at === maze.end ? 1 : look(maze.squares, at, maze.cols))),
        );
      expect(readMaze(writeMaze(maze))).toMatchObject({ maze, reading: { isNative: true } });
    }),
    { numRuns: 1500 },
  );
});

test('so does solved text', () => {
  const maze = mazeFrom('S     \n # #  \n ##   \n   #  \n   # E\n');
  fc.assert(
    fc.property(solved, ({ maze, path }) => {
      expect(readMaze(writeSolved(maze, path)).maze).toEqual(maze);
    }),
    { numRuns: 1500, examples: [[{ maze, path: solve('astar', maze).path }]] },
  );
});

test('and a solved PNG, with the terrain under its path', () => {
  fc.assert(
    fc.property(solved, ({ maze, path }) => {
      expect(readMaze(toBlockPng(maze, path)).maze).toEqual(maze);
    }),
    { numRuns: 40 },
  );
});

test.each(['svg', 'png', 'json'])('and a maze of any shape as .%s, with thin walls', async (format) => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(anyMaze, shapedMaze), async (maze) => {
      const bytes = await exportMaze(maze, format, { style: 'thin', path: solve('astar', maze).path }, nodePlatform);
      expect(readMaze(bytes).maze).toEqual(maze);
    }),
    { numRuns: format === 'png' ? 12 : 100 },
  );
});

test('and CSV, and the walls of a Moving AI map', async () => {
  await fc.assert(
    fc.asyncProperty(anyMaze, async (maze) => {
      expect(readMaze(await exportMaze(maze, 'csv')).maze).toEqual(maze);
      if (hasTerrain(maze)) await expect(exportMaze(maze, 'map')).rejects.toThrow('cannot hold terrain');
      else expect(readMaze(await exportMaze(maze, 'map')).maze.squares).toEqual(maze.squares);
    }),
    { numRuns: 500 },
  );
});

test('a drawing that was edited is not taken for the maze that it once showed', async () => {
  const svg = Buffer.from(await exportMaze(mazeFrom('#####\n#S E#\n#####\n'), 'svg')).toString();
  expect(readMaze(Buffer.from(svg.replace('</svg>', '<path d="M2 0V3"/></svg>'))).isPicture).toBe(true);
});

test('an unknown format, or a missing seed, is named', async () => {
  await expect(exportMaze(generate('prims', { rows: 5, cols: 5, seed: 1 }), 'pdf')).rejects.toThrow('not “pdf”');
  expect(() => generate('prims', { rows: 5, cols: 5 })).toThrow('seed must be given');
});
