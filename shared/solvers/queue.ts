import { bestFirst } from './best-first';
import type { Solver, Strategy } from './solver';

/** Every node has the same priority, and the one found first is taken first. */
const FIRST_IN_FIRST_OUT: Strategy = { gWeight: 0, hWeight: 0, ties: 'first' };

export const queue: Solver = {
  name: 'Queue (breadth-first)',
  about:
    'Visits squares in the order it found them, so it spreads evenly from the start. ' +
    'It finds the path with the fewest moves, and ignores what terrain costs.',
  promise: () => 'fewest-moves',
  frontier: 'queue',
  strategy: () => FIRST_IN_FIRST_OUT,
  solve: (run) => bestFirst(run, FIRST_IN_FIRST_OUT),
};
