// In a maze with loops, the walls round one corner of a cell can stand free, and then they look like a letter.

import { invert, project } from '../formats/placement';
import { Components } from './components';
import { type FittedGrid, type GridLines, toleranceFor } from './grid-lines';
import type { Raster } from './raster';
import { extentOf } from './region';

/** Of a cell's side. A shorter piece of ink is no whole wall. */
const SHORTEST_WALL = 0.8;
/** Of its pixels. A letter in a gap has some of its ink on a line too. */
const ON_LINES = 0.9;

/** The signs, less those that lie along the lines of the grid. */
export function signsOffLines(signs: Raster, { across, down, xs, ys, matrix }: FittedGrid): Raster {
  const side = Math.min(across.spacing, down.spacing);
  const inverse = invert(matrix);
  function isOnLine(pixel: number): boolean {
    const { x, y } = project(inverse, (pixel % signs.width) + 0.5, Math.floor(pixel / signs.width) + 0.5);
    return isAlongLine(x, xs, across) || isAlongLine(y, ys, down);
  }

  const pieces = new Components(signs, true);
  const counts = new Int32Array(pieces.regions.length + 1);
  const isLong = [false, ...pieces.regions.map((region) => extentOf(region) > SHORTEST_WALL * side)];
  pieces.forEachRun((from, to, label) => {
    for (let at = from; at < to && isLong[label]; at++) if (isOnLine(at)) counts[label]++;
  });
  return pieces.mask([0, ...pieces.regions.map(({ area }, index) => Number(counts[index + 1] < ON_LINES * area))]);
}

function isAlongLine(place: number, middles: number[], { thickness, spacing }: GridLines): boolean {
  const reach = thickness / 2 + toleranceFor(spacing);
  return middles.some((middle, index) => index % 2 === 0 && Math.abs(middle - place) < reach);
}
