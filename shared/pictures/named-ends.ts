// Which of two ends is the start, where words beside them say so.

import { invert, type Matrix, multiply, project, scaling, toPicture } from '../formats/placement';
import { geometryOf } from '../maze/geometry';
import { looseInkAround } from './beside';
import type { Candidate } from './candidate';
import { Components } from './components';
import type { EndPlace } from './end-places';
import { howOf } from './ends';
import { boxAround } from './polygons';
import { extentOf, type Region, touchesEdge } from './region';
import { frameOf } from './straighten';
import { Warped } from './warped';
import { LOWEST_LETTER, type Word, wordNear } from './words';

/** How far from its end a word may reach: in distances from wall to wall or, if that is more, as a share of the maze. */
const REACH = { pitches: 4, ofMaze: 0.3 };
/** In letters. A shorter word may be chance, unless the other end has its counterpart. */
const SHORTEST_ALONE = 3;
/** In pixels. A letter that touched the edge of its window would be taken to be cut off. */
const MARGIN = 2;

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
function leaningOf({ square }: EndPlace, { layout, look, walls }: Candidate): number {
  const { box, corridor, thickness } = walls;
  const centre = geometryOf(layout.maze).centreOf(square);
  const place = toPicture(layout.placement, centre.x, centre.y);
  const reach = Math.max(REACH.pitches * (corridor + thickness), REACH.ofMaze * (box.right - box.left));
  const around = looseInkAround(place, reach, walls, look.hues);
  if (!around) return 0;
  const frame = frameOf(layout.corners).matrix;
  const upright = project(invert(frame), place.x, place.y);
  const toView = multiply(frame, scaling(1, upright.x, upright.y));
  const word = wordAskew(around.loose, multiply(scaling(1, -around.left, -around.top), toView), reach);
  return word ? (word.end === 'start' ? 1 : -1) * word.letters : 0;
}

/** `toInk` leads from an upright view with the end at its origin. Only what could be letters is straightened. */
function wordAskew(ink: Components, toInk: Matrix, reach: number): Word | undefined {
  const mayBeLetter = (region: Region): boolean =>
    extentOf(region) >= LOWEST_LETTER && !touchesEdge(region, ink.raster);
  const fromInk = invert(toInk);
  const corners = ink.regions
    .filter(mayBeLetter)
    .flatMap(({ left, top, right, bottom }) =>
      [left, right].flatMap((x) => [project(fromInk, x, top), project(fromInk, x, bottom)]),
    )
    .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) < reach);
  if (corners.length === 0) return undefined;
  const box = boxAround(corners);
  const [left, top] = [box.left - MARGIN, box.top - MARGIN];
  const size = { width: Math.ceil(box.right + MARGIN - left), height: Math.ceil(box.bottom + MARGIN - top) };
  const letters = ink.mask([0, ...ink.regions.map((region) => Number(mayBeLetter(region)))]);
  const straightened = new Warped(letters, multiply(toInk, scaling(1, left, top)), size).nearest();
  return wordNear({ x: -left, y: -top }, new Components(straightened, true));
}
