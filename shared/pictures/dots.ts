// Finds the ends of a maze that is printed in one colour, where they are dots or lettered signs.

import { percentile } from './raster';
import type { Warped } from './warped';

/** Of a wall's darkness. */
const FAINTEST_DOT = 0.22 * 255;
const SOLID = 0.88 * 255;
/** Of the inkiest cell's ink. A cell with less holds a smudge, and no dot. */
const LEAST_OF_INKIEST = 0.4;
const MOST_DOTS = 2;
/** Along each side of a cell. */
const MOST_SAMPLES = 5;

/**
 * The one or two cells that hold far more ink than any other. Cells are the squares in odd rows and odd columns,
 * whose middles are in `xs` and `ys`.
 */
export function dottedCells(darkness: Warped, xs: number[], ys: number[], corridor: number): number[] {
  const cells: { square: number; ink: number }[] = [];
  for (let row = 1; row < ys.length; row += 2) {
    for (let col = 1; col < xs.length; col += 2) {
      cells.push({ square: row * xs.length + col, ink: meanInk(darkness, xs[col], ys[row], corridor) });
    }
  }
  const inks = cells.map(({ ink }) => ink);
  const [bare, most] = [percentile(inks, 0.5), percentile(inks, 1)];
  const dotted = cells.filter(({ ink }) => ink - bare > LEAST_OF_INKIEST * (most - bare));
  return most - bare > FAINTEST_DOT && dotted.length <= MOST_DOTS ? dotted.map(({ square }) => square) : [];
}

/** Among blocks, a square that is inked all over is a wall, and no sign. */
export function isSolid(darkness: Warped, x: number, y: number, corridor: number): boolean {
  return meanInk(darkness, x, y, corridor) > SOLID;
}

/** Over the middle half of a cell. */
function meanInk(darkness: Warped, x: number, y: number, corridor: number): number {
  // More than one to a pixel would tell nothing new.
  const samples = Math.min(MOST_SAMPLES, Math.max(2, Math.ceil(corridor / 2)));
  const step = corridor / 2 / (samples - 1);
  let sum = 0;
  for (let row = 0; row < samples; row++)
    for (let col = 0; col < samples; col++)
      sum += darkness.at(x - corridor / 4 + col * step, y - corridor / 4 + row * step);
  return sum / samples ** 2;
}
