// Finds thin strokes however pale they are: a black top-hat, and then hysteresis thresholding.

import { Components } from './components';
import { greyClosing, smoothed } from './morphology';
import { thresholded } from './pixelwise';
import { greater, newRaster, type Raster } from './raster';
import type { Region } from './region';
import { extentOf } from './region';

/** Half the widest stroke, as a share of the picture's longer side. */
const REACH = 0.006;
/** In 255ths of the paper's brightness. JPEG leaves ripples nearly this deep on blank paper. */
const FAINTEST_STROKE = 7;
/** In depths of the paper's grain. */
const ABOVE_GRAIN = 3;
/** A pen that runs dry still leaves this share of its usual depth. */
const DRY_PEN = 0.22;
/** How many times the depth of the faintest line a bold one has. This is the upper threshold of the hysteresis. */
const BOLD = 2;
/** In reaches. A shorter stroke is a speck. */
const SHORTEST_STROKE = 2;
/** In pixels: how far apart the depths are that make up the histogram. */
const SAMPLE_STEP = 13;

/** 255 on every stroke that is bold somewhere along its length. Null if there is none. */
export function penStrokesOf(grainy: Raster): Raster | null {
  const grey = smoothed(grainy);
  const reach = Math.ceil(REACH * Math.max(grey.width, grey.height));
  const depths = depthsBelow(greyClosing(grey, reach), grey);
  const counts = new Int32Array(256);
  for (let at = 0; at < depths.data.length; at += SAMPLE_STEP) counts[depths.data[at]]++;
  const grain = medianFrom(counts, 0);
  const least = Math.max(FAINTEST_STROKE, ABOVE_GRAIN * grain);
  const usual = medianFrom(counts, BOLD * least);
  if (usual > 255) return null;
  const weak = Math.max(least, Math.round(DRY_PEN * usual));

  const strokes = new Components(thresholded(depths, weak), true);
  const deepest = strokes.peaksOf(depths.data);
  const isKept = (region: Region, index: number): boolean =>
    depths.data[deepest[index]] >= BOLD * weak && extentOf(region) >= SHORTEST_STROKE * reach;
  return strokes.mask([0, ...strokes.regions.map((region, index) => (isKept(region, index) ? 255 : 0))]);
}

/** In 255ths of the paper's brightness. */
function depthsBelow({ data: paper }: Raster, grey: Raster): Raster {
  const depths = newRaster(grey);
  const [tones, deep] = [grey.data, depths.data];
  for (let at = 0; at < paper.length; at++) deep[at] = (255 * greater(0, paper[at] - tones[at])) / (paper[at] + 1);
  return depths;
}

/** Of a histogram's values from `first` on. Past its end if there are none. */
function medianFrom(counts: Int32Array, first: number): number {
  let left = counts.subarray(first).reduce((sum, count) => sum + count, 0) / 2;
  let value = first;
  while (value < counts.length && left >= counts[value]) left -= counts[value++];
  return value;
}
