// A thin wall along the side of a coloured mark takes on its colour, once the picture is scaled or compressed. In its
// strongest channel a mark is bright, as paper is, so a wall between the two still shows there as a dip.

import { type Matrix, project } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { colOf, rowOf } from '../maze/maze';
import { brightestOf } from './colours';
import { isInner } from './doors';
import type { FittedGrid } from './grid-lines';
import { percentile, type Rgba } from './raster';
import { HIDDEN, JUST_OPEN, WALL_LIKE } from './wall-scores';
import type { Warped } from './warped';

/** As shares of a door's length: where it is looked at, clear of the posts at its ends. */
const PROBES = [-0.25, -0.125, 0, 0.125, 0.25];
/** In pixels: how far beyond a wall's side its blur reaches. */
const BLUR = 2.5;
/** Of the brightness beside it. JPEG's ripples along a mark's edge are shallower than a wall. */
const SHALLOWEST_WALL = 0.2;
/** In score, for a dip down to black. It is so slight that the door stays in doubt. */
const WEIGHT = 0.2;

/** Scores again the inner doors that seem open and that a mark touches. A gap of the border may well hold an arrow. */
export function rescoreDoorsByMarks(scores: Float32Array, image: Rgba, covered: Warped, grid: FittedGrid): void {
  const { xs, ys, across, down, matrix } = grid;
  const size = { rows: ys.length, cols: xs.length };
  // In a grid with an odd number of columns, the doors are the odd squares.
  for (let door = 1; door < scores.length; door += 2) {
    if (scores[door] >= WALL_LIKE || !isInner(size, door)) continue;
    const [row, col] = [rowOf(size, door), colOf(size, door)];
    const isUpright = row % 2 === 1;
    const reach = (isUpright ? across : down).thickness / 2 + BLUR;
    const placeAt = (share: number, aside: number): Point =>
      isUpright
        ? { x: xs[col] + aside, y: ys[row] + share * down.spacing }
        : { x: xs[col] + share * across.spacing, y: ys[row] + aside };
    if ([placeAt(0, -reach), placeAt(0, reach)].every(({ x, y }) => covered.at(x, y) === 0) && scores[door] !== HIDDEN)
      continue;

    const dips = PROBES.map((share) => dipIn(image, matrix, reach, (aside) => placeAt(share, aside)));
    const excess = percentile(dips, 0.5) - SHALLOWEST_WALL;
    if (excess > 0 || scores[door] === HIDDEN) scores[door] = JUST_OPEN + WEIGHT * excess;
  }
}

/** How far the darkest pixel of a line across a door lies below its darker end, as a share of that. */
function dipIn({ data, width }: Rgba, matrix: Matrix, reach: number, placeAt: (aside: number) => Point): number {
  const line: number[] = [];
  for (let aside = -reach; aside <= reach; aside += 0.5) {
    const place = placeAt(aside);
    const { x, y } = project(matrix, place.x, place.y);
    line.push(brightestOf(data, Math.floor(y) * width + Math.floor(x)));
  }
  const sides = Math.min(line[0], line[line.length - 1]);
  return sides > 0 ? 1 - Math.min(...line) / sides : 0;
}
