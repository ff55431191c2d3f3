// What a look's walls come to as a maze, before it has ends.

import type { PictureChoices } from '../formats/picture-reading';
import { fromPicture } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { type GridMaze, WALL } from '../maze/maze';
import { directionsOf } from './directions';
import { areBlocks, type Walls } from './find-walls';
import { openingsOfGrid } from './grid-ends';
import type { Look } from './look';
import { enclosingRectangle } from './polygons';
import type { Raster } from './raster';
import type { FreeFormReading } from './read-free-form';
import { readFreeForm } from './read-free-form';
import { readGrid } from './read-grid';
import { frameOf, straighten } from './straighten';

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

// In pixels.
const NARROWEST_CORRIDOR = 4;
const COARSEST_GRAIN = 12;
/** A printed maze has about 0.7, as the other gaps lie along its corridors. Lines that are drawn freely have less. */
const LEAST_EVENNESS = { patches: 0.55, lines: 0.3 };
/** Even a square maze that is seen at a steep slant has more. */
const LEAST_SQUARENESS = 0.15;

/** Squareness times evenness. A fine grid has about twice this, and grain that happens to run two ways has less. */
const LEAST_ORDER = 0.2;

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
  const directions = directionsOf(walls);
  const { squareness } = directions;
  const mayBeGrid = kind === 'grid' || (kind !== 'free-form' && isSquareEnough(walls, squareness));
  const frame =
    mayBeGrid && !look.corners
      ? straighten(walls, directions)
      : frameOf(look.corners ?? enclosingRectangle(walls.hull, 0));
  const { corners } = frame;
  const grid =
    mayBeGrid &&
    readGrid(
      walls,
      frame,
      { darkness, covered, threshold: level, image: look.isInverted ? null : look.image },
      kind === 'grid',
    );
  if (grid) {
    const openings = openingsOfGrid(grid.maze, grid.isThin);
    const regularity = grid.isThin ? 1 : narrowShareOf(grid.maze);
    yield { ...grid, ...openings, kind: 'grid', squareness, corners, corridor: 1, pitch: 2, isRoomy: true, regularity };
  }
  if (isGridOnly) return;
  const isChosen = kind === 'free-form';
  const found = (isChosen || (kind !== 'grid' && !isGrain(walls))) && readFreeForm(walls, darkness, level);
  if (!found) return;
  const dots = walls.dots.map((dot) => fromPicture(found.placement, dot));
  yield { ...found, kind: 'free-form', squareness, corners, isThin: false, pitch: found.corridor, dots };
}

function isSquareEnough({ corridor, evenness }: Walls, squareness: number): boolean {
  return corridor < COARSEST_GRAIN ? squareness * evenness > LEAST_ORDER : squareness > LEAST_SQUARENESS;
}

/** Ink that lies close together and on no grid is the grain of a carpet or of a print, unless it is evenly spaced. */
function isGrain({ corridor, thickness, evenness }: Walls): boolean {
  const kind = areBlocks(thickness, corridor) ? 'patches' : 'lines';
  if (kind === 'patches' && corridor < NARROWEST_CORRIDOR) return true;
  return corridor < COARSEST_GRAIN && evenness < LEAST_EVENNESS[kind];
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
