// Not all the ink that stands free among thin walls is wall.

import type { Point } from '../maze/geometry';
import { turnsOf } from './outer-ink';
import { distanceOutside } from './polygons';
import type { Region } from './region';
import { breadthOf, extentOf } from './region';
import type { Widths } from './widths';

/** A dot may mark an end. A sign is a letter or an arrow, and a speck is smaller still. */
export type LooseInk = 'wall' | 'dot' | 'sign' | 'speck';

// In corridor widths.
const LARGEST_SIGN = 1.1;
const LONGEST_ARROW = 2.2;

export function looseInkOf(region: Region, hull: Point[], widths: Widths): LooseInk {
  const { corridor, thickness } = widths;
  const [extent, breadth] = [extentOf(region), breadthOf(region)];
  const isBroad = breadth > Math.max(2.5 * thickness, 0.25 * corridor);
  if (extent < LONGEST_ARROW * corridor && sticksOut(region, hull, corridor / 2)) return isBroad ? 'sign' : 'speck';
  if (extent >= LARGEST_SIGN * corridor || extent >= 3 * breadth || isSlantedWall(region, widths)) return 'wall';
  if (!isBroad) return 'speck';
  return region.area > 0.45 * extent ** 2 ? 'dot' : 'sign';
}

function sticksOut({ left, top, right, bottom }: Region, hull: Point[], by: number): boolean {
  return [left, right].some((x) => [top, bottom].some((y) => distanceOutside(hull, { x, y }) > by));
}

/** One cell's wall, from corner to corner of its box. */
function isSlantedWall(region: Region, { corridor, thickness }: Widths): boolean {
  const length = Math.hypot(extentOf(region), breadthOf(region));
  return length > 0.8 * corridor && region.area < 1.3 * thickness * length && turnsOf(region) < 1.25;
}
