import { pursue } from './pursue';
import type { Solver } from './solver';

export const astar: Solver = {
  name: 'A*',
  about:
    'Always visits the square with the lowest f = g + h: its cost so far plus its Manhattan distance to the end. ' +
    'It finds the cheapest path, as Dijkstra does, but skips squares that cannot be on it. ' +
    'Ties go to the square found last.',
  promise: 'cheapest',
  frontier: 'priority queue',
  scores: ['g', 'h', 'f'],
  solve: (run) => pursue(run, { g: 1, h: 1 }),
};
