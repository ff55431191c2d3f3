import { DEEPENING_BY_HAND, deepen, deepeningProblem } from './deepening';
import type { Solver } from './solver';

/** The search in `deepening.ts`, with the number of moves held to the bound. */
export const iterativeDeepening: Solver = {
  name: 'Iterative deepening',
  about:
    'Searches depth-first, but no more than so many moves deep, and starts again with one more each time it fails. ' +
    'Like the queue it finds the fewest moves, with only a trail where the queue has a frontier.',
  promise: () => 'fewest-moves',
  frontier: 'stack',
  scores: ['g'],
  step: 'walk',
  bound: 'depth',
  pseudocode: [
    'for bound = 0, 1, 2 and on:',
    '  walk depth-first from the start',
    '    if this is the end, stop',
    '    turn back where depth = bound',
  ],
  byHand: ['Here g counts moves, whatever they cost. The bound is on g, and begins at 0.', ...DEEPENING_BY_HAND],
  problem: deepeningProblem,
  solve: (run) => deepen(run, { costOf: () => 1, scoreOf: (_node, depth) => depth }),
};
