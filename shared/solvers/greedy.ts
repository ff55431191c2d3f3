import { bestFirst } from './best-first';
import type { Rules } from './rules';
import { tiesOf } from './rules';
import type { Solver, Strategy } from './solver';

/** A* with no memory of the cost so far: a node's priority is the guess alone. */
const strategy = (rules: Rules): Strategy => ({ gWeight: 0, hWeight: 1, ties: tiesOf(rules, 'last') });

export const greedy: Solver = {
  name: 'Greedy best-first',
  about:
    'Always visits the square that looks nearest to the end, whatever it cost to get there. ' +
    'It finds a path if there is one, often after few visits, but seldom the best.',
  promise: () => 'a-path',
  frontier: 'priority queue',
  scores: ['h'],
  strategy,
  solve: (run) => bestFirst(run, strategy(run.rules)),
};
