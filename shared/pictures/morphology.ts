// Mathematical morphology: by a square on grey pictures, and by a disc on masks. Every reach is in pixels.

import { Components, runsOf } from './components';
import { discOf } from './distances';
import { binomialOf, brighterOf, complement, negated } from './pixelwise';
import { bytesOf, newRaster, type Raster } from './raster';
import { touchesEdge } from './region';

/** Takes away all that is dark and narrower than twice the reach. */
export function greyClosing(grey: Raster, reach: number): Raster {
  return negated(greyDilation(negated(greyDilation(grey, reach)), reach));
}

/** Each pixel becomes the brightest within reach. Every pass nearly triples the reach so far. */
function greyDilation(raster: Raster, reach: number): Raster {
  const steps: number[] = [];
  for (let done = 0, by = 1; done < reach; done += by, by = Math.min(2 * done + 1, reach - done)) steps.push(by);
  return inPasses(raster, steps, takeBrightest);
}

/** A binomial blur over three pixels each way. */
export function smoothed(raster: Raster): Raster {
  return inPasses(raster, [1], takeMean);
}

/** Makes each pixel, from `step` to `last`, of itself and the two that lie a step away. */
type Pass = (from: DataView, to: DataView, step: number, last: number) => void;

/** Takes each step along the rows, and then each down the columns. */
function inPasses(raster: Raster, steps: number[], pass: Pass): Raster {
  let [from, to] = [raster.data.slice(), new Uint8Array(raster.data.length)];
  for (const step of [...steps, ...steps.map((rows) => rows * raster.width)]) {
    to.set(from);
    pass(bytesOf(from), bytesOf(to), step, from.length - step - 4);
    [from, to] = [to, from];
  }
  return newRaster(raster, from);
}

/** The last four pixels may overlap those before them, so that none is left over. */
function nextFour(at: number, last: number): number {
  return at < last && at + 4 > last ? last : at + 4;
}

function takeBrightest(from: DataView, to: DataView, step: number, last: number): void {
  for (let at = step; at <= last; at = nextFour(at, last))
    to.setInt32(at, brighterOf(brighterOf(from.getInt32(at - step), from.getInt32(at)), from.getInt32(at + step)));
}

function takeMean(from: DataView, to: DataView, step: number, last: number): void {
  for (let at = step; at <= last; at = nextFour(at, last))
    to.setInt32(at, binomialOf(from.getInt32(at - step), from.getInt32(at), from.getInt32(at + step)));
}

/** Each run of the mask covers a stretch of every row within reach. A difference array adds those up. */
export function dilation(mask: Raster, reach: number): Raster {
  const { starts, ends } = runsOf(mask);
  const disc = discOf(reach);
  const changes = new Int16Array(mask.data.length + 1);
  for (let run = 0; run < starts.length; run++) cover(changes, mask.width, starts[run], ends[run], disc);
  const dilated = newRaster(mask);
  markCovered(changes, dilated.data);
  return dilated;
}

function cover(changes: Int16Array, width: number, from: number, to: number, disc: Int32Array): void {
  const left = from % width;
  const right = left + to - from;
  for (let row = 0, first = from - left - (disc.length >> 1) * width; row < disc.length; row++, first += width) {
    if (first < 0 || first + width >= changes.length) continue;
    changes[first + Math.max(0, left - disc[row])]++;
    changes[first + Math.min(width, right + disc[row])]--;
  }
}

function markCovered(changes: Int16Array, mask: Uint8Array): void {
  for (let at = 0, covers = 0; at < mask.length; at++) {
    covers = (covers + changes[at]) | 0;
    mask[at] = covers === 0 ? 0 : 1;
  }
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
