// Mathematical morphology: by a square on grey pictures, and by a disc on masks. Every reach is in pixels.
import { distancesTo, FIFTHS, greater, maskBy, type Raster, type Region, regionsOf } from './raster';

export function negated({ width, height, data: values }: Raster): Raster {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = values[at] ^ 255;
  return { width, height, data };
}

/** `set` where the raster holds at least `least`, and 0 elsewhere. */
export function thresholded({ width, height, data: values }: Raster, least: number, set: number = 1): Raster {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = ((least - 1 - values[at]) >> 31) & set;
  return { width, height, data };
}

export function complement({ width, height, data: values }: Raster): Raster {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = (values[at] - 1) >>> 31;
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

/** The raster with 0 wherever the mask is set. */
export function without({ width, height, data: values }: Raster, { data: mask }: Raster): Raster {
  const data = new Uint8Array(values.length);
  for (let at = 0; at < data.length; at++) data[at] = values[at] & ((mask[at] - 1) >> 31);
  return { width, height, data };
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
