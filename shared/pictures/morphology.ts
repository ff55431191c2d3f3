// Mathematical morphology: by a square on grey pictures, and by a disc on masks. Every reach is in pixels.
import { distancesTo, FIFTHS, maskBy, newRaster, type Raster, type Region, regionsOf } from './raster';

export function negated(raster: Raster): Raster {
  const result = newRaster(raster);
  for (let at = 0; at < result.data.length; at++) result.data[at] = raster.data[at] ^ 255;
  return result;
}

/** 1 where the raster holds at least `least`. */
export function thresholded(raster: Raster, least: number): Raster {
  const mask = newRaster(raster);
  for (let at = 0; at < mask.data.length; at++) mask.data[at] = (least - 1 - raster.data[at]) >>> 31;
  return mask;
}

export function complement(mask: Raster): Raster {
  const result = newRaster(mask);
  for (let at = 0; at < result.data.length; at++) result.data[at] = (mask.data[at] - 1) >>> 31;
  return result;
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
    data[at] = larger(larger(before[at - step], before[at]), before[at + step]);
  return data;
}

/** In arithmetic, as on grain a branch would be mispredicted half the time. */
function larger(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> 31));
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
  const distances = distancesTo(mask);
  const result = newRaster(mask);
  for (let at = 0; at < distances.length; at++) result.data[at] = distances[at] <= reach * FIFTHS ? 1 : 0;
  return result;
}

export function erosion(mask: Raster, reach: number): Raster {
  return complement(dilation(complement(mask), reach));
}

/** The raster with 0 wherever the mask is set. */
export function without(raster: Raster, mask: Raster): Raster {
  const result = newRaster(raster);
  for (let at = 0; at < result.data.length; at++) result.data[at] = mask.data[at] === 0 ? raster.data[at] : 0;
  return result;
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
