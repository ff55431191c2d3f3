// Sets a word's letters apart and joins them at their feet, as handwriting does, so that the route must cross each
// in turn. A dot or an accent is lifted clear, and joined to its own letter.

import type { Line } from '../maze/geometry';
import { type Outline, outlineFrom } from './outline';

// All as shares of a small letter's height.
const [LETTER_GAP, LIFT] = [0.16, 0.2];
/** The heights at which two letters may be joined, the best first. */
const LEVELS = [0.1, 0.25, 0.5, 0.75, 0.9];
/** A longer bridge would read as a stroke. */
const LONGEST_BRIDGE = 0.75;

const valuesOf = (line: Line, axis: number): number[] => line.filter((_, at) => at % 2 === axis);

/** Where the closed lines cross a height. */
function crossings(polygons: Line[], y: number): number[] {
  return polygons.flatMap((line) =>
    valuesOf(line, 0).flatMap((x0, point) => {
      const [y0, x1, y1] = [1, 2, 3].map((offset) => line[(2 * point + offset) % line.length]);
      return y0 < y === y1 < y ? [] : [x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)];
    }),
  );
}

/** None if the two share no height, as an apostrophe and its neighbours do not. */
function bridgeBetween(one: Line[], other: Line[], xHeight: number): Line[] {
  const bridges = LEVELS.map((share) => [
    Math.max(...crossings(one, -share * xHeight)),
    -share * xHeight,
    Math.min(...crossings(other, -share * xHeight)),
    -share * xHeight,
  ]);
  const lengthOf = ([from, , to]: Line): number => to - from;
  const longest = Math.max(Math.min(...bridges.map(lengthOf)), LONGEST_BRIDGE * xHeight);
  return bridges.filter((bridge) => longest < Infinity && lengthOf(bridge) <= longest).slice(0, 1);
}

/** Each letter is some closed lines, with y counting down from the baseline. */
export function spacedOutline(tight: Line[][], xHeight: number): Outline {
  const links: Line[] = [];
  const letters = tight.map((letter, index) => {
    const bottomOf = (line: Line): number => Math.max(...valuesOf(line, 1));
    const body = letter.filter((line) => bottomOf(line) > -xHeight);
    const top = Math.min(...body.flatMap((line) => valuesOf(line, 1)));
    return letter.map((line) => {
      const isMark = body.length > 0 && bottomOf(line) <= top;
      const moved = line.map((value, at) =>
        at % 2 === 0 ? value + index * LETTER_GAP * xHeight : value - (isMark ? LIFT * xHeight : 0),
      );
      const middle = (Math.min(...valuesOf(moved, 0)) + Math.max(...valuesOf(moved, 0))) / 2;
      if (isMark) links.push([middle, bottomOf(moved), middle, top]);
      return moved;
    });
  });
  return outlineFrom(letters.flat(), [
    ...links,
    ...letters.slice(1).flatMap((letter, index) => bridgeBetween(letters[index], letter, xHeight)),
  ]);
}
