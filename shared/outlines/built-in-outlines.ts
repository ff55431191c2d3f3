import type { Line } from '../maze/geometry';
import { oneOf } from '../maze/one-of';
import { type Outline, outlineFrom } from './outline';

const TURN = 2 * Math.PI;

function traced(count: number, pointAt: (angle: number, index: number) => [x: number, y: number]): Line {
  // Rounded, since the last digit of a sine differs from one engine to another, and a seed's maze must not.
  return Array.from({ length: count }, (_, index) => pointAt((TURN * index) / count, index))
    .flat()
    .map((value) => Math.round(value * 1e4) / 1e4);
}

function around(count: number, radiusAt: (angle: number, index: number) => number): Line {
  return traced(count, (angle, index) => [
    radiusAt(angle, index) * Math.sin(angle),
    -radiusAt(angle, index) * Math.cos(angle),
  ]);
}

/** Completes a figure from its right half. */
function mirrored(half: Line): Line {
  return [...half, ...half.map((_, at) => (at % 2 === 0 ? -half[half.length - 2 - at] : half[half.length - at]))];
}

const POLYGONS = {
  heart: () =>
    traced(120, (t) => [
      16 * Math.sin(t) ** 3,
      5 * Math.cos(2 * t) + 2 * Math.cos(3 * t) + Math.cos(4 * t) - 13 * Math.cos(t),
    ]),
  star: () => around(10, (_, index) => (index % 2 === 0 ? 1 : 0.5)),
  circle: () => around(120, () => 1),
  diamond: () => around(4, () => 1),
  hexagon: () => around(6, () => 1),
  flower: () => around(180, (angle) => 0.55 + 0.45 * Math.abs(Math.cos(3 * angle)) ** 0.6),
  tree: () => mirrored([0, 0, 3, 3.4, 1.8, 3.4, 4.2, 6.6, 2.8, 6.6, 5.2, 10, 1.1, 10, 1.1, 12]),
  house: () => mirrored([0, 0, 6, 5, 4.6, 5, 4.6, 11, 1.2, 11, 1.2, 7.4]),
};

export type OutlineId = keyof typeof POLYGONS;
export const OUTLINE_IDS = Object.keys(POLYGONS) as OutlineId[];

export function builtInOutline(id: OutlineId): Outline {
  return outlineFrom([POLYGONS[oneOf('The outline', OUTLINE_IDS, id)]()]);
}
