// Measures how much a reading's floor and border are like a maze's.

import { borderOf } from '../maze/border';
import { type GridMaze, NOWHERE, OPEN, WALL } from '../maze/maze';
import { Components } from './components';
import type { Layout } from './layout';
import { complement } from './pixelwise';
import type { Raster } from './raster';
import { newRaster, rasterOf } from './raster';
import { areaOf, extentOf, type Region, turnsOf } from './region';

export interface FloorEvidence {
  /** The share of the floor in its largest connected component. It goes by edges, so that an empty hall counts little. */
  joined: number;
  /** The length of that component's edge, in turns round its box. A plain room has 1. */
  winding: number;
  /** How many cells it has room for. */
  cells: number;
  /** For each cell, the walls that stand free, each of which has a loop round it. */
  loops: number;
}

/** `floor` holds the connected components of the open squares. */
export function floorEvidenceOf({ maze, kind, isThin, corridor }: Layout, floor: Components): FloorEvidence | null {
  const islands = new Components(complement(rasterOf(maze)), true).regions.filter((wall) => extentOf(wall) >= corridor);
  const { regions } = isThin ? new Components(withoutBarePosts(maze), false) : floor;
  if (regions.length === 0) return null;
  const largest = regions.reduce((one, other) => (other.perimeter > one.perimeter ? other : one));
  const open = areaOf(regions);
  const cellArea = kind === 'grid' ? 2 : corridor ** 2;
  return {
    joined: largest.perimeter / regions.reduce((sum, { perimeter }) => sum + perimeter, 0),
    winding: turnsOf(largest),
    cells: largest.area / cellArea,
    // Two gaps cut a border in two, and that makes no loop.
    loops: (Math.max(0, islands.length - 2) * cellArea) / open,
  };
}

/** A maze that one blot cuts in two counts as this much of a whole one. */
const CUT_IN_TWO = 0.85;

/** Of the floor's edges. Paths that are drawn in outline have half of them, and the verges between them the rest. */
const LEAST_OF_PATHS = 0.45;

/**
 * The share of the floor that the ends lead into, as a route through a pocket says nothing of the maze beside it, and
 * the gaps in its border. Null unless there are two ends.
 */
export function reachOf(
  { maze: { start, end }, gaps }: Layout,
  floor: Components,
  isOfLines: boolean,
): { joined: number; gaps: number } | null {
  if (start === NOWHERE || end === NOWHERE) return null;
  const edgesOf = (regions: Iterable<Region>): number =>
    [...regions].reduce((sum, { perimeter }) => sum + perimeter, 0);
  const all = edgesOf(floor.regions);
  const [one, other] = [start, end].map((square) => floor.regionAt(square));
  if (one !== other) return { joined: (CUT_IN_TWO * edgesOf([one, other])) / all, gaps: gaps.length };
  // A verge is the page reaching in between two paths, and no part of the maze.
  const mayBeOutlined = isOfLines && one.perimeter > LEAST_OF_PATHS * all;
  const ofVerges = mayBeOutlined ? gaps.map((gap) => floor.regionAt(gap)).filter((region) => region !== one) : [];
  return { joined: one.perimeter / (all - edgesOf(new Set(ofVerges))), gaps: gaps.length - ofVerges.length };
}

/** A thin-walled grid has a post at every corner of a cell, though the picture shows none where no walls meet. */
function withoutBarePosts(maze: GridMaze): Raster {
  const { rows, cols, squares } = maze;
  const data = squares.slice();
  for (let row = 2; row < rows - 1; row += 2)
    for (let post = row * cols + 2; post < (row + 1) * cols - 1; post += 2)
      if (squares[post - 1] && squares[post + 1] && squares[post - cols] && squares[post + cols]) data[post] = OPEN;
  return newRaster(rasterOf(maze), data);
}

/** Of a ring of squares: the share of walls at which it is a border. */
const WALLED = 0.8;
/** In squares. A smaller maze may well have a corridor all round. */
const SMALLEST_WITH_MARGIN = 9;
/** A corridor all round has no more walls in it than arrows or words put there: at the two ends, or on each side. */
const STRAY_WALLS = { atEnds: 2, inMargin: 4 };

/** With dark and light confused, the page is the border of a block maze, and its true border a corridor all round. */
export function hasBorder(maze: GridMaze): boolean {
  const isSmall = Math.min(maze.rows, maze.cols) < SMALLEST_WITH_MARGIN;
  return isWalled(maze, 0) && (isSmall || wallsOnRing(maze, 1).length > STRAY_WALLS.atEnds);
}

/** Of a ring of squares. A maze's outermost corridors fill more of theirs, and the obstacles of a field less. */
const MOSTLY = 0.5;

/** Whether blocks look as a maze does with dark and light confused: the page, a corridor all round, and then mostly wall. */
export function looksExchanged(maze: GridMaze): boolean {
  return isWalled(maze, 0) && !hasBorder(maze) && isWalled(maze, 2, MOSTLY);
}

/** The share of a path that lies on the outermost squares, at the least, where it only goes round the walls. */
const ROUND_THE_OUTSIDE = 0.75;

export function goesRoundOutside(maze: GridMaze, path: Int32Array): boolean {
  const ring = new Set(ringOf(maze, 0));
  return path.filter((square) => ring.has(square)).length > ROUND_THE_OUTSIDE * path.length;
}

/** Inside the border lies a corridor all round, and then another border. */
export function hasMargin(maze: GridMaze): boolean {
  if (Math.min(maze.rows, maze.cols) <= SMALLEST_WITH_MARGIN || wallsOnRing(maze, 1).length > STRAY_WALLS.inMargin)
    return false;
  return [2, 4].some((depth) => isWalled(maze, depth, (1 + WALLED) / 2));
}

function isWalled(maze: GridMaze, depth: number, share: number = WALLED): boolean {
  return wallsOnRing(maze, depth).length > share * ringOf(maze, depth).length;
}

function wallsOnRing(maze: GridMaze, depth: number): Int32Array {
  return ringOf(maze, depth).filter((square) => maze.squares[square] === WALL);
}

function ringOf({ rows, cols }: GridMaze, depth: number): Int32Array {
  const width = cols - 2 * depth;
  return borderOf({ rows: rows - 2 * depth, cols: width }).map(
    (square) => (Math.floor(square / width) + depth) * cols + (square % width) + depth,
  );
}
