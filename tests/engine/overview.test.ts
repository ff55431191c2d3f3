import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../shared';
import { Layers } from '../../shared/overview/layers';
import { overviewOf } from '../../shared/overview/overview';
import { FRONTIER, PATH, VISITED } from '../../shared/solvers/marks';
import '../support/arbitraries';

test("an overview counts each block's light, visited light, frontier and path", () => {
  const maze = generate('kruskal', { rows: 9, cols: 15, seed: 1, loops: 0.5, terrain: true });
  const marks = maze.squares.map((_, square) => [0, VISITED, FRONTIER, PATH, VISITED][square % 5]);
  const blocks = Array.from({ length: 3 * 4 }, () => [0, 0, 0, 0]);
  for (const [square, cost] of maze.squares.entries()) {
    const block = blocks[4 * Math.floor(square / 15 / 4) + ((square % 15) >> 2)];
    const [light, mark] = [16 - cost, marks[square]];
    const adds = [light, mark === VISITED ? light : 0, +(mark === FRONTIER), +(mark === PATH)];
    if (cost > 0) for (const [at, more] of adds.entries()) block[at] += more;
  }
  expect([...new Uint8Array(overviewOf(maze, marks).buffer)]).toEqual(blocks.flat());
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
