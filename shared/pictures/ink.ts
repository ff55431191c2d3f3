// Turns a picture into how inky each pixel is, whatever the light, the paper and the pen.

import { negated } from './pixelwise';
import { newRaster, packedPixels, percentile, type Raster, type Rgba } from './raster';
import { blendedRows, filtered, type Tiles, tilesOf } from './tiles';

/** In tiles. Anything dark and wider than twice this is shadow, unless it is very dark. */
const WIDEST_INK = 6;
/** In tiles: how far around a wall its fellows are looked at, to learn how dark a wall is there. */
const PEN_REACH = 4;
/** No shadow is darker than this share of the usual paper, and no wall fainter than this share of the usual wall. */
export const DEEPEST_SHADOW = 0.4;
const FAINTEST_PEN = 0.6;
/** In grey levels. A tile with a smaller range holds no edge. */
const LEAST_CONTRAST = 24;
/** The quantiles of the tiles at which one holds a strong edge, and at which one holds only grain. */
const [STRONG_EDGE, ONLY_GRAIN] = [0.9, 0.1];
/** In tiles: how far around an edge its two sides are compared. */
const SIDE_REACH = 2;
/** Of the paper's brightness. A tile with an edge counts as at least so deep, as a depth of 0 stands for none. */
const LEAST_DEPTH = 0.01;
const BANDS_A_TILE = 3;

const greys = new WeakMap<Rgba, Raster>();

/** Several stages ask for the same picture's, so it is kept with the picture and must not be changed. */
export function greyOf(image: Rgba, isInverted: boolean): Raster {
  const grey = greys.get(image) ?? newRaster(image, tonesOf(packedPixels(image)));
  greys.set(image, grey);
  return isInverted ? negated(grey) : grey;
}

function tonesOf(pixels: Int32Array): Uint8Array {
  const tones = new Uint8Array(pixels.length);
  for (let at = 0; at < tones.length; at++) {
    const pixel = pixels[at];
    tones[at] = (2 * (pixel & 255) + 5 * ((pixel >> 8) & 255) + ((pixel >> 16) & 255)) >> 3;
  }
  return tones;
}

/** The tiles that hold an edge, as opposed to grain. */
function busyTiles({ lowest, highest }: Tiles): number[] {
  const ranges = new Uint8Array(highest).map((high, tile) => high - lowest[tile]);
  const sorted = ranges.toSorted();
  function rangeAmong(least: number, share: number): number {
    const first = sorted.findIndex((range) => range >= Math.max(LEAST_CONTRAST, least));
    return first < 0 ? 0 : sorted[first + Math.floor((sorted.length - 1 - first) * share)];
  }
  // Splits them in two by their range, and keeps the busier kind.
  let split = rangeAmong(0, STRONG_EDGE) / 2;
  for (let round = 0; round < 4; round++) split = rangeAmong(split, 0.5) / 2;
  return [...ranges.keys()].filter((tile) => ranges[tile] >= Math.max(LEAST_CONTRAST, split));
}

/** Where there are edges, the share of the picture that is on their dark side. Walls are seldom the greater part. */
export function darkShareOf(grey: Raster): number {
  const tiles = tilesOf(grey);
  const [lowest, highest] = [
    filtered(tiles.lowest, tiles, SIDE_REACH, 'least'),
    filtered(tiles.highest, tiles, SIDE_REACH, 'most'),
  ];
  const [sums, count] = [filtered(tiles.mean, tiles, SIDE_REACH, 'sum'), (2 * SIDE_REACH + 1) ** 2];
  return percentile(
    busyTiles(tiles).map((tile) => (highest[tile] - sums[tile] / count) / (highest[tile] - lowest[tile])),
    0.5,
  );
}

/** 0 for bare paper, and 255 for a pixel as dark as the walls around it are. Null if the picture is blank. */
export function darknessOf(grey: Raster): Raster | null {
  const tiles = tilesOf(grey);
  const busy = busyTiles(tiles);
  if (busy.length === 0) return null;
  const usualPaper = percentile(
    busy.map((tile) => tiles.highest[tile]),
    0.5,
  );
  // Grain lifts a tile's brightest pixel above its paper.
  const grain = Math.min(
    LEAST_CONTRAST,
    percentile(
      tiles.highest.map((high, tile) => high - tiles.mean[tile]),
      ONLY_GRAIN,
    ),
  );
  const paper = filtered(filtered(tiles.highest, tiles, WIDEST_INK, 'most'), tiles, WIDEST_INK, 'least').map((level) =>
    Math.max(level - grain, DEEPEST_SHADOW * usualPaper, 1),
  );

  const depths = new Float32Array(paper.length);
  for (const tile of busy) depths[tile] = Math.max(LEAST_DEPTH, 1 - (tiles.lowest[tile] + grain / 2) / paper[tile]);
  const usualDepth = percentile(
    busy.map((tile) => depths[tile]),
    0.5,
  );
  const counts = filtered(depths.map(Math.sign), tiles, PEN_REACH, 'sum');
  const gains = filtered(depths, tiles, PEN_REACH, 'sum').map(
    (sum, tile) => 255 / Math.max(FAINTEST_PEN * usualDepth, (sum + usualDepth) / (counts[tile] + 1)),
  );

  // The darkness of a tone is gain × (1 − tone ÷ paper), and both change so slowly that a band of rows can share them.
  const slopes = gains.map((gain, tile) => gain / paper[tile]);
  const [gainAlong, slopeAlong] = [gains, slopes].map((values) => blendedRows(values, tiles, grey.width));
  const darkness = new Uint8ClampedArray(grey.data.length);
  const band = Math.ceil(tiles.side / BANDS_A_TILE);
  for (let top = 0; top < grey.height; top += band) {
    const [gain, slope] = [gainAlong, slopeAlong].map((along) => along(top + (band - 1) / 2));
    for (let y = top; y < Math.min(grey.height, top + band); y++)
      darkenRow(grey.data, darkness, y * grey.width, gain, slope);
  }
  return newRaster(grey, new Uint8Array(darkness.buffer));
}

function darkenRow(
  tones: Uint8Array,
  darkness: Uint8ClampedArray,
  first: number,
  gain: Float32Array,
  slope: Float32Array,
): void {
  for (let x = 0; x < gain.length; x++) darkness[first + x] = gain[x] - slope[x] * tones[first + x];
}
