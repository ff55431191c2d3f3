// Says in words what a search does, by whatever rules it has.

import { positionOf } from '../maze/geometry';
import { goalRuleOf } from '../maze/goals';
import type { Maze, Shape } from '../maze/maze';
import { NOWHERE } from '../maze/maze';
import { formatCount, formatPosition, plural } from '../maze/words';
import { canOverestimate, guessFor } from '../solvers/heuristics';
import type { NodeFacts, Score } from '../solvers/node-facts';
import { SOLVERS, type SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import { DEFAULT_RULES } from '../solvers/rules';
import { courseOf } from '../solvers/setup';
import type { Tally } from '../solvers/solution';
import type { Strategy } from '../solvers/solver';
import type { Inspection } from './inspect';

export const TIE_WORDS: Record<Strategy['ties'], string> = {
  first: 'was found first',
  last: 'was found last',
  'lower-h': 'has the lower h',
  reading: 'comes first in reading order',
};

/** The score that orders the frontier, if one does. */
export function priorityOf(id: SolverId): Score | undefined {
  return SOLVERS[id].strategy && SOLVERS[id].scores?.at(-1);
}

export function formulaOfF({ weight }: Rules): string {
  return `f = g + ${weight === 1 ? '' : `${weight} × `}h`;
}

export function formulaOf(id: SolverId, rules: Rules): string {
  const score = priorityOf(id);
  return score === 'f' ? formulaOfF(rules) : (score ?? '');
}

export function pseudocodeOf(id: SolverId, rules: Rules): string[] {
  const { pseudocode, strategy, frontier, successor = 'neighbour' } = SOLVERS[id];
  if (!strategy) return pseudocode ?? [];
  const choice =
    frontier === 'priority queue'
      ? `lowest ${formulaOf(id, rules)}`
      : frontier === 'stack'
        ? 'newest square'
        : 'oldest square';
  const when =
    rules.marking === 'taken' ? 'unless visited' : strategy(rules).gWeight ? 'if new, or cheaper now' : 'if it is new';
  const test = 'if it is the end, stop';
  return [
    'frontier = [start]',
    `repeat: take the ${choice}`,
    ...(rules.goalTest === 'taken' ? [`  ${test}`] : []),
    ...(rules.marking === 'taken' ? ['  mark it, and drop its copies'] : []),
    `  for each ${successor}:`,
    `    add it, ${when}`,
    ...(rules.goalTest === 'found' ? [`    ${test}`] : []),
  ];
}

/** Null if the path will be what the solver's own description promises. */
export function warningOf(id: SolverId, rules: Rules, shape: Shape): string | null {
  const { promise, scores } = SOLVERS[id];
  if (promise(rules, shape) === promise(DEFAULT_RULES, shape)) return null;
  return scores?.includes('h') && canOverestimate(shape, rules)
    ? 'This heuristic can overestimate, so the path may not be the cheapest.'
    : 'Stopping as soon as the end is found may miss the cheapest path.';
}

export function explainEnd({ outcome, moves, cost, visited, rules }: Tally & { rules: Rules }): string {
  const expanded = `Berkeley's count of nodes expanded leaves out the goal, so it is ${formatCount(visited - 1)}.`;
  const note = courseOf(rules) === 'berkeley' ? ` ${expanded}` : '';
  if (moves !== null)
    return `The search is over. Its path has ${plural(moves, 'move')} and costs ${formatCount(cost ?? 0)}.${note}`;
  return outcome === 'circling'
    ? 'It would go round for ever, so it stops.'
    : 'The search is over, and there is no path.';
}

/** Whether the first that waits is the next to be taken. A walker's stack is the trail behind it. */
export function takesNext(id: SolverId, { current, ends }: Inspection, step: number): boolean {
  return SOLVERS[id].step !== 'walk' && (current ? !ends.includes(current.node) : step === 0);
}

/** What a step took and why, and what it added or improved. */
export function explainStep(id: SolverId, rules: Rules, maze: Maze, inspection: Inspection, step: number): string {
  const { current, added, improved, waiting, ends, bound } = inspection;
  const name = ({ node }: NodeFacts): string => formatPosition(positionOf(maze, node));
  const list = (facts: NodeFacts[]): string => facts.map(name).join(', ');
  if (step === 0)
    return waiting.length > 0
      ? `The frontier holds ${list(waiting)}, and nothing is visited yet.`
      : 'Nothing is visited yet.';
  if (!current)
    return goalRuleOf(maze) === 'all'
      ? `This leg is done, and shows its path to ${formatPosition(positionOf(maze, ends[0]))}.`
      : 'The search is over.';
  const solver = SOLVERS[id];
  const strategy = solver.strategy?.(rules);
  if (bound !== null) {
    const score = formatCount(current.scores.f ?? current.scores.g ?? 0);
    if (current.parent === NOWHERE) return `Set out from the start, with a bound of ${formatCount(bound)}.`;
    return `Moved to ${name(current)}, as its ${solver.bound} of ${score} is within the bound of ${formatCount(bound)}.`;
  }
  if (solver.step) return `${solver.step === 'mark' ? 'Marked' : 'Moved to'} ${name(current)}.`;

  const score = priorityOf(id);
  const isNew = ({ node }: NodeFacts): boolean => [...added, ...improved].some((each) => each.node === node);
  const tied = waiting.filter((facts) => score && facts.scores[score] === current.scores[score] && !isNew(facts));
  const h = guessFor(ends, maze, rules);
  const isHEqual = strategy?.ties === 'lower-h' && tied.some(({ node }) => h.at(node) === h.at(current.node));
  const tie = isHEqual ? `, with an equal h, it ${TIE_WORDS.reading}` : ` it ${TIE_WORDS[strategy?.ties ?? 'first']}`;
  const why = score
    ? `its ${score} of ${formatCount(current.scores[score] ?? 0)} is lowest${tied.length > 0 ? ` and${tie}` : ''}`
    : `it ${TIE_WORDS[strategy?.ties ?? 'first']}`;
  if (ends.includes(current.node) && strategy)
    return `Reached ${goalRuleOf(maze) ? 'a goal' : 'the end'}, ${name(current)}${rules.goalTest === 'taken' ? `, as ${why}` : ''}.`;
  const again = rules.marking === 'taken' ? 'added again' : 'found a better way to';
  // A search from both sides changes a parent only where the two halves are joined.
  const rerouted = solver.isTwoWay ? 'met the other search' : `${again} ${list(improved)}`;
  const news = [added.length > 0 && `added ${list(added)}`, improved.length > 0 && rerouted].filter(Boolean);
  return `Took ${name(current)}, as ${why}; ${news.join(', and ') || 'added nothing'}.`;
}
