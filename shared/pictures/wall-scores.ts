// How much each square of a grid looks like wall, from 0 to about 1. `xs` and `ys` are the squares' middles.

import { isInner } from './doors';
import type { GridLines } from './grid-lines';
import { percentile } from './raster';
import type { Warped } from './warped';

/** What the picture shows, straightened. */
export interface Flat {
  darkness: Warped;
  /** Not 0 where a coloured mark hides what lies under it. */
  covered: Warped;
  threshold: number;
}

/** The score from which a square is wall. It is under a half, as blur and a dry pen make a wall paler and nothing darker. */
export const WALL_LIKE = 0.42;
export const JUST_OPEN = WALL_LIKE - 0.01;
/** Marks are put in openings more often than over walls, so a hidden door is just open, and stays in doubt. */
export const HIDDEN = Math.fround(JUST_OPEN);
/** Of a usual wall. A fainter line round a maze is the edge of a shadow or of the page. */
const THINNEST_BORDER = 0.25;
/** Of a block's side: how far from its middle it is sampled, clear of its blurred edges. */
const BLOCK_REACH = 0.2;
/** Of 255: how much of a spot a coloured mark covers where a block is not sampled, and where a wall is hidden. */
const COVERED = { touched: 64, hidden: 230 };
/** How far to each side of a line its ink is gathered: past the wall by a share of the spacing, but short of the cell's middle. */
const INK_REACH = { beyondWall: 0.16, leastPixels: 1.5, most: 0.36 };
/** Of a door's length: its middle, clear of the posts at its ends. */
const DOOR_SPAN = 0.55;
/** The threshold, as a darkness from 0 to 255, at which a usual wall scores 1. */
const NEUTRAL_THRESHOLD = 120;
/** About half the doors are walls, so the ink at this quantile is a wall's. */
const SURELY_WALL = 0.8;
/** Of a usual wall's ink. A door with less is open, and says nothing about the walls. */
const FAINTEST_WALL = 0.35;
/** In darkness from 0 to 255: what bare paper may show. */
const GRAIN = 40;
/** A door is judged at this quantile of its samples: just under the median, so that half a wall is none. */
const ALONG_DOOR = 0.45;
const MOST_STEPS_ASIDE = 12;
const SAMPLES_ALONG = 7;
/** Room for the samples of one door. */
const INKS = new Float64Array(SAMPLES_ALONG);

export function blockScores({ darkness, covered, threshold }: Flat, xs: number[], ys: number[]): Float32Array {
  const reach = BLOCK_REACH * (xs[1] - xs[0]);
  return new Float32Array(xs.length * ys.length).map((_, square) => {
    const [x, y] = [xs[square % xs.length], ys[Math.floor(square / xs.length)]];
    const values: number[] = [];
    for (let spot = 0; spot < 9; spot++) {
      const [spotX, spotY] = [x + ((spot % 3) - 1) * reach, y + (Math.floor(spot / 3) - 1) * reach];
      if (covered.at(spotX, spotY) < COVERED.touched) values.push(darkness.at(spotX, spotY));
    }
    return (percentile(values, 0.5) / threshold) * WALL_LIKE;
  });
}

/** A wall is judged by the ink across it, which blur spreads but does not lessen, against the usual wall's. */
export function thinScores(
  flat: Flat,
  xs: number[],
  ys: number[],
  across: GridLines,
  down: GridLines,
  dots: number[],
): Float32Array {
  const cols = xs.length;
  const scores = new Float32Array(cols * ys.length);
  for (const isUpright of [true, false]) {
    const [lines, others] = isUpright ? [across, down] : [down, across];
    const beyondWall = Math.max(INK_REACH.leastPixels, INK_REACH.beyondWall * lines.spacing);
    const reach = Math.min(INK_REACH.most * lines.spacing, lines.thickness / 2 + beyondWall);
    const squares: number[] = [];
    const toCell = isUpright ? 1 : cols;
    for (let row = isUpright ? 1 : 0; row < ys.length; row += 2) {
      for (let col = isUpright ? 0 : 1; col < cols; col += 2) {
        const length = isUpright ? ys[row + 1] - ys[row - 1] : xs[col + 1] - xs[col - 1];
        const square = row * cols + col;
        const clearSide = dots.includes(square - toCell) ? 1 : dots.includes(square + toCell) ? -1 : 0;
        const span = DOOR_SPAN * (length - others.thickness);
        scores[square] = inkAcross(flat, xs[col], ys[row], isUpright, span, reach, clearSide, lines.thickness);
        squares.push(square);
      }
    }
    // The border is often heavier than the other walls.
    const inks = squares
      .filter((square) => isInner({ rows: ys.length, cols }, square))
      .map((square) => scores[square])
      .filter((ink) => ink >= 0);
    const usual = usualOf(inks);
    for (const square of squares)
      scores[square] = scores[square] < 0 ? HIDDEN : (scores[square] / usual) * (NEUTRAL_THRESHOLD / flat.threshold);
  }
  for (const side of doorsOfBorder(ys.length, cols)) restoreShaved(side, scores);
  for (let row = 0; row < ys.length; row += 2) for (let col = 0; col < cols; col += 2) scores[row * cols + col] = 1;
  return scores;
}

/** For each of the four sides, the squares between its posts. */
function doorsOfBorder(rows: number, cols: number): number[][] {
  const along = (first: number, step: number, length: number): number[] =>
    Array.from({ length: length >> 1 }, (_, cell) => first + (2 * cell + 1) * step);
  return [along(0, 1, cols), along((rows - 1) * cols, 1, cols), along(0, cols, rows), along(cols - 1, cols, rows)];
}

/** A picture that is cropped to its maze may keep only a sliver of the border, so a light side is judged against itself. */
function restoreShaved(side: number[], scores: Float32Array): void {
  const usual = percentile(
    side.map((door) => scores[door]),
    0.5,
  );
  if (usual < THINNEST_BORDER || usual >= 1) return;
  for (const door of side) if (scores[door] !== HIDDEN) scores[door] /= usual;
}

/** The median of the heavier of the two kinds of value. */
function usualOf(inks: number[]): number {
  let usual = percentile(inks, SURELY_WALL) || percentile(inks, 1);
  for (let round = 0; round < 3; round++)
    usual = percentile(
      inks.filter((ink) => ink > FAINTEST_WALL * usual),
      0.5,
    );
  return usual;
}

/**
 * How much ink a line across the wall meets, at most places along it. -1 if it is hidden.
 * Beside a dot, it looks only at the wall's own width and at the `clearSide`, which is 1 or -1.
 */
function inkAcross(
  { darkness, covered }: Flat,
  x: number,
  y: number,
  isUpright: boolean,
  length: number,
  reach: number,
  clearSide: number,
  thickness: number,
): number {
  const steps = Math.min(MOST_STEPS_ASIDE, Math.ceil(reach));
  let count = 0;
  // More than one to a pixel would tell nothing new.
  const samples = Math.min(SAMPLES_ALONG, Math.max(3, Math.ceil(length) | 1));
  for (let index = 0; index < samples; index++) {
    const along = length * (index / (samples - 1) - 0.5);
    let ink = 0;
    for (let step = -steps; step <= steps; step++) {
      const aside = (reach * step) / steps;
      if (aside * clearSide < -(thickness + 1) / 2) continue;
      ink += Math.max(0, (isUpright ? darkness.at(x + aside, y + along) : darkness.at(x + along, y + aside)) - GRAIN);
    }
    const isHidden = (isUpright ? covered.at(x, y + along) : covered.at(x + along, y)) > COVERED.hidden;
    if (!isHidden) insert(INKS, count++, (ink * reach) / steps);
  }
  return count === 0 ? -1 : INKS[Math.floor(ALONG_DOOR * count)];
}

/** One step of an insertion sort, which for so few values is several times as quick as `sort`. */
function insert(sorted: Float64Array, count: number, value: number): void {
  let at = count;
  for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
}
