// From pixels to a maze: find the ink, find the maze in it, read it as a grid or else as corridors, and place its ends.

import { nearestOpen } from '../editing/nearest-open';
import type { Doubt } from '../formats/picture-reading';
import { fromPicture, type Placement } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { type GridMaze, missingEnds } from '../maze/maze';
import { coloursOf } from './colours';
import { routeDoubts } from './doubts';
import { placeEnds } from './ends';
import { withFaintLines } from './faint-lines';
import { findWalls, type Walls } from './find-walls';
import { openingsOfGrid } from './grid-ends';
import { darknessOf, greyOf } from './ink';
import { hasBorder, hasMargin, isBare, isInPieces, isPatches, isPockets } from './likeness';
import { marksOf } from './marks';
import type { Raster, Rgba } from './raster';
import { readFreeForm } from './read-free-form';
import { readGrid } from './read-grid';
import { frameOf, squarenessOf, straighten } from './straighten';

export const USUAL_THRESHOLD = 47;

export interface PixelChoices {
  isInverted: boolean;
  /** How dark a pixel must be to be wall, in percent of a usual wall. */
  threshold: number;
  kind?: 'grid' | 'free-form';
  /** Of the maze, clockwise from the top left. */
  corners?: Point[];
}

export interface PixelReading {
  maze: GridMaze;
  placement: Placement;
  kind: 'grid' | 'free-form';
  isThin: boolean;
  /** The usual corridor's width, in squares. */
  corridor: number;
  corners: Point[];
  unsure: number[];
  /** How the ends were found, and what was doubtful about that. */
  how: string | null;
  endDoubts: Doubt[];
  /** How much it looks like a whole, solvable maze. Only for choosing between two readings. */
  merit: number;
}

const SQUARE = 0.66;
const MOST_INNER_GAPS = 2;
/** A reading with this much merit needs no second opinion. */
export const ENOUGH_MERIT = 5;
/** A grid with a whole border has more than this, even if it shows no ends. */
export const WALLED_GRID_MERIT = 4.5;

export interface Look {
  walls: Walls;
  hues: Raster;
  /** Finishes the work. */
  read(): PixelReading | null;
}

/** Finds the walls, so that a closer look can be taken if they are fine. With a `faintReach`, faint lines count too. */
export function lookAt(image: Rgba, choices: PixelChoices, faintReach: number = 0): Look | null {
  const grey = greyOf(image, choices.isInverted);
  const plain = darknessOf(grey);
  if (!plain) return null;
  const darkness = faintReach > 0 ? withFaintLines(plain, faintReach) : plain;
  const threshold = Math.round(2.55 * choices.threshold);
  const hues = coloursOf(image, plain, threshold, choices.isInverted);
  for (let at = 0; at < hues.data.length; at++) if (hues.data[at] !== 0) darkness.data[at] = 0;
  const walls = findWalls(
    { ...darkness, data: darkness.data.map((value) => (value >= threshold ? 1 : 0)) },
    grey,
    choices.corners,
  );
  if (!walls) return null;

  function read(walls: Walls, darkness: Raster, needsBorder: boolean): PixelReading | null {
    const isForced = Boolean(choices.kind || choices.corners);
    const { places, covered, wallLike } = marksOf(hues, walls);
    const isMarked = places.start.length === 1 && places.end.length === 1;
    const isSlight = !isForced && isBare(walls);
    if (isSlight && !isMarked) return null;

    const frame = choices.corners ? frameOf(choices.corners) : straighten(walls);
    const grid =
      choices.kind === 'free-form'
        ? null
        : readGrid(walls, frame, { darkness, covered, threshold }, choices.kind === 'grid');
    if (!grid && (choices.kind === 'grid' || isSlight)) return null;
    const found = grid
      ? { ...grid, ...openingsOfGrid(grid.maze, grid.isThin), isRoomy: true, corridor: 1, regularity: 1 }
      : { ...readFreeForm(walls, darkness, threshold), isThin: false };
    const isBlocks = grid?.isThin === false;
    const isScattered = isBlocks && found.gaps.length !== 2 && isInPieces(grid.maze, choices.isInverted);
    const isWalledIn = found.gaps.length <= 4 && (!isBlocks || (hasBorder(grid.maze) && !isScattered));
    if (needsBorder && (!isWalledIn || found.gaps.length > MOST_INNER_GAPS)) return null;
    if (!isForced && !grid && isPatches(walls, found.regularity)) return null;
    if (!isForced && !(grid && isMarked) && (isScattered || isPockets(found.maze, found.corridor))) return null;

    const { maze, placement, gaps, room, isRoomy, unsure, isThin } = found;
    const toMaze = (points: Point[]): Point[] => points.map((point) => fromPicture(placement, point));
    const marks = { start: toMaze(places.start), end: toMaze(places.end) };
    const dots = grid?.dots ?? toMaze(walls.dots).map((point) => nearestOpen(maze, point));
    const { how, doubts: endDoubts } = placeEnds(maze, {
      marks,
      hull: toMaze(walls.hull),
      gaps,
      dots,
      room,
      isRoomy,
      pitch: grid ? 2 : found.corridor,
    });
    const doubt = (text: string, where: Point[]): number => endDoubts.push({ text, places: toMaze(where) });
    if (wallLike.length > 0) doubt('The colour that marks an end may be part of a wall.', wallLike);
    if (!grid && !choices.kind && squarenessOf(walls) > SQUARE)
      doubt('The walls look square but fit no grid, so some may have been misread.', frame.corners);
    if (grid && !isForced && hasMargin(maze))
      doubt('A corridor runs all the way round, so the outer wall may be only a frame.', frame.corners);
    const hasEnds = missingEnds(maze).length === 0;
    const isSound = hasEnds && routeDoubts(maze, [], 1).length === 0;
    const merit =
      (grid ? 2 : 0) +
      (isWalledIn ? 2 : 0) +
      (isSound && endDoubts.length === 0 && (isWalledIn || !grid || isThin) ? 3 : 0) +
      found.regularity -
      0.01;
    return {
      maze,
      placement,
      kind: grid ? 'grid' : 'free-form',
      isThin,
      corridor: found.corridor,
      corners: frame.corners,
      unsure,
      how,
      endDoubts,
      merit,
    };
  }

  /** A maze with a border of its own does not need the ink outside that. */
  function readInnermost(walls: Walls, darkness: Raster, needsBorder: boolean): PixelReading | null {
    return (walls.inner && readInnermost(walls.inner, darkness, true)) ?? read(walls, darkness, needsBorder);
  }
  return { walls, hues, read: () => readInnermost(walls, darkness, false) };
}
