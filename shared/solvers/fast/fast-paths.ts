import { isGrid } from '../../maze/maze';
import { fillDeadEnds } from '../dead-end-filling';
import type { SolverId } from '../registry';
import { SOLVERS } from '../registry';
import { changedRules } from '../rules';
import type { Run, Task } from '../run';
import type { Outcome } from '../solver';
import { bucketSearch } from './bucket-search';
import { waveSearch } from './waves';

/** These do what `bestFirst` does, step for step, several times as fast and in one byte a square. */
const FAST_PATHS: Partial<Record<SolverId, (run: Run) => Outcome>> = {
  queue: (run) => waveSearch(run, 'moves'),
  dijkstra: (run) => waveSearch(run, 'cost'),
  'dead-end-filling': (run) => waveSearch(fillDeadEnds(run), 'moves'),
  stack: (run) => bucketSearch(run, { g: 0, h: 0 }),
  greedy: (run) => bucketSearch(run, { g: 0, h: 1 }),
  astar: (run) => bucketSearch(run, { g: 1, h: 1 }),
};

/** They know only a square grid with one end, and the default rules, in any neighbour order. */
export function fastPathFor(
  id: SolverId,
  { maze, ends, rules, isUntuned }: Pick<Task, 'maze' | 'ends' | 'rules' | 'isUntuned'>,
): ((run: Run) => Outcome) | undefined {
  const suits = isGrid(maze) && ends.length === 1 && changedRules(rules).every((name) => name === 'order');
  return suits && !isUntuned ? FAST_PATHS[id] : undefined;
}

/** Whether a solver falls back on the general search, which is a few times slower than a tuned loop. */
export function needsGeneralSearch(id: SolverId, task: Task): boolean {
  return (id in FAST_PATHS || SOLVERS[id].strategy !== undefined) && !fastPathFor(id, task);
}
