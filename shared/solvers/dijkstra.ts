import type { Solver } from './solver';
import { spread } from './spread';

export const dijkstra: Solver = {
  name: 'Dijkstra',
  about:
    'Always visits the square that is cheapest to reach from the start, with no idea where the end lies. ' +
    'It finds the cheapest path, and on even ground does exactly what the queue does. ' +
    'Ties go to the square found first.',
  promise: 'cheapest',
  frontier: 'priority queue',
  scores: ['g'],
  solve: (run) => spread(run, 'cost'),
};
