// One search, from a start to the first end that it comes to.

import { oneOf } from '../maze/one-of';
import { fastPathFor } from './fast/fast-paths';
import { PATH, withState } from './marks';
import { SOLVER_IDS, SOLVERS, type SolverId } from './registry';
import type { Run } from './run';
import type { Solution } from './solution';
import { costOf } from './solution';
import type { Outcome } from './solver';

/** The one place that chooses between a solver as it is written and its fast path. */
export function search(id: SolverId, run: Run): Outcome {
  return (fastPathFor(oneOf('The solver', SOLVER_IDS, id), run) ?? SOLVERS[id].solve)(run);
}

/** With `isSeen` false, nobody will look at the run's marks, so its path is not put among them. */
export function solutionOf(id: SolverId, run: Run, isSeen: boolean = true): Solution {
  const outcome = search(id, run);
  const path = outcome === 'found' ? (run.insides.path?.() ?? tracePath(run, run.end)) : null;
  // The result has a step of its own, so that the last visit can be seen before it.
  if (path && isSeen) markPath(run, path);
  else run.board.stepTo(run.start);
  const { visited, walked, board } = run;
  const jumpPoints = (path && run.insides.jumpPoints?.()) ?? null;
  const [moves, cost] = path ? [path.length - 1, costOf(run.maze, path, run.graph.hasDiagonals)] : [null, null];
  const largestFrontier = walked === null ? run.largestFrontier : null;
  return { outcome, path, moves, cost, visited, largestFrontier, walked, jumpPoints, tour: null, steps: board.steps };
}

/** Follows the parents back from a node to the start. */
export function tracePath(run: Run, end: number): Int32Array<ArrayBuffer> {
  const { start } = run;
  let moves = 0;
  for (let node = end; node !== start; node = run.cameFrom(node)) moves++;
  const path = new Int32Array(moves + 1);
  path[moves] = end;
  for (let index = moves; index > 0; index--) path[index - 1] = run.cameFrom(path[index]);
  return path;
}

/** The run's last step. */
function markPath({ marks, board, end }: Run, path: Int32Array): void {
  for (let index = path.length - 1; index >= 0; index--) board.set(path[index], withState(marks[path[index]], PATH));
  board.stepTo(end);
}
