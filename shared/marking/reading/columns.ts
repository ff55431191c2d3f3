// A trace may print several squares on each line: the one that it took, with its parent, its children or the queue.

import type { Listing } from '../listing';
import { countPairs, cutAtPairs } from './pairs';

/** Fewer are a list that is merely wrapped. */
const FEWEST_ROWS = 4;
/** The opposite of a doubt, as the plain reading leaves the repeats unexplained. */
const EXPLAINS_REPEATS = -2;

/** Each way to take a list from such lines. There are none unless squares recur from line to line. */
export function columnListings(bodies: string[], axes: Listing['axes']): Listing[] {
  const lines = bodies.join('\n').split('\n');
  // A long list of one square a line is not cut up for nothing.
  if (!lines.slice(0, 20).some((line) => countPairs(line, 2) === 2)) return [];
  const rows = lines
    .map((line) => cutAtPairs(line).filter((piece) => typeof piece !== 'string'))
    .filter(({ length }) => length > 0);
  const squares = rows.flat();
  const repeats = squares.length - new Set(squares.map(String)).size;
  if (rows.length < 2 || 2 * repeats < rows.length - 1) return [];

  const listing = (some: number[][], words: string, doubt: number): Listing[] => [
    { pairs: some.flat(), axes, assumes: { words, doubt } },
  ];
  if (rows.every((row, index) => index === 0 || String(row[0]) === String(rows[index - 1].at(-1)))) {
    const joined = rows.flatMap((row, index) => row.slice(index === 0 ? 0 : 1));
    return listing(joined, 'with each line going on from the last', 0);
  }
  if (rows.length < FEWEST_ROWS) return [];
  return (['first', 'last'] as const).flatMap((which) => {
    const column = rows.map((row) => row[which === 'first' ? 0 : row.length - 1]);
    return listing(column, `by the ${which} square of each line`, EXPLAINS_REPEATS);
  });
}
