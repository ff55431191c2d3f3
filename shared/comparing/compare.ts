import type { Maze } from '../maze/maze';
import type { OnProgress } from '../recording/board';
import type { Recording } from '../recording/log';
import { Recorder } from '../recording/recorder';
import { canOverestimate } from '../solvers/heuristics';
import { SOLVERS, type SolverId } from '../solvers/registry';
import type { Rules } from '../solvers/rules';
import { parseSetup, type Setup } from '../solvers/setup';
import type { MarkedSolution, Tour } from '../solvers/solution';
import { solve, solveAndMark } from '../solvers/solve';
import { taskOf } from '../solvers/task';
import { timeSearches } from './timing';

export interface Timed extends MarkedSolution {
  setup: Setup;
  solver: SolverId;
  /** With the set-up's own in place. */
  rules: Rules;
  seed: number;
  milliseconds: number;
  /** What the cheapest path with the same moves costs. Known in a comparison, and where A* may have missed it. */
  lowestCost: number | null;
  recording: Recording | null;
}

export interface Race {
  maze: Maze;
  setups: Setup[];
  rules: Rules;
  seed: number;
  record: boolean;
}

/** Enough for the compiler to warm up. */
const TIMED_ROUNDS = 25;

/** Runs one set-up, or several against each other. */
export function race({ maze, setups, rules: shared, seed, record }: Race, onProgress?: OnProgress): Timed[] {
  const passes = setups.length * (record ? 2 : 1);
  let passesDone = 0;
  const results = setups.map((setup): Timed => {
    const { solver, rules: own } = parseSetup(setup);
    const { rules } = taskOf(maze, { rules: { ...shared, ...own } });
    function pass(watcher?: Recorder, tour?: Tour | null): MarkedSolution {
      const before = passesDone++;
      return solveAndMark(solver, maze, {
        rules,
        seed,
        watcher,
        tour,
        onProgress: (done) => onProgress?.((before + done) / passes),
      });
    }
    // The time is the algorithm's own, so the recording is made in a second run.
    const began = performance.now();
    const solution = pass();
    const milliseconds = performance.now() - began;
    const recorder = record ? new Recorder() : undefined;
    if (recorder) pass(recorder, solution.tour);
    return {
      ...solution,
      setup,
      solver,
      rules,
      seed,
      milliseconds,
      lowestCost: null,
      recording: recorder?.finish() ?? null,
    };
  });

  const isComparison = results.length > 1;
  const times = isComparison ? timeSearches(maze, results, seed, TIMED_ROUNDS) : [];
  return results.map((result, index) => {
    const mayMiss = SOLVERS[result.solver].scores?.includes('f') && canOverestimate(maze.shape, result.rules);
    const lowestCost = isComparison || mayMiss ? lowestCostFor(result, results, maze) : null;
    return { ...result, milliseconds: times[index] ?? result.milliseconds, lowestCost };
  });
}

function lowestCostFor({ rules: { diagonals, corners } }: Timed, results: Timed[], maze: Maze): number | null {
  const sure = results.find(
    ({ solver, rules }) =>
      rules.diagonals === diagonals &&
      rules.corners === corners &&
      SOLVERS[solver].promise(rules, maze.shape) === 'cheapest',
  );
  return (sure ?? solve('astar', maze, { rules: { diagonals, corners } })).cost;
}

/** How much dearer than the cheapest a path came out, as a share. Null if that is not known. */
export function excessOf({ cost, lowestCost }: Timed): number | null {
  return cost === null || !lowestCost ? null : Math.max(0, Math.round((cost / lowestCost - 1) * 1e9) / 1e9);
}
