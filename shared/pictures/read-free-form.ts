// Reads any other maze as a fine grid of its corridors.

import { type Placement, scaling } from '../formats/placement';
import { borderOf } from '../maze/border';
import { type GridMaze, OPEN, solidMaze, WALL } from '../maze/maze';
import { blotsIn } from './blots';
import { Components, runsOf } from './components';
import { distancesTo, FIFTHS, within } from './distances';
import { areBlocks, type Walls } from './find-walls';
import { gapsOf, roomOf } from './free-form-ends';
import { dilation } from './morphology';
import type { Necks } from './necks';
import { growFloor, widensBothWays } from './necks';
import { complement, without } from './pixelwise';
import type { Extent } from './raster';
import { newRaster, percentile, type Raster, rasterOf, sample } from './raster';

export interface FreeFormReading {
  maze: GridMaze;
  /** From the maze to the look's view. */
  placement: Placement;
  /** The squares that could as well have been read the other way. */
  unsure(): number[];
  /** The wall squares with far more ink than a wall has. Only the winning reading is asked. */
  blots(): number[];
  /** The squares in the openings of the border, from the top left on. */
  gaps: number[];
  /** The most open square near the centre, and whether that is plainly wider than a corridor. */
  room: number;
  isRoomy: boolean;
  /** The usual corridor's width, in squares. */
  corridor: number;
  /** The share of the corridors that are of about that width. */
  regularity: number;
}

/** Enough to keep a corridor open where it narrows to a third. */
const SQUARES_A_CORRIDOR = 9;
/** A maze of a few wide corridors, drawn by hand, may have passages far narrower than the usual one. */
const FEWEST_SQUARES_A_SIDE = 220;
// In corridor widths.
/** Half the widest opening that is a gap in the border, and not the outside reaching in. */
const SEAL = 1;
/** Half the narrowest opening that is surely a passage, and no break in a stroke. */
const NECK = 0.22;
/** Half the widest opening that is doubted even where it is the only way through. */
const CRACK = 0.17;
/** In squares of a corridor's width. Less floor than this, on its own, is the inside of a letter or of a drawing. */
const SMALLEST_REGION = 3;
/** How many times wider or narrower than the usual one a regular corridor may be. */
const REGULAR = 1.74;
/** Of the threshold: a line that is always faint enough to doubt, and one that is on a clean page. */
const FAINT = { always: 0.65, onCleanPage: 0.3 };
/** A clean page's noise is the darkness at this quantile along the corridors, and a line is so many times that. */
const NOISE = { quantile: 0.95, margin: 2 };
/** In squares. Nearer to a wall than this, a faint line is that wall's blur. */
const WALL_BLUR = 2;

/** Null if the walls hold no corridor. */
export function readFreeForm(walls: Walls, darkness: Raster, threshold: number): FreeFormReading | null {
  const longest = Math.max(walls.box.right - walls.box.left, walls.box.bottom - walls.box.top);
  const side = Math.max(1, Math.min(walls.corridor / SQUARES_A_CORRIDOR, longest / FEWEST_SQUARES_A_SIDE));
  const margin = (SEAL + 0.5) * walls.corridor;
  const [left, top] = [walls.box.left - margin, walls.box.top - margin];
  const maze = solidMaze({
    rows: Math.ceil((walls.box.bottom - top + margin) / side),
    cols: Math.ceil((walls.box.right - left + margin) / side),
  });
  const { rows, cols, squares } = maze;
  const grid = { width: cols, height: rows };
  const pencil = walls.pencil();
  const printed = pencil ? without(walls.ink, pencil) : walls.ink;
  const ink = inkedSquares(printed, grid, left, top, side);
  const clearance = distancesTo(ink);
  const rough = walls.corridor / side;
  const outside = outsideOf(clearance, grid, SEAL * rough * FIFTHS);

  for (const square of borderOf(maze)) outside[square] = 1;

  const ridge = ridgeOf(clearance, outside, cols);
  if (ridge.length === 0) return null;
  const corridor =
    (2 *
      percentile(
        ridge.map((square) => clearance[square]),
        0.5,
      )) /
      FIFTHS -
    1;
  const floor = rasterOf(maze);
  const necks = layFloor(floor, clearance, outside, corridor);
  const isCrack = (neck: number): boolean =>
    clearance[neck] < (CRACK * corridor + 0.5) * FIFTHS &&
    widensBothWays(neck, clearance, cols, walls.thickness / side / 2 + corridor / 2);
  const darknessAt = (square: number): number =>
    sample(darkness, left + ((square % cols) + 0.5) * side, top + (((square / cols) | 0) + 0.5) * side);
  let unsure: number[] | undefined;
  function findUnsure(): number[] {
    const faint = faintLinesOn(floor, clearance, darknessAt, { ridge, corridor, threshold });
    const cracks = necks.opened.filter(isCrack);
    return [...new Set([...necks.shut, ...cracks.flatMap((neck) => around(neck, cols, squares)), ...faint])];
  }

  const usual = ((corridor + 1) / 2) * FIFTHS;
  const isRegular = (square: number): boolean =>
    clearance[square] > usual / REGULAR && clearance[square] < usual * REGULAR;
  return {
    maze,
    placement: { matrix: scaling(side, left, top) },
    unsure() {
      unsure ??= findUnsure();
      return unsure;
    },
    blots: () =>
      areBlocks(walls.thickness, walls.corridor) ? [] : blotsIn(ink, squares, walls.thickness / side, corridor / 4),
    gaps: gapsOf(floor, outside, clearance, corridor),
    ...roomOf(maze, clearance, corridor),
    corridor,
    regularity: ridge.filter(isRegular).length / ridge.length,
  };
}

/** Opens all that is inside the maze and clear of its walls, less the pockets. Returns the necks that it met. */
function layFloor(floor: Raster, clearance: Uint16Array, outside: Uint8Array, corridor: number): Necks {
  const wide = Math.max(FIFTHS, (NECK * corridor + 0.5) * FIFTHS);
  const inside = clearance.slice();
  const { starts, ends } = runsOf(newRaster(floor, outside));
  for (const [run, from] of starts.entries()) inside.fill(0, from, ends[run]);
  floor.data.set(complement(newRaster(floor, within(inside, Math.ceil(wide) - 1))).data);
  const necks = growFloor(floor, inside, wide);
  const parts = new Components(floor, false);
  const isKept = parts.regions.map(({ area }) => (area < SMALLEST_REGION * corridor ** 2 ? WALL : OPEN));
  floor.data.set(parts.mask([WALL, ...isKept]).data);
  return necks;
}

/** The open squares that show a line too faint to be taken for a wall. */
function faintLinesOn(
  { width, data }: Raster,
  clearance: Uint16Array,
  darknessAt: (square: number) => number,
  { ridge, corridor, threshold }: { ridge: number[]; corridor: number; threshold: number },
): number[] {
  const palest = FAINT.onCleanPage * threshold + NOISE.margin * percentile(ridge.map(darknessAt), NOISE.quantile);
  const aside = Math.ceil(corridor / 4);
  // A line is darker than what lies on both sides of it, which the edge of a shadow is not.
  const isLine = (square: number, step: number): boolean =>
    darknessAt(square) - Math.max(darknessAt(square - step), darknessAt(square + step)) > palest;
  const faint: number[] = [];
  for (let square = 0; square < data.length; square++) {
    if (data[square] === WALL || clearance[square] <= WALL_BLUR * FIFTHS) continue;
    const here = darknessAt(square);
    if (here > FAINT.always * threshold || (here > palest && (isLine(square, aside) || isLine(square, aside * width))))
      faint.push(square);
  }
  return faint;
}

/** The open squares at a neck and next to it, one of which any path through it must take. */
function around(neck: number, cols: number, squares: Uint8Array): number[] {
  return [-cols, 0, cols]
    .flatMap((row) => [-1, 0, 1].map((col) => neck + row + col))
    .filter((at) => squares[at] > WALL);
}

/** A square with any ink in it is inked, so that no wall is lost however thin. */
function inkedSquares(ink: Raster, grid: Extent, left: number, top: number, side: number): Raster {
  const squares = newRaster(grid);
  const { starts, ends } = runsOf(ink);
  for (let run = 0; run < starts.length; run++) {
    const y = Math.floor(starts[run] / ink.width);
    const row = Math.floor((y + 0.5 - top) / side);
    if (row < 0 || row >= grid.height) continue;
    const first = Math.max(0, Math.floor((starts[run] - y * ink.width + 0.5 - left) / side));
    const last = Math.min(grid.width - 1, Math.floor((ends[run] - y * ink.width - 0.5 - left) / side));
    for (let col = first; col <= last; col++) squares.data[row * grid.width + col] = 1;
  }
  return squares;
}

/** All that a disc too wide for the gaps can cover, rolling round from the edge. */
function outsideOf(clearance: Uint16Array, grid: Extent, radius: number): Uint8Array {
  const roomy = new Components(complement(newRaster(grid, within(clearance, Math.floor(radius)))), true);
  return dilation(roomy.maskOf(roomy.labelAt(0)), radius / FIFTHS).data;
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
