// Picks the maze out from whatever else is on the page.

import type { Box } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import { Components } from './components';
import { type LooseInk, looseInkOf } from './loose-ink';
import { framesAmong, hullOfParts, isBareLoop, outliersAmong } from './outer-ink';
import { boxAround, distanceOutside } from './polygons';
import { forEachRun, type Raster, wholeOf } from './raster';
import type { Region } from './region';
import { breadthOf, centreOf, extentOf, strokeOf, touchesEdge, turnsOf } from './region';
import { contrastOf, depthsOf, hasPaperAround, pencilIn, stepsOf } from './strokes';
import { widthsIn } from './widths';

export interface Walls {
  /** 1 for the maze's own ink. */
  ink: Raster;
  /** 1 for that, and for whatever else is on the page. */
  allInk: Raster;
  /** 1 for the arrows, letters and dots that stand free in its corridors and gaps, if there are any. */
  signs: Raster | null;
  /** 1 for its strokes that are much thinner than the walls. Null if the walls are too thin to tell. */
  pencil(): Raster | null;
  box: Box;
  hull: Point[];
  /** The middles of the solid dots and signs that stand free inside it. */
  dots: Point[];
  /** The usual widths, in pixels. */
  corridor: number;
  thickness: number;
  /** The share of the gaps between walls that are of about the usual width. */
  evenness: number;
  /** The length of the walls' edges, in turns round the maze. A bare frame has 2. */
  intricacy: number;
  /** If the outermost ink may be only a frame, or drawings beside the maze: the walls without it. */
  inner(): Walls | null;
}

/** How much less likely ink is to be the maze if the user clicked nowhere near it. */
const FAR_FROM_CLICKS = 0.02;
/** In pixels: the least distance between the rows and the columns along which gaps are sought. */
const FINEST_SCAN = 4;
// In corridor widths.
const WIDEST_GAP = 1.8;
const SHORTEST_PART = 2.2;
/** A thicker wall is a block, and no line. */
const THINNEST_BLOCK = 0.6;
/** How many times wider a gap may be between blocks, whose corridors are measured more roughly. */
const WIDER_AMONG_BLOCKS = 1.3;
/** So many scans cross the widest gap. */
const SCANS_A_GAP = 6;

// In thicknesses of a wall.
/** The strokes that can be a part of the maze: of blocks at the least, and of lines from one to the other. */
const PART_STROKE = { ofBlocks: 0.4, ofLines: [0.3, 4] };
/** A button or a banner is so broad and fills this share of its box. Its letters make its stroke seem thin. */
const SLAB = { breadth: 4, fill: 0.6 };
/** Ink that runs off the picture and is this much deeper than the walls is the desk. */
const DESK_DEPTH = 1.2;

/** Grain has long edges too, but faint ones, so a region's contrast counts to this power. */
const CONTRAST_POWER = 3;
/** How much less likely a bare loop is to be the maze than other ink with as much edge. */
const BARE_LOOP = 0.1;
/** Of a region's extent: how far outside its box a click is still by it. */
const CLICK_REACH = 0.25;

/** Whether walls are blocks, about as wide as the corridors, and not lines. */
export function areBlocks(thickness: number, corridor: number): boolean {
  return thickness > THINNEST_BLOCK * corridor;
}

/** With `within`, all the ink inside that polygon is the maze. */
export function findWalls(components: Components, grey: Raster, within?: Point[], clicks: Point[] = []): Walls | null {
  const { regions, raster: ink } = components;
  const isAllowed = (region: Region): boolean => !within || distanceOutside(within, centreOf(region)) < 0;
  const steps = stepsOf(grey, components);
  const scores = regions.map((region, index) =>
    isAllowed(region)
      ? windingOf(region) *
        contrastOf(steps[index + 1]) ** CONTRAST_POWER *
        (clicks.length === 0 || clicks.some((click) => isBy(region, click)) ? 1 : FAR_FROM_CLICKS)
      : 0,
  );
  const seedLabel = scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0) + 1;
  if (!scores[seedLabel - 1]) return null;
  const seed = regions[seedLabel - 1];
  const { corridor, thickness, evenness } = widthsIn(components, seedLabel, within ? wholeOf(ink) : seed);
  if (!(corridor > 0)) return null;

  // Gaps in the border cut a maze's walls into parts, each long and a corridor away from another.
  const isBlocky = areBlocks(thickness, corridor);
  const isPart = (region: Region): boolean => {
    const stroke = strokeOf(region) / thickness;
    if (isBlocky) return stroke > PART_STROKE.ofBlocks;
    const { left, top, right, bottom, area } = region;
    const isSlab =
      Math.min(right - left, bottom - top) > SLAB.breadth * thickness &&
      area > SLAB.fill * (right - left) * (bottom - top);
    const [thinnest, thickest] = PART_STROKE.ofLines;
    return !isSlab && extentOf(region) > SHORTEST_PART * corridor && stroke > thinnest && stroke < thickest;
  };
  let depths: Float32Array | undefined;
  function isDesk(label: number): boolean {
    if (!hasPaperAround(steps[label], contrastOf(steps[seedLabel]))) return true;
    const region = regions[label - 1];
    if (!touchesEdge(region, ink) || touchesEdge(seed, ink)) return false;
    if (breadthOf(region) < corridor) return true;
    depths ??= depthsOf(components);
    return depths[label] > DESK_DEPTH * Math.max(thickness + 1, depths[seedLabel]);
  }
  const mayJoin = [false, ...regions.map((region) => region === seed || (isPart(region) && isAllowed(region)))];
  const facing = facingPairs(components, mayJoin, (isBlocky ? WIDER_AMONG_BLOCKS : 1) * WIDEST_GAP * corridor);
  const parts = new Set([seedLabel]);
  for (const label of parts) {
    for (const other of facing.get(label) ?? []) if (!parts.has(other) && !isDesk(other)) parts.add(other);
  }
  const hull = within ?? hullOfParts(components, parts);
  if (hull.length < 3) return null;

  const box = boxAround(hull);
  // The desk has its centre in the maze too, but runs off the picture.
  const isWithin = (region: Region): boolean =>
    distanceOutside(hull, centreOf(region)) < 0 &&
    (within !== undefined || !touchesEdge(region, ink) || touchesEdge(seed, ink));
  const isNear = (region: Region): boolean => distanceOutside(hull, centreOf(region)) < corridor;
  const kinds = regions.map((region, index): LooseInk | null => {
    if (parts.has(index + 1)) return 'wall';
    if (!isNear(region)) return null;
    const kind = isBlocky ? 'wall' : looseInkOf(region, hull, { corridor, thickness });
    return kind === 'sign' || isWithin(region) ? kind : null;
  });
  const maskOf = (isWanted: (kind: LooseInk | null) => boolean): Raster =>
    components.mask([0, ...kinds.map(isWanted).map(Number)]);
  const isSign = (kind: LooseInk | null): boolean => kind === 'sign' || kind === 'dot';

  const edges = regions.reduce((sum, region, index) => sum + (kinds[index] === 'wall' ? region.perimeter : 0), 0);
  const own = maskOf((kind) => kind === 'wall');
  let pencil: Raster | null | undefined;
  function inner(): Walls | null {
    if (within) return null;
    const frames = framesAmong(parts, components, seed);
    const outer = new Set(frames.length > 0 ? frames : outliersAmong(parts, components, corridor));
    if (outer.size === 0) return null;
    const kept = components.mask([0, ...regions.map((_, index) => Number(!outer.has(index + 1)))]);
    const walls = findWalls(new Components(kept, true), grey, undefined, clicks);
    return walls && { ...walls, allInk: ink };
  }
  return {
    inner,
    ink: own,
    pencil() {
      if (pencil === undefined) pencil = pencilIn(own, thickness);
      return pencil;
    },
    signs: kinds.some(isSign) ? maskOf(isSign) : null,
    allInk: ink,
    box,
    hull,
    dots: regions.filter((_, index) => kinds[index] === 'dot').map(centreOf),
    corridor,
    thickness,
    evenness,
    intricacy: edges / (2 * (box.right - box.left + box.bottom - box.top)),
  };
}

function isBy(region: Region, { x, y }: Point): boolean {
  const { left, top, right, bottom } = region;
  return Math.max(left - x, x - right, top - y, y - bottom) < CLICK_REACH * extentOf(region);
}

/** High for long edges in a small space, and low for a bare frame however large. */
function windingOf(region: Region): number {
  return region.perimeter * turnsOf(region) * (isBareLoop(region) ? BARE_LOOP : 1);
}

/** For each label that is wanted, the others that lie across a gap from it. */
function facingPairs(components: Components, isWanted: boolean[], widestGap: number): Map<number, Set<number>> {
  const ink = components.raster;
  const pairs = new Map<number, Set<number>>();
  const link = (one: number, other: number): unknown =>
    pairs.set(one, (pairs.get(one) ?? new Set<number>()).add(other));
  if (isWanted.filter(Boolean).length < 2) return pairs;
  forEachRun(
    ink,
    wholeOf(ink),
    Math.max(FINEST_SCAN, Math.ceil(widestGap / SCANS_A_GAP)),
    (from, _to, step, before) => {
      if (before < 0 || (from - before) / step > widestGap) return;
      const one = components.labelAt(from);
      const other = isWanted[one] ? components.labelAt(before - step) : 0;
      if (one === other || !isWanted[other]) return;
      link(one, other);
      link(other, one);
    },
  );
  return pairs;
}
