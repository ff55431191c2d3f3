import type { Box } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import type { GridMaze } from '../maze/maze';

export interface Extent {
  width: number;
  height: number;
}

export function wholeOf({ width, height }: Extent): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** Four bytes a pixel, as a canvas gives them. */
export interface Rgba extends Extent {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** One byte a pixel. */
export interface Raster extends Extent {
  data: Uint8Array;
}

// Make every picture with these two. One that is spread from another object has a hidden class of its own, and each
// loop that meets it is compiled again.

export function newRaster({ width, height }: Extent, data: Uint8Array = new Uint8Array(width * height)): Raster {
  return { width, height, data };
}

export function newRgba({ width, height }: Extent, data: Rgba['data']): Rgba {
  return { width, height, data };
}

/** It shares the maze's squares. */
export function rasterOf({ rows, cols, squares }: GridMaze): Raster {
  return newRaster({ width: cols, height: rows }, squares);
}

/** Each pixel as one number, with its red in the lowest byte. They share the image's memory. */
export function packedPixels({ data }: Rgba): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length >> 2);
}

/** For reading four pixels at a time, from any place. */
export function bytesOf(data: Uint8Array): DataView {
  return new DataView(data.buffer, data.byteOffset, data.length);
}

/** A copy in which all that is 0 in the mask has one colour. */
export function paintedOutside(image: Rgba, { data: mask }: Raster, [red, green, blue]: number[]): Rgba {
  const copy = newRgba(image, image.data.slice());
  const pixels = packedPixels(copy);
  const paint = red | (green << 8) | (blue << 16) | (255 << 24);
  for (let at = 0; at < mask.length; at++) if (mask[at] === 0) pixels[at] = paint;
  return copy;
}

/** Blends the four nearest pixels. Beyond the edge it is 0. */
export function sample({ width, height, data }: Raster, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x <= width && y <= height)) return 0;
  const across = Math.min(Math.max(0.5, x), width - 0.501) - 0.5;
  const down = Math.min(Math.max(0.5, y), height - 0.501) - 0.5;
  const at = (down | 0) * width + (across | 0);
  const right = across - (across | 0);
  const upper = data[at] + (data[at + 1] - data[at]) * right;
  const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * right;
  return upper + (lower - upper) * (down - (down | 0));
}

/** Whether a mask is set anywhere within so many pixels of a point. */
export function hasAnyWithin({ width, height, data }: Raster, { x, y }: Point, reach: number): boolean {
  for (let row = Math.max(0, Math.floor(y - reach)); row <= Math.min(height - 1, y + reach); row++) {
    const half = Math.sqrt(Math.max(0, reach ** 2 - (row - Math.floor(y)) ** 2));
    for (let col = Math.max(0, Math.floor(x - half)); col <= Math.min(width - 1, x + half); col++)
      if (data[row * width + col] !== 0) return true;
  }
  return false;
}

/** Its multiples spread samples evenly, and keep them out of step with any grid. */
export const GOLDEN_RATIO = 0.6180339887;

/** So many values give a percentile to within about a hundredth of their rank. */
const MOST_SORTED = 2500;

/** Of a long list, it is that of an even sample, unless it is the greatest. */
export function percentile(values: ArrayLike<number>, share: number): number {
  const all = new Float32Array(values);
  const some = all.length > MOST_SORTED && share < 1 ? sampleOf(all, MOST_SORTED) : all;
  return some.sort()[Math.floor((some.length - 1) * share)] ?? 0;
}

function sampleOf(values: Float32Array, count: number): Float32Array {
  const some = new Float32Array(count);
  for (let index = 0; index < count; index++)
    some[index] = values[Math.floor(((index * GOLDEN_RATIO) % 1) * values.length)];
  return some;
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
  const { left, top, right, bottom } = box;
  const edges = new Int32Array(Math.max(right - left, bottom - top) + 2);
  function scan(first: number, length: number, step: number): void {
    const count = edgesAlong(data, first | 0, length | 0, step | 0, edges);
    for (let edge = 0, before = -1; edge < count; before = edges[edge + 1], edge += 2)
      each(edges[edge], edges[edge + 1], step, before);
  }
  for (let y = top; y < bottom; y += spacing) scan(y * width + left, right - left, 1);
  for (let x = left; x < right; x += spacing) scan(top * width + x, bottom - top, width);
}

/** Lists where ink begins and ends along a line, in turn. Returns how many places that makes. */
function edgesAlong(mask: Uint8Array, first: number, length: number, step: number, edges: Int32Array): number {
  let count = 0;
  for (let done = 0, at = first; done <= length; done++, at += step) {
    const isInk = done < length && mask[at] !== 0 ? 1 : 0;
    edges[count] = at;
    count += isInk ^ (count & 1);
  }
  return count;
}
