import { firstOf, NO_DIRECTIONS, withoutFirst } from '../maze/directions';
import { Stack } from '../structures/stack';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

// A carved cell and a direction name a pair: the cell two away, and the square between.
const pairOf = (cell: number, direction: number): number => (cell << 2) | direction;
const cellOf = (pair: number): number => pair >> 2;
const directionOf = (pair: number): number => pair & 3;

function addPairs(lattice: Lattice, frontier: Stack, cell: number): void {
  for (let ways = lattice.uncarvedAround(cell); ways !== NO_DIRECTIONS; ways = withoutFirst(ways)) {
    frontier.add(pairOf(cell, firstOf(ways)));
  }
}

function joinCells(lattice: Lattice): void {
  const frontier = new Stack();
  const first = lattice.randomCell();
  lattice.open(first);
  addPairs(lattice, frontier, first);

  while (frontier.size > 0) {
    const pair = frontier.takeAt(lattice.random.below(frontier.size));
    const cell = cellOf(pair);
    const direction = directionOf(pair);
    if (!lattice.isCarved(lattice.neighbour(cell, direction))) {
      addPairs(lattice, frontier, lattice.dig(cell, direction));
    }
  }
}

export const prims: Generator = {
  name: "Prim's",
  about:
    'Grows outward from one cell, each time opening a random wall on the edge of what it has carved. ' +
    'Its mazes have many short dead ends and a fairly direct path.',
  carve: onLattice(joinCells),
};
