import { astar } from './astar';
import { DEEPENING_BY_HAND, deepen, deepeningProblem } from './deepening';
import { canOverestimate, guessFor } from './heuristics';
import { Priority } from './priority';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

/** The search in `deepening.ts`, with A*'s f = g + h held to the bound. */
function solve(run: Run): Outcome {
  const h = guessFor(run.ends, run.maze, run.rules);
  const f = new Priority(astar.strategy(run.rules));
  return deepen(run, {
    costOf: (node, side) => run.graph.cost(node, side),
    scoreOf: (node, g) => f.of(g, h.at(node)),
  });
}

export const idaStar: Solver = {
  name: 'IDA*',
  about:
    'Iterative deepening A*. It searches depth-first, and turns back wherever f = g + h is over a bound, ' +
    'which then grows just enough. Like A* it finds the cheapest path, with only a trail where A* has a frontier.',
  promise: (rules, shape) => (canOverestimate(shape, rules) ? 'a-path' : 'cheapest'),
  frontier: 'stack',
  scores: astar.scores,
  step: 'walk',
  bound: 'f',
  pseudocode: [
    "bound = the start's f",
    'repeat: walk depth-first',
    '    if this is the end, stop',
    '    turn back where f > bound',
    '  bound = lowest f turned back at',
  ],
  byHand: ["The bound is on f, and begins at the start's f.", ...DEEPENING_BY_HAND],
  problem: deepeningProblem,
  solve,
};
