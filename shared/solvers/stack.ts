import { pursue } from './pursue';
import type { Solver } from './solver';

export const stack: Solver = {
  name: 'Stack (depth-first)',
  about:
    'Always continues from the square it found last, so it follows one corridor to its end before trying another. ' +
    'It finds a path if there is one, but often a long one. The neighbour added last is taken first.',
  promise: 'a-path',
  frontier: 'stack',
  solve: (run) => pursue(run, { g: 0, h: 0 }),
};
