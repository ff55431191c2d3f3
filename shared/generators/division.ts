import { DOWN, LEFT, RIGHT, UP } from '../maze/directions';
import type { Generator } from './generator';
import type { Lattice } from './lattice';

function joinRows(lattice: Lattice): void {
  lattice.openAll();
  divide(lattice, lattice.cellAt(0, 0), lattice.rows, lattice.cols);
}

/** Cuts fall at random, so the depth of the recursion grows only with the logarithm of the size. */
function divide(lattice: Lattice, corner: number, rows: number, cols: number): void {
  // A room one cell wide needs no wall. Its random numbers are skipped, so that each seed keeps its maze.
  if (rows === 1 || cols === 1) lattice.random.skip(2 * (rows * cols - 1));
  else splitRoom(lattice, corner, rows, cols);
}

function splitRoom(lattice: Lattice, corner: number, rows: number, cols: number): void {
  const { random } = lattice;
  if (rows > cols || (rows === cols && random.toss())) {
    const above = 1 + random.below(rows - 1);
    const lower = lattice.cellFrom(corner, DOWN, above);
    lattice.buildWall(lattice.wallBeside(lower, UP), RIGHT, cols, random.below(cols));
    divide(lattice, corner, above, cols);
    divide(lattice, lower, rows - above, cols);
  } else {
    const before = 1 + random.below(cols - 1);
    const right = lattice.cellFrom(corner, RIGHT, before);
    lattice.buildWall(lattice.wallBeside(right, LEFT), DOWN, rows, random.below(rows));
    divide(lattice, corner, rows, before);
    divide(lattice, right, rows, cols - before);
  }
}

export const division: Generator = {
  name: 'Recursive division',
  about:
    'Starts with one empty room, splits it with a wall that has one door, and does the same to both halves. ' +
    'Its mazes have long straight walls and boxy chambers.',
  joinRows,
};
