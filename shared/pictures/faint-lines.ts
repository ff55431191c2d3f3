import type { Raster } from './raster';

/** How much darker than the paper on both sides a line must be. */
const FAINTEST_LINE = 24;

/** Makes every thin line as dark as a wall, for a maze that fades with distance or glare. `reach` is in pixels. */
export function withFaintLines(darkness: Raster, reach: number): Raster {
  const { width, height, data } = darkness;
  const lifted = new Uint8ClampedArray(data);
  function lift(peak: number, step: number): void {
    const top = data[peak];
    if (top < data[peak - step] || top <= data[peak + step]) return;
    const paper = Math.max(data[peak - reach * step], data[peak + reach * step]);
    if (top - paper < FAINTEST_LINE) return;
    for (let at = peak - reach * step; at <= peak + reach * step; at += step)
      lifted[at] = Math.max(lifted[at], (255 * (data[at] - paper)) / (top - paper));
  }
  for (let y = reach; y < height - reach; y++) {
    for (let at = y * width + reach; at < (y + 1) * width - reach; at++) {
      if (data[at] < FAINTEST_LINE) continue;
      lift(at, 1);
      lift(at, width);
    }
  }
  return { width, height, data: new Uint8Array(lifted.buffer) };
}
