// The 5-7 chamfer distance transform.
import { runsOf } from './components';
import { complement } from './pixelwise';
import type { Raster } from './raster';

/** `distancesTo` counts in fifths of a pixel. */
export const FIFTHS = 5;
const DIAGONAL = 7;
/** Farther than any pixel is from another, and within 16 bits. */
const FAR = 60_000;

/** How far each pixel is from the nearest that is not 0, to within a few percent. */
export function distancesTo(mask: Raster): Uint16Array {
  const distances = new Uint16Array(mask.data.length);
  const { starts, ends } = runsOf(complement(mask));
  for (let run = 0; run < starts.length; run++) distances.fill(FAR, starts[run], ends[run]);
  for (let run = 0; run < starts.length; run++) sweep(distances, mask.width, starts[run], ends[run] - starts[run], 1);
  for (let run = starts.length - 1; run >= 0; run--)
    sweep(distances, mask.width, ends[run] - 1, ends[run] - starts[run], -1);
  return distances;
}

/** For each row of a disc, from its top to its bottom, how far it reaches to each side. */
export function discOf(radius: number): Int32Array {
  const most = Math.floor(radius * FIFTHS);
  const rows = Math.floor(radius);
  return Int32Array.from({ length: 2 * rows + 1 }, (_, row) => {
    const down = Math.abs(row - rows);
    const slant = DIAGONAL - FIFTHS;
    return Math.min((most - slant * down) / FIFTHS, (most - FIFTHS * down) / slant);
  });
}

/** Carries the distances along a run, one way, and in from the row that was swept before. */
function sweep(distances: Uint16Array, width: number, first: number, length: number, way: number): void {
  // How many pixels of its row lie behind the run, and ahead of its first.
  const toLeft = first % width;
  const toRight = width - 1 - toLeft;
  const col = way > 0 ? toLeft : toRight;
  const room = width - 1 - col;
  // The first row has none before it, and looks at itself.
  const rowBefore = first - way * width;
  const back = (rowBefore >= 0 && rowBefore < distances.length ? rowBefore : first) - first;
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
  const mask = new Uint8Array(distances.length);
  markWithin(distances, most, mask);
  return mask;
}

function markWithin(distances: Uint16Array, most: number, mask: Uint8Array): void {
  for (let at = 0; at < mask.length; at++) mask[at] = (distances[at] - most - 1) >>> 31;
}
