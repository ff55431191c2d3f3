// What a look's walls come to as a maze, before it has ends.

import type { PictureChoices } from '../formats/picture-reading';
import { fromPicture } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { type GridMaze, WALL } from '../maze/maze';
import { areBlocks, type Walls } from './find-walls';
import { openingsOfGrid } from './grid-ends';
import type { Look } from './look';
import { enclosingRectangle } from './polygons';
import type { Raster } from './raster';
import type { FreeFormReading } from './read-free-form';
import { readFreeForm } from './read-free-form';
import { readGrid } from './read-grid';
import { frameOf, squarenessOf, straighten } from './straighten';

export interface Layout extends FreeFormReading {
  kind: 'grid' | 'free-form';
  isThin: boolean;
  /** From wall to wall, in squares. */
  pitch: number;
  /** Of the maze, on the view. */
  corners: Point[];
  /** Where dots and signs are printed in the walls' own ink, in the maze's units. */
  dots: Point[];
  /** From 0 to 1: how much the walls keep to two directions at right angles. */
  squareness: number;
}

/** In pixels. Patches that lie closer together than this, and on no grid, are the grain of a carpet or of a print. */
const NARROWEST_CORRIDOR = 4;
/** Even a square maze that is seen at a steep slant has more. */
const LEAST_SQUARENESS = 0.15;

/** Round and hexagonal mazes stay well under this. */
const PLAINLY_SQUARE = 0.66;

/** Whether the walls look square, though no grid was found. */
export function missesGrid({ kind, squareness }: Layout): boolean {
  return kind === 'free-form' && squareness > PLAINLY_SQUARE;
}

/** A square grid if the walls fit one, and then their corridors. `covered` is where marks hide the page. */
export function* layoutsOf(
  look: Look,
  walls: Walls,
  covered: Raster,
  kind: PictureChoices['kind'],
  isGridOnly: boolean,
): Iterable<Layout> {
  const { darkness, level } = look;
  const squareness = squarenessOf(walls);
  const mayBeGrid = kind === 'grid' || (kind !== 'free-form' && squareness > LEAST_SQUARENESS);
  const frame =
    mayBeGrid && !look.corners ? straighten(walls) : frameOf(look.corners ?? enclosingRectangle(walls.hull, 0));
  const { corners } = frame;
  const grid = mayBeGrid && readGrid(walls, frame, { darkness, covered, threshold: level }, kind === 'grid');
  if (grid) {
    const openings = openingsOfGrid(grid.maze, grid.isThin);
    const regularity = grid.isThin ? 1 : narrowShareOf(grid.maze);
    yield { ...grid, ...openings, kind: 'grid', squareness, corners, corridor: 1, pitch: 2, isRoomy: true, regularity };
  }
  if (isGridOnly) return;
  const isGrain = walls.corridor < NARROWEST_CORRIDOR && areBlocks(walls.thickness, walls.corridor);
  const found = (kind === 'free-form' || (kind !== 'grid' && !isGrain)) && readFreeForm(walls, darkness, level);
  if (!found) return;
  const dots = walls.dots.map((dot) => fromPicture(found.placement, dot));
  yield { ...found, kind: 'free-form', squareness, corners, isThin: false, pitch: found.corridor, dots };
}

/** The share of a block grid's open squares that are in corridors one square wide. */
function narrowShareOf({ cols, squares }: GridMaze): number {
  let [open, wide] = [0, 0];
  for (let square = 0; square < squares.length; square++) {
    if (squares[square] === WALL) continue;
    open++;
    if (squares[square + 1] && squares[square + cols] && squares[square + cols + 1]) wide++;
  }
  return 1 - wide / (open || 1);
}
