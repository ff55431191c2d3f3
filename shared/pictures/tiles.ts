// A picture summed up in small squares, for what changes slowly across it.
import type { Extent, Raster } from './raster';

const TILES_A_SIDE = 96;

export interface Tiles extends Extent {
  side: number;
  lowest: Float32Array;
  highest: Float32Array;
  mean: Float32Array;
}

export function tilesOf({ width, height, data }: Raster): Tiles {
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

/** Combines each tile with those within reach. The edge repeats. */
export function filtered(
  values: Float32Array,
  { width, height }: Extent,
  reach: number,
  combine: (one: number, other: number) => number,
): Float32Array {
  function pass(from: Float32Array, length: number, step: number): Float32Array {
    const to = new Float32Array(from.length);
    for (let tile = 0; tile < from.length; tile++) {
      const place = ((tile / step) | 0) % length;
      let total = from[tile];
      for (let away = 1; away <= reach; away++) {
        total = combine(total, from[tile - Math.min(away, place) * step]);
        total = combine(total, from[tile + Math.min(away, length - 1 - place) * step]);
      }
      to[tile] = total;
    }
    return to;
  }
  return pass(pass(values, width, 1), height, width);
}

/** Calls `each` with every row of pixels and the tiles' values along it, blended. */
export function forEachRow(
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
