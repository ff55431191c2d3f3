// Ink that lies close round a maze could be taken for its border, and the margin for a corridor.

import { distanceBetween, type Point } from '../maze/geometry';
import { Components } from './components';
import { distanceOutside, hullOf } from './polygons';
import type { Region } from './region';
import { centreOf, extentOf, touchesEdge, turnsOf } from './region';

/** Of the largest part's extent. */
const SMALL_PART = 0.45;
/** A bare loop's two edges make 2 turns, and its ink is centred in its box: within this share of its extent. */
const BARE_LOOP = { mostTurns: 2.15, offCentre: 0.03 };

/** A line that goes once round, with no wall attached to it. */
export function isBareLoop(region: Region): boolean {
  const { left, top, right, bottom } = region;
  const offCentre = distanceBetween(centreOf(region), { x: (left + right) / 2, y: (top + bottom) / 2 });
  return turnsOf(region) < BARE_LOOP.mostTurns && offCentre < BARE_LOOP.offCentre * extentOf(region);
}

/** Those of the maze's parts that are closed, bare loops round its `core`. */
export function framesAmong(parts: Set<number>, ink: Components, core: Region): number[] {
  const { regions } = ink;
  function isClosed(label: number): boolean {
    const rest = new Components(ink.mask([1, ...regions.map((_, index) => Number(index + 1 !== label))]), false);
    return rest.regions.some((region) => surrounds(region, core) && !touchesEdge(region, ink.raster));
  }
  return [...parts].filter(
    (label) => surrounds(regions[label - 1], core) && isBareLoop(regions[label - 1]) && isClosed(label),
  );
}

/** The small parts that lie outside the large ones, as the mouse and the cheese do. */
export function outliersAmong(parts: Set<number>, ink: Components, corridor: number): number[] {
  const { regions } = ink;
  const largest = [...parts].reduce((most, label) => Math.max(most, extentOf(regions[label - 1])), 0);
  const small = [...parts].filter((label) => extentOf(regions[label - 1]) < SMALL_PART * largest);
  if (small.length === 0) return [];
  const large = new Set(parts);
  for (const label of small) large.delete(label);
  const hull = hullOfParts(ink, large);
  return small.filter((label) => distanceOutside(hull, centreOf(regions[label - 1])) > corridor / 2);
}

/** The convex hull of the regions with these labels. */
export function hullOfParts(components: Components, parts: Set<number>): Point[] {
  const { width, height } = components.raster;
  let [top, bottom] = [height, 0];
  for (const label of parts) {
    top = Math.min(top, components.regions[label - 1].top);
    bottom = Math.max(bottom, components.regions[label - 1].bottom);
  }
  const lefts = new Int32Array(height).fill(width);
  const rights = new Int32Array(height);
  const widen = (from: number, to: number, label: number): void => {
    if (!parts.has(label)) return;
    const y = Math.floor(from / width);
    lefts[y] = Math.min(lefts[y], from - y * width);
    rights[y] = to - y * width;
  };
  components.forEachRun(widen, top, bottom);

  // Only a row that reaches farther out than all those above it, or all those below, can hold a corner.
  const corners: Point[] = [];
  for (const isUpward of [false, true]) {
    let [left, right] = [width, 0];
    for (let depth = 0; depth < bottom - top; depth++) {
      const row = isUpward ? bottom - 1 - depth : top + depth;
      const y = isUpward ? row + 1 : row;
      if (lefts[row] < left) corners.push({ x: lefts[row], y });
      if (rights[row] > right) corners.push({ x: rights[row], y });
      left = Math.min(left, lefts[row]);
      right = Math.max(right, rights[row]);
    }
  }
  return hullOf(corners);
}

function surrounds(outer: Region, inner: Region): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}
