// Mathematical morphology: by a square on grey pictures, and by a disc on masks. Every reach is in pixels.
import { distancesTo, FIFTHS, greater, maskBy, type Raster, type Region, regionsOf } from './raster';

// The simplest passes take four pixels at a time, as the bytes of one number.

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

/** The raster with 0 wherever the mask is set. */
export function without(raster: Raster, mask: Raster): Raster {
  const [result, fours] = copyOf(mask);
  const [, values] = copyOf(raster);
  for (let at = 0; at < fours.length; at++) fours[at] = values[at] & Math.imul(zerosOf(fours[at]), 255);
  return result;
}

/** `set` where the raster holds at least `least`, and 0 elsewhere. */
export function thresholded({ width, height, data: values }: Raster, least: number, set: number = 1): Raster {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = ((least - 1 - values[at]) >> 31) & set;
  return { width, height, data };
}

/** Takes away all that is dark and narrower than twice the reach. */
export function greyClosing(grey: Raster, reach: number): Raster {
  return negated(greyDilation(negated(greyDilation(grey, reach)), reach));
}

/** Each pixel becomes the brightest within reach. Every pass nearly triples the reach so far. */
function greyDilation(raster: Raster, reach: number): Raster {
  let { data } = raster;
  for (const unit of [1, raster.width]) {
    for (let done = 0, by = 1; done < reach; done += by, by = Math.min(2 * done + 1, reach - done))
      data = brightestOfThree(data, by * unit);
  }
  return { ...raster, data };
}

function brightestOfThree(before: Uint8Array, step: number): Uint8Array {
  const data = before.slice();
  for (let at = step; at < data.length - step; at++)
    data[at] = greater(greater(before[at - step], before[at]), before[at + step]);
  return data;
}

/** A binomial blur over three pixels each way. */
export function smoothed(raster: Raster): Raster {
  let { data } = raster;
  for (const step of [1, raster.width]) {
    const before = data;
    data = before.slice();
    for (let at = step; at < data.length - step; at++)
      data[at] = (before[at - step] + 2 * before[at] + before[at + step] + 2) >> 2;
  }
  return { ...raster, data };
}

export function dilation(mask: Raster, reach: number): Raster {
  return { width: mask.width, height: mask.height, data: within(distancesTo(mask), Math.floor(reach * FIFTHS)) };
}

/** 1 where a distance is at most `most`. */
export function within(distances: Uint16Array, most: number): Uint8Array {
  const data = new Uint8Array(distances.length);
  for (let at = 0; at < data.length; at++) data[at] = (distances[at] - most - 1) >>> 31;
  return data;
}

export function erosion(mask: Raster, reach: number): Raster {
  return complement(dilation(complement(mask), reach));
}

export function closing(mask: Raster, reach: number): Raster {
  return erosion(dilation(mask, reach), reach);
}

export function opening(mask: Raster, reach: number): Raster {
  return dilation(erosion(mask, reach), reach);
}

/** Sets all that the mask encloses. */
export function withHolesFilled(mask: Raster): Raster {
  const { labels, regions } = regionsOf(complement(mask), false);
  const isHole = ({ left, top, right, bottom }: Region): boolean =>
    left > 0 && top > 0 && right < mask.width && bottom < mask.height;
  return maskBy(mask, labels, [1, ...regions.map(isHole).map(Number)]);
}
