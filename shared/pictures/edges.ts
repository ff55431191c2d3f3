// The edges of a picture, which a reading must account for.

import { invert, multiply, project } from '../formats/placement';
import type { Point } from '../maze/geometry';
import type { Walls } from './find-walls';
import { fillPolygon } from './polygons';
import { GOLDEN_RATIO, newRaster, percentile } from './raster';
import type { View } from './view';

export interface Edges {
  view: View;
  /** A sample of them. */
  points: Edge[];
}

interface Edge extends Point {
  strength: number;
}

/** In pixels: how far to each side the picture is compared, and so how far from a wall's edge its own may lie. */
const REACH = 2;
const PIXELS_SAMPLED = 20_000;
/** The quantile at which an edge is strong. The very strongest may be a glint. */
const STRONG = 0.98;
/** Of a strong edge. A weaker one is grain. */
const WEAKEST = 0.2;

export function edgesOf(view: View): Edges {
  const { width, height, data } = view.image;
  const across = (at: number, step: number): number =>
    Math.abs(data[at - step] - data[at]) +
    Math.abs(data[at - step + 1] - data[at + 1]) +
    Math.abs(data[at - step + 2] - data[at + 2]);
  const all: Edge[] = [];

  for (let index = 0; index < PIXELS_SAMPLED; index++) {
    const x = REACH + Math.floor(((index * GOLDEN_RATIO) % 1) * (width - REACH));
    const y = REACH + Math.floor((index / PIXELS_SAMPLED) * (height - REACH));
    const at = 4 * (y * width + x);
    const strength = Math.max(across(at, 4 * REACH), across(at, 4 * REACH * width));
    if (strength > 0) all.push({ x: x - REACH / 4, y: y - REACH / 4, strength });
  }
  const strong = percentile(
    all.map(({ strength }) => strength),
    STRONG,
  );
  return { view, points: all.filter(({ strength }) => strength > WEAKEST * strong) };
}

/** The shares of the edges that lie on these walls: of those within the maze, and of all in the picture. */
export function edgesExplained(edges: Edges, view: View, { ink, hull }: Walls): { within: number; overall: number } {
  const matrix = multiply(invert(view.matrix), edges.view.matrix);
  const reach = Math.ceil((REACH + 1) * Math.max(1, matrix[0] / matrix[8]));
  const inside = newRaster(ink);
  fillPolygon(inside, hull, 1);
  let [all, within, explained] = [0, 0, 0];
  for (const edge of edges.points) {
    // By energy, so that the many weak edges of a carpet do not outweigh the walls.
    const strength = edge.strength * edge.strength;
    const { x, y } = project(matrix, edge.x, edge.y);
    const at = Math.floor(y) * ink.width + Math.floor(x);
    all += strength;
    if (x < 0 || x >= ink.width || y < 0 || y >= ink.height || !inside.data[at]) continue;
    within += strength;
    if (meetsInk(ink.data, at, 1, reach) || meetsInk(ink.data, at, ink.width, reach)) explained += strength;
  }
  return { within: explained / (within || 1), overall: explained / (all || 1) };
}

function meetsInk(ink: Uint8Array, middle: number, step: number, reach: number): boolean {
  for (let at = middle - reach * step; at <= middle + reach * step; at += step)
    if (at >= 0 && at < ink.length && ink[at] !== 0) return true;
  return false;
}
