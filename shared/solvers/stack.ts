import { bestFirst } from './best-first';
import type { Solver, Strategy } from './solver';

/** Every node has the same priority, and the one found last is taken first. */
const LAST_IN_FIRST_OUT: Strategy = { gWeight: 0, hWeight: 0, ties: 'last' };

export const stack: Solver = {
  name: 'Stack (depth-first)',
  about:
    'Always continues from the square it found last, so it follows one corridor to its end before trying another. ' +
    'It finds a path if there is one, but often a long one. The neighbour added last is taken first.',
  promise: () => 'a-path',
  frontier: 'stack',
  strategy: () => LAST_IN_FIRST_OUT,
  solve: (run) => bestFirst(run, LAST_IN_FIRST_OUT),
};
