import type { Solver } from './solver';
import { spread } from './spread';

export const queue: Solver = {
  name: 'Queue (breadth-first)',
  about:
    'Visits squares in the order it found them, so it spreads evenly from the start. ' +
    'It finds the path with the fewest moves, and ignores what terrain costs.',
  promise: 'fewest-moves',
  frontier: 'queue',
  solve: (run) => spread(run, 'moves'),
};
