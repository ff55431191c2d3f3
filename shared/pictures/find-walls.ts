// Picks the maze out from whatever else is on the page.

import type { Box } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import { isBareLoop, turnsOf, withoutFrames } from './frames';
import { distanceOutside, hullOf } from './polygons';
import { breadthOf, centreOf, extentOf, newRaster, percentile, type Raster, type Region, regionsOf } from './raster';
import { contrastOf, depthsOf, hasPaperAround, stepsOf, touchesEdge } from './strokes';

export interface Walls {
  /** 1 for the maze's own ink. */
  ink: Raster;
  box: Box;
  hull: Point[];
  /** The middles of the solid dots and signs that stand free inside it. */
  dots: Point[];
  /** The usual widths, in pixels. */
  corridor: number;
  thickness: number;
  /** The length of the walls' edges, in turns round the maze. A bare frame has 2. */
  intricacy: number;
  /** Its share of all the edges in the picture. */
  share: number;
  /** If the outermost walls may be only a frame: the walls inside it. */
  unframed: Walls | null;
}

// In corridor widths.
const WIDEST_GAP = 1.8;
const SHORTEST_PART = 2.2;
const LARGEST_SPECK = 1.1;

/** Whether walls are blocks, about as wide as the corridors, and not lines. */
export function areBlocks(thickness: number, corridor: number): boolean {
  return thickness > 0.6 * corridor;
}

/** With `within`, all the ink inside that polygon is the maze. */
export function findWalls(ink: Raster, grey: Raster, within?: Point[]): Walls | null {
  const { labels, regions } = regionsOf(ink, true);
  const isAllowed = (region: Region): boolean => !within || distanceOutside(within, centreOf(region)) < 0;
  const steps = stepsOf(grey, labels, regions);
  // Grain has long edges too, but faint ones.
  const scores = regions.map((region, index) =>
    isAllowed(region) ? windingOf(region) * contrastOf(steps.get(index + 1)) ** 3 : 0,
  );
  const seedLabel = scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0) + 1;
  if (!scores[seedLabel - 1]) return null;
  const seed = regions[seedLabel - 1];
  const { corridor, thickness } = widthsIn(ink, labels, seedLabel, seed);
  if (!(corridor > 0)) return null;

  // Gaps in the border cut a maze's walls into parts, each long and a corridor away from another.
  const isBlocky = areBlocks(thickness, corridor);
  const isPart = (region: Region): boolean => {
    const stroke = (2 * region.area) / region.perimeter / thickness;
    if (isBlocky) return stroke > 0.4;
    // A button or a banner has letters in it, whose edges make its stroke seem thin.
    const { left, top, right, bottom, area } = region;
    const isSlab = Math.min(right - left, bottom - top) > 4 * thickness && area > 0.6 * (right - left) * (bottom - top);
    return !isSlab && extentOf(region) > SHORTEST_PART * corridor && stroke > 0.3 && stroke < 4;
  };
  let depths: Float32Array | undefined;
  function isDesk(label: number): boolean {
    if (!hasPaperAround(steps.get(label), contrastOf(steps.get(seedLabel)))) return true;
    const region = regions[label - 1];
    if (!touchesEdge(region, ink) || touchesEdge(seed, ink)) return false;
    if (breadthOf(region) < corridor) return true;
    depths ??= depthsOf(ink, labels, regions.length);
    return depths[label] > 1.2 * Math.max(thickness + 1, depths[seedLabel]);
  }
  const facing = facingPairs(ink, labels, (isBlocky ? 1.3 : 1) * WIDEST_GAP * corridor);
  const parts = new Set([seedLabel]);
  for (const label of parts) {
    for (const other of facing.get(label) ?? [])
      if (isPart(regions[other - 1]) && isAllowed(regions[other - 1]) && !isDesk(other)) parts.add(other);
  }
  const hull = within ?? hullOf(rowEndsOf(ink, labels, parts));
  if (hull.length < 3) return null;

  // Dots, letters and arrows that stand free in a corridor are not walls.
  const isSpeck = (region: Region): boolean =>
    !isBlocky && extentOf(region) < LARGEST_SPECK * corridor && extentOf(region) < 3 * breadthOf(region);
  const [xs, ys] = [hull.map(({ x }) => x), hull.map(({ y }) => y)];
  const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  // The desk has its centre in the maze too, but runs off the picture.
  const isWithin = (region: Region): boolean =>
    distanceOutside(hull, centreOf(region)) < 0 &&
    (within !== undefined || !touchesEdge(region, ink) || touchesEdge(seed, ink));
  const isKept = Uint8Array.from([null, ...regions], (region, label) =>
    Number(region !== null && (parts.has(label) || (!isSpeck(region) && isWithin(region)))),
  );
  const isDot = (region: Region): boolean =>
    breadthOf(region) > Math.max(2.5 * thickness, 0.25 * corridor) && region.area > 0.45 * extentOf(region) ** 2;
  const dots = regions.filter((region) => isDot(region) && isSpeck(region) && isWithin(region)).map(centreOf);
  const kept = newRaster(ink);
  for (let at = 0; at < labels.length; at++) kept.data[at] = isKept[labels[at]];

  const edges = regions.reduce((sum, region, index) => sum + isKept[index + 1] * region.perimeter, 0);
  const inkInFrames = within ? null : withoutFrames(ink, { labels, regions }, parts, seed);
  return {
    unframed: inkInFrames && findWalls(inkInFrames, grey),
    ink: kept,
    box,
    hull,
    dots,
    corridor,
    thickness,
    share: edges / regions.reduce((sum, { perimeter }) => sum + perimeter, 0),
    intricacy: edges / (2 * (box.right - box.left + box.bottom - box.top)),
  };
}

/** High for long edges in a small space, and low for a bare frame however large. */
function windingOf(region: Region): number {
  return region.perimeter * turnsOf(region) * (isBareLoop(region) ? 0.1 : 1);
}

/** Calls back with the start and the end of each run of ink, along rows and then along columns. */
function forEachRun(
  { width, data }: Raster,
  box: Box,
  spacing: number,
  each: (from: number, to: number, step: number, before: number) => void,
): void {
  function scan(first: number, length: number, step: number): void {
    const end = first + length * step;
    for (let at = first, before = -1; at < end; at += step) {
      if (data[at] === 0) continue;
      const from = at;
      while (at < end && data[at] !== 0) at += step;
      each(from, at, step, before);
      before = at;
    }
  }
  for (let y = box.top; y < box.bottom; y += spacing) scan(y * width + box.left, box.right - box.left, 1);
  for (let x = box.left; x < box.right; x += spacing) scan(box.top * width + x, box.bottom - box.top, width);
}

/** Most runs cross a wall or a corridor, and only the longer ones go along it. */
function widthsIn(
  ink: Raster,
  labels: Int32Array,
  label: number,
  box: Region,
): { corridor: number; thickness: number } {
  const [walls, gaps]: number[][] = [[], []];
  forEachRun(ink, box, Math.ceil(extentOf(box) / 300), (from, to, step, before) => {
    if (labels[from] === label) walls.push((to - from) / step);
    if (before >= 0 && (labels[from] === label || labels[before - step] === label)) gaps.push((from - before) / step);
  });
  const usual = (lengths: number[], least: number): number => {
    const rough = percentile(
      lengths.filter((length) => length >= least),
      0.3,
    );
    const near = lengths.filter((length) => length > 0.7 * rough - 1 && length < 1.3 * rough + 1);
    return near.reduce((sum, length) => sum + length, 0) / near.length;
  };
  // Ragged edges and pencil marks make many short runs, so each is judged against the longer ones first.
  const thickness = usual(walls, percentile(walls, 0.6) / 2.5);
  return { thickness, corridor: usual(gaps, percentile(gaps, 0.6) / 3.5) };
}

function facingPairs(ink: Raster, labels: Int32Array, widestGap: number): Map<number, Set<number>> {
  const pairs = new Map<number, Set<number>>();
  const link = (one: number, other: number): unknown =>
    pairs.set(one, (pairs.get(one) ?? new Set<number>()).add(other));
  const whole = { left: 0, top: 0, right: ink.width, bottom: ink.height };
  forEachRun(ink, whole, Math.ceil(widestGap / 6), (from, _to, step, before) => {
    if (before < 0 || (from - before) / step > widestGap || labels[from] === labels[before - step]) return;
    link(labels[from], labels[before - step]);
    link(labels[before - step], labels[from]);
  });
  return pairs;
}

function rowEndsOf({ width, height }: Raster, labels: Int32Array, parts: Set<number>): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < height; y++) {
    const isIn = (x: number): boolean => labels[y * width + x] !== 0 && parts.has(labels[y * width + x]);
    let [left, right] = [0, width];
    while (left < right && !isIn(left)) left++;
    while (left < right && !isIn(right - 1)) right--;
    if (left < right) points.push({ x: left, y }, { x: right, y }, { x: left, y: y + 1 }, { x: right, y: y + 1 });
  }
  return points;
}
