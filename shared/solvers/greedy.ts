import { pursue } from './pursue';
import type { Solver } from './solver';

export const greedy: Solver = {
  name: 'Greedy best-first',
  about:
    'Always visits the square that looks nearest to the end, whatever it cost to get there. ' +
    'It finds a path if there is one, often after few visits, but seldom the best. Ties go to the square found last.',
  promise: 'a-path',
  frontier: 'priority queue',
  scores: ['h'],
  solve: (run) => pursue(run, { g: 0, h: 1 }),
};
