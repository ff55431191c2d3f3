// What a list of pairs may mean: each square in turn, or something less plain.

import type { Listing } from '../listing';

/** Enough doubt that, if the assumption changes the verdict, the answer is unclear. */
export const LEAVES_UNCLEAR = 4;
/** The same for a list that already runs from the start to the end. */
const LEAVES_A_WHOLE_ONE_UNCLEAR = 2;

export function sensesOf(listing: Listing): Listing[] {
  const pairs = listing.pairs as number[];
  const count = pairs.length / 2;
  const isSame = (one: number, other: number): boolean =>
    pairs[2 * one] === pairs[2 * other] && pairs[2 * one + 1] === pairs[2 * other + 1];
  const changeAt = (index: number): number[] => [
    pairs[2 * index] - pairs[2 * index - 2],
    pairs[2 * index + 1] - pairs[2 * index - 1],
  ];
  const isJump = (index: number): boolean => changeAt(index).some((change) => Math.abs(change) > 1);
  const everyStep = (holds: (index: number) => boolean): boolean => {
    for (let index = 1; index < count; index++) if (!holds(index)) return false;
    return count > 2;
  };
  const senses = [listing];
  const add = (words: string, doubt: number, some: number[]): number =>
    senses.push({ ...listing, pairs: some, assumes: { words, doubt } });

  // Each move is written as from one square to the next.
  if (everyStep((index) => index % 2 === 1 || isSame(index, index - 1)))
    return [{ ...listing, pairs: pairs.filter((_, at) => at < 2 || at % 4 >= 2) }];

  const isAcross = (index: number): boolean => changeAt(index)[0] === 0;
  if (everyStep((index) => changeAt(index).includes(0) && (index === 1 || isAcross(index) !== isAcross(index - 1)))) {
    const filled = pairs.slice(0, 2);
    for (let index = 1; index < count; index++) {
      const [down, across] = changeAt(index);
      for (let left = Math.min(LONGEST_RUN, Math.abs(down + across)); left > 0; left--)
        filled.push(filled[filled.length - 2] + Math.sign(down), filled[filled.length - 1] + Math.sign(across));
    }
    if (filled.length > pairs.length) add('as its corners', LEAVES_UNCLEAR, filled);
  }

  for (let index = 2; index < count - 1; index++) {
    if (!isSame(index, 0) || !isSame(index - 1, count - 1)) continue;
    add('as the first of two lists', LEAVES_A_WHOLE_ONE_UNCLEAR, pairs.slice(0, 2 * index));
    add('as the second of two lists', LEAVES_A_WHOLE_ONE_UNCLEAR, pairs.slice(2 * index));
    break;
  }

  // A program may print the maze's size above its list, or -1 -1 below.
  const [from, to] = [count > 2 && isJump(1) ? 2 : 0, pairs[pairs.length - 1] < 0 ? -2 : pairs.length];
  if (from > 0 || to < 0) add(`without its ${from > 0 ? 'first' : 'last'} pair`, LEAVES_UNCLEAR, pairs.slice(from, to));
  return senses;
}

/** No maze that is marked by its corners has a longer corridor, and a mistyped number must not fill the memory. */
const LONGEST_RUN = 1000;
