// Not all the ink that stands free among thin walls is wall.

import type { Point } from '../maze/geometry';
import { distanceOutside } from './polygons';
import type { Region } from './region';
import { breadthOf, extentOf, turnsOf } from './region';
import type { Widths } from './widths';

/** A dot may mark an end. A sign is a letter or an arrow, and a speck is smaller still. */
export type LooseInk = 'wall' | 'dot' | 'sign' | 'speck';

// In corridor widths.
const LARGEST_SIGN = 1.1;
const LONGEST_ARROW = 2.2;

/** A sign is broader than a stroke of wall: so many thicknesses, and this share of a corridor. */
const NARROWEST_SIGN = { thicknesses: 2.5, ofCorridor: 0.25 };
/** Ink that is so many times as long as it is broad is a stroke of wall. */
const STROKE_ASPECT = 3;
/** Of the square round it. A disc fills 0.79, and a letter or an arrow far less. */
const LEAST_DOT_FILL = 0.45;
/** One straight stroke is nearly a corridor long, has little more ink than such a wall, and has no turn in its edges. */
const SLANTED_WALL = { shortest: 0.8, mostInk: 1.3, mostTurns: 1.25 };

export function looseInkOf(region: Region, hull: Point[], widths: Widths): LooseInk {
  const { corridor, thickness } = widths;
  const [extent, breadth] = [extentOf(region), breadthOf(region)];
  const isBroad = breadth > Math.max(NARROWEST_SIGN.thicknesses * thickness, NARROWEST_SIGN.ofCorridor * corridor);
  if (extent < LONGEST_ARROW * corridor && sticksOut(region, hull, corridor / 2)) return isBroad ? 'sign' : 'speck';
  if (extent >= LARGEST_SIGN * corridor || extent >= STROKE_ASPECT * breadth || isSlantedWall(region, widths))
    return 'wall';
  if (!isBroad) return 'speck';
  return region.area > LEAST_DOT_FILL * extent ** 2 ? 'dot' : 'sign';
}

function sticksOut({ left, top, right, bottom }: Region, hull: Point[], by: number): boolean {
  return [left, right].some((x) => [top, bottom].some((y) => distanceOutside(hull, { x, y }) > by));
}

/** One cell's wall, from corner to corner of its box. */
function isSlantedWall(region: Region, { corridor, thickness }: Widths): boolean {
  const length = Math.hypot(extentOf(region), breadthOf(region));
  const { shortest, mostInk, mostTurns } = SLANTED_WALL;
  return length > shortest * corridor && region.area < mostInk * thickness * length && turnsOf(region) < mostTurns;
}
