// Reads any other maze as a fine grid of its corridors.

import { type Placement, scaling } from '../formats/placement';
import { type GridMaze, NOWHERE, OPEN, solidMaze, WALL } from '../maze/maze';
import type { Walls } from './find-walls';
import {
  centreOf,
  distancesTo,
  FIFTHS,
  newRaster,
  percentile,
  type Raster,
  type Region,
  regionsOf,
  sample,
} from './raster';
import { pencilIn } from './strokes';

export interface FreeFormReading {
  maze: GridMaze;
  placement: Placement;
  /** Open squares that show a faint line, or that squeeze through a crack. */
  unsure: number[];
  gaps: number[];
  room: number;
  /** Whether that is plainly wider than a corridor. */
  isRoomy: boolean;
  /** The usual corridor's width, in squares. */
  corridor: number;
  /** The share of the corridors that are of about that width, and that join up. */
  regularity: number;
}

const SQUARES_A_CORRIDOR = 9;
// In corridor widths.
const CLEARANCE = 0.13;
/** Half the widest opening that is a gap in the border, and not the outside reaching in. */
const SEAL = 1;
const SMALLEST_REGION = 3;
const CRACK = 0.2;

export function readFreeForm(walls: Walls, darkness: Raster, threshold: number): FreeFormReading {
  const side = Math.max(1, walls.corridor / SQUARES_A_CORRIDOR);
  const margin = (SEAL + 0.5) * walls.corridor;
  const [left, top] = [walls.box.left - margin, walls.box.top - margin];
  const maze = solidMaze({
    rows: Math.ceil((walls.box.bottom - top + margin) / side),
    cols: Math.ceil((walls.box.right - left + margin) / side),
  });
  const { rows, cols, squares } = maze;
  const grid = { width: cols, height: rows };
  const pencil = pencilIn(walls.ink, walls.thickness);
  const printed = pencil ? { ...pencil, data: walls.ink.data.map((value, at) => value - pencil.data[at]) } : walls.ink;
  const ink = inkedSquares(printed, grid, left, top, side);
  const clearance = distancesTo(ink);
  const rough = walls.corridor / side;
  const outside = outsideOf(clearance, grid, SEAL * rough * FIFTHS);

  const ridge = ridgeOf(clearance, outside, cols);
  const corridor =
    (2 *
      percentile(
        ridge.map((square) => clearance[square]),
        0.5,
      )) /
      FIFTHS -
    1;
  const least = Math.max(1, (CLEARANCE * corridor + 0.5) * FIFTHS);
  for (let square = 0; square < squares.length; square++)
    squares[square] = !outside[square] && clearance[square] >= least ? OPEN : WALL;
  const { labels, regions } = regionsOf({ ...grid, data: squares }, false);
  const isPocket = regions.map(({ area }) => area < SMALLEST_REGION * corridor ** 2);
  for (let square = 0; square < squares.length; square++) if (isPocket[labels[square] - 1]) squares[square] = WALL;

  const isFaint = (square: number): boolean =>
    clearance[square] > 2 * FIFTHS &&
    sample(darkness, left + ((square % cols) + 0.5) * side, top + (Math.floor(square / cols) + 0.5) * side) >
      0.65 * threshold;
  const cracks = new Set(ridge.filter((square) => clearance[square] < (CRACK * corridor + 0.5) * FIFTHS));
  const unsure: number[] = [];
  for (let square = 0; square < squares.length; square++)
    if (squares[square] !== WALL && (cracks.has(square) || isFaint(square))) unsure.push(square);

  const largest = regions.reduce((most, { area }) => Math.max(most, area), 0);
  const isRegular = (square: number): boolean =>
    Math.abs(Math.log2(clearance[square] / (((corridor + 1) / 2) * FIFTHS))) < 0.8 &&
    regions[labels[square] - 1]?.area > largest / 4;
  return {
    maze,
    placement: { matrix: scaling(side, left, top) },
    unsure,
    gaps: gapsOf(maze, outside, clearance, corridor),
    ...roomOf(maze, clearance, corridor),
    corridor,
    regularity: ridge.filter(isRegular).length / (ridge.length || 1),
  };
}

/** A square with any ink in it is inked, so that no wall is lost however thin. */
function inkedSquares(
  { width, height, data }: Raster,
  grid: { width: number; height: number },
  left: number,
  top: number,
  side: number,
): Raster {
  const squares = newRaster(grid);
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(height, top + grid.height * side - 1); y++) {
    const first = Math.floor((y + 0.5 - top) / side) * grid.width;
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(width, left + grid.width * side - 1); x++)
      if (data[y * width + x] !== 0) squares.data[first + Math.floor((x + 0.5 - left) / side)] = 1;
  }
  return squares;
}

/** All that a disc too wide for the gaps can cover, rolling round from the edge. */
function outsideOf(clearance: Uint16Array, grid: { width: number; height: number }, radius: number): Uint8Array {
  const roomy = newRaster(grid);
  for (let square = 0; square < clearance.length; square++) roomy.data[square] = Number(clearance[square] > radius);
  const { labels } = regionsOf(roomy, true);
  for (let square = 0; square < clearance.length; square++) roomy.data[square] = Number(labels[square] === labels[0]);
  const fromOutside = distancesTo(roomy);
  return roomy.data.map((_, square) => Number(fromOutside[square] <= radius));
}

/** The squares that are as far from a wall as any beside them, one way or the other. */
function ridgeOf(clearance: Uint16Array, outside: Uint8Array, cols: number): number[] {
  const ridge: number[] = [];
  const isCrest = (square: number, step: number): boolean =>
    clearance[square] >= clearance[square - step] &&
    clearance[square] >= clearance[square + step] &&
    2 * clearance[square] - clearance[square - step] - clearance[square + step] >= FIFTHS;
  for (let square = cols; square < clearance.length - cols; square++) {
    if (!outside[square] && clearance[square] > FIFTHS && (isCrest(square, 1) || isCrest(square, cols)))
      ridge.push(square);
  }
  return ridge;
}

/** The middle of each stretch where a corridor meets the outside, from the top left on. */
function gapsOf(
  { rows, cols, squares }: GridMaze,
  outside: Uint8Array,
  clearance: Uint16Array,
  corridor: number,
): number[] {
  const mouths = newRaster({ width: cols, height: rows });
  for (let square = cols; square < squares.length - cols; square++) {
    if (squares[square] !== WALL)
      mouths.data[square] = outside[square - cols] | outside[square - 1] | outside[square + 1] | outside[square + cols];
  }
  const { labels, regions } = regionsOf(mouths, true);
  const middles = regions.map(() => NOWHERE);
  for (const [square, label] of labels.entries()) {
    if (label > 0 && !(clearance[square] <= clearance[middles[label - 1]])) middles[label - 1] = square;
  }
  const rank = (region: Region): number => centreOf(region).x + centreOf(region).y;
  return [...regions.keys()]
    .filter((index) => clearance[middles[index]] > 0.25 * corridor * FIFTHS)
    .sort((one, other) => rank(regions[one]) - rank(regions[other]))
    .map((index) => middles[index]);
}

/** The most open place near the centre, if it is more open than a corridor or is the very centre. */
function roomOf(
  { rows, cols, squares }: GridMaze,
  clearance: Uint16Array,
  corridor: number,
): Pick<FreeFormReading, 'room' | 'isRoomy'> {
  const away = (square: number): number => Math.hypot((square % cols) - cols / 2, square / cols - rows / 2);
  const reach = Math.max(corridor, 0.1 * Math.min(rows, cols));
  let [best, highest] = [NOWHERE, 0];
  for (let square = 0; square < squares.length; square++) {
    const score =
      squares[square] === WALL || away(square) > reach ? 0 : clearance[square] / FIFTHS - 0.15 * away(square);
    if (score > highest) [best, highest] = [square, score];
  }
  const isRoom = highest > 0.72 * corridor || away(best) < 0.3 * corridor;
  return { room: isRoom ? best : NOWHERE, isRoomy: highest > 0.95 * corridor };
}
