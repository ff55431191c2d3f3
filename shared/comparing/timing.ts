import type { Maze } from '../maze/maze';
import { needsGeneralSearch } from '../solvers/fast/fast-paths';
import type { SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import type { Tour } from '../solvers/solution';
import { solve } from '../solvers/solve';
import { taskOf } from '../solvers/task';

/** A browser's clock ticks every 0.1 ms, so quicker work is timed in batches. */
const BATCH_MS = 2;
const BUDGET_MS = 150;

/**
 * The milliseconds that one call of each takes: the best of a few batches. They take turns,
 * so that none pays alone for the compiler's warm-up of code that they share.
 */
function timeFairly(works: (() => unknown)[], rounds: number): number[] {
  const deadline = performance.now() + BUDGET_MS * works.length;
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds && performance.now() < deadline; round++) {
    for (const [index, work] of works.entries()) {
      const began = performance.now();
      let calls = 0;
      do {
        work();
        calls++;
      } while (performance.now() - began < BATCH_MS);
      best[index] = Math.min(best[index], (performance.now() - began) / calls);
    }
  }
  return best;
}

/** Times searches against each other. If one has no tuned loop, none gets one, so that only the algorithms differ. */
export function timeSearches(
  maze: Maze,
  searches: { solver: SolverId; rules: Partial<Rules>; tour?: Tour | null }[],
  seed: number,
  rounds: number,
): number[] {
  const isUntuned = searches.some(({ solver, rules, tour }) => {
    const task = taskOf(maze, { rules });
    // Each leg of a tour has one end.
    return needsGeneralSearch(solver, tour ? { ...task, ends: [maze.end] } : task);
  });
  return timeFairly(
    searches.map(
      ({ solver, rules, tour }) =>
        () =>
          solve(solver, maze, { rules, seed, tour, isUntuned }),
    ),
    rounds,
  );
}
