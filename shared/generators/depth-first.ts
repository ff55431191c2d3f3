import { NO_DIRECTIONS, opposite } from '../maze/directions';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

function joinCells(lattice: Lattice): void {
  // A stack of the moves made, a byte each, is enough to find the way back.
  const moves = new Uint8Array(lattice.rows * lattice.cols);
  let depth = 0;
  let cell = lattice.randomCell();
  lattice.open(cell);

  for (;;) {
    const choices = lattice.uncarvedAround(cell);
    if (choices !== NO_DIRECTIONS) {
      const direction = lattice.random.oneOf(choices);
      moves[depth++] = direction;
      cell = lattice.dig(cell, direction);
    } else if (depth > 0) {
      cell = lattice.neighbour(cell, opposite(moves[--depth]));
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
