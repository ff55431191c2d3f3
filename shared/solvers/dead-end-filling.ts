import { firstOf, NO_DIRECTIONS, sizeOf, UP } from '../maze/directions';
import { UNSEEN } from './marks';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';
import { spread } from './spread';

function solve(run: Run): Outcome {
  for (let square = 0; square < run.marks.length; square++) {
    if (run.marks[square] === UNSEEN) fillFrom(run, square);
  }
  // What is left is the path alone, or the path and the maze's loops.
  return spread(run, 'moves');
}

/** Fills a dead end back to the junction where it began. */
function fillFrom(run: Run, tip: number): void {
  const { start, end } = run.maze;
  for (let square = tip; square !== start && square !== end; ) {
    const ways = run.unseenAround(square);
    if (sizeOf(ways) > 1) return;
    run.reach(square, UP);
    run.visit(square);
    if (ways === NO_DIRECTIONS) return;
    square += run.offsets[firstOf(ways)];
  }
}

export const deadEndFilling: Solver = {
  name: 'Dead-end filling',
  about:
    'Looks at the whole maze from above, and fills each dead end back to its junction. ' +
    'In a perfect maze only the path is left. A queue then walks what remains, so the path has the fewest moves.',
  promise: 'fewest-moves',
  solve,
};
