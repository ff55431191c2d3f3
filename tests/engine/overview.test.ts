import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../shared';
import { Layers } from '../../shared/overview/layers';
import { FULL_LIGHT, overviewOf, VISITED_SHIFT } from '../../shared/overview/overview';
import { FRONTIER, PATH, VISITED } from '../../shared/solvers/marks';
import '../support/arbitraries';
import { mazeFrom } from '../support/oracle';

test('a block adds up the light of its squares, and counts what a run has marked', () => {
  const maze = mazeFrom('S9#  \n#   E\n');
  const marks = Uint8Array.of(VISITED, VISITED, 0, FRONTIER, 0, 0, 0, 0, PATH, 0);
  const [light, visited] = [5 * FULL_LIGHT + 7, FULL_LIGHT + 7];
  expect([...overviewOf(maze, marks)]).toEqual([
    light + (visited << VISITED_SHIFT) + 2 ** 16 + 2 ** 24,
    2 * FULL_LIGHT,
  ]);
});

test.each([false, true])('after any changes, the overview is what a fresh one would be (marks: %s)', (hasMarks) =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(9 * 11 - 1), fc.nat(3))), (flips) => {
      const maze = generate('wilson', { rows: 9, cols: 11, seed: 1 });
      const marks = hasMarks ? new Uint8Array(9 * 11) : null;
      const layers = new Layers(maze, marks, overviewOf(maze, marks));
      const expected = (marks ?? maze.squares).slice();
      for (const [square, bits] of flips) {
        layers.flip(square, bits);
        expected[square] ^= bits;
      }
      expect([marks ?? maze.squares, layers.overview]).toEqual([expected, overviewOf(maze, marks)]);
    }),
  ),
);
