// Reads a path that is given partly as moves and partly as squares: `(1, 1) RRD`, or `RR to (1, 3), D to (2, 3)`.

import { positionOf } from '../../maze/geometry';
import type { Maze, Position } from '../../maze/maze';
import { COORDINATE_IDS, type Frame, pairOf, positionAt } from '../coordinates';
import type { Listing } from '../listing';
import { moved, movesOf, spell, walked } from './moves';
import { cutAtPairs } from './pairs';
import { LEAVES_UNCLEAR } from './senses';

/** A move's initials, or a square's two numbers. */
type Step = string | number[];

export interface Mixed {
  listing?: Listing;
  /** Moves that stand among the squares, and do not lead to them. */
  skipped?: string;
}

const PREPOSITIONS = /\b(?:to|at|from|until|reach\w*|pos\w*)\b/gi;
const FRAMES = COORDINATE_IDS.flatMap((coordinates) =>
  ([0, 1] as const).map((countsFrom): Frame => ({ coordinates, countsFrom, isReversed: false })),
);
/** So few may be the S and the E of a list of squares. */
const MOST_BY_CHANCE = 2;

const isMove = (step?: Step): step is string => typeof step === 'string';

/** Empty unless the clauses hold both moves and squares. */
export function readMixed(bodies: string[], axes: Listing['axes'], maze: Maze, hasDiagonals: boolean): Mixed {
  // An arrow between two squares only points to the next, so moves are looked for only in words.
  if (!bodies.some((body) => /\p{L}/u.test(body))) return {};
  function stepsIn(piece: string | number[]): Step[] {
    if (typeof piece !== 'string') return [piece];
    const spelt = /\p{L}/u.test(piece) && spell(piece.replace(PREPOSITIONS, ' '), hasDiagonals);
    return spelt && !spelt.isMistyped ? (movesOf(spelt, maze.rows + maze.cols)[0] ?? []) : [];
  }
  const clauses = bodies.map((body) => cutAtPairs(body).flatMap(stepsIn));
  const steps = clauses.flat();
  const moves = steps.filter(isMove).length;
  if (moves === 0 || moves === steps.length) return {};

  const agreeing = FRAMES.find((frame) => followed(steps, maze, frame).agrees);
  if (!agreeing) {
    const alone = walked(steps.filter(isMove), positionOf(maze, maze.start));
    const hasSquareEach = steps.length + 1 >= 2 * moves;
    if (moves > MOST_BY_CHANCE && hasSquareEach && passesAll(alone, steps, maze))
      return { listing: { pairs: alone, axes: 'exact', assumes: { words: 'by its moves', doubt: 0 } } };
    const both = clauses.findIndex((clause) => clause.some(isMove) && !clause.every(isMove));
    const words = cutAtPairs(bodies[both] ?? '').find((piece) => stepsIn(piece).some(isMove));
    return moves > MOST_BY_CHANCE && words ? { skipped: String(words).replace(/^\W+|\W+$/g, '') } : {};
  }
  // One letter may be the name of an end, and one square after the rest may be a remark on where the end is.
  const mayBeByChance = moves === 1 || (steps.length - moves === 1 && clauses.at(-1)?.length === 1);
  const pairsIn = (frame: Frame): number[] => followed(steps, maze, frame).pairs;
  const assumes = { words: 'with its moves and its squares as one path', doubt: mayBeByChance ? LEAVES_UNCLEAR : 0 };
  return { listing: { pairs: pairsIn(agreeing), pairsIn, axes, assumes } };
}

/** Every square on the way, as the student would write it, and whether the moves lead to the squares that follow them. */
function followed(steps: Step[], maze: Maze, frame: Frame): { pairs: number[]; agrees: boolean } {
  const pairs = isMove(steps[0]) ? pairOf(positionOf(maze, maze.start), frame, maze) : [];
  const after = (pair: number[], move: string): number[] =>
    pairOf(moved(positionAt(pair, frame, maze), move), frame, maze);
  const lastMove = steps.findLastIndex(isMove);
  let agrees = true;
  for (const [index, step] of steps.entries()) {
    const [here, before] = [pairs.slice(-2), steps[index - 1]];
    if (isMove(step)) pairs.push(...after(here, step));
    // A square may only say where the moves have led.
    else if (String(step) !== String(here)) {
      const isLoneMove = isMove(before) && !isMove(steps[index - 2]);
      const run = isLoneMove ? runTo(step, here, (pair) => after(pair, before), maze) : null;
      agrees &&= run !== null || !isMove(before) || index > lastMove;
      pairs.push(...(run ?? step));
    }
  }
  return { pairs, agrees };
}

/** Whether a walk passes every square that is named, as where each move stands beside the square that it leaves. */
function passesAll(walk: number[], steps: Step[], maze: Maze): boolean {
  const passed = new Set(walk.flatMap((row, at) => (at % 2 === 0 ? `${row} ${walk[at + 1]}` : [])));
  const isPassed = ({ row, col }: Position): boolean => passed.has(`${row} ${col}`);
  return FRAMES.some((frame) => steps.every((step) => isMove(step) || isPassed(positionAt(step, frame, maze))));
}

/** As in "down to (5, 1)": the squares on the way to one that lies straight ahead. */
function runTo(
  goal: number[],
  from: number[],
  next: (pair: number[]) => number[],
  { rows, cols }: Maze,
): number[] | null {
  const [first, run] = [next(from), [] as number[]];
  const length = Math.max(...goal.map((number, axis) => Math.abs(number - from[axis])));
  const isAhead = goal.every((number, axis) => number === from[axis] + length * (first[axis] - from[axis]));
  if (!isAhead || length > rows + cols) return null;
  for (let pair = first; run.length < 2 * length; pair = next(pair)) run.push(...pair);
  return run;
}
