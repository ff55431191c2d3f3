// Connected components, found and kept as runs along the rows. A drawing has far fewer runs than pixels.

import { DisjointSets } from '../structures/disjoint-sets';
import { Stack } from '../structures/stack';
import { bytesOf, newRaster, type Raster } from './raster';
import type { Region } from './region';

/** Each run's first pixel, and the one past its last. */
export interface Runs {
  starts: Int32Array;
  ends: Int32Array;
}

/** The runs of one value other than 0, in reading order. None goes on into the next row. */
export function runsOf({ width, height, data }: Raster): Runs {
  const bytes = bytesOf(data);
  const [starts, ends] = [new Stack(), new Stack()];
  for (let y = 0; y < height; y++)
    ends.size = starts.size = addRuns(bytes, y * width, width, starts.reserve(width), ends.reserve(width), ends.size);
  return { starts: starts.view(), ends: ends.view() };
}

/** Adds a row's runs to the `count` so far, and returns the new count. */
function addRuns(
  bytes: DataView,
  first: number,
  width: number,
  starts: Int32Array,
  ends: Int32Array,
  count: number,
): number {
  let run = count;
  for (let at = first, rowEnd = first + width; at < rowEnd; ) {
    starts[run] = at;
    const value = bytes.getUint8(at++);
    const fourTimes = Math.imul(value, 0x0101_0101);
    while (at + 4 <= rowEnd && bytes.getInt32(at) === fourTimes) at += 4;
    while (at < rowEnd && bytes.getUint8(at) === value) at++;
    ends[run] = at;
    // A run of 0 is written over by the next.
    run += value === 0 ? 0 : 1;
  }
  return run;
}

/** The regions of pixels that hold the same value, other than 0. A region's label is its index plus 1. */
export class Components {
  readonly regions: Region[] = [];
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  /** Of each run. */
  private readonly labels: Int32Array;

  constructor(
    readonly raster: Raster,
    joinsCorners: boolean,
  ) {
    ({ starts: this.starts, ends: this.ends } = runsOf(raster));
    const { length } = this.starts;
    this.labels = new Int32Array(length);
    const sets = new DisjointSets(length);
    const shared = new Int32Array(length);
    this.join(sets, shared, joinsCorners ? 1 : 0);
    for (let run = 0; run < length; run++) this.measure(run, sets.rootOf(run), shared[run]);
  }

  /** 0 where the raster holds 0. */
  labelAt(pixel: number): number {
    return this.raster.data[pixel] ? this.labels[this.firstRunPast(pixel)] : 0;
  }

  /** For a pixel that is not 0. */
  regionAt(pixel: number): Region {
    return this.regions[this.labelAt(pixel) - 1];
  }

  /** In reading order, from the row `top` to just above `bottom`. */
  forEachRun(
    each: (from: number, to: number, label: number) => void,
    top: number = 0,
    bottom: number = this.raster.height,
  ): void {
    const { starts, ends, labels } = this;
    const last = this.firstRunPast(bottom * this.raster.width);
    for (let run = this.firstRunPast(top * this.raster.width); run < last; run++)
      each(starts[run], ends[run], labels[run]);
  }

  /** Gives each pixel the value that is listed for its label. */
  mask(values: number[]): Raster {
    const { starts, ends, labels } = this;
    const mask = newRaster(this.raster);
    const byLabel = new Uint8Array(values);
    if (values[0] !== 0) mask.data.fill(values[0]);
    for (let run = 0; run < labels.length; run++)
      if (byLabel[labels[run]] !== byLabel[0]) fillRun(mask.data, starts[run], ends[run], byLabel[labels[run]]);
    return mask;
  }

  /** 1 on one region. */
  maskOf(label: number): Raster {
    return this.mask([0, ...this.regions.map((_, index) => Number(index + 1 === label))]);
  }

  /** For each region, the first of its pixels at which `values` is greatest. */
  peaksOf(values: Uint8Array | Uint16Array): number[] {
    const peaks = this.regions.map(() => -1);
    this.forEachRun((from, to, label) => {
      for (let at = from; at < to; at++)
        if (peaks[label - 1] < 0 || values[at] > values[peaks[label - 1]]) peaks[label - 1] = at;
    });
    return peaks;
  }

  /** Every pixel's label, for a stage that asks for most of them. */
  labelImage(): Int32Array {
    const image = new Int32Array(this.raster.data.length);
    this.forEachRun((from, to, label) => image.fill(label, from, to));
    return image;
  }

  /** By binary search: the run that holds a pixel, or else the next. */
  private firstRunPast(pixel: number): number {
    let low = 0;
    let high = this.ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] > pixel) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Connects each run with its like in the row above, and notes in `shared` how long a side it has in common with them. */
  private join(sets: DisjointSets, shared: Int32Array, reach: number): void {
    const { starts, ends } = this;
    const { width, data } = this.raster;
    for (let run = 0, first = 0; run < starts.length; run++) {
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
  }

  /** Adds a run to its region. A set's root is its first run, so that one has its label already. */
  private measure(run: number, root: number, shared: number): void {
    const { regions, labels } = this;
    const from = this.starts[run];
    const length = this.ends[run] - from;
    const x = from % this.raster.width;
    const y = (from - x) / this.raster.width;
    const value = this.raster.data[from];
    if (root === run)
      regions.push({ area: 0, perimeter: 0, left: x, top: y, right: 0, bottom: 0, sumX: 0, sumY: 0, value });
    labels[run] = root === run ? regions.length : labels[root];
    const region = regions[labels[run] - 1];
    region.area += length;
    region.perimeter += 2 * (1 + length - shared);
    region.sumX += length * (x + 0.5 * length);
    region.sumY += length * (y + 0.5);
    region.left = Math.min(region.left, x);
    region.right = Math.max(region.right, x + length);
    region.bottom = y + 1;
  }
}

/** Most runs are so short that a call to `fill` would take longer. */
function fillRun(data: Uint8Array, from: number, to: number, value: number): void {
  for (let at = from; at < to; at++) data[at] = value;
}
