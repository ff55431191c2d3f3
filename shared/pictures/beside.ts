// What is drawn beside a gap in the border: an arrow, a word or a figure.
import { distanceBetween, type Point } from '../maze/geometry';
import type { EndName } from '../maze/maze';
import { directionOf } from './arrows';
import type { Walls } from './find-walls';
import { distanceOutside } from './polygons';
import { centreOf, newRaster, type Raster, regionsOf } from './raster';

// In distances from wall to wall.
const REACH = 2.5;
/** How far inside the border an arrow that stands in the gap may have its middle. */
const DEEPEST = 0.5;
/** The side of the least ink that is more than a speck. */
const SMALLEST_SIGN = 0.25;

/** Null if nothing is there. An arrow also tells which end the gap is. `gap` is on the view. */
export function signBeside(gap: Point, walls: Walls, hues: Raster): { end?: EndName } | null {
  const { ink, allInk, hull, box } = walls;
  const pitch = walls.corridor + walls.thickness;
  const [left, top] = [gap.x, gap.y].map((place) => Math.max(0, Math.round(place - REACH * pitch)));
  const width = Math.min(ink.width, Math.round(gap.x + REACH * pitch)) - left;
  const height = Math.min(ink.height, Math.round(gap.y + REACH * pitch)) - top;
  if (width <= 0 || height <= 0) return null;
  const loose = newRaster({ width, height });
  for (let y = 0; y < height; y++)
    for (let x = 0, at = (top + y) * ink.width + left; x < width; x++, at++)
      loose.data[y * width + x] = allInk.data[at] > ink.data[at] || hues.data[at] ? 1 : 0;

  const { labels, regions } = regionsOf(loose, true);
  const signs = regions
    .map((region, index) => {
      const centre = { x: left + centreOf(region).x, y: top + centreOf(region).y };
      return { label: index + 1, area: region.area, centre, away: distanceBetween(centre, gap) };
    })
    .filter(({ centre, away }) => away < REACH * pitch && distanceOutside(hull, centre) > -DEEPEST * pitch);
  if (signs.reduce((sum, { area }) => sum + area, 0) < (SMALLEST_SIGN * pitch) ** 2) return null;

  const largest = signs.reduce((one, other) => (other.area > one.area ? other : one));
  const pixels: Point[] = [];
  for (let at = 0; at < labels.length; at++)
    if (labels[at] === largest.label) pixels.push({ x: at % width, y: Math.floor(at / width) });
  const way = directionOf(pixels);
  if (!way) return {};
  const inward = way.x * ((box.left + box.right) / 2 - gap.x) + way.y * ((box.top + box.bottom) / 2 - gap.y);
  return { end: inward > 0 ? 'start' : 'end' };
}
