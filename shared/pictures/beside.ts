// What is drawn beside a gap in the border: an arrow, a word or a figure.

import { distanceBetween, type Point } from '../maze/geometry';
import type { EndName } from '../maze/maze';
import { directionOf } from './arrows';
import { Components } from './components';
import type { Walls } from './find-walls';
import { distanceOutside } from './polygons';
import { newRaster, type Raster } from './raster';
import { areaOf, centreOf, touchesEdge } from './region';
import { isInAWord } from './words';

// In distances from wall to wall.
const REACH = 2.5;
/** How far inside the border an arrow that stands in the gap may have its middle. */
const DEEPEST = 0.5;
/** The side of the least ink that is more than a speck. */
const SMALLEST_SIGN = 0.25;
/** A sample of about this many shows a sign's shape. */
const MOST_PIXELS = 1500;

export interface Sign {
  /** Which end the gap is, if an arrow tells. */
  end?: EndName;
  /** It runs off the picture, and so may be what is left of a cropped border. */
  isCutOff: boolean;
}

/** Null if nothing is there. `gap` is on the view. */
export function signBeside(gap: Point, walls: Walls, hues: Raster): Sign | null {
  const { ink, hull, box } = walls;
  const pitch = walls.corridor + walls.thickness;
  const around = looseInkAround(gap, REACH * pitch, walls, hues);
  if (!around) return null;
  const { loose, left, top } = around;
  const signs = loose.regions
    .map((region, index) => {
      const centre = { x: left + centreOf(region).x, y: top + centreOf(region).y };
      return { ...region, label: index + 1, centre, away: distanceBetween(centre, gap) };
    })
    .filter(({ centre, away }) => away < REACH * pitch && distanceOutside(hull, centre) > -DEEPEST * pitch);
  if (areaOf(signs) < (SMALLEST_SIGN * pitch) ** 2) return null;

  const largest = signs.reduce((one, other) => (other.area > one.area ? other : one));
  // An arrow may stand between the gap and a larger drawing.
  const nearest = signs.reduce((one, other) => (other.away < one.away ? other : one));
  function wayOf({ label }: typeof largest): Point | null {
    const way = directionOf(pixelsOf(loose, label));
    // A t or a p has the shape of an arrow.
    return way && !isInAWord(loose.regions[label - 1], loose) ? way : null;
  }
  const way = wayOf(largest) ?? wayOf(nearest);
  const isCutOff = touchesEdge(
    { left: left + largest.left, top: top + largest.top, right: left + largest.right, bottom: top + largest.bottom },
    ink,
  );
  if (!way) return { isCutOff };
  const inward = way.x * ((box.left + box.right) / 2 - gap.x) + way.y * ((box.top + box.bottom) / 2 - gap.y);
  return { end: inward > 0 ? 'start' : 'end', isCutOff };
}

/** A sample of a region's pixels. */
function pixelsOf(components: Components, label: number): Point[] {
  const { width } = components.raster;
  const spacing = Math.ceil(Math.sqrt(components.regions[label - 1].area / MOST_PIXELS));
  const pixels: Point[] = [];
  components.forEachRun((from, to, own) => {
    const y = Math.floor(from / width);
    if (own !== label || y % spacing !== 0) return;
    for (let at = from; at < to; at += spacing) pixels.push({ x: at - y * width, y });
  });
  return pixels;
}

/** The colour, and the ink that is no wall, in a window on the view with this corner. Null if that is off the view. */
export function looseInkAround(
  { x, y }: Point,
  reach: number,
  walls: Walls,
  hues: Raster,
): { loose: Components; left: number; top: number } | null {
  const [left, top] = [x, y].map((place) => Math.max(0, Math.round(place - reach)));
  const width = Math.min(hues.width, Math.round(x + reach)) - left;
  const height = Math.min(hues.height, Math.round(y + reach)) - top;
  if (width <= 0 || height <= 0) return null;
  return { loose: new Components(looseInkIn(newRaster({ width, height }), left, top, walls, hues), true), left, top };
}

/** Fills a window on the view with 1 for colour, and for ink that is no wall. */
function looseInkIn(window: Raster, left: number, top: number, { ink, allInk }: Walls, hues: Raster): Raster {
  const { width, height, data } = window;
  const [own, all, colours] = [ink.data, allInk.data, hues.data];
  for (let y = 0; y < height; y++)
    for (let x = 0, at = (top + y) * ink.width + left; x < width; x++, at++)
      if (all[at] > own[at] || colours[at] !== 0) data[y * width + x] = 1;
  return window;
}
