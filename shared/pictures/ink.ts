// Turns a picture into how inky each pixel is, whatever the light, the paper and the pen.
import { newRaster, percentile, type Raster, type Rgba } from './raster';
import { filtered, forEachRow, type Tiles, tilesOf } from './tiles';

/** In tiles. Anything dark and wider than twice this is shadow, unless it is very dark. */
const WIDEST_INK = 6;
/** In tiles: how far around a wall its fellows are looked at, to learn how dark a wall is there. */
const PEN_REACH = 4;
/** No shadow is darker than this share of the usual paper, and no wall fainter than this share of the usual wall. */
export const DEEPEST_SHADOW = 0.4;
const FAINTEST_PEN = 0.6;
const LEAST_CONTRAST = 24;

export function greyOf({ width, height, data }: Rgba, isInverted: boolean): Raster {
  const grey = newRaster({ width, height });
  const tones = grey.data;
  const flip = isInverted ? 255 : 0;
  for (let at = 0; at < tones.length; at++)
    tones[at] = ((2 * data[4 * at] + 5 * data[4 * at + 1] + data[4 * at + 2]) >> 3) ^ flip;
  return grey;
}

/** The tiles that hold an edge, as opposed to grain. */
function busyTiles({ lowest, highest }: Tiles): number[] {
  const ranges = highest.map((high, tile) => high - lowest[tile]);
  const all = [...ranges.keys()].filter((tile) => ranges[tile] >= LEAST_CONTRAST);
  // Splits them in two by their range, and keeps the busier kind.
  let split =
    percentile(
      all.map((tile) => ranges[tile]),
      0.9,
    ) / 2;
  for (let round = 0; round < 4; round++)
    split =
      0.5 *
      percentile(
        all.map((tile) => ranges[tile]).filter((range) => range >= split),
        0.5,
      );
  return all.filter((tile) => ranges[tile] >= split);
}

/** Where there are edges, the share of the picture that is on their dark side. Walls are seldom the greater part. */
export function darkShareOf(grey: Raster): number {
  const tiles = tilesOf(grey);
  const [lowest, highest] = [filtered(tiles.lowest, tiles, 2, Math.min), filtered(tiles.highest, tiles, 2, Math.max)];
  const mean = filtered(tiles.mean, tiles, 2, (one, other) => one + other).map((sum) => sum / 25);
  return percentile(
    busyTiles(tiles).map((tile) => (highest[tile] - mean[tile]) / (highest[tile] - lowest[tile])),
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
      0.1,
    ),
  );
  const paper = filtered(filtered(tiles.highest, tiles, WIDEST_INK, Math.max), tiles, WIDEST_INK, Math.min).map(
    (level) => Math.max(level - grain, DEEPEST_SHADOW * usualPaper, 1),
  );

  const depths = new Float32Array(paper.length);
  for (const tile of busy) depths[tile] = Math.max(0.01, 1 - (tiles.lowest[tile] + grain / 2) / paper[tile]);
  const usualDepth = percentile(
    busy.map((tile) => depths[tile]),
    0.5,
  );
  const add = (one: number, other: number): number => one + other;
  const counts = filtered(depths.map(Math.sign), tiles, PEN_REACH, add);
  const gains = filtered(depths, tiles, PEN_REACH, add).map(
    (sum, tile) => 255 / Math.max(FAINTEST_PEN * usualDepth, (sum + usualDepth) / (counts[tile] + 1)),
  );

  const { data } = grey;
  const darkness = new Uint8ClampedArray(data.length);
  forEachRow(paper, tiles, grey, (first, row) => {
    for (let x = 0; x < row.length; x++) darkness[first + x] = 255 - (255 * data[first + x]) / row[x];
  });
  forEachRow(gains, tiles, grey, (first, row) => {
    for (let x = 0; x < row.length; x++) darkness[first + x] *= row[x] / 255;
  });
  return { width: grey.width, height: grey.height, data: new Uint8Array(darkness.buffer) };
}
