// Finds the lines that the walls of a straightened maze lie on.

import type { Matrix } from '../formats/placement';
import { areBlocks } from './find-walls';
import { percentile } from './raster';
import type { Warped } from './warped';

export interface GridLines {
  /** The middles of the walls, evenly filled in where no wall shows one. */
  places: number[];
  thickness: number;
  /** The usual distance between two lines that walls show. */
  spacing: number;
  /** The share of the walls' edges that lie on a line. */
  fit: number;
}

export interface FittedGrid {
  across: GridLines;
  down: GridLines;
  /** The squares' middles, on the straightened maze. Thin walls lie at the even ones. */
  xs: number[];
  ys: number[];
  /** From there to the image. */
  matrix: Matrix;
}

/** Walls at least this share of their spacing are as wide as corridors: the maze is made of blocks. */
const BLOCKY = 0.42;

/** How far from a line a wall's middle may lie: a share of the spacing, but no less than so many pixels. */
const ON_LINE = { share: 0.13, pixels: 1.2 };

// In thicknesses of a wall.
/** The runs of ink that cross a wall, and so measure it. A longer one goes along it. */
const CROSSING = [0.5, 1.6];
/** A shorter run is a speck, and has no vote. */
const SHORTEST_VOTER = 0.3;
/** A run goes along a wall if it is this long, and this share of the pitch too: a heavy border is only crossed. */
const ALONG = { thicknesses: 1.5, ofPitch: 0.45 };
/** Two lines lie at least this share of the pitch apart or, among blocks, this share of a block. */
const NEAREST = { ofPitch: 0.42, ofBlock: 0.6 };
/** Of the pitch: how far apart the votes for one line may lie, as a pen wanders. */
const VOTE_SPREAD = 0.06;
/** In corridor widths: how much wall must vote for a line. */
const LEAST_SUPPORT = 0.7;
/** Two lines could be any two strokes. */
export const FEWEST_LINES = 3;

// As shares of a usual line's votes.
/** In a large maze, stray marks add up to a line as faint as this. */
const STRAY_LINE = 0.06;
/** A letter in a corridor, or a wall that stops short, makes a line as weak as this halfway between two true ones. */
const WEAK_LINE = 0.2;
/** In least distances between lines: the room that such a weak line needs. */
const ROOM_FOR_WEAK = 1.4;

/** A missed line doubles a gap, so the spacing is first guessed from the shorter gaps: at this quantile. */
const SHORT_GAP = 0.25;
/** In such guesses: the gaps that lack no line. */
const SINGLE_GAP = [0.7, 1.45];
/** Of the spacing. Walls as thick as this show a line at every square, and thinner ones at every other. */
const FULL_BLOCK = 0.78;
/** Of a unit: how far a gap may be from a whole number of them. */
const MISFIT = 0.3;
/** A page that is bent may have so many such gaps, and this share of its lines more. */
const MOST_MISFITS = { always: 2, share: 0.1 };

interface Edges {
  /** Where each run of ink begins and ends. */
  starts: number[];
  ends: number[];
}

/** How many scans cross each cell, and the most that cross a maze. */
const SCANS = { aCell: 5, most: 400 };

function edgesOf(flat: Warped, threshold: number, isAcross: boolean, scanSpacing: number): Edges {
  const edges: Edges = { starts: [], ends: [] };
  for (let scan = 0; scan < (isAcross ? flat.height : flat.width); scan += scanSpacing)
    addEdges(flat, threshold, isAcross, scan + 0.5, edges);
  return edges;
}

/** The middle of each run of ink that one scan crosses. */
export function crossingsOf(flat: Warped, threshold: number, isAcross: boolean, scan: number): number[] {
  const edges: Edges = { starts: [], ends: [] };
  addEdges(flat, threshold, isAcross, scan, edges);
  return edges.starts.map((start, run) => (start + edges.ends[run]) / 2);
}

function addEdges(flat: Warped, threshold: number, isAcross: boolean, scan: number, { starts, ends }: Edges): void {
  const tones = flat.along(isAcross, scan);
  const places = new Float64Array(tones.length);
  const count = passesIn(tones, threshold, places);
  for (let edge = 0; edge < count; edge += 2) {
    starts.push(places[edge]);
    ends.push(places[edge + 1]);
  }
}

/** Lists where the tones pass the threshold, up and down in turn. Returns how many places that makes. */
function passesIn(tones: Float64Array, threshold: number, places: Float64Array): number {
  let count = 0;
  for (let at = 1; at < tones.length; at++) {
    const before = tones[at - 1];
    const tone = tones[at];
    places[count] = at - 1.5 + (threshold - before) / (tone - before);
    count += tone >= threshold !== before >= threshold ? 1 : 0;
  }
  return count;
}

/** `corridor` and `thickness` are rough. */
export function gridLinesOf(
  flat: Warped,
  threshold: number,
  isAcross: boolean,
  corridor: number,
  roughThickness: number,
): GridLines | null {
  const breadth = isAcross ? flat.height : flat.width;
  const scanSpacing = Math.floor(Math.max(1, (corridor + roughThickness) / SCANS.aCell, breadth / SCANS.most));
  const { starts, ends } = edgesOf(flat, threshold, isAcross, scanSpacing);
  const crossings = starts.map((start, run) => ends[run] - start);
  const thickness =
    percentile(
      crossings.filter((length) => length > CROSSING[0] * roughThickness && length < CROSSING[1] * roughThickness + 1),
      0.5,
    ) || roughThickness;

  // Each edge of a wall votes for the middle that it implies. A wall that is merely crossed votes for its own,
  // even if it is a heavier one, as the border often is.
  const pitch = corridor + thickness;
  const longestCrossing = Math.max(ALONG.thicknesses * thickness + 1, ALONG.ofPitch * pitch);
  const votes: number[] = [];
  for (let run = 0; run < starts.length; run++) {
    const middle = (starts[run] + ends[run]) / 2;
    if (crossings[run] >= longestCrossing) votes.push(starts[run] + thickness / 2, ends[run] - thickness / 2);
    else if (crossings[run] >= SHORTEST_VOTER * thickness) votes.push(middle, middle);
  }
  const nearest = Math.min(
    NEAREST.ofPitch * pitch,
    areBlocks(thickness, corridor) ? NEAREST.ofBlock * thickness : Number.POSITIVE_INFINITY,
  );
  const peaks = peaksOf(
    votes,
    isAcross ? flat.width : flat.height,
    Math.max(1, VOTE_SPREAD * pitch),
    nearest,
    (LEAST_SUPPORT * corridor) / scanSpacing,
  );
  if (peaks.length < FEWEST_LINES) return null;

  const gaps = peaks.slice(1).map((place, index) => place - peaks[index]);
  const rough = percentile(gaps, SHORT_GAP);
  const spacing = percentile(
    gaps.filter((gap) => gap > SINGLE_GAP[0] * rough && gap < SINGLE_GAP[1] * rough),
    0.5,
  );
  const tolerance = toleranceFor(spacing);
  const isNear = new Uint8Array(4 * (isAcross ? flat.width : flat.height));
  for (const peak of peaks) isNear.fill(1, Math.max(0, 4 * (peak - tolerance)), 4 * (peak + tolerance) + 1);
  const fit = votes.reduce((sum, vote) => sum + (isNear[Math.floor(4 * vote)] ?? 0), 0) / votes.length;
  return { places: peaks, thickness, spacing, fit };
}

export function toleranceFor(spacing: number): number {
  return Math.max(ON_LINE.pixels, ON_LINE.share * spacing);
}

/** The places where at least `fewest` votes gather, none within `nearest` of a stronger one. */
function peaksOf(votes: number[], length: number, reach: number, nearest: number, fewest: number): number[] {
  const BINS = 2;
  const [counts, sums] = [0, 1].map(() => new Float64Array(BINS * length));
  for (const vote of votes) {
    const bin = Math.min(counts.length - 1, Math.max(0, Math.floor(BINS * vote)));
    counts[bin]++;
    sums[bin] += vote;
  }
  const total = (bins: Float64Array, middle: number): number => {
    const last = Math.min(bins.length - 1, middle + BINS * reach);
    let sum = 0;
    for (let bin = Math.max(0, Math.ceil(middle - BINS * reach)); bin <= last; bin++) sum += bins[bin];
    return sum;
  };
  const weights = counts.map((_, bin) => total(counts, bin));
  const peaks: number[] = [];
  const isTaken = new Uint8Array(counts.length);
  const candidates = [...weights.keys()]
    .filter((bin) => weights[bin] >= fewest)
    .sort((one, other) => weights[other] - weights[one]);
  const found: number[] = [];
  for (const bin of candidates) {
    if (isTaken[bin]) continue;
    const share = weights[bin] / (found[found.length >> 1] ?? 0);
    if (share < STRAY_LINE) break;
    const place = total(sums, bin) / weights[bin];
    if (share < WEAK_LINE && peaks.some((peak) => Math.abs(peak - place) < ROOM_FOR_WEAK * nearest)) continue;
    peaks.push(place);
    found.push(weights[bin]);
    isTaken.fill(1, Math.max(0, BINS * (place - nearest)), BINS * (place + nearest) + 1);
  }
  return peaks.sort((one, other) => one - other);
}

export function isBlocky({ thickness, spacing }: GridLines): boolean {
  return thickness >= BLOCKY * spacing;
}

/** The side of a block, where walls show a line at every square or at every other. */
export function blockSizeOf({ thickness, spacing }: GridLines): number {
  return thickness > FULL_BLOCK * spacing ? spacing : spacing / 2;
}

/** Puts lines `unit` apart into the gaps, and drops one that crowds another. Null if the gaps are no multiples of it. */
export function filledIn(places: number[], unit: number): number[] | null {
  const lines = [places[0]];
  let misfits = 0;
  for (const place of places.slice(1)) {
    const last = lines[lines.length - 1];
    const count = Math.round((place - last) / unit);
    if (Math.abs((place - last) / unit - count) > MISFIT) misfits++;
    for (let index = 1; index <= count; index++) lines.push(last + ((place - last) * index) / count);
  }
  return misfits > MOST_MISFITS.always + MOST_MISFITS.share * places.length ? null : lines;
}
