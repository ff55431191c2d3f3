// Which of two ends is the start, where words beside them say so.

import { invert, multiply, project, scaling, toPicture } from '../formats/placement';
import { geometryOf, type Point } from '../maze/geometry';
import type { Candidate } from './candidate';
import { Components } from './components';
import type { EndPlace } from './end-places';
import { howOf } from './ends';
import { without } from './pixelwise';
import { newRaster } from './raster';
import { frameOf } from './straighten';
import { Warped } from './warped';
import { wordNear } from './words';

/** How far from its end a word may reach: in distances from wall to wall or, if that is more, as a share of the maze. */
const REACH = { pitches: 4, ofMaze: 0.3 };
/** In letters. A shorter word may be chance, unless the other end has its counterpart. */
const SHORTEST_ALONE = 3;

/** Exchanges its ends if the words say that they are the wrong way round. */
export function obeyWords(candidate: Candidate): void {
  const { ends, layout } = candidate;
  const { start, end } = ends;
  if (!start || !end || start.kind === 'click' || end.kind === 'click') return;
  const against = [-leaningOf(start, candidate), leaningOf(end, candidate)];
  // One word does not overrule an arrow, or a colour at each end. A lone mark may be a drawing of the prize.
  const isLoneMark = (one: EndPlace, other: EndPlace): boolean => one.kind === 'mark' && !other.end;
  const isTold = start.end !== end.end && end.kind !== 'room' && !isLoneMark(start, end) && !isLoneMark(end, start);
  if (!against.every((letters) => letters > 0) && (isTold || against[0] + against[1] < SHORTEST_ALONE)) return;
  Object.assign(ends, { start: end, end: start, how: howOf(end, start) });
  Object.assign(layout.maze, { start: end.square, end: start.square });
  candidate.path &&= candidate.path.toReversed();
}

/** The letters of a word that calls it the start, or less than 0 for one that calls it the end. */
function leaningOf({ square }: EndPlace, candidate: Candidate): number {
  const { layout, walls } = candidate;
  const { box, corridor, thickness } = walls;
  const centre = geometryOf(layout.maze).centreOf(square);
  const place = toPicture(layout.placement, centre.x, centre.y);
  const reach = Math.max(REACH.pitches * (corridor + thickness), REACH.ofMaze * (box.right - box.left));
  const side = 2 * Math.ceil(reach);
  const word = wordNear({ x: side / 2, y: side / 2 }, uprightInkAround(place, side, candidate));
  return word ? (word.end === 'start' ? 1 : -1) * word.letters : 0;
}

/** The colour, and the ink that is no wall, in a square round a place on the view. It is straightened as the maze is. */
function uprightInkAround(place: Point, side: number, { layout, look, walls }: Candidate): Components {
  const { matrix } = frameOf(layout.corners);
  const middle = project(invert(matrix), place.x, place.y);
  const toView = multiply(matrix, scaling(1, middle.x - side / 2, middle.y - side / 2));
  const loose = without(walls.allInk, walls.ink);
  const window = newRaster({ width: side, height: side });
  for (const mask of [loose, look.hues]) new Warped(mask, toView, window).addTo(window);
  return new Components(window, true);
}
