import { DisjointSets } from '../structures/disjoint-sets';
import type { Cells } from './cells';
import type { Generator } from './generator';
import { inRandomOrder } from './random-order';

function joinCells(cells: Cells): void {
  const regions = new DisjointSets(cells.count);
  // Choosing from a whole pile before opening any lets the processor fetch many cells at once.
  inRandomOrder(cells.wallCount, cells.random, (walls) => open(cells, joinRegions(cells, regions, walls)));
}

/** Joins the regions on the two sides of each wall, and keeps only the walls that did part two regions. */
function joinRegions(cells: Cells, regions: DisjointSets, walls: Int32Array): Int32Array {
  let kept = 0;
  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    const cell = cells.cellOf(wall);
    const beyond = cells.neighbour(cell, cells.sideOf(wall));
    walls[kept] = wall;
    if (beyond > cell) kept += +regions.join(cell, beyond);
  }
  return walls.subarray(0, kept);
}

function open(cells: Cells, walls: Int32Array): void {
  for (let index = 0; index < walls.length; index++) cells.link(cells.cellOf(walls[index]), cells.sideOf(walls[index]));
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  joinCells,
};
