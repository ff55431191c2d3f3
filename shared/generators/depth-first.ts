import { isZero, NO_DIRECTIONS, withoutFirst, zerosAround } from '../maze/directions';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

function joinCells(lattice: Lattice): void {
  const { random, cellStride } = lattice;
  const squares = lattice.board.bytes;
  // A stack of the cells that were left with a way untried. Pages of it that are never used cost nothing.
  const forks = new Int32Array(lattice.rows * lattice.cols);
  let depth = 0;
  let cell = lattice.randomCell();
  lattice.open(cell);

  for (;;) {
    const choices = zerosAround(squares, cell, cellStride, 2);
    if (choices !== NO_DIRECTIONS) {
      // Always written, but kept only if there is a second choice: an `if` would often be mispredicted.
      forks[depth] = cell;
      depth += 1 - isZero(withoutFirst(choices));
      cell = lattice.dig(cell, random.oneOf(choices));
    } else if (depth > 0) {
      cell = forks[--depth];
    } else {
      return;
    }
  }
}

export const depthFirst: Generator = {
  name: 'Depth-first',
  about:
    'Digs on to a random new cell for as long as it can, then backs up to the last cell with a way left. ' +
    'Its mazes have long winding corridors and few dead ends.',
  carve: onLattice(joinCells),
};
