import { NOWHERE } from '../maze/maze';
import type { Outline } from '../outlines/outline';
import { DisjointSets } from '../structures/disjoint-sets';
import { Queue } from '../structures/queue';
import type { Cells } from './cells';

const FEWEST_CELLS = 4;

/** Leaves only the cells inside the outline, and bridges between its separate parts. */
export function applyOutline(cells: Cells, outline: Outline, page: { width: number; height: number }): void {
  const inside = new Uint8Array(cells.count).map((_, cell) => {
    const { x, y } = cells.centreOf(cell);
    const [col, row] = [Math.floor((x / page.width) * outline.width), Math.floor((y / page.height) * outline.height)];
    return outline.inside[row * outline.width + col];
  });
  if (inside.reduce((sum, isInside) => sum + isInside, 0) < FEWEST_CELLS)
    throw new RangeError('The maze is too small to show this outline.');
  joinParts(cells, inside);
  cells.keepOnly(inside);
}

/** All the parts grow outward together. Where two first touch, the cells that led there become a bridge. */
function joinParts(cells: Cells, inside: Uint8Array): void {
  const parts = new DisjointSets(cells.count);
  const cameFrom = new Int32Array(cells.count).map((_, cell) => (inside[cell] ? cell : NOWHERE));
  const queue = new Queue();
  const forEachNeighbour = (cell: number, each: (next: number) => void): void => {
    for (let side = 0; side < cells.sides; side++)
      if (cells.neighbour(cell, side) !== NOWHERE) each(cells.across(cell, side));
  };
  const bridge = (from: number): void => {
    for (let cell = from; !inside[cell]; cell = cameFrom[cell]) inside[cell] = 1;
  };

  for (let cell = 0; cell < cells.count; cell++) {
    if (!inside[cell]) continue;
    queue.add(cell);
    forEachNeighbour(cell, (next) => inside[next] && parts.connect(cell, next));
  }
  while (queue.size > 0) {
    const cell = queue.take();
    forEachNeighbour(cell, (next) => {
      const isNew = cameFrom[next] === NOWHERE;
      if (isNew) {
        cameFrom[next] = cell;
        queue.add(next);
      }
      if (!isNew && !parts.areConnected(cell, next)) for (const end of [cell, next]) bridge(end);
      parts.connect(cell, next);
    });
  }
}
