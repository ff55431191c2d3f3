// Mathematical morphology: by a square on grey pictures, and by a disc on masks. Every reach is in pixels.

import { Components } from './components';
import { distancesTo, FIFTHS, within } from './distances';
import { binomialOf, brighterOf, complement, negated } from './pixelwise';
import { bytesOf, newRaster, type Raster } from './raster';
import { touchesEdge } from './region';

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
  return newRaster(raster, data);
}

/** The last four pixels may overlap those before them, so that none is left over. */
function nextFour(at: number, last: number): number {
  return at < last && at + 4 > last ? last : at + 4;
}

function brightestOfThree(before: Uint8Array, step: number): Uint8Array {
  const data = before.slice();
  const [from, to] = [bytesOf(before), bytesOf(data)];
  for (let at = step, last = data.length - step - 4; at <= last; at = nextFour(at, last))
    to.setInt32(at, brighterOf(brighterOf(from.getInt32(at - step), from.getInt32(at)), from.getInt32(at + step)));
  return data;
}

/** A binomial blur over three pixels each way. */
export function smoothed(raster: Raster): Raster {
  return newRaster(raster, meanOfThree(meanOfThree(raster.data, 1), raster.width));
}

function meanOfThree(before: Uint8Array, step: number): Uint8Array {
  const data = before.slice();
  const [from, to] = [bytesOf(before), bytesOf(data)];
  for (let at = step, last = data.length - step - 4; at <= last; at = nextFour(at, last))
    to.setInt32(at, binomialOf(from.getInt32(at - step), from.getInt32(at), from.getInt32(at + step)));
  return data;
}

/** With `across`, the mask grows over those pixels alone. */
export function dilation(mask: Raster, reach: number, across?: Raster): Raster {
  return newRaster(mask, within(distancesTo(mask, across), Math.floor(reach * FIFTHS)));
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
  const blanks = new Components(complement(mask), false);
  return blanks.mask([1, ...blanks.regions.map((blank) => Number(!touchesEdge(blank, mask)))]);
}
