// The measures of one connected component.

import type { Box } from '../drawing/drawing';
import type { Extent } from './raster';

export interface Region {
  area: number;
  /** How many of its pixels' sides face something else. */
  perimeter: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
  sumX: number;
  sumY: number;
  /** What its pixels hold. */
  value: number;
}

export function areaOf(regions: Region[]): number {
  return regions.reduce((sum, { area }) => sum + area, 0);
}

export function extentOf({ left, top, right, bottom }: Region): number {
  return Math.max(right - left, bottom - top);
}

/** The width of the pen that could have drawn it. */
export function strokeOf({ area, perimeter }: Region): number {
  return (2 * area) / perimeter;
}

export function breadthOf({ left, top, right, bottom }: Region): number {
  return Math.min(right - left, bottom - top);
}

export function centreOf({ sumX, sumY, area }: Region): { x: number; y: number } {
  return { x: sumX / area, y: sumY / area };
}

export function touchesEdge({ left, top, right, bottom }: Box, { width, height }: Extent): boolean {
  return left === 0 || top === 0 || right === width || bottom === height;
}

/** The length of a region's edges, in turns round its box. */
export function turnsOf({ perimeter, left, top, right, bottom }: Region): number {
  return perimeter / (2 * (right - left + bottom - top));
}
