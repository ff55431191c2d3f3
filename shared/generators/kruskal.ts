import { DisjointSets } from '../structures/disjoint-sets';
import type { Cells } from './cells';
import type { Generator } from './generator';
import { inRandomOrder } from './random-order';

/** More cells than this outgrow the processor's cache, and are taken a batch of walls at a time. */
const MANY_CELLS = 2 ** 20;
const BATCH = 256;

function joinCells(cells: Cells): void {
  const regions = new DisjointSets(cells.count);
  const isLarge = cells.count > MANY_CELLS;
  inRandomOrder(cells.wallCount, cells.random, isLarge ? BATCH : cells.wallCount, (walls) => {
    if (isLarge) strikeInnerWalls(cells, regions, walls);
    cells.knockDown(joinRegions(cells, regions, walls));
  });
}

/** Joins the regions on the two sides of each wall, and keeps only the walls that did part two regions. */
function joinRegions(cells: Cells, regions: DisjointSets, walls: Int32Array): Int32Array {
  let kept = 0;
  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    const before = cells.cellBefore(wall);
    const after = cells.cellAfter(wall);
    walls[kept] = wall;
    if (after !== before) kept += +regions.join(before, after);
  }
  return walls.subarray(0, kept);
}

/** Most walls within one region become the last wall, which is none. With no branch, many cells are fetched at once. */
function strikeInnerWalls(cells: Cells, regions: DisjointSets, walls: Int32Array): void {
  const none = cells.wallCount - 1;
  for (let index = 0; index < walls.length; index++) {
    const wall = walls[index];
    const isInner = regions.ancestorOf(cells.cellBefore(wall)) === regions.ancestorOf(cells.cellAfter(wall));
    walls[index] = wall + (none - wall) * +isInner;
  }
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  joinCells,
};
