import type { Cells } from '../generators/cells';
import { geometryOf, type Line } from '../maze/geometry';
import { type Bytes, NOWHERE, type Shape, type Size } from '../maze/maze';
import { DisjointSets } from '../structures/disjoint-sets';
import { Queue } from '../structures/queue';

/** A silhouette, cropped to its ink: 1 for each pixel inside it. */
export interface Outline {
  width: number;
  height: number;
  inside: Bytes;
}

const HEIGHT = 400;
const FEWEST_CELLS = 4;

/** Fills closed lines, by the nonzero rule that fonts use. */
export function outlineFrom(polygons: Line[]): Outline {
  const [xs, ys] = [0, 1].map((axis) => polygons.flatMap((line) => line.filter((_, index) => index % 2 === axis)));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = HEIGHT / (Math.max(...ys) - top);
  const width = Math.ceil((Math.max(...xs) - left) * scale);
  const inside = new Uint8Array(width * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    const y = top + (row + 0.5) / scale;
    const windings = new Int8Array(width + 1);
    for (const line of polygons) {
      for (let at = 0; at < line.length; at += 2) {
        const [x0, y0, x1, y1] = [line[at], line[at + 1], line[(at + 2) % line.length], line[(at + 3) % line.length]];
        if (y0 < y !== y1 < y)
          windings[Math.round((x0 + ((y - y0) * (x1 - x0)) / (y1 - y0) - left) * scale)] += Math.sign(y1 - y0);
      }
    }
    for (let col = 0, winding = 0; col < width; col++) {
      winding += windings[col];
      inside[row * width + col] = Number(winding !== 0);
    }
  }
  return { width, height: HEIGHT, inside };
}

/** The size that keeps an outline's proportions at this height. */
export function sizeForOutline({ width, height }: Outline, shape: Shape, rows: number): Size {
  if (shape === 'square') return { rows: rows | 1, cols: Math.max(5, Math.round((rows * width) / height) | 1) };
  const square = geometryOf({ shape, rows: 100, cols: 100 });
  return { rows, cols: Math.max(2, Math.round((rows * width * square.height) / (height * square.width))) };
}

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
    forEachNeighbour(cell, (next) => inside[next] && parts.join(cell, next));
  }
  while (queue.size > 0) {
    const cell = queue.take();
    forEachNeighbour(cell, (next) => {
      const isNew = cameFrom[next] === NOWHERE;
      if (isNew) {
        cameFrom[next] = cell;
        queue.add(next);
      }
      if (parts.join(cell, next) && !isNew) for (const end of [cell, next]) bridge(end);
    });
  }
}
