import { ALL_DIRECTIONS, type Direction, NO_DIRECTIONS, only, turnLeft, turnRight } from '../maze/directions';
import { PATH } from './marks';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

function solve(run: Run): Outcome {
  const { start, end } = run.maze;
  let current = start;
  let heading = run.firstInOrder(ALL_DIRECTIONS);
  run.advance(start, heading);
  if (run.openAround(start) === NO_DIRECTIONS) return 'no-path';

  // It needs a wall to follow: one beside it, or else the first one straight ahead.
  while (current !== end && run.openAround(current) === ALL_DIRECTIONS) current = walk(run, current, heading);
  heading = turnLeft(run.firstInOrder(run.openAround(current) ^ ALL_DIRECTIONS));
  heading = rightmostWay(run, current, heading);

  // Each move decides the next, so once the first move comes round again they all will.
  const firstSquare = current;
  const firstHeading = heading;
  while (current !== end) {
    current = walk(run, current, heading);
    heading = rightmostWay(run, current, heading);
    if (current === firstSquare && heading === firstHeading) return 'circling';
  }
  return 'found';
}

/** Right if it can, else straight on, else left, else back. */
function rightmostWay(run: Run, square: number, heading: Direction): Direction {
  const open = run.openAround(square);
  let direction = turnRight(heading);
  while (!(open & only(direction))) direction = turnLeft(direction);
  return direction;
}

/** Makes one move. A move onto its own trail cuts the detour out of the trail. */
function walk(run: Run, from: number, heading: Direction): number {
  const to = from + run.offsets[heading];
  if (run.stateAt(to) === PATH) {
    for (let square = from; square !== to; ) square = run.retreat(square);
    run.board.stepTo(to);
  } else {
    run.advance(to, heading);
  }
  return to;
}

export const wallFollower: Solver = {
  name: 'Wall follower',
  about:
    'Keeps its right hand on the wall and remembers nothing. It always solves a perfect maze. ' +
    'Where there are loops it may circle an island for ever, and then it stops and says so.',
  promise: 'none',
  solve,
};
