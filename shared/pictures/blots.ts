// Ink that was read as wall, but is far heavier than a wall: the likeliest culprit where there is no path.
import { WALL } from '../maze/maze';
import { dilation, erosion } from './morphology';
import type { Raster } from './raster';

/** In thicknesses of a wall. Where two walls meet, the ink is narrower than this. */
const NARROWEST_BLOT = 1.8;

/** The wall squares that a blot covers, or comes within `reach` of. `ink` is on the same squares, and both lengths in them. */
export function blotsIn(ink: Raster, squares: Uint8Array, thickness: number, reach: number): number[] {
  const radius = (NARROWEST_BLOT * (thickness + 1)) / 2;
  const { data } = dilation(erosion(ink, radius), radius + reach);
  const blots: number[] = [];
  for (let square = 0; square < data.length; square++) if (data[square] && squares[square] === WALL) blots.push(square);
  return blots;
}
