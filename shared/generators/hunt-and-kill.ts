import { LEFT, NO_DIRECTIONS, only, UP } from '../maze/directions';
import { OPEN } from '../maze/maze';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

/** The hunt never starts over: all before it in reading order is carved, so it always finds a neighbour there. */
function joinCells(lattice: Lattice): void {
  const { rows, cols, random } = lattice;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = lattice.cellAt(row, col);
      if (lattice.isCarved(cell)) continue;
      const carved = (row > 0 ? only(UP) : NO_DIRECTIONS) | (col > 0 ? only(LEFT) : NO_DIRECTIONS);
      if (carved !== NO_DIRECTIONS) lattice.board.set(lattice.wallBeside(cell, random.oneOf(carved)), OPEN);
      lattice.open(cell);
      walkUntilStuck(lattice, cell);
    }
  }
}

function walkUntilStuck(lattice: Lattice, from: number): void {
  let cell = from;
  for (let ways = lattice.uncarvedAround(cell); ways !== NO_DIRECTIONS; ways = lattice.uncarvedAround(cell)) {
    cell = lattice.dig(cell, lattice.random.oneOf(ways));
  }
}

export const huntAndKill: Generator = {
  name: 'Hunt-and-kill',
  about:
    'Digs a random walk until it is stuck, then hunts row by row for a new cell beside the maze and walks on from there. ' +
    'Its mazes have long corridors and few dead ends.',
  carve: onLattice(joinCells),
};
