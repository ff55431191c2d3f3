// Reads a list of squares whose first or last item is the name of an end: `S, (1, 2), (1, 3), E`.

import { positionOf } from '../../maze/geometry';
import { endsOf } from '../../maze/goals';
import type { Maze } from '../../maze/maze';
import { type Frame, pairOf } from '../coordinates';
import type { Listing } from '../listing';

const NAME = '(s|start|e|g|end|goal|finish|exit)';
/** With nothing to part it from the squares, a name may only be the label of one. */
const PARTING = '\\s*(?:[,;→]|[-=]*>|-)\\s*';
const FIRST = new RegExp(`^\\W*${NAME}${PARTING}[([{<\\d]`, 'i');
const LAST = new RegExp(`[)\\]}>\\d]${PARTING}${NAME}\\W*$`, 'i');
/** The names are looked for in so many characters at each end of a list. */
const REACH = 40;

/** What puts the squares of those names into a listing of the text. Null if it has none, or they could be several squares. */
export function namedEndsOf(text: string, maze: Maze): ((listing: Listing) => Listing) | null {
  const names = [FIRST.exec(text.slice(0, REACH)), LAST.exec(text.trimEnd().slice(-REACH))].map((found) => found?.[1]);
  if (!names.some(Boolean) || endsOf(maze).length !== 1) return null;

  return (listing) => ({
    ...listing,
    pairsIn(frame: Frame): number[] {
      const pairs = Array.from(listing.pairs);
      const [first, last] = [pairs.slice(0, 2), pairs.slice(-2)].map((beside, index) => {
        const name = names[index];
        const pair = name ? pairOf(positionOf(maze, /^s/i.test(name) ? maze.start : maze.end), frame, maze) : [];
        return String(pair) === String(beside) ? [] : pair;
      });
      return first.concat(pairs, last);
    },
  });
}
