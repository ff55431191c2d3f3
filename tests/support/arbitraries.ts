import fc from 'fast-check';
import { GENERATOR_IDS, GENERATORS, generate } from '../../shared';
import { OPEN, solidMaze, squareAt } from '../../shared/maze/maze';
import { NEIGHBOUR_ORDERS } from '../../shared/solvers/neighbour-order';
import { RULE_CHOICES } from '../../shared/solvers/rules';

fc.configureGlobal({ seed: 2017, numRuns: 100 });

const side = fc.integer({ min: 5, max: 40 });
export const wishes = fc.record({ rows: side, cols: side, seed: fc.nat() });
export const richWishes = fc.record({
  rows: side,
  cols: side,
  seed: fc.nat(),
  loops: fc.constantFrom(0, 0.3, 1),
  terrain: fc.boolean(),
});
export const settings = fc.record({
  rules: fc.record({ order: fc.constantFrom(...NEIGHBOUR_ORDERS) }),
  seed: fc.nat(),
});
export const anyRules = fc.record({
  ...Object.fromEntries(Object.entries(RULE_CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)])),
  weight: fc.constantFrom(1, 1, 1, 0, 0.5, 1.4, 2),
  diagonals: fc.boolean(),
});

export const SHAPE_GENERATORS = GENERATOR_IDS.filter((id) => GENERATORS[id].joinCells);
const cells = fc.integer({ min: 2, max: 12 });
export const shapedOptions = fc.record({
  shape: fc.constantFrom('round', 'hex', 'triangle'),
  rows: cells,
  cols: cells,
  seed: fc.nat(),
  ends: fc.constantFrom('corners', 'border', 'centre', 'farthest'),
});
export const shapedMaze = fc
  .tuple(fc.constantFrom(...SHAPE_GENERATORS), shapedOptions, fc.constantFrom(0, 0.6), fc.boolean())
  .map(([id, options, loops, terrain]) => generate(id, { ...options, loops, terrain }));

/** Borderless grids of walls, floor and terrain, with `ends` of the start and the end placed. */
export const scattered = (ends = fc.constant(['start', 'end'])) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: 14 }),
      cols: fc.integer({ min: 2, max: 14 }),
      values: fc.constantFrom(
        [1],
        [0, 1],
        [0, 1, 1, 1],
        [0, 0, 0, 0, 0, 1],
        [0, 1, 1, 2, 5, 9],
        [1, 2, 3, 4, 5, 6, 7, 8, 9],
      ),
      picks: fc.array(fc.nat(999), { minLength: 198, maxLength: 198 }),
      ends,
    })
    .map(({ rows, cols, values, picks, ends }) => {
      const left = [...picks];
      const maze = solidMaze({ rows, cols });
      const squares = Array.from({ length: rows * cols }, (_, at) => squareAt(maze, Math.floor(at / cols), at % cols));
      for (const square of squares) maze.squares[square] = values[left.pop() % values.length];
      for (const name of ends) {
        [maze[name]] = squares.splice(left.pop() % squares.length, 1);
        maze.squares[maze[name]] = OPEN;
      }
      return maze;
    });

export const anyMaze = fc.oneof(
  scattered(),
  fc.tuple(fc.constantFrom(...GENERATOR_IDS), richWishes).map(([id, wish]) => generate(id, wish)),
);
