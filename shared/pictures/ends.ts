// Chooses the two ends among the places proposed, together with the walls: ends that are joined are the likelier.

import type { Doubt } from '../formats/picture-reading';
import { distanceBetween, type Geometry, geometryOf } from '../maze/geometry';
import type { Components } from './components';
import type { EndPlace } from './end-places';
import type { Layout } from './layout';

export interface ChosenEnds {
  start?: EndPlace;
  end?: EndPlace;
  areJoined: boolean;
  /** In the score's points: how far this pair is ahead of the next that gives another answer. */
  lead: number;
  /** In words, for the summary. */
  how: string | null;
  doubts: Doubt[];
}

interface Pair {
  places: [EndPlace, EndPlace];
  points: number;
}

/** In the score's points. */
const POINTS = {
  /** People mark both ends the same way. */
  twoOfAKind: 1,
  /** One says start, and the other says end. */
  complementary: 1.8,
  joined: 1.5,
  /** For ends at opposite corners, and in proportion for nearer ones. */
  farApart: 0.8,
  /** Taken from a place that leads into a pocket, and not into the maze. */
  pocket: 2.5,
};
/** In the score's points. With a smaller lead the choice is a guess. */
export const CLEAR_LEAD = 1;
/** Of the largest stretch of floor. */
const LARGEST_POCKET = 0.04;
/** In distances from wall to wall. Places nearer each other than this show the same end. */
const SAME_END = 1.3;

/** With more gaps, whatever lies beside two of them may be there by chance. */
export const MOST_TRUSTED_GAPS = 4;

const HOW: Record<EndPlace['kind'], [both: string, one: string]> = {
  click: ['ends as given', 'the end given'],
  mark: ['ends at the coloured marks', 'the coloured mark'],
  gap: ['ends in the gaps of the border', 'the gap'],
  dot: ['ends at the dots', 'the dot'],
  tip: ['ends where the paths lead out', 'the path that leads out'],
  room: ['ends at the centre', 'the centre'],
};

/** `floor` holds the connected components of the open squares. */
export function chooseEnds(places: EndPlace[], { maze, pitch, gaps }: Layout, floor: Components): ChosenEnds {
  const geometry = geometryOf(maze);
  const largest = floor.regions.reduce((most, { area }) => Math.max(most, area), 0);
  const between = (one: EndPlace, other: EndPlace): number =>
    distanceBetween(geometry.centreOf(one.square), geometry.centreOf(other.square));
  const isSame = (one: EndPlace, other: EndPlace): boolean =>
    one.kind === other.kind ? one.square === other.square : between(one, other) < SAME_END * pitch;
  const areJoined = (one: EndPlace, other: EndPlace): boolean =>
    floor.labelAt(one.square) === floor.labelAt(other.square);
  const weightOf = ({ square, weight }: EndPlace): number =>
    weight - (floor.regionAt(square).area < LARGEST_POCKET * largest ? POINTS.pocket : 0);
  const pointsOf = (one: EndPlace, other: EndPlace): number =>
    weightOf(one) +
    weightOf(other) +
    (one.kind === other.kind ? POINTS.twoOfAKind : 0) +
    (one.kind === other.kind && one.end && other.end && one.end !== other.end ? POINTS.complementary : 0) +
    (areJoined(one, other) ? POINTS.joined : 0) +
    (POINTS.farApart * between(one, other)) / Math.hypot(maze.rows, maze.cols);

  const pairs = places
    .flatMap((one, index) => places.slice(index + 1).map((other): Pair['places'] => [one, other]))
    .filter(([one, other]) => !isSame(one, other))
    .map((both): Pair => ({ places: both, points: pointsOf(...both) }))
    .sort((one, other) => other.points - one.points);
  if (pairs.length === 0) {
    const [only] = places.filter(({ kind }) => kind !== 'room').sort((one, other) => other.weight - one.weight);
    return { [only?.end ?? 'start']: only, areJoined: false, lead: 0, how: null, doubts: [] };
  }

  const [best] = pairs;
  const [start, end] = inOrder(best.places, geometry);
  const isNew = (place: EndPlace): boolean => !isSame(place, start) && !isSame(place, end);
  const rivals = pairs.filter((pair) => pair.places.some(isNew));
  const lead = best.points - (rivals[0]?.points ?? Number.NEGATIVE_INFINITY);
  const doubt = (text: string, at: EndPlace[]): Doubt => ({
    text,
    places: at.map(({ square }) => geometry.centreOf(square)),
    isOfEnds: true,
  });
  const texts = new Set(best.places.flatMap((place) => place.doubt ?? []));
  const doubts = [...texts].map((text) =>
    doubt(
      text,
      best.places.filter((place) => place.doubt === text),
    ),
  );
  const others = new Set(
    rivals.filter(({ points }) => best.points - points < CLEAR_LEAD).flatMap((pair) => pair.places.filter(isNew)),
  );
  if (others.size > 0) doubts.push(doubt('More than two places look like ends, so the ends are a guess.', [...others]));
  else if (gaps.length > MOST_TRUSTED_GAPS && best.places.some(({ kind }) => kind === 'gap'))
    doubts.push(doubt(`The border has ${gaps.length} gaps, so the ends are a guess.`, best.places));
  return { start, end, areJoined: areJoined(start, end), lead, how: howOf(start, end), doubts };
}

export function howOf(start: EndPlace, end: EndPlace): string {
  return start.kind === end.kind ? HOW[start.kind][0] : `from ${HOW[start.kind][1]} to ${HOW[end.kind][1]}`;
}

/** The weightier place has its way. Two of a kind go in the order of reading, and otherwise as they were proposed. */
function inOrder([one, other]: Pair['places'], geometry: Geometry): Pair['places'] {
  const leaning = ({ end, weight }: EndPlace): number => (end ? (end === 'start' ? 1 : -1) * Math.max(1, weight) : 0);
  const byPlace = one.kind === other.kind ? latenessOf(one, geometry) - latenessOf(other, geometry) : 0;
  return (leaning(other) - leaning(one) || byPlace) > 0 ? [other, one] : [one, other];
}

/** A maze is entered from the left or from above, so of a gap only its side counts. */
function latenessOf({ kind, square }: EndPlace, geometry: Geometry): number {
  const { x, y } = geometry.centreOf(square);
  if (kind !== 'gap') return x + y;
  return Number(Math.min(geometry.width - x, geometry.height - y) < Math.min(x, y));
}
