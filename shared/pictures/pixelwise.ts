// What is done to each pixel on its own. It takes four pixels at a time, as the bytes of one number ("SWAR").
import type { Raster } from './raster';

const EVEN_BYTES = 0x00ff_00ff;
const TOP_BITS = 0x8080_8080 | 0;

/** A copy of a raster, and its pixels by fours. The last four may run past the end. */
function copyOf({ width, height, data }: Raster): [Raster, Int32Array] {
  const fours = new Int32Array(Math.ceil(data.length / 4));
  const copy = new Uint8Array(fours.buffer, 0, data.length);
  copy.set(data);
  return [{ width, height, data: copy }, fours];
}

/** 1 in each byte that was 0, and 0 in the others. */
function zerosOf(four: number): number {
  return (~(((four & 0x7f7f_7f7f) + 0x7f7f_7f7f) | four) >>> 7) & 0x0101_0101;
}

export function negated(raster: Raster): Raster {
  const [result, fours] = copyOf(raster);
  for (let at = 0; at < fours.length; at++) fours[at] = ~fours[at];
  return result;
}

export function complement(raster: Raster): Raster {
  const [result, fours] = copyOf(raster);
  for (let at = 0; at < fours.length; at++) fours[at] = zerosOf(fours[at]);
  return result;
}

/** 255 wherever the mask is set. */
export function brightened(mask: Raster): Raster {
  const [result, fours] = copyOf(mask);
  for (let at = 0; at < fours.length; at++) fours[at] = ~Math.imul(zerosOf(fours[at]), 255);
  return result;
}

/** The raster with 0 wherever the mask is set. */
export function without(raster: Raster, mask: Raster): Raster {
  const [result, fours] = copyOf(mask);
  const [, values] = copyOf(raster);
  for (let at = 0; at < fours.length; at++) fours[at] = values[at] & Math.imul(zerosOf(fours[at]), 255);
  return result;
}

/** 1 where the raster holds at least `least`, which is from 1 to 255, and 0 elsewhere. */
export function thresholded(raster: Raster, least: number): Raster {
  const [result, fours] = copyOf(raster);
  // With this added to every other byte, those that are large enough carry into the byte above.
  const lift = (256 - least) * 0x0001_0001;
  for (let at = 0; at < fours.length; at++) {
    const even = (fours[at] & EVEN_BYTES) + lift;
    const odd = ((fours[at] >> 8) & EVEN_BYTES) + lift;
    fours[at] = ((even >> 8) & 0x0001_0001) | (odd & 0x0100_0100);
  }
  return result;
}

/** The greater of each pair of bytes. */
export function brighterOf(one: number, other: number): number {
  // Where the top bits differ they decide, and elsewhere a subtraction of the lower seven does.
  const lowerIsGreater = ((one | TOP_BITS) - (other & ~TOP_BITS)) | 0;
  const isGreater = ((one & ~other) | (~(one ^ other) & lowerIsGreater)) & TOP_BITS;
  const mask = Math.imul(isGreater >>> 7, 255);
  return (one & mask) | (other & ~mask);
}

/** The mean of each three bytes, with the middle one counted twice. */
export function binomialOf(before: number, middle: number, after: number): number {
  return binomialOfEven(before, middle, after) | (binomialOfEven(before >> 8, middle >> 8, after >> 8) << 8);
}

function binomialOfEven(before: number, middle: number, after: number): number {
  return (((before & EVEN_BYTES) + 2 * (middle & EVEN_BYTES) + (after & EVEN_BYTES) + 0x0002_0002) >> 2) & EVEN_BYTES;
}
