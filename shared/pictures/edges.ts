// The edges of a picture, which a reading must account for.
import { invert, multiply, project } from '../formats/placement';
import type { Walls } from './find-walls';
import { fillPolygon } from './polygons';
import { newRaster, percentile } from './raster';
import type { View } from './view';

export interface Edges {
  view: View;
  /** As x, y and strength, for a sample of them. */
  points: number[][];
}

/** In pixels: how far to each side the picture is compared, and so how far from a wall's edge its own may lie. */
const REACH = 2;
const PIXELS_SAMPLED = 20_000;
/** Of a strong edge. A weaker one is grain. */
const WEAKEST = 0.2;

export function edgesOf(view: View): Edges {
  const { width, height, data } = view.image;
  const across = (at: number, step: number): number =>
    Math.abs(data[at - step] - data[at]) +
    Math.abs(data[at - step + 1] - data[at + 1]) +
    Math.abs(data[at - step + 2] - data[at + 2]);
  const all: number[][] = [];
  // The golden ratio spreads the samples evenly, and keeps them out of step with any grid.
  for (let index = 0; index < PIXELS_SAMPLED; index++) {
    const x = REACH + Math.floor(((index * 0.6180339887) % 1) * (width - REACH));
    const y = REACH + Math.floor((index / PIXELS_SAMPLED) * (height - REACH));
    const at = 4 * (y * width + x);
    const strength = Math.max(across(at, 4 * REACH), across(at, 4 * REACH * width));
    if (strength > 0) all.push([x - REACH / 4, y - REACH / 4, strength]);
  }
  const strong = percentile(
    all.map(([, , strength]) => strength),
    0.98,
  );
  return { view, points: all.filter(([, , strength]) => strength > WEAKEST * strong) };
}

/** The shares of the edges that lie on these walls: of those within the maze, and of all in the picture. */
export function edgesExplained(edges: Edges, view: View, { ink, hull }: Walls): { within: number; overall: number } {
  const matrix = multiply(invert(view.matrix), edges.view.matrix);
  const reach = Math.ceil((REACH + 1) * Math.max(1, matrix[0] / matrix[8]));
  const inside = newRaster(ink);
  fillPolygon(inside, hull, 1);
  const steps = [1, ink.width].flatMap((unit) =>
    Array.from({ length: 2 * reach + 1 }, (_, index) => (index - reach) * unit),
  );
  let [all, within, explained] = [0, 0, 0];
  for (const [fromX, fromY, contrast] of edges.points) {
    // By energy, so that the many weak edges of a carpet do not outweigh the walls.
    const strength = contrast ** 2;
    const { x, y } = project(matrix, fromX, fromY);
    const at = Math.floor(y) * ink.width + Math.floor(x);
    all += strength;
    if (x < 0 || x >= ink.width || !inside.data[at]) continue;
    within += strength;
    if (steps.some((step) => ink.data[at + step])) explained += strength;
  }
  return { within: explained / (within || 1), overall: explained / (all || 1) };
}
