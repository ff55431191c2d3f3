// Tells the strokes of a pen from grain, and from the desk around the page.

import type { Components } from './components';
import { distancesTo, FIFTHS } from './distances';
import { dilation, erosion } from './morphology';
import { complement, without } from './pixelwise';
import { forEachRun, greater, lesser, type Raster, wholeOf } from './raster';

/** In pixels: how far to each side of an edge the picture is compared. */
const REACH = 3;
const LEVELS = 32;
/** In pixels: how far apart the top and the bottom of a run are sampled. */
const STRIDE = 3;
/** In pixels. A smaller region is a speck, whose edges are not measured. */
const LARGEST_SPECK = 8;
/** Of a wall's contrast. Fainter ink is the edge of a shadow. */
const FAINTEST_STROKE = 0.15;
/** An edge has paper beside it if its step is this share of the usual one, and a wall has it along so much of its edge. */
const PAPER_BESIDE = { step: 0.4, share: 0.75 };
/** In pixels: what is spared for a wall's ragged edges. */
const RAGGEDNESS = 0.6;

/** How many of each region's edges show each step in brightness, from ink up to paper. */
export type Steps = (Int32Array | undefined)[];

/** By label. Regions too small to matter are left out. */
export function stepsOf({ width, height, data: tones }: Raster, ink: Components): Steps {
  const steps = [
    undefined,
    ...ink.regions.map(({ area }) => (area > LARGEST_SPECK ? new Int32Array(LEVELS) : undefined)),
  ];
  const isInk = ink.raster.data;
  function noteRun(from: number, to: number, label: number): void {
    const counts = steps[label];
    if (counts === undefined) return;
    const first = from - (from % width) + REACH;
    const last = first + width - 2 * REACH;
    if (from >= first && from < last) counts[stepAt(tones, from, -1)]++;
    if (to > first && to <= last) counts[stepAt(tones, to - 1, 1)]++;
    for (let at = greater(from, first), end = lesser(to, last); at < end; at += STRIDE) {
      const weight = lesser(STRIDE, end - at);
      if (isInk[at - width] === 0) counts[stepAt(tones, at, -width)] += weight;
      if (isInk[at + width] === 0) counts[stepAt(tones, at, width)] += weight;
    }
  }
  ink.forEachRun(noteRun, REACH, height - REACH);
  return steps;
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
  if (!counts || contrast < FAINTEST_STROKE * wallContrast) return false;
  return (
    total(counts.subarray(Math.round(PAPER_BESIDE.step * Math.min(contrast, wallContrast)))) >=
    PAPER_BESIDE.share * total(counts)
  );
}

function total(counts: Int32Array): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** By label: the farthest that any of a region's pixels lies from paper. */
export function depthsOf(ink: Components): Float32Array {
  const distances = distancesTo(complement(ink.raster));
  const depths = new Float32Array(ink.regions.length + 1);
  ink.forEachRun((from, to, label) => {
    for (let at = from; at < to; at++) depths[label] = Math.max(depths[label], distances[at] / FIFTHS);
  });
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
  forEachRun(ink, wholeOf(ink), Math.floor(thickness / 2), (from, to, step) => {
    runs++;
    if ((to - from) / step <= WIDEST_PENCIL * thickness + 1) short++;
  });
  if (short < LEAST_PENCIL * runs) return null;
  // An opening leaves the walls, and takes away all that is thinner.
  const radius = (WIDEST_PENCIL * thickness) / 2 + RAGGEDNESS;
  return without(ink, dilation(erosion(ink, radius), radius + 1));
}
