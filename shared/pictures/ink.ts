// Turns a picture into how inky each pixel is, whatever the light, the paper and the pen.
import { type Extent, newRaster, percentile, type Raster, type Rgba } from './raster';

const TILES_A_SIDE = 96;
/** In tiles. Anything dark and wider than twice this is shadow, unless it is very dark. */
const WIDEST_INK = 6;
/** In tiles: how far around a wall its fellows are looked at, to learn how dark a wall is there. */
const PEN_REACH = 4;
/** No shadow is darker than this share of the usual paper, and no wall fainter than this share of the usual wall. */
const DEEPEST_SHADOW = 0.4;
const FAINTEST_PEN = 0.6;
const LEAST_CONTRAST = 24;

export function greyOf({ width, height, data }: Rgba, isInverted: boolean): Raster {
  const grey = newRaster({ width, height });
  const flip = isInverted ? 255 : 0;
  for (let at = 0; at < grey.data.length; at++)
    grey.data[at] = ((2 * data[4 * at] + 5 * data[4 * at + 1] + data[4 * at + 2]) >> 3) ^ flip;
  return grey;
}

interface Tiles extends Extent {
  side: number;
  lowest: Float32Array;
  highest: Float32Array;
  mean: Float32Array;
}

function tilesOf({ width, height, data }: Raster): Tiles {
  const side = Math.max(4, Math.round(Math.max(width, height) / TILES_A_SIDE));
  const [across, down] = [Math.ceil(width / side), Math.ceil(height / side)];
  const [lowest, highest, mean] = [0, 1, 2].map(() => new Float32Array(across * down));
  for (let tile = 0; tile < across * down; tile++) {
    const [left, top] = [(tile % across) * side, Math.floor(tile / across) * side];
    const [right, bottom] = [Math.min(width, left + side), Math.min(height, top + side)];
    let [low, high, sum] = [255, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        const value = data[at];
        if (value < low) low = value;
        if (value > high) high = value;
        sum += value;
      }
    }
    [lowest[tile], highest[tile], mean[tile]] = [low, high, sum / ((right - left) * (bottom - top))];
  }
  return { width: across, height: down, side, lowest, highest, mean };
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

/** Combines each tile with those within reach. The edge repeats. */
function filtered(
  values: Float32Array,
  { width, height }: Extent,
  reach: number,
  combine: (one: number, other: number) => number,
): Float32Array {
  const pass = (from: Float32Array, length: number, step: number): Float32Array =>
    from.map((value, tile) => {
      const place = Math.floor(tile / step) % length;
      let total = value;
      for (let away = 1; away <= reach; away++) {
        total = combine(total, from[tile - Math.min(away, place) * step]);
        total = combine(total, from[tile + Math.min(away, length - 1 - place) * step]);
      }
      return total;
    });
  return pass(pass(values, width, 1), height, width);
}

/** Calls `each` with every row of pixels and the tiles' values along it, blended. */
function forEachRow(
  values: Float32Array,
  tiles: Tiles,
  { width, height }: Extent,
  each: (first: number, row: Float32Array) => void,
): void {
  const [blended, row] = [new Float32Array(tiles.width + 1), new Float32Array(width)];
  const placeOf = (pixel: number, count: number): number =>
    Math.min(count - 1, Math.max(0, (pixel + 0.5) / tiles.side - 0.5));
  const places = row.map((_, x) => placeOf(x, tiles.width));
  for (let y = 0; y < height; y++) {
    const down = placeOf(y, tiles.height);
    const [above, below] = [Math.floor(down) * tiles.width, Math.ceil(down) * tiles.width];
    for (let tile = 0; tile < tiles.width; tile++)
      blended[tile] = values[above + tile] + (values[below + tile] - values[above + tile]) * (down % 1);
    for (let x = 0; x < width; x++) {
      const tile = places[x] | 0;
      row[x] = blended[tile] + (blended[tile + 1] - blended[tile]) * (places[x] - tile);
    }
    each(y * width, row);
  }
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

  const darkness = new Uint8ClampedArray(grey.data.length);
  forEachRow(paper, tiles, grey, (first, row) => {
    for (let x = 0; x < row.length; x++) darkness[first + x] = 255 - (255 * grey.data[first + x]) / row[x];
  });
  forEachRow(gains, tiles, grey, (first, row) => {
    for (let x = 0; x < row.length; x++) darkness[first + x] *= row[x] / 255;
  });
  return { width: grey.width, height: grey.height, data: new Uint8Array(darkness.buffer) };
}
