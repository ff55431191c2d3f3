// A picture summed up in small squares, for what changes slowly across it.

import type { Extent, Raster } from './raster';
import { greater, lesser } from './raster';

const TILES_A_SIDE = 96;

export interface Tiles extends Extent {
  side: number;
  lowest: Float32Array;
  highest: Float32Array;
  mean: Float32Array;
}

const known = new WeakMap<Raster, Tiles>();

/** Several stages ask for the same picture's, so they are kept with it. */
export function tilesOf(raster: Raster): Tiles {
  const tiles = known.get(raster) ?? summedUp(raster);
  known.set(raster, tiles);
  return tiles;
}

function summedUp(raster: Raster): Tiles {
  const side = Math.max(4, Math.round(Math.max(raster.width, raster.height) / TILES_A_SIDE));
  const [width, height] = [Math.ceil(raster.width / side), Math.ceil(raster.height / side)];
  const [lowest, highest, mean] = [0, 1, 2].map(() => new Float32Array(width * height));
  const tiles = { width, height, side, lowest, highest, mean };
  for (let tile = 0; tile < width * height; tile++) sumUp(raster, tiles, tile);
  return tiles;
}

function sumUp({ width, height, data }: Raster, tiles: Tiles, tile: number): void {
  const left = (tile % tiles.width) * tiles.side;
  const top = Math.floor(tile / tiles.width) * tiles.side;
  const across = Math.min(tiles.side, width - left);
  const down = Math.min(tiles.side, height - top);
  let low = 255;
  let high = 0;
  let sum = 0;
  for (let first = top * width + left, row = 0; row < down; row++, first += width) {
    for (let at = first; at < first + across; at++) {
      low = lesser(low, data[at]);
      high = greater(high, data[at]);
      sum = (sum + data[at]) | 0;
    }
  }
  tiles.lowest[tile] = low;
  tiles.highest[tile] = high;
  tiles.mean[tile] = sum / (across * down);
}

type Filter = 'least' | 'most' | 'sum';

/** Gives each tile the least, the most or the sum of those within reach. The edge repeats. */
export function filtered(values: Float32Array, { width, height }: Extent, reach: number, filter: Filter): Float32Array {
  const [rows, result] = [0, 1].map(() => new Float32Array(values.length));
  filterAlong(values, rows, width, 1, reach, filter === 'sum', filter === 'most');
  filterAlong(rows, result, height, width, reach, filter === 'sum', filter === 'most');
  return result;
}

function filterAlong(
  from: Float32Array,
  to: Float32Array,
  length: number,
  step: number,
  reach: number,
  isSum: boolean,
  isMost: boolean,
): void {
  for (let tile = 0; tile < from.length; tile++) {
    const place = ((tile / step) | 0) % length;
    let sum = from[tile];
    let least = sum;
    let most = sum;
    for (let away = 1; away <= reach; away++) {
      const before = from[tile - lesser(away, place) * step];
      const after = from[tile + lesser(away, length - 1 - place) * step];
      sum = sum + before + after;
      least = Math.min(least, before, after);
      most = Math.max(most, before, after);
    }
    to[tile] = isSum ? sum : isMost ? most : least;
  }
}

/** Gives the tiles' values along any row of pixels, blended. Each call overwrites the last one's row. */
export function blendedRows(values: Float32Array, tiles: Tiles, width: number): (y: number) => Float32Array {
  const [blended, row] = [new Float32Array(tiles.width + 1), new Float32Array(width)];
  const placeOf = (pixel: number, count: number): number =>
    Math.min(count - 1, Math.max(0, (pixel + 0.5) / tiles.side - 0.5));
  const places = row.map((_, x) => placeOf(x, tiles.width));
  return (y) => {
    const down = placeOf(y, tiles.height);
    const above = Math.floor(down) * tiles.width;
    const below = Math.ceil(down) * tiles.width;
    const share = down - Math.floor(down);
    for (let tile = 0; tile < tiles.width; tile++)
      blended[tile] = values[above + tile] + (values[below + tile] - values[above + tile]) * share;
    interpolate(blended, places, row);
    return row;
  };
}

function interpolate(values: Float32Array, places: Float32Array, into: Float32Array): void {
  for (let index = 0; index < into.length; index++) {
    const whole = places[index] | 0;
    into[index] = values[whole] + (values[whole + 1] - values[whole]) * (places[index] - whole);
  }
}
