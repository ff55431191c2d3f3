import { bestFirst } from './best-first';
import type { Rules } from './rules';
import { mayStopTooSoon, tiesOf } from './rules';
import type { Solver, Strategy } from './solver';

/** A* with no guess: a node's priority is its cost so far. */
const strategy = (rules: Rules): Strategy => ({ gWeight: 1, hWeight: 0, ties: tiesOf(rules, 'first') });

export const dijkstra: Solver = {
  name: 'Dijkstra',
  about:
    'Always visits the square that is cheapest to reach from the start, with no idea where the end lies. ' +
    'It finds the cheapest path, and on even ground does exactly what the queue does.',
  promise: (rules) => (mayStopTooSoon(rules) ? 'a-path' : 'cheapest'),
  frontier: 'priority queue',
  scores: ['g'],
  strategy,
  solve: (run) => bestFirst(run, strategy(run.rules)),
};
