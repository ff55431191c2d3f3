import { type Size, squareAt } from '../../shared/maze/maze';
import type { Layers } from '../../shared/overview/layers';
import {
  BLOCK_LEVEL,
  blocksAlong,
  FRONTIER_COUNTER,
  FULL_LIGHT,
  lookOf,
  PATH_COUNTER,
  VISITED_SHIFT,
  WEIGHTS,
} from '../../shared/overview/overview';
import { type Palette, SHADES } from './palette';

/** A rectangle of texels. A texel covers 2 ** level squares each way. */
export interface Patch {
  level: number;
  top: number;
  left: number;
  width: number;
  height: number;
}

/** Writes one pixel for each texel, in rows `pitch` apart. */
export function fillTexels(pixels: Int32Array, pitch: number, layers: Layers, patch: Patch, palette: Palette): void {
  const { level, top, left, width, height } = patch;
  const { maze } = layers;
  if (level === 0) {
    for (let y = 0; y < height; y++)
      fillSquares(pixels, y * pitch, layers, squareAt(maze, top + y, left), width, palette.near);
    return;
  }

  const side = 1 << level;
  const sums: Sums = { light: new Int32Array(width), visited: new Int32Array(width), marked: new Int32Array(width) };
  // The last texel of a row or a column may cover fewer squares.
  const lastWidth = Math.min(side, maze.cols - (left + width - 1) * side);
  for (let y = 0; y < height; y++) {
    const firstRow = (top + y) * side;
    const rows = Math.min(side, maze.rows - firstRow);
    if (level < BLOCK_LEVEL) sumSquares(sums, layers, squareAt(maze, firstRow, left * side), rows, lastWidth);
    else sumBlocks(sums, layers, patch, firstRow >> BLOCK_LEVEL, blocksAlong(rows));
    shade(pixels, y * pitch, sums, 0, width - 1, rows * side, palette);
    shade(pixels, y * pitch, sums, width - 1, width, rows * lastWidth, palette);
  }
}

function fillSquares(
  pixels: Int32Array,
  to: number,
  { maze: { squares }, marks }: Layers,
  from: number,
  count: number,
  near: Int32Array,
): void {
  for (let x = 0; x < count; x++)
    pixels[to + x] = near[lookOf(squares[from + x], marks === null ? 0 : marks[from + x])];
}

/** One row of texels. */
interface Sums {
  light: Int32Array;
  visited: Int32Array;
  /** The frontier and path counters, which matter only for being above zero. */
  marked: Int32Array;
}

/** Two by two squares average a lattice's walls and cells exactly, which is what keeps moiré away. */
function sumSquares(
  { light, visited, marked }: Sums,
  { maze, marks }: Layers,
  first: number,
  rows: number,
  lastWidth: number,
): void {
  const { squares, cols } = maze;
  const weights = WEIGHTS;
  const weightAt = (square: number): number => weights[lookOf(squares[square], marks === null ? 0 : marks[square])];
  for (let x = 0, square = first; x < light.length; x++, square += 2) {
    let total = weightAt(square) + (rows > 1 ? weightAt(square + cols) : 0);
    if (x < light.length - 1 || lastWidth > 1)
      total += weightAt(square + 1) + (rows > 1 ? weightAt(square + cols + 1) : 0);
    light[x] = total & 0xff;
    visited[x] = (total >> VISITED_SHIFT) & 0xff;
    marked[x] = total;
  }
}

function sumBlocks(
  { light, visited, marked }: Sums,
  { maze, overview }: Layers,
  patch: Patch,
  firstRow: number,
  rows: number,
): void {
  const blockCols = blocksAlong(maze.cols);
  const shift = patch.level - BLOCK_LEVEL;
  for (let x = 0; x < light.length; x++) {
    const from = (patch.left + x) << shift;
    const to = Math.min(blockCols, from + (1 << shift));
    let lightSum = 0;
    let visitedSum = 0;
    let any = 0;
    for (let row = firstRow; row < firstRow + rows; row++) {
      for (let block = row * blockCols + from, end = block + to - from; block < end; block++) {
        const total = overview[block];
        lightSum += total & 0xff;
        visitedSum += (total >> VISITED_SHIFT) & 0xff;
        any |= total;
      }
    }
    light[x] = lightSum;
    visited[x] = visitedSum;
    marked[x] = any;
  }
}

function shade(
  pixels: Int32Array,
  to: number,
  sums: Sums,
  from: number,
  end: number,
  area: number,
  palette: Palette,
): void {
  const { light, visited, marked } = sums;
  const { far, path, frontier } = palette;
  const toShade = (SHADES - 1) / (area * FULL_LIGHT);
  for (let x = from; x < end; x++) {
    if (marked[x] & PATH_COUNTER) pixels[to + x] = path;
    else if (marked[x] & FRONTIER_COUNTER) pixels[to + x] = frontier;
    else pixels[to + x] = far[((light[x] * toShade + 0.5) | 0) * SHADES + ((visited[x] * toShade + 0.5) | 0)];
  }
}

/** Widens the path by a texel up and to the left, since a line of single pixels is lost among the walls. */
export function widenPath(pixels: Int32Array, pitch: number, { width, height }: Patch, path: number): void {
  for (let y = 0; y < height; y++) {
    for (let at = y * pitch, end = at + width; at < end; at++) {
      if (pixels[at] !== path) continue;
      const before = at > y * pitch ? at - 1 : at;
      pixels[before] = path;
      if (y > 0) pixels.fill(path, before - pitch, at - pitch + 1);
    }
  }
}

/** Colours the texels by distance. Far out, one square stands for each. */
export function overlayHeat(
  pixels: Int32Array,
  pitch: number,
  { rows, cols }: Size,
  heat: Uint8Array,
  patch: Patch,
  palette: Palette,
): void {
  const { level, top, left, width, height } = patch;
  // An odd row and column is a cell, where there is a lattice.
  const odd = level > 0 ? 1 : 0;
  for (let y = 0; y < height; y++) {
    const first = Math.min(rows - 1, ((top + y) << level) + odd) * cols;
    for (let x = 0, at = y * pitch; x < width; x++, at++) {
      const square = first + Math.min(cols - 1, ((left + x) << level) + odd);
      const distance = heat[square] || (odd && heat[square - 1]);
      if (distance && pixels[at] !== palette.path && pixels[at] !== palette.frontier)
        pixels[at] = palette.heat[distance];
    }
  }
}
