import type { Box } from '../drawing/drawing';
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
  if (!(x >= 0 && y >= 0 && x <= width && y <= height)) return 0;
  const across = Math.min(width - 1.001, Math.max(0, x - 0.5));
  const down = Math.min(height - 1.001, Math.max(0, y - 0.5));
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

/** How far each pixel is from the nearest that is not 0, to within a few percent. */
export function distancesTo({ width, height, data }: Raster): Uint16Array {
  const distances = new Uint16Array(data.length);
  for (let at = 0; at < data.length; at++) distances[at] = data[at] ? 0 : 60_000;
  sweep(distances, width, height, 1);
  sweep(distances, width, height, -1);
  return distances;
}

function sweep(distances: Uint16Array, width: number, height: number, way: number): void {
  for (let row = 0; row < height; row++) {
    let at = way > 0 ? row * width : (height - row) * width - 1;
    let before = 60_000;
    for (let col = 0; col < width; col++, at += way) {
      let least = Math.min(distances[at], before + 5);
      if (row > 0) {
        const above = at - way * width;
        least = Math.min(least, distances[above] + 5);
        if (col > 0) least = Math.min(least, distances[above - way] + 7);
        if (col < width - 1) least = Math.min(least, distances[above + way] + 7);
      }
      distances[at] = before = least;
    }
  }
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

/** Groups the pixels that touch and hold the same value, other than 0. */
export function regionsOf({ width, height, data }: Raster, joinsCorners: boolean): Labelled {
  const labels = new Int32Array(data.length);
  const regions: Region[] = [];
  const stack = new Stack();
  const reach = joinsCorners ? 1 : 0;

  /** Takes the whole run of a row at once, and notes where runs begin above and below it. */
  function fillRun(region: Region, seed: number): void {
    const { value } = region;
    const y = (seed / width) | 0;
    const first = y * width;
    let [from, to] = [seed, seed + 1];
    while (from > first && data[from - 1] === value) from--;
    while (to < first + width && data[to] === value) to++;
    labels.fill(regions.length, from, to);
    const length = to - from;
    region.area += length;
    region.sumX += length * ((from + to) / 2 - first);
    region.sumY += length * (y + 0.5);
    region.left = Math.min(region.left, from - first);
    region.right = Math.max(region.right, to - first);
    region.top = Math.min(region.top, y);
    region.bottom = Math.max(region.bottom, y + 1);
    let perimeter = 2 + 2 * length;
    for (let step = y > 0 ? -width : width; step <= (y < height - 1 ? width : -width); step += 2 * width) {
      const end = Math.min(first + width, to + reach);
      for (let at = Math.max(first, from - reach), wasIn = false; at < end; at++) {
        const isIn = data[at + step] === value;
        if (isIn && at >= from && at < to) perimeter--;
        if (isIn && !wasIn && labels[at + step] === 0) stack.add(at + step);
        wasIn = isIn;
      }
    }
    region.perimeter += perimeter;
  }

  for (let seed = 0; seed < data.length; seed++) {
    if (data[seed] === 0 || labels[seed] !== 0) continue;
    const region = {
      area: 0,
      perimeter: 0,
      left: width,
      top: height,
      right: 0,
      bottom: 0,
      sumX: 0,
      sumY: 0,
      value: data[seed],
    };
    regions.push(region);
    for (stack.add(seed); stack.size > 0; ) {
      const at = stack.items[--stack.size];
      if (labels[at] === 0) fillRun(region, at);
    }
  }
  return { labels, regions };
}

/** Gives each pixel the value that is listed for its label. */
export function maskBy(extent: Extent, labels: Int32Array, values: number[]): Raster {
  const [mask, byLabel] = [newRaster(extent), Uint8Array.from(values)];
  for (let at = 0; at < labels.length; at++) mask.data[at] = byLabel[labels[at]];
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
