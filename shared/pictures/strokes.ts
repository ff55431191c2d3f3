// Tells the strokes of a pen from grain, and from the desk around the page.

import { complement, dilation, erosion, without } from './morphology';
import { distancesTo, FIFTHS, forEachRun, greater, lesser, type Raster, type Region } from './raster';

/** In pixels: how far to each side of an edge the picture is compared. */
const REACH = 3;
const LEVELS = 32;

/** How many of each region's edges show each step in brightness, from ink up to paper. */
export type Steps = (Int32Array | undefined)[];

/** By label. Regions too small to matter are left out. */
export function stepsOf(grey: Raster, labels: Int32Array, regions: Region[]): Steps {
  const steps = [undefined, ...regions.map(({ area }) => (area > 8 ? new Int32Array(LEVELS) : undefined))];
  const { width, height } = grey;
  for (let y = REACH; y < height - REACH; y++) noteStepsAlong(grey, labels, y * width, steps);
  return steps;
}

function noteStepsAlong({ width, data }: Raster, labels: Int32Array, row: number, steps: Steps): void {
  for (let at = row + REACH; at < row + width - REACH; at++) {
    if (labels[at] === 0) continue;
    const counts = steps[labels[at]];
    if (counts === undefined) continue;
    if (labels[at - 1] === 0) counts[stepAt(data, at, -1)]++;
    if (labels[at + 1] === 0) counts[stepAt(data, at, 1)]++;
    if (labels[at - width] === 0) counts[stepAt(data, at, -width)]++;
    if (labels[at + width] === 0) counts[stepAt(data, at, width)]++;
  }
}

function stepAt(tones: Uint8Array, inside: number, outward: number): number {
  const paper = greater(tones[inside + outward], tones[inside + REACH * outward]);
  const ink = lesser(lesser(tones[inside], tones[inside - outward]), tones[inside - (REACH - 1) * outward]);
  return (greater(0, paper - ink) * LEVELS) >> 8;
}

/** The mean step of a region's edges. */
export function contrastOf(counts: Int32Array | undefined): number {
  if (!counts) return 0;
  return counts.reduce((sum, count, level) => sum + count * (level + 0.5), 0) / (total(counts) || 1);
}

/** A wall has paper on both sides, where the rim of a page or of a shadow has it on one. */
export function hasPaperAround(counts: Int32Array | undefined, wallContrast: number): boolean {
  const contrast = contrastOf(counts);
  if (!counts || contrast < 0.15 * wallContrast) return false;
  return total(counts.subarray(Math.round(0.4 * Math.min(contrast, wallContrast)))) >= 0.75 * total(counts);
}

function total(counts: Int32Array): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function touchesEdge({ left, top, right, bottom }: Region, { width, height }: Raster): boolean {
  return left === 0 || top === 0 || right === width || bottom === height;
}

/** By label: the farthest that any of a region's pixels lies from paper. */
export function depthsOf(ink: Raster, labels: Int32Array, count: number): Float32Array {
  const distances = distancesTo(complement(ink));
  const depths = new Float32Array(count + 1);
  for (let at = 0; at < labels.length; at++) depths[labels[at]] = Math.max(depths[labels[at]], distances[at] / FIFTHS);
  return depths;
}

/** In pixels. Beside thinner walls, a pencil's line cannot be told by its width. */
const THINNEST_PRINT = 6;
/** In thicknesses of a wall. */
const WIDEST_PENCIL = 0.44;
/** Of the runs of ink. The corners of printed walls alone make fewer short ones. */
const LEAST_PENCIL = 0.03;

/** 1 for the strokes that are much thinner than the walls. Null if there are none, or the walls are too thin to tell. */
export function pencilIn(ink: Raster, thickness: number): Raster | null {
  if (thickness < THINNEST_PRINT) return null;
  let [runs, short] = [0, 0];
  forEachRun(
    ink,
    { left: 0, top: 0, right: ink.width, bottom: ink.height },
    Math.floor(thickness / 2),
    (from, to, step) => {
      runs++;
      if ((to - from) / step <= WIDEST_PENCIL * thickness + 1) short++;
    },
  );
  if (short < LEAST_PENCIL * runs) return null;
  // An opening, with a pixel to spare for the walls' ragged edges.
  const radius = (WIDEST_PENCIL * thickness) / 2 + 0.6;
  return without(ink, dilation(erosion(ink, radius), radius + 1));
}
