// The 5-7 chamfer distance transform.
import { runsOf } from './components';
import { complement } from './pixelwise';
import type { Raster } from './raster';

/** `distancesTo` counts in fifths of a pixel. */
export const FIFTHS = 5;
const DIAGONAL = 7;
/** Farther than any pixel is from another, and within 16 bits. */
const FAR = 60_000;

/**
 * How far each pixel is from the nearest that is not 0, to within a few percent. With `across`, which must be 0 wherever
 * the mask is not, distances spread over its set pixels alone, and all others stay far.
 */
export function distancesTo(mask: Raster, across: Raster = complement(mask)): Uint16Array {
  const { width } = mask;
  const distances = new Uint16Array(mask.data.length).fill(FAR);
  const sources = runsOf(mask);
  for (let run = 0; run < sources.starts.length; run++) clear(distances, sources.starts[run], sources.ends[run]);
  const { starts, ends } = runsOf(across);
  for (let run = 0; run < starts.length; run++) sweep(distances, width, starts[run], ends[run] - starts[run], 1);
  for (let run = starts.length - 1; run >= 0; run--)
    sweep(distances, width, ends[run] - 1, ends[run] - starts[run], -1);
  return distances;
}

function clear(distances: Uint16Array, from: number, to: number): void {
  for (let at = from; at < to; at++) distances[at] = 0;
}

/** Carries the distances along a run, one way, and in from the row that was swept before. */
function sweep(distances: Uint16Array, width: number, first: number, length: number, way: number): void {
  // How many pixels of its row lie behind the run, and ahead of its first.
  const col = way > 0 ? first % width : width - 1 - (first % width);
  const room = width - 1 - col;
  // The first row has none before it, and looks at itself.
  const isFirstRow = way > 0 ? first < width : first >= distances.length - width;
  const back = isFirstRow ? 0 : -way * width;
  // The three pixels of the row before are carried along, so that each is loaded once.
  let nearest = col > 0 ? distances[first - way] : FAR;
  let behind = col > 0 ? distances[first + back - way] : FAR;
  let above = distances[first + back];
  for (let done = 0, at = first; done < length; done++, at += way) {
    const ahead = done < room ? distances[at + back + way] : FAR;
    nearest += FIFTHS;
    if (distances[at] < nearest) nearest = distances[at];
    if (above + FIFTHS < nearest) nearest = above + FIFTHS;
    if (behind + DIAGONAL < nearest) nearest = behind + DIAGONAL;
    if (ahead + DIAGONAL < nearest) nearest = ahead + DIAGONAL;
    distances[at] = nearest;
    behind = above;
    above = ahead;
  }
}

/** 1 where a distance is at most `most`. */
export function within(distances: Uint16Array, most: number): Uint8Array {
  const data = new Uint8Array(distances.length);

  for (let at = 0; at < data.length; at++) data[at] = (distances[at] - most - 1) >>> 31;
  return data;
}
