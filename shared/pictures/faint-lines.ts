import { greater, lesser, newRaster, type Raster } from './raster';

/** How much darker than the paper on both sides a line must be. */
const FAINTEST_LINE = 24;

/** Makes every thin line as dark as a wall, for a maze that fades with distance or glare. `reach` is in pixels. */
export function withFaintLines(darkness: Raster, reach: number): Raster {
  const { width, height, data } = darkness;
  const lifted = data.slice();
  for (let y = reach; y < height - reach; y++)
    for (const step of [1, width]) liftLines(data, lifted, y * width + reach, (y + 1) * width - reach, step, reach);
  return newRaster(darkness, lifted);
}

/** Of the pixels from one to another, takes those that are the darkest of a line that `step` goes across. */
function liftLines(data: Uint8Array, lifted: Uint8Array, from: number, to: number, step: number, reach: number): void {
  const aside = reach * step;
  for (let peak = from; peak < to; peak++) {
    const top = data[peak];
    if (top < FAINTEST_LINE) continue;
    const paper = greater(data[peak - aside], data[peak + aside]);
    if (top - paper < FAINTEST_LINE || top < data[peak - step] || top <= data[peak + step]) continue;
    const gain = 255 / (top - paper);
    for (let at = peak - aside; at <= peak + aside; at += step)
      lifted[at] = greater(lifted[at], lesser(255, (gain * (data[at] - paper) + 0.5) | 0));
  }
}
