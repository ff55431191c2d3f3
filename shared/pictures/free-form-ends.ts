// Where free-form corridors open to the outside, and their room at the centre.

import { type GridMaze, NOWHERE, WALL } from '../maze/maze';
import { Components } from './components';
import { FIFTHS } from './distances';
import { newRaster, type Raster } from './raster';
import { centreOf, type Region } from './region';

/** In corridor widths: half the narrowest opening in the border that is a gap. */
const NARROWEST_GAP = 0.25;
/** Of the maze's shorter side: how far from the centre a room is sought. */
const ROOM_REACH = 0.1;
/** How much clearance a place loses for each square that it lies from the centre. */
const OFF_CENTRE = 0.15;
/** In corridor widths, of which a corridor's own clearance is a half: that of a room, and of one that is plainly a room. */
const ROOM_CLEARANCE = { least: 0.72, plain: 0.95 };
/** In corridor widths. A place this near the centre is the centre, however narrow. */
const VERY_CENTRE = 0.3;

/** The middle of each stretch where a corridor meets the outside, from the top left on. */
export function gapsOf(floor: Raster, outside: Uint8Array, clearance: Uint16Array, corridor: number): number[] {
  const mouths = new Components(floorBeside(floor, outside), true);
  const { regions } = mouths;
  const middles = mouths.peaksOf(clearance);
  const rank = (region: Region): number => centreOf(region).x + centreOf(region).y;
  return [...regions.keys()]
    .filter((index) => clearance[middles[index]] > NARROWEST_GAP * corridor * FIFTHS)
    .sort((one, other) => rank(regions[one]) - rank(regions[other]))
    .map((index) => middles[index]);
}

function floorBeside(floor: Raster, outside: Uint8Array): Raster {
  const { width, data } = floor;
  const beside = newRaster(floor);
  const found = beside.data;
  for (let at = width; at < data.length - width; at++)
    if (data[at] !== WALL) found[at] = outside[at - width] | outside[at - 1] | outside[at + 1] | outside[at + width];
  return beside;
}

/** The most open place near the centre, if it is more open than a corridor or is the very centre. */
export function roomOf(
  { rows, cols, squares }: GridMaze,
  clearance: Uint16Array,
  corridor: number,
): { room: number; isRoomy: boolean } {
  const away = (square: number): number => Math.hypot((square % cols) - cols / 2, square / cols - rows / 2);
  const reach = Math.max(corridor, ROOM_REACH * Math.min(rows, cols));
  let [best, highest] = [NOWHERE, 0];
  for (let row = Math.ceil(rows / 2 - reach); row < rows / 2 + reach; row++) {
    for (let col = Math.ceil(cols / 2 - reach); col <= cols / 2 + reach; col++) {
      const square = row * cols + col;
      if (!(squares[square] > WALL) || away(square) > reach) continue;
      const score = clearance[square] / FIFTHS - OFF_CENTRE * away(square);
      if (score > highest) [best, highest] = [square, score];
    }
  }
  const isRoom = highest > ROOM_CLEARANCE.least * corridor || away(best) < VERY_CENTRE * corridor;
  return { room: isRoom ? best : NOWHERE, isRoomy: highest > ROOM_CLEARANCE.plain * corridor };
}
