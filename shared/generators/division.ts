import { DOWN, RIGHT } from '../maze/directions';
import { OPEN, WALL } from '../maze/maze';
import type { Generator } from './generator';
import type { Lattice } from './lattice';

function joinRows(lattice: Lattice): void {
  const { rows, cols, board } = lattice;
  const first = lattice.cellAt(0, 0);
  for (let line = 0, left = first; line < 2 * rows - 1; line++, left = lattice.wallBeside(left, DOWN)) {
    for (let square = left; square < left + 2 * cols - 1; square++) board.set(square, OPEN);
  }
  board.stepTo(first);
  divide(lattice, 0, 0, rows, cols);
}

/** Cuts fall at random, so the depth of the recursion grows only with the logarithm of the size. */
function divide(lattice: Lattice, top: number, left: number, rows: number, cols: number): void {
  const { random } = lattice;
  if (rows === 1 && cols === 1) return;
  if (rows > cols || (rows === cols && random.chance(0.5))) {
    const above = 1 + random.below(rows - 1);
    buildWall(lattice, lattice.wallBeside(lattice.cellAt(top + above - 1, left), DOWN), RIGHT, cols);
    divide(lattice, top, left, above, cols);
    divide(lattice, top + above, left, rows - above, cols);
  } else {
    const before = 1 + random.below(cols - 1);
    buildWall(lattice, lattice.wallBeside(lattice.cellAt(top, left + before - 1), RIGHT), DOWN, rows);
    divide(lattice, top, left, rows, before);
    divide(lattice, top, left + before, rows, cols - before);
  }
}

/** Builds a wall along `cells` cells, with one door. */
function buildWall(lattice: Lattice, from: number, direction: number, cells: number): void {
  const door = 2 * lattice.random.below(cells);
  for (let index = 0, square = from; index < 2 * cells - 1; index++, square = lattice.wallBeside(square, direction)) {
    if (index !== door) lattice.board.step(square, WALL);
  }
}

export const division: Generator = {
  name: 'Recursive division',
  about:
    'Starts with one empty room, splits it with a wall that has one door, and does the same to both halves. ' +
    'Its mazes have long straight walls and boxy chambers.',
  joinRows,
};
