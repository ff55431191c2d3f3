import { NO_DIRECTIONS, UP } from '../maze/directions';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

/** The trail of marks is the recursion's stack, so a long path cannot overflow the call stack. */
function solve(run: Run): Outcome {
  const { start, end } = run.maze;
  let current = start;
  run.listWaiting = function* (): Iterable<number> {
    for (let square = current; square !== start; square = run.cameFrom(square)) yield run.cameFrom(square);
  };

  run.advance(start, UP);
  while (current !== end) {
    const choices = run.unseenAround(current);
    if (choices !== NO_DIRECTIONS) {
      const direction = run.random.oneOf(choices);
      current += run.offsets[direction];
      run.advance(current, direction);
    } else if (current === start) {
      run.retreat(start);
      run.board.stepTo(start);
      return 'no-path';
    } else {
      // A dead end stays marked, so no square is explored twice.
      current = run.retreat(current);
      run.board.stepTo(current);
    }
  }
  return 'found';
}

export const backtrack: Solver = {
  name: 'Recursive backtracking',
  about:
    'Walks on in a random direction at each junction, and backs out of dead ends. ' +
    'It finds a path if there is one, but not always a short one. The seed fixes its choices.',
  promise: 'a-path',
  frontier: 'stack',
  solve,
};
