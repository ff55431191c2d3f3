import { NO_SIDES } from '../maze/directions';
import { Random } from '../maze/random';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

/** The trail of marks is the recursion's stack, so a long path cannot overflow the call stack. */
function solve(run: Run): Outcome {
  const { start, graph } = run;
  const random = new Random(run.seed);
  let current = start;
  run.expose({ waiting: () => run.trailBehind(current) });

  run.advance(start, 0);
  while (!run.isEnd(current)) {
    const choices = run.unseenSides(current);
    if (choices !== NO_SIDES) {
      const side = random.oneOf(choices);
      const back = graph.back(current, side);
      current = graph.neighbour(current, side);
      run.advance(current, back);
    } else if (current === start) {
      run.retreat(start);
      return 'no-path';
    } else {
      // A dead end stays marked, so no node is explored twice.
      current = run.retreat(current);
      run.board.stepTo(current);
    }
  }
  return run.stopAt(current);
}

export const backtrack: Solver = {
  name: 'Recursive backtracking',
  about:
    'Walks on in a random direction at each junction, and backs out of dead ends. ' +
    'It finds a path if there is one, but not always a short one. The seed fixes its choices.',
  promise: () => 'a-path',
  frontier: 'stack',
  step: 'walk',
  isRandom: true,
  pseudocode: [
    'until this square is the end:',
    '  if a neighbour is unseen:',
    '    step to a random one',
    '  else step back',
  ],
  solve,
};
