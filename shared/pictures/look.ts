// One look at a picture: which of its pixels are ink, which are coloured marks, and which ink is the maze's.

import { invert, project } from '../formats/placement';
import { borderOf } from '../maze/border';
import type { Point } from '../maze/geometry';
import { coloursOf } from './colours';
import { Components } from './components';
import { findWalls, type Walls } from './find-walls';
import { darknessOf, greyOf } from './ink';
import { erosion } from './morphology';
import { complement, negated, thresholded, without } from './pixelwise';
import { fillPolygon } from './polygons';
import { newRaster, type Raster, type Rgba } from './raster';
import type { View } from './view';

/** In percent of a usual wall's darkness. It is a little under half, since blur makes thin walls paler. */
export const USUAL_THRESHOLD = 47;

/** A threshold on the scale of darkness. */
export function levelOf(threshold: number): number {
  return Math.round(2.55 * threshold);
}

/** How wall is told from floor. What it leaves out is worked out from the view. */
export interface Separation {
  view: View;
  isInverted: boolean;
  /** In percent of a usual wall's darkness. */
  threshold: number;
  /** The view's image, retouched. */
  image?: Rgba;
  /** For walls that were found by something other than their tone. */
  darkness?: Raster;
  hues?: Raster;
  /** With a `darkness`: the picture's own tones, by which bold ink is told from grain. */
  grey?: Raster;
  /** Given only where paths were found, and the walls are made up: where a path sticks out of the maze, and stops. */
  tips?: Point[];
  /** On the view: a border that is made up for a maze that has none. All the ink within it is wall. */
  fence?: Point[];
}

/** Where on the picture the maze is to be sought, in the picture's own pixels. */
export interface Bounds {
  /** All the ink within these is the maze. */
  corners?: Point[];
  /** The outlines of the page's other mazes, whose ink is set aside. */
  others?: Point[][];
  /** The ends that the user showed, which the maze must be near. */
  clicks?: Point[];
}

export interface Look extends Required<Omit<Separation, 'tips' | 'fence'>>, Pick<Separation, 'tips' | 'fence'> {
  /** The threshold, on the scale of `darkness`. */
  level: number;
  /** The user's corners, on the view. */
  corners?: Point[];
  walls: Walls;
  /** The connected components of all the ink on the view. */
  ink: Components;
}

/** In pixels. */
const NO_ROOM = 1.5;

/** Its gaps are too narrow for corridors, and no retouching makes a maze of that. */
export function isOnlyGrain({ walls }: Look): boolean {
  return walls.corridor <= NO_ROOM;
}

export function ontoView({ matrix }: View, points: Point[]): Point[] {
  const inverse = invert(matrix);
  return points.map(({ x, y }) => project(inverse, x, y));
}

export function offView({ matrix }: View, points: Point[]): Point[] {
  return points.map(({ x, y }) => project(matrix, x, y));
}

/** Null if no ink is found. */
export function lookAt(separation: Separation, bounds: Bounds): Look | null {
  const { view, isInverted, threshold, image = view.image, tips, fence } = separation;
  const grey = separation.grey ?? (separation.darkness ? negated(separation.darkness) : greyOf(image, isInverted));
  const tones = separation.darkness ?? darknessOf(grey);
  if (!tones) return null;
  const level = levelOf(threshold);
  const hues = separation.hues ?? coloursOf(image, tones, level, isInverted);
  const darkness = without(tones, hues);
  for (const outline of bounds.others ?? [])
    for (const raster of [darkness, hues]) fillPolygon(raster, ontoView(view, outline), 0);
  const corners = bounds.corners && ontoView(view, bounds.corners);
  const ink = new Components(thresholded(darkness, level), true);
  const walls = findWalls(ink, grey, corners ?? fence, ontoView(view, bounds.clicks ?? []));
  if (walls && fence) drawFence(walls, fence);
  return walls && { view, isInverted, threshold, image, darkness, hues, tips, fence, grey, level, corners, walls, ink };
}

function drawFence({ ink, allInk, thickness }: Walls, fence: Point[]): void {
  const inside = newRaster(ink);
  fillPolygon(inside, fence, 1);
  // The picture's own edge counts as outside too.
  for (const at of borderOf({ rows: ink.height, cols: ink.width })) inside.data[at] = 0;
  const field = erosion(inside, thickness).data;
  for (let at = 0; at < field.length; at++) ink.data[at] = field[at] ? allInk.data[at] : inside.data[at];
}

/** The same look, with only the ink inside an outline on its view. */
export function lookWithin(look: Look, outline: Point[]): Look | null {
  const inside = newRaster(look.darkness);
  fillPolygon(inside, outline, 1);
  const walls = findWalls(new Components(without(look.walls.allInk, complement(inside)), true), look.grey);
  return walls && { ...look, walls: { ...walls, allInk: look.walls.allInk } };
}
