// Reads a path that is given partly as moves and partly as squares: `(1, 1) RRD`, or `RR to (1, 3), D to (2, 3)`.

import { positionOf } from '../../maze/geometry';
import type { Maze } from '../../maze/maze';
import { type Frame, pairOf, positionAt } from '../coordinates';
import type { Listing } from '../listing';
import { moved, movesOf, spell } from './moves';
import { cutAtPairs } from './pairs';
import { LEAVES_UNCLEAR } from './senses';

/** A move's initials, or a square's two numbers. */
type Step = string | number[];

const PREPOSITIONS = /\b(?:to|at|from|until|reach\w*)\b/gi;

/** Null unless the clauses hold both moves and squares. */
export function mixedListing(
  bodies: string[],
  axes: Listing['axes'],
  maze: Maze,
  hasDiagonals: boolean,
): Listing | null {
  // An arrow between two squares only points to the next, so moves are looked for only in words.
  if (!bodies.some((body) => /\p{L}/u.test(body))) return null;
  function stepsIn(piece: string | number[]): Step[] {
    if (typeof piece !== 'string') return [piece];
    const spelt = /\p{L}/u.test(piece) && spell(piece.replace(PREPOSITIONS, ' '), hasDiagonals);
    return spelt && !spelt.isMistyped ? (movesOf(spelt, maze.rows + maze.cols)[0] ?? []) : [];
  }
  const clauses = bodies.map((body) => cutAtPairs(body).flatMap(stepsIn));
  const steps = clauses.flat();
  const moves = steps.filter((step) => typeof step === 'string').length;
  if (moves === 0 || moves === steps.length) return null;

  // One letter may be the name of an end, and one square after the rest may be a remark on where the end is.
  const isSlight = moves === 1 || (steps.length - moves === 1 && clauses.at(-1)?.length === 1);
  const pairsIn = (frame: Frame): number[] => followed(steps, maze, frame);
  return {
    pairs: pairsIn({ coordinates: 'row-col', countsFrom: 0, isReversed: false }),
    pairsIn,
    axes,
    assumes: { words: 'with its moves and its squares as one path', doubt: isSlight ? LEAVES_UNCLEAR : 0 },
  };
}

/** Every square on the way, as the student would write it. */
function followed(steps: Step[], maze: Maze, frame: Frame): number[] {
  const pairs = typeof steps[0] === 'string' ? pairOf(positionOf(maze, maze.start), frame, maze) : [];
  for (const [index, step] of steps.entries()) {
    const here = pairs.slice(-2);
    if (typeof step === 'string') pairs.push(...pairOf(moved(positionAt(here, frame, maze), step), frame, maze));
    // A square after a move may only say where that has led.
    else if (typeof steps[index - 1] !== 'string' || String(step) !== String(here)) pairs.push(...step);
  }
  return pairs;
}
