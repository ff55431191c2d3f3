import type { Box } from '../drawing/drawing';
import { DisjointSets } from '../structures/disjoint-sets';
import { Stack } from '../structures/stack';

export interface Extent {
  width: number;
  height: number;
}

/** Four bytes a pixel, as a canvas gives them. */
export interface Rgba extends Extent {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** One byte a pixel. */
export interface Raster extends Extent {
  data: Uint8Array;
}

export function newRaster({ width, height }: Extent): Raster {
  return { width, height, data: new Uint8Array(width * height) };
}

/** Blends the four nearest pixels. Beyond the edge it is 0. */
export function sample({ width, height, data }: Raster, x: number, y: number): number {
  return x >= 0 && y >= 0 && x <= width && y <= height ? bilinear(data, width, height, x, y) : 0;
}

/** The same, for a point that is known to lie on the picture. */
export function bilinear(data: Uint8Array, width: number, height: number, x: number, y: number): number {
  const across = x < 0.5 ? 0 : x > width - 0.501 ? width - 1.001 : x - 0.5;
  const down = y < 0.5 ? 0 : y > height - 0.501 ? height - 1.001 : y - 0.5;
  const at = (down | 0) * width + (across | 0);
  const right = across - (across | 0);
  const upper = data[at] + (data[at + 1] - data[at]) * right;
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * right;
  return upper + (lower - upper) * (down - (down | 0));
}

export function percentile(values: ArrayLike<number>, share: number): number {
  return Float32Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

/** `distancesTo` counts in fifths of a pixel. */
export const FIFTHS = 5;
/** Farther than any pixel is from another, and within 16 bits. */
const FAR = 60_000;

/** How far each pixel is from the nearest that is not 0, to within a few percent. */
export function distancesTo({ width, height, data }: Raster): Uint16Array {
  const distances = new Uint16Array(data.length);
  for (let at = 0; at < data.length; at++) distances[at] = ((data[at] - 1) >> 31) & FAR;
  sweep(distances, width, height, 1);
  sweep(distances, width, height, -1);
  return distances;
}

/** One pass of the 5-7 chamfer distance transform. */
function sweep(distances: Uint16Array, width: number, height: number, way: number): void {
  for (let row = 0; row < height; row++) {
    let at = way > 0 ? row * width : (height - row) * width - 1;
    const back = way * width;
    // The three pixels of the row before are carried along, so that each is loaded once.
    let before = FAR;
    let behind = FAR;
    let above = row > 0 ? distances[at - back] : FAR;
    for (let left = width - 1; left >= 0; left--, at += way) {
      const ahead = row > 0 && left > 0 ? distances[at - back + way] : FAR;
      before = lesser(lesser(distances[at], above + 5), lesser(lesser(behind, ahead) + 7, before + 5));
      distances[at] = before;
      behind = above;
      above = ahead;
    }
  }
}

// These are in arithmetic, as a branch would be mispredicted along every edge, and on grain half the time.

export function lesser(one: number, other: number): number {
  return other + ((one - other) & ((one - other) >> 31));
}

export function greater(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> 31));
}

/** Calls back with the start and the end of each run of ink, along rows and then along columns. */
export function forEachRun(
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

export interface Labelled {
  /** Each pixel's region, as its index plus 1. */
  labels: Int32Array;
  regions: Region[];
}

/** Each run of one value other than 0 along a row, as its first pixel and the one past its last. */
function runsOf({ width, height, data }: Raster): { starts: Int32Array; ends: Int32Array; count: number } {
  const [starts, ends] = [new Stack(), new Stack()];
  for (let at = 0, rowEnd = width; rowEnd <= width * height; rowEnd += width) {
    while (at < rowEnd) {
      const from = at;
      const value = data[at];
      while (at < rowEnd && data[at] === value) at++;
      if (value === 0) continue;
      starts.add(from);
      ends.add(at);
    }
  }
  return { starts: starts.items, ends: ends.items, count: starts.size };
}

/** The connected components of pixels that hold the same value, other than 0. It joins runs, by union-find. */
export function regionsOf(raster: Raster, joinsCorners: boolean): Labelled {
  const { width, data } = raster;
  const { starts, ends, count } = runsOf(raster);
  const sets = new DisjointSets(count);
  const shared = new Int32Array(count);
  const reach = joinsCorners ? 1 : 0;
  for (let run = 0, first = 0; run < count; run++) {
    const rowAbove = starts[run] - (starts[run] % width) - width;
    const from = starts[run] - width;
    const to = ends[run] - width;
    while (ends[first] <= Math.max(rowAbove, from - reach)) first++;
    for (let other = first; starts[other] < Math.min(rowAbove + width, to + reach); other++) {
      if (data[starts[other]] !== data[starts[run]]) continue;
      sets.connect(run, other);
      shared[run] += Math.min(to, ends[other]) - Math.max(from, starts[other]);
    }
  }

  const labels = new Int32Array(data.length);
  const regions: Region[] = [];
  for (let run = 0; run < count; run++) {
    const from = starts[run];
    const length = ends[run] - from;
    const x = from % width;
    const y = (from - x) / width;
    // A set's root is its first run, so that one has its label already.
    const root = sets.rootOf(run);
    if (root === run)
      regions.push({
        area: 0,
        perimeter: 0,
        left: x,
        top: y,
        right: 0,
        bottom: 0,
        sumX: 0,
        sumY: 0,
        value: data[from],
      });
    const label = root === run ? regions.length : labels[starts[root]];
    for (let at = from; at < from + length; at++) labels[at] = label;
    const region = regions[label - 1];
    region.area += length;
    region.perimeter += 2 * (1 + length - shared[run]);
    region.sumX += length * (x + length / 2);
    region.sumY += length * (y + 0.5);
    region.left = Math.min(region.left, x);
    region.right = Math.max(region.right, x + length);
    region.bottom = y + 1;
  }
  return { labels, regions };
}

/** Gives each pixel the value that is listed for its label. */
export function maskBy(extent: Extent, labels: Int32Array, values: number[]): Raster {
  const mask = newRaster(extent);
  const { data } = mask;
  const byLabel = Uint8Array.from(values);
  for (let at = 0; at < labels.length; at++) data[at] = byLabel[labels[at]];
  return mask;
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
