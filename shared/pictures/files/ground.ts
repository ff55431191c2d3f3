// What shows through where a picture is transparent.

import type { Bitmap, Platform } from '../../drawing/platform';
import { type Extent, newRgba, packedPixels, type Rgba } from '../raster';

export const WHITE = 255;
const BLACK = 0;
/** A grey level. */
export type Ground = typeof WHITE | typeof BLACK;

/** As 0xRRGGBB. */
export type ColourAt = (x: number, y: number) => number;

/** A prime, so that the samples seldom keep step with a grid. */
const SAMPLES_A_SIDE = 101;
/** In levels of green. Two samples that differ by so much lie across an edge. */
const EDGE = 64;
/** Black is taken only where it shows so many times the edges that white does. */
const CLEAR_GAIN = 3;

export function laidOver(ground: Ground, red: number, green: number, blue: number, alpha: number = 255): number {
  const lay = (channel: number): number => ground + ((((channel - ground) * alpha) / 255) | 0);
  return (lay(red) << 16) | (lay(green) << 8) | lay(blue);
}

/** White, unless the drawing is pale, as one for a dark page is, and would be lost on it. */
export function groundFor(extent: Extent, over: (ground: Ground) => ColourAt): Ground {
  return edgesIn(extent, over(BLACK)) > CLEAR_GAIN * edgesIn(extent, over(WHITE)) ? BLACK : WHITE;
}

function edgesIn({ width, height }: Extent, colourAt: ColourAt): number {
  let edges = 0;
  for (let row = 0.5; row < SAMPLES_A_SIDE; row++) {
    const y = Math.floor((row * height) / SAMPLES_A_SIDE);
    for (let col = 0.5, before = -1; col < SAMPLES_A_SIDE; col++) {
      const green = (colourAt(Math.floor((col * width) / SAMPLES_A_SIDE), y) >> 8) & 255;
      if (before >= 0 && Math.abs(green - before) >= EDGE) edges++;
      before = green;
    }
  }
  return edges;
}

const samples = new WeakMap<Bitmap, Rgba>();

/** Pixels from all over a decoded picture, none of them blended. Several stages ask, so they are kept. */
export function pixelSampleOf(bitmap: Bitmap, platform: Platform): Rgba {
  const sample = samples.get(bitmap) ?? drawnSmall(bitmap, platform);
  samples.set(bitmap, sample);
  return sample;
}

function drawnSmall(bitmap: Bitmap, platform: Platform): Rgba {
  const side = SAMPLES_A_SIDE;
  const context = platform.newCanvas(side, side);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, side, side);
  return newRgba({ width: side, height: side }, context.getImageData(0, 0, side, side).data);
}

const grounds = new WeakMap<Bitmap, string>();

/** A decoded picture's ground, as a canvas's colour. Every view of it asks, so the answer is kept. */
export function groundColourOf(bitmap: Bitmap, platform: Platform): string {
  const colour = grounds.get(bitmap) ?? (groundUnder(pixelSampleOf(bitmap, platform)) === BLACK ? '#000' : '#fff');
  grounds.set(bitmap, colour);
  return colour;
}

function groundUnder(sample: Rgba): Ground {
  const { width, data } = sample;
  if (packedPixels(sample).every((pixel) => pixel >>> 24 === 255)) return WHITE;
  return groundFor(sample, (ground) => (x, y) => {
    const at = 4 * (y * width + x);
    return laidOver(ground, data[at], data[at + 1], data[at + 2], data[at + 3]);
  });
}
