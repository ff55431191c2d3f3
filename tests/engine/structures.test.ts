// Each compact or quick structure against the plain way to do the same.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestOpen } from '../../shared/editing/nearest-open';
import { fromPicture, onto, toPicture } from '../../shared/formats/placement';
import { borderOf } from '../../shared/maze/border';
import { packSquares, unpackSquares } from '../../shared/solvers/fast/packing';

test('packed squares come back, and a near one takes one byte', () => {
  const hops = fc.array(fc.oneof(fc.integer({ min: -900, max: 900 }), fc.nat(1e6)), { maxLength: 50 });
  fc.assert(
    fc.property(hops, (steps) => {
      let square = 1e5;
      const squares = steps.map((step) => (square += step));
      expect(unpackSquares(packSquares(Int32Array.from(squares), 100), 100)).toEqual(squares);
    }),
  );
  expect(packSquares(Int32Array.of(707, 0, 8, 808, 709), 100)).toHaveLength(1 + 1 + 5 + 5 + 1);
});

test('the nearest open square is found however far off it is', () => {
  const squares = fc.uniqueArray(fc.nat(13 * 17 - 1), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(squares, fc.nat(16), fc.nat(12), (open, col, row) => {
      const maze = { shape: 'square', rows: 13, cols: 17, squares: new Uint8Array(13 * 17), start: -1, end: -1 };
      for (const square of open) maze.squares[square] = 1;
      const distanceTo = (square) => Math.hypot((square % 17) - col, Math.floor(square / 17) - row);
      expect(distanceTo(nearestOpen(maze, { x: col + 0.5, y: row + 0.5 }))).toBe(Math.min(...open.map(distanceTo)));
    }),
  );
});

const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('a placement takes the corners to their places, along uneven lines, and back', () => {
  const given = [
    { x: 13, y: 7 },
    { x: 310, y: 42 },
    { x: 280, y: 233 },
    { x: 31, y: 190 },
  ];
  const corners = given.map(({ x, y }) => near(x, y));
  const placement = { matrix: onto(given, 8, 5), xs: [0, 1, 3, 4, 8], ys: [0, 2, 5] };
  expect([
    toPicture(placement, 0, 0),
    toPicture(placement, 2, 0),
    toPicture(placement, 2, 1),
    toPicture(placement, 0, 1),
  ]).toEqual(corners);
  expect(toPicture(placement, 0.75, 0.25)).toEqual(toPicture({ matrix: placement.matrix }, 2, 1));
  for (const x of [-0.3, 0.2, 1.1, 2.4])
    for (const y of [-0.2, 0.4, 0.7, 1.2])
      expect(fromPicture(placement, toPicture(placement, x, y))).toEqual(near(x, y));
});

test.each([
  [3, 4, [0, 1, 2, 3, 7, 11, 10, 9, 8, 4]],
  [2, 2, [0, 1, 3, 2]],
  [1, 3, [0, 1, 2]],
  [4, 1, [0, 1, 2, 3]],
])('the border of %i by %i goes clockwise, and has each square once', (rows, cols, squares) =>
  expect([...borderOf({ rows, cols })]).toEqual(squares),
);
