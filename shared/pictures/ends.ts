import { nearestOpen } from '../editing/nearest-open';
import type { Doubt } from '../formats/picture-reading';
import { distanceBetween, geometryOf, type Point } from '../maze/geometry';
import { END_NAMES, type EndName, type GridMaze, missingEnds, NOWHERE } from '../maze/maze';
import { plural } from '../maze/words';
import { distanceOutside } from './polygons';
import { regionsOf } from './raster';

export interface Signs {
  /** In the maze's own units. */
  marks: Record<EndName, Point[]>;
  hull: Point[];
  gaps: number[];
  dots: number[];
  room: number;
  isRoomy: boolean;
  /** From wall to wall, in those units. */
  pitch: number;
}

/** With more gaps than this there is no border to speak of, and no guess is made. */
const MOST_GAPS = 8;

/** Places the ends by coloured marks, gaps or dots, or by one gap and the room at the centre. Says how, and what it doubts. */
export function placeEnds(
  maze: GridMaze,
  { marks, hull, gaps, dots, room, isRoomy, pitch }: Signs,
): { how: string | null; doubts: Doubt[] } {
  const geometry = geometryOf(maze);
  const doubts: Doubt[] = [];
  const gapAt = (mark: Point, among: number[]): number | undefined =>
    among.find((gap) => distanceBetween(geometry.centreOf(gap), mark) < (isOutside(mark) ? 2.5 : 1) * pitch);
  const isOutside = (mark: Point): boolean => distanceOutside(hull, mark) > 0;
  // Colour beside the maze that points to none of its gaps is a decoration, or the desk.
  const counts = (mark: Point, free: number[]): boolean =>
    gaps.length === 0 || !isOutside(mark) || gapAt(mark, free) !== undefined;
  // Two gaps are a plainer sign than any marks but one of each colour, which can then only say which gap is which.
  const areGapsTheEnds =
    gaps.length === 2 && END_NAMES.some((name) => marks[name].filter((mark) => counts(mark, gaps)).length !== 1);
  let free = gaps;
  for (const name of END_NAMES) {
    const likely = marks[name].filter((mark) => counts(mark, free));
    const mark = areGapsTheEnds ? likely.find((each) => gapAt(each, free) !== undefined) : likely[0];
    if (!mark && likely.length === 1)
      doubts.push({ text: `This mark was not taken for the ${name}, as the border has two gaps.`, places: likely });
    if (!mark) continue;
    const gap = gapAt(mark, free);
    maze[name] = (isOutside(mark) || areGapsTheEnds) && gap !== undefined ? gap : nearestOpen(maze, mark);
    free = free.filter((each) => each !== gap);
    if (likely.length > 1 && !areGapsTheEnds)
      doubts.push({ text: `The ${name} is marked ${plural(likely.length, 'time')}.`, places: likely });
  }

  const missing = missingEnds(maze);
  if (missing.length === 0) return { how: 'ends at the coloured marks', doubts };
  if (free.length < missing.length && free.length + dots.length === missing.length) {
    for (const [index, name] of missing.entries()) maze[name] = [...free, ...dots][index];
    return { how: 'ends at the dots', doubts };
  }
  const hasRoom = free.length === missing.length - 1 && room !== NOWHERE;
  const places = hasRoom ? [...free, room] : free;
  if (places.length < missing.length || places.length > MOST_GAPS) {
    if (missing.length === 2 && places.length === 1) maze.start = places[0];
    return { how: null, doubts };
  }
  if (places.length > missing.length) {
    const text = `The border has ${plural(free.length, 'gap')}, so the ends are a guess.`;
    doubts.push({ text, places: free.map((gap) => geometry.centreOf(gap)) });
  }
  if (hasRoom && !isRoomy)
    doubts.push({
      text: 'The centre is no wider than a corridor, so the end is a guess.',
      places: [geometry.centreOf(room)],
    });
  const chosen = places.length > missing.length ? farthestApart(maze, places) : places;
  for (const [index, name] of missing.entries()) maze[name] = chosen[index];
  return { how: hasRoom ? 'from the gap to the centre' : 'ends in the gaps of the border', doubts };
}

/** The gaps for the missing ends that are joined to each other, and farthest apart. */
function farthestApart(maze: GridMaze, gaps: number[]): number[] {
  const geometry = geometryOf(maze);
  const { labels } = regionsOf({ width: maze.cols, height: maze.rows, data: maze.squares }, false);
  const placed = [maze.start, maze.end].filter((node) => node !== NOWHERE);
  const pairs = (placed.length > 0 ? placed : gaps).flatMap((one, index) =>
    gaps.slice(placed.length > 0 ? 0 : index + 1).map((other) => [one, other]),
  );
  const scoreOf = ([one, other]: number[]): number =>
    (labels[one] === labels[other] ? 1e6 : 0) + distanceBetween(geometry.centreOf(one), geometry.centreOf(other));
  return pairs.sort((one, other) => scoreOf(other) - scoreOf(one))[0].slice(placed.length);
}
