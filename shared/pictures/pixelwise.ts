// What is done to each pixel on its own. It takes four pixels at a time, as the bytes of one number ("SWAR").
// Each loop is a function of its own. V8 compiles a long loop while it runs, and again if anything follows it.
import { bytesOf, type Raster } from './raster';

const EVEN_BYTES = 0x00ff_00ff;
const TOP_BITS = 0x8080_8080 | 0;
const EACH_BYTE = 0x0101_0101;

/** A copy of a raster, and its pixels by fours. The last four may run past the end. */
function copyOf({ width, height, data }: Raster): [Raster, Int32Array] {
  const fours = new Int32Array(Math.ceil(data.length / 4));
  const copy = new Uint8Array(fours.buffer, 0, data.length);
  copy.set(data);
  return [{ width, height, data: copy }, fours];
}

export function negated(raster: Raster): Raster {
  const [result, fours] = copyOf(raster);
  negate(fours);
  return result;
}

function negate(fours: Int32Array): void {
  for (let at = 0; at < fours.length; at++) fours[at] = ~fours[at];
}

/** 1 where the raster holds at least `least`, which is from 1 to 255, and 0 elsewhere. */
export function thresholded(raster: Raster, least: number): Raster {
  return twoToned(raster, least, 0, 1);
}

export function complement(raster: Raster): Raster {
  return twoToned(raster, 1, 1, 0);
}

/** 255 wherever the mask is set. */
export function brightened(mask: Raster): Raster {
  return twoToned(mask, 1, 0, 255);
}

function twoToned(raster: Raster, least: number, below: number, above: number): Raster {
  const [result, fours] = copyOf(raster);
  split(fours, (256 - least) * 0x0001_0001, Math.imul(below, EACH_BYTE), below ^ above);
  return result;
}

function split(fours: Int32Array, lift: number, below: number, change: number): void {
  for (let at = 0; at < fours.length; at++) fours[at] = below ^ Math.imul(atLeast(fours[at], lift), change);
}

/** 1 in each byte that is large enough to carry into the byte above, once `lift` is added to every other byte. */
function atLeast(four: number, lift: number): number {
  const even = (four & 0x00ff_00ff) + lift;
  const odd = ((four >> 8) & 0x00ff_00ff) + lift;
  return ((even >> 8) & 0x0001_0001) | (odd & 0x0100_0100);
}

/** The raster with 0 wherever the mask is set. */
export function without(raster: Raster, mask: Raster): Raster {
  const [result, fours] = copyOf(raster);
  const whole = mask.data.length >> 2;
  clearWhere(fours, bytesOf(mask.data), whole);
  for (let at = 4 * whole; at < mask.data.length; at++) if (mask.data[at] !== 0) result.data[at] = 0;
  return result;
}

function clearWhere(fours: Int32Array, mask: DataView, count: number): void {
  for (let at = 0; at < count; at++) fours[at] &= ~Math.imul(atLeast(mask.getInt32(4 * at, true), 0x00ff_00ff), 255);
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
