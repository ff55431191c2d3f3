// Ink that lies close round a maze could be taken for its border, and the margin for a corridor.

import type { Box } from '../drawing/drawing';
import { distanceBetween, type Point } from '../maze/geometry';
import { distanceOutside, hullOf } from './polygons';
import {
  centreOf,
  type Extent,
  extentOf,
  type Labelled,
  lesser,
  maskBy,
  type Raster,
  type Region,
  regionsOf,
} from './raster';
import { touchesEdge } from './strokes';

/** Of the largest part's extent. */
const SMALL_PART = 0.45;

/** The length of a region's edges, in turns round its box. */
export function turnsOf({ perimeter, left, top, right, bottom }: Region): number {
  return perimeter / (2 * (right - left + bottom - top));
}

/** A line that goes once round, with no wall attached to it. */
export function isBareLoop(region: Region): boolean {
  const { left, top, right, bottom } = region;
  const offCentre = distanceBetween(centreOf(region), { x: (left + right) / 2, y: (top + bottom) / 2 });
  return turnsOf(region) < 2.15 && offCentre < 0.03 * extentOf(region);
}

/** Those of the maze's parts that are closed, bare loops round its `core`. */
export function framesAmong(parts: Set<number>, ink: Raster, { labels, regions }: Labelled, core: Region): number[] {
  function isClosed(label: number): boolean {
    const rest = regionsOf(maskBy(ink, labels, [1, ...regions.map((_, index) => Number(index + 1 !== label))]), false);
    return rest.regions.some((region) => surrounds(region, core) && !touchesEdge(region, ink));
  }
  return [...parts].filter(
    (label) => surrounds(regions[label - 1], core) && isBareLoop(regions[label - 1]) && isClosed(label),
  );
}

/** The small parts that lie outside the large ones, as the mouse and the cheese do. */
export function outliersAmong(
  parts: Set<number>,
  extent: Extent,
  { labels, regions }: Labelled,
  corridor: number,
): number[] {
  const largest = [...parts].reduce((most, label) => Math.max(most, extentOf(regions[label - 1])), 0);
  const small = [...parts].filter((label) => extentOf(regions[label - 1]) < SMALL_PART * largest);
  if (small.length === 0) return [];
  const large = new Set(parts);
  for (const label of small) large.delete(label);
  const hull = hullOfParts(extent, labels, large);
  return small.filter((label) => distanceOutside(hull, centreOf(regions[label - 1])) > corridor / 2);
}

/** `box` must hold them all. */
export function hullOfParts(
  { width, height }: Extent,
  labels: Int32Array,
  parts: Set<number>,
  box: Box = { left: 0, top: 0, right: width, bottom: height },
): Point[] {
  const isPart = new Uint8Array([...parts].reduce((most, label) => Math.max(most, label), 0) + 2);
  for (const label of parts) isPart[label] = 1;
  const beyond = isPart.length - 1;
  const rowEnds: Point[] = [];
  for (let y = box.top; y < box.bottom; y++) {
    let { left, right } = box;
    while (left < right && !isPart[lesser(beyond, labels[y * width + left])]) left++;
    while (left < right && !isPart[lesser(beyond, labels[y * width + right - 1])]) right--;
    if (left < right) rowEnds.push({ x: left, y }, { x: right, y }, { x: left, y: y + 1 }, { x: right, y: y + 1 });
  }
  return hullOf(rowEnds);
}

function surrounds(outer: Region, inner: Region): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}
