import { goalRuleOf } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { heuristicOf } from '../solvers/heuristics';
import { describeOrder } from '../solvers/neighbour-order';
import { SOLVERS, type SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import { RULE_WORDS } from '../solvers/setup';
import { formulaOf, formulaOfF, priorityOf, TIE_WORDS } from './explain';

const CORNER_WORDS = {
  avoid: 'both squares beside it are open',
  cut: 'a square beside it is open',
  squeeze: 'its own square is open',
};

/** Every rule that decides a step on a square maze, as sentences for an exercise. */
export function stateRules(id: SolverId, rules: Rules, maze: Maze): string[] {
  const { strategy: strategyOf, scores = [], byHand = [] } = SOLVERS[id];
  const strategy = strategyOf?.(rules);
  const score = priorityOf(id);
  const end = goalRuleOf(maze) ? 'nearest goal' : 'end';
  const byLowerH = strategy?.ties === 'lower-h';
  const tie = `${TIE_WORDS[strategy?.ties ?? 'first']}${byLowerH ? `, and then to the one that ${TIE_WORDS.reading}` : ''}`;
  const diagonalsLast = rules.diagonals ? ', then the diagonals clockwise from up-right' : '';
  const sentences = [
    'A move costs the number in the square that it enters, or else 1.',
    rules.diagonals && `A diagonal move costs √2 times that, and is allowed if ${CORNER_WORDS[rules.corners]}.`,
    `Neighbours are tried in the order ${describeOrder(rules.order).toLowerCase()}${diagonalsLast}.`,
    ...byHand,
    score && `Take the square with the lowest ${formulaOf(id, rules)}. A tie goes to the one that ${tie}.`,
    !score && scores.includes('f') && `${formulaOfF(rules)}.`,
    (scores.includes('h') || byLowerH) &&
      `h is the ${RULE_WORDS.heuristic[heuristicOf(maze.shape, rules)]} distance to the ${end}.`,
    strategy && !score && `Take the square that ${tie}.`,
    strategy &&
      (rules.marking === 'taken'
        ? 'A square is marked when it is taken, so one that waits is added and listed again. Once it is taken, cross out its other entries.'
        : `A square is marked when it is found, and is not added again${strategy.gWeight ? ' unless by a cheaper way, which replaces its entry and counts as found now' : ''}.`),
    strategy && 'A square that was taken is never added again.',
    strategy && `Stop when ${goalRuleOf(maze) ? 'a goal' : 'the end'} is ${rules.goalTest}.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
