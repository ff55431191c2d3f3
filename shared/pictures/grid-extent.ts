// How far a grid goes. The lines that were voted for may stop short of its end, or run on over a scribble.

import { FEWEST_LINES, type GridLines, toleranceFor } from './grid-lines';

/** Of the maze's breadth. Whatever sticks out of a maze is narrower than this. */
const WIDEST_SPUR = 0.25;
/** Of a cell: how far a corridor's walls go at the least. The flares at a doorway are shorter. */
const SHORTEST_WALL = 0.7;

/**
 * The lines as far as walls go on along the `other` lines. A corridor may stick out of a maze, as a heart's tip does,
 * with no wall across it. A scribble that touches the border sticks out too, but keeps to no line. `crossingsAt` gives
 * the ink that is met on a scan between two of the lines.
 */
export function toExtentOfWalls(
  lines: GridLines,
  other: GridLines,
  crossingsAt: (scan: number) => number[],
): GridLines {
  const breadth = other.places[other.places.length - 1] - other.places[0];
  const isOnLine = (crossing: number): boolean =>
    other.places.some((place) => Math.abs(place - crossing) < toleranceFor(other.spacing));
  const isCorridor = (crossings: number[]): boolean => crossings.length > 1 && crossings.every(isOnLine);
  const isScribble = (crossings: number[]): boolean =>
    !crossings.every(isOnLine) && crossings[crossings.length - 1] - crossings[0] < WIDEST_SPUR * breadth;

  /** `places` end at the side in question, and `step` leads outward. */
  function settled(places: number[], step: number): number[] {
    const kept = [...places];
    const last = (): number => kept[kept.length - 1];
    while (kept.length > FEWEST_LINES && isScribble(crossingsAt(last() - step / 2))) kept.pop();
    while (isCorridor(crossingsAt(last() + SHORTEST_WALL * step))) kept.push(last() + step);
    return kept;
  }
  const places = settled(settled(lines.places, lines.spacing).reverse(), -lines.spacing).reverse();
  return { ...lines, places };
}
