// The right searches for a solver, and the faulty ones that students write in their place.

import { geometryOf } from '../../maze/geometry';
import { endsOf } from '../../maze/goals';
import { isGrid, type Maze } from '../../maze/maze';
import { canOverestimate, type Guess, guessFor, heuristicOf } from '../../solvers/heuristics';
import { SOLVERS, type SolverId } from '../../solvers/registry';
import type { Rules } from '../../solvers/rules';
import { RULE_WORDS } from '../../solvers/setup';
import type { Model } from './follower';

/** Whether its visits can be checked: it takes neighbours from one frontier, once each. */
export function canFollow(id: SolverId): boolean {
  const { frontier, strategy, successor, isRandom } = SOLVERS[id];
  return frontier !== undefined && Boolean(isRandom || (strategy && !successor));
}

const QUEUE: Model = { priority: (g) => g, counts: 'moves', updates: false, stopsOnSight: true };
/** The first marks a square when it is found, and the second when it is taken, as recursion does. */
const STACKS: Model[] = [false, true].map((updates) => ({
  priority: (_g, _node, step) => -step,
  counts: 'moves',
  updates,
  stopsOnSight: true,
}));

function bestFirst(gWeight: number, hWeight: number, h: Guess, rules: Rules): Model {
  const priority = hWeight === 0 ? (g: number) => g : (g: number, node: number) => gWeight * g + hWeight * h.at(node);
  return { priority, counts: 'cost', updates: true, stopsOnSight: rules.goalTest === 'found' };
}

/** With `marking`, only the stack that marks so. */
export function rightModels(id: SolverId, maze: Maze, rules: Rules, marking?: Rules['marking']): Model[] {
  const { frontier, strategy } = SOLVERS[id];
  if (!strategy) return [{ ...STACKS[1], allowsRepeats: true }];
  if (frontier === 'queue') return [QUEUE];
  if (frontier === 'stack') return STACKS.filter(({ updates }) => !marking || updates === (marking === 'taken'));
  const { gWeight, hWeight } = strategy(rules);
  const model = bestFirst(gWeight, hWeight, guessFor(endsOf(maze), maze, rules), rules);
  return gWeight && hWeight && canOverestimate(maze.shape, rules) ? [model, { ...model, reopens: true }] : [model];
}

export const SWAPPED = 'rows and columns swapped';
const OVERWEIGHTS = [1.1, 1.2, 1.25, 1.5, 2, 2.5, 3, 4, 5, 10];
const OTHER_HEURISTICS = ['manhattan', 'octile', 'euclidean', 'chebyshev'] as const;

/** Each bug by name, with the searches that it makes of a solver. */
export function faultyModels(id: SolverId, maze: Maze, rules: Rules): [bug: string, models: Model[]][] {
  const { frontier, strategy } = SOLVERS[id];
  const right = rightModels(id, maze, rules);
  const changed = (change: Partial<Model>): Model[] => right.map((model) => ({ ...model, ...change }));
  const { gWeight = 0, hWeight = 0 } = strategy?.(rules) ?? {};
  const ends = endsOf(maze);
  const guessing = (h: Guess, weight = hWeight, g = gWeight): Model[] => {
    const model = bestFirst(g, weight, h, rules);
    return [model, { ...model, reopens: true }];
  };
  const named = (heuristic: Rules['heuristic']) => guessFor(ends, maze, { ...rules, heuristic });
  const [own, straight] = [named(rules.heuristic), named('euclidean')];
  const others = OTHER_HEURISTICS.filter((each) => each !== heuristicOf(maze.shape, rules));
  const isTooLarge = (heuristic: Rules['heuristic']): boolean =>
    canOverestimate(maze.shape, { ...rules, heuristic, weight: 1 });
  const isAStar = gWeight > 0 && hWeight > 0;

  const bugs: [string, boolean, () => Model[]][] = [
    ['a square visited twice', true, () => changed({ allowsRepeats: true })],
    ['terrain ignored', gWeight > 0, () => changed({ counts: 'length' })],
    ['a diagonal counted as 1', gWeight > 0 && rules.diagonals, () => changed({ counts: 'moves' })],
    ['a cheaper way not taken', gWeight > 0, () => changed({ updates: false })],
    ['the end taken when it is found', true, () => changed({ stopsOnSight: true })],
    ['g left out', isAStar, () => guessing(own, 1, 0)],
    ['h left out', isAStar, () => guessing(own, 0)],
    ['g added to h', gWeight === 0 && hWeight > 0, () => guessing(own, 1, 1)],
    [
      'a heuristic that overestimates',
      isAStar,
      () => [
        ...OVERWEIGHTS.flatMap((factor) => guessing(own, factor * hWeight)),
        ...guessing({ at: (node) => straight.at(node) ** 2 }),
        ...others.filter(isTooLarge).flatMap((each) => guessing(named(each))),
      ],
    ],
    ...others.map((each): (typeof bugs)[number] => [
      `the ${RULE_WORDS.heuristic[each]} distance as h`,
      hWeight > 0 && !(isAStar && isTooLarge(each)),
      () => guessing(named(each)),
    ]),
    [SWAPPED, hWeight > 0 && isGrid(maze) && ends.length === 1, () => guessing({ at: toSwappedEnd(maze) })],
    ['a stack for a queue', frontier !== 'stack', () => STACKS],
    ['a queue for a stack', frontier === 'stack', () => [QUEUE]],
    ['a plain queue for a priority queue', hWeight > 0, () => [QUEUE]],
  ];
  return bugs.filter(([, applies]) => applies).map(([bug, , models]) => [bug, models()]);
}

/** The Manhattan distance, with a square's row taken from the end's column. */
function toSwappedEnd(maze: Maze): (node: number) => number {
  const geometry = geometryOf(maze);
  const end = geometry.positionOf(maze.end);
  return (node) => {
    const { row, col } = geometry.positionOf(node);
    return Math.abs(row - end.col) + Math.abs(col - end.row);
  };
}
