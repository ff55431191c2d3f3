// Finds thin strokes however pale they are: a black top-hat, and then hysteresis thresholding.
import { greyClosing, smoothed, thresholded } from './morphology';
import { extentOf, newRaster, type Raster, regionsOf } from './raster';

/** Half the widest stroke, as a share of the picture's longer side. */
const REACH = 0.006;
/** In 255ths of the paper's brightness. JPEG leaves ripples nearly this deep on blank paper. */
const FAINTEST_STROKE = 7;
/** In depths of the paper's grain. */
const ABOVE_GRAIN = 3;
/** A pen that runs dry still leaves this share of its usual depth. */
const DRY_PEN = 0.22;
/** In reaches. A shorter stroke is a speck. */
const SHORTEST_STROKE = 2;

/** 255 on every stroke that is bold somewhere along its length. Null if there is none. */
export function penStrokesOf(grainy: Raster): Raster | null {
  const grey = smoothed(grainy);
  const reach = Math.ceil(REACH * Math.max(grey.width, grey.height));
  const paper = greyClosing(grey, reach).data;
  const depths = newRaster(grey);
  const counts = new Int32Array(256);
  const [tones, deep] = [grey.data, depths.data];
  for (let at = 0; at < paper.length; at++) {
    deep[at] = (255 * Math.max(0, paper[at] - tones[at])) / (paper[at] + 1);
    counts[deep[at]]++;
  }
  const grain = medianFrom(counts, 0);
  const least = Math.max(FAINTEST_STROKE, ABOVE_GRAIN * grain);
  const usual = medianFrom(counts, 2 * least);
  if (usual > 255) return null;
  const weak = Math.max(least, Math.round(DRY_PEN * usual));

  const { labels, regions } = regionsOf(thresholded(depths, weak), true);
  const isKept = new Uint8Array(regions.length + 1);
  for (let at = 0; at < labels.length; at++) if (deep[at] >= 2 * weak) isKept[labels[at]] = 255;
  for (const [index, region] of regions.entries())
    if (extentOf(region) < SHORTEST_STROKE * reach) isKept[index + 1] = 0;
  for (let at = 0; at < labels.length; at++) deep[at] = isKept[labels[at]];
  return depths;
}

/** Of a histogram's values from `first` on. Past its end if there are none. */
function medianFrom(counts: Int32Array, first: number): number {
  let left = counts.subarray(first).reduce((sum, count) => sum + count, 0) / 2;
  let value = first;
  while (value < counts.length && left >= counts[value]) left -= counts[value++];
  return value;
}
