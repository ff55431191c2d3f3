import { bestFirst } from './best-first';
import { canOverestimate } from './heuristics';
import type { Rules } from './rules';
import { mayStopTooSoon, tiesOf } from './rules';
import type { Solver, Strategy } from './solver';

/**
 * A* is the search in `best-first.ts` with the priority f = g + h: the cost so far, plus a guess at the rest. So f is
 * a guess at the cost of the whole path through a node. If h is never too large, no path through a waiting node can
 * cost less than its f. When the end is taken, no f is lower than its own, and so its path is the cheapest.
 *
 * This A* never visits a node twice. That is safe because its usual guesses are consistent too: no move lowers h by
 * more than the move costs.
 */
const strategy = (rules: Rules): Strategy => ({ gWeight: 1, hWeight: rules.weight, ties: tiesOf(rules, 'last') });

export const astar = {
  name: 'A*',
  about:
    'Always visits the square with the lowest f = g + h: its cost so far plus a guess at the cost still to go. ' +
    'It finds the cheapest path, as Dijkstra does, but skips squares that cannot be on it.',
  promise: (rules, shape) => (canOverestimate(shape, rules) || mayStopTooSoon(rules) ? 'a-path' : 'cheapest'),
  frontier: 'priority queue',
  scores: ['g', 'h', 'f'],
  strategy,
  solve: (run) => bestFirst(run, strategy(run.rules)),
} satisfies Solver;
