import { DisjointSets } from '../structures/disjoint-sets';
import type { Cells } from './cells';
import type { Generator } from './generator';
import { inRandomOrder } from './random-order';

/** Every cell begins as a region of its own. Each wall that is knocked down makes one region of two. */
function joinCells(cells: Cells): void {
  const regions = new DisjointSets(cells.count);
  inRandomOrder(cells.wallCount, cells.random, (wall) => {
    const one = cells.cellBefore(wall);
    const other = cells.cellAfter(wall);
    if (regions.areConnected(one, other)) return;
    regions.connect(one, other);
    cells.knockDown(wall);
  });
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  joinCells,
};
