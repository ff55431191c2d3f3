import type { Point } from '../maze/geometry';
import { distanceBetween } from '../maze/geometry';
import { NOWHERE } from '../maze/maze';
import type { Outline } from '../outlines/outline';
import { DisjointSets } from '../structures/disjoint-sets';
import { Queue } from '../structures/queue';
import type { Cells } from './cells';

const FEWEST_CELLS = 4;

/** Leaves only the cells inside the outline, and bridges between its separate parts: first its own links, if it has any. */
export function applyOutline(cells: Cells, outline: Outline, page: { width: number; height: number }): void {
  const inside = new Uint8Array(cells.count).map((_, cell) => {
    const { x, y } = cells.centreOf(cell);
    const [col, row] = [Math.floor((x / page.width) * outline.width), Math.floor((y / page.height) * outline.height)];
    return outline.inside[row * outline.width + col];
  });
  if (inside.reduce((sum, isInside) => sum + isInside, 0) < FEWEST_CELLS)
    throw new RangeError('The maze is too small to show this outline.');
  const onPage = (x: number, y: number): Point => ({
    x: (x / outline.width) * page.width,
    y: (y / outline.height) * page.height,
  });
  for (const [x0, y0, x1, y1] of outline.links ?? []) layBridge(cells, inside, onPage(x0, y0), onPage(x1, y1));
  joinParts(cells, inside);
  cells.keepOnly(inside);
}

/** Takes in the cells along a straight line, from the one inside the outline that is nearest to each of its ends. */
function layBridge(cells: Cells, inside: Uint8Array, from: Point, to: Point): void {
  const gap = (cell: number, point: Point): number => Math.round(1000 * distanceBetween(cells.centreOf(cell), point));
  const nearestOf = (some: number[], point: Point): number =>
    some.reduce((best, cell) => (gap(cell, point) < gap(best, point) ? cell : best));
  const within = [...inside.keys()].filter((cell) => inside[cell]);
  const last = nearestOf(within, to);
  const passed = new Set<number>();
  for (let cell = nearestOf(within, from); cell !== last && !passed.has(cell); ) {
    passed.add(cell);
    inside[cell] = 1;
    const around = Array.from({ length: cells.sides }, (_, side) => cells.neighbour(cell, side));
    cell = nearestOf(
      around.filter((next) => next !== NOWHERE),
      cells.centreOf(last),
    );
  }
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
