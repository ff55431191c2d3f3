// Colour that looks like a mark and is none: a scrap of a many-coloured floor, or a part of a drawing.

import type { Box } from '../drawing/drawing';
import { distanceBetween } from '../maze/geometry';
import { OTHER } from './colours';
import type { Raster } from './raster';
import { breadthOf, centreOf, extentOf, type Region } from './region';

/** Of the floor. So much colour is the floor's own. */
const COLOURED_FLOOR = 0.18;
/** Of all that such a floor has of a hue. A smaller patch is a scrap of it. */
const SCRAP = 0.3;
/** In pixels. */
const SAMPLE_STEP = 7;
/** Of a patch's size: how far round it the rest of a drawing is sought. */
const DRAWING_REACH = 0.35;
/** Of a patch's area. The blur round a plain dot comes to less. */
const LEAST_PAINT = 0.7;
/** On the scale of darkness. */
const PALEST_PAINT = 35;
/** As shares of its extent, and of its box. They allow for a dot that is drawn by hand, or seen at a slant. */
const DOT = { leastBreadth: 0.65, leastFill: 0.5, offCentre: 0.06 };

/** Null unless much of the floor between the walls has a hue. */
export function colouredFloorIn(
  box: Box,
  { width, data }: Raster,
  walls: Raster,
): { isScrap(patch: Region): boolean } | null {
  const areas = new Int32Array(OTHER + 1);
  for (let y = Math.ceil(box.top); y < box.bottom; y += SAMPLE_STEP)
    for (let at = y * width + Math.ceil(box.left); at < y * width + box.right; at += SAMPLE_STEP)
      if (!walls.data[at]) areas[data[at]] += SAMPLE_STEP ** 2;
  const isColoured = areas[0] < (1 - COLOURED_FLOOR) * areas.reduce((sum, area) => sum + area);
  return isColoured ? { isScrap: ({ area, value }) => area < SCRAP * areas[value] } : null;
}

/** Whether much near a patch is neither paper, wall nor of its own hue. */
export function isAmidPaint(
  patch: Region,
  { width, height, data: hues }: Raster,
  darkness: Raster,
  walls: Raster,
): boolean {
  const reach = Math.ceil(DRAWING_REACH * extentOf(patch));
  const [first, last] = [Math.max(0, patch.left - reach), Math.min(width, patch.right + reach)];
  let paint = 0;
  for (let y = Math.max(0, patch.top - reach); y < Math.min(height, patch.bottom + reach); y++)
    for (let at = y * width + first; at < y * width + last; at++)
      if (hues[at] !== patch.value && !walls.data[at] && (hues[at] !== 0 || darkness.data[at] > PALEST_PAINT)) paint++;
  return paint > LEAST_PAINT * patch.area;
}

/** Whether it is a plain disc or square, with or without a letter in it, and so no figure. */
export function isDot(patch: Region): boolean {
  const extent = extentOf(patch);
  const middle = { x: (patch.left + patch.right) / 2, y: (patch.top + patch.bottom) / 2 };
  return (
    breadthOf(patch) > DOT.leastBreadth * extent &&
    patch.area > DOT.leastFill * breadthOf(patch) * extent &&
    distanceBetween(centreOf(patch), middle) < DOT.offCentre * extent
  );
}

export function areTouching(one: Box, other: Box): boolean {
  return Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) <= 0;
}
