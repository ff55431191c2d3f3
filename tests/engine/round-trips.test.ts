import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMaze, solve, writeMaze } from '../../shared';
import { toPng } from '../../shared/export/png';
import { writeSolved } from '../../shared/formats/write';
import { anyMaze, scattered } from '../support/arbitraries';
import { mazeFrom } from '../support/oracle';

const withAnyEnds = fc.oneof(anyMaze, scattered(fc.constantFrom([], ['start'], ['end'])));
const solved = fc
  .tuple(fc.oneof(anyMaze, scattered()), fc.constantFrom('astar', 'stack'))
  .map(([maze, id]) => ({ maze, path: solve(id, maze).path }))
  .filter(({ path }) => path !== null);

test('a saved maze reads back identical', () => {
  fc.assert(
    fc.property(withAnyEnds, (maze) => {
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
      expect(readMaze(toPng({ maze, path, style: 'blocks' })).maze).toEqual(maze);
    }),
    { numRuns: 40 },
  );
});
