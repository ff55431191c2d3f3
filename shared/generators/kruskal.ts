import { DisjointSets } from '../structures/disjoint-sets';
import type { Cells } from './cells';
import type { Generator } from './generator';
import { inRandomOrder } from './random-order';

/** Walls are numbered cell by cell, so that each cell has one number for each of its forward sides. */
function joinCells(cells: Cells): void {
  const { forwardSides } = cells;
  const regions = new DisjointSets(cells.count);
  inRandomOrder(cells.count * forwardSides.length, cells.random, (walls) => {
    for (const wall of walls) {
      const cell = (wall / forwardSides.length) | 0;
      const side = forwardSides[wall - cell * forwardSides.length];
      const beyond = cells.neighbour(cell, side);
      if (beyond > cell && regions.join(cell, beyond)) cells.link(cell, side);
    }
  });
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  joinCells,
};
