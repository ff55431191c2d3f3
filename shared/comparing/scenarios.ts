// Running the scenarios of the Moving AI benchmarks against their published lengths.

import type { Table } from '../formats/table';
import { geometryOf, positionProblem } from '../maze/geometry';
import { isGrid, type Maze } from '../maze/maze';
import { formatSize } from '../maze/words';
import type { OnProgress } from '../recording/board';
import type { SolverId } from '../solvers/registry';
import { SOLVERS } from '../solvers/registry';
import { type Rules, rulesFrom } from '../solvers/rules';
import { Run } from '../solvers/run';
import { scratchMarks } from '../solvers/scratch';
import { solutionOf } from '../solvers/search';
import { summariseRules } from '../solvers/setup';
import type { Scenario } from './scenario-file';

/** All that running a scenario needs of it. */
export type Trip = Pick<Scenario, 'start' | 'end' | 'published'>;

export interface ScenarioResult {
  cost: number | null;
  visited: number;
  matches: boolean;
  /** Why it could not be run. */
  problem?: string;
}

/** A map as a walker on its land sees it and, if it has water, as one on the water does. */
export interface Grounds {
  land: Maze;
  water: Maze | null;
}

export function groundFor({ land, water }: Grounds, { start }: Trip): Maze {
  return water && !positionProblem(water, 'start', start) ? water : land;
}

/** Why a scenario cannot be run on its ground, or null if it can. */
export function scenarioProblem(maze: Maze, { start, end }: Trip): string | null {
  return positionProblem(maze, 'start', start) ?? positionProblem(maze, 'end', end);
}

/** The lengths are published for these moves. */
export const SCENARIO_RULES: Partial<Rules> = { diagonals: true, corners: 'avoid' };

/** Older files give two decimal places. */
const TOLERANCE = 0.011;

/** The solver, with whatever rules it has beyond those of every scenario. */
export function nameOfRun(solver: SolverId, rules: Partial<Rules>): string {
  const own = summariseRules(rulesFrom({ ...rules, diagonals: false, corners: 'avoid' }));
  return [SOLVERS[solver].name, own].filter(Boolean).join(', ');
}

/** A row for each scenario, in plain numbers that a spreadsheet can plot. */
export function resultsTable(scenarios: Scenario[], results: ScenarioResult[]): Table {
  return {
    head: [
      'line',
      'start row',
      'start col',
      'end row',
      'end col',
      'published',
      'found',
      'visited',
      'matches',
      'problem',
    ],
    rows: scenarios.map(({ line, start, end, published }, index) => {
      const { cost, visited, matches, problem } = results[index];
      const cells = [line, start.row, start.col, end.row, end.col, published, cost, visited, matches, problem];
      return cells.map((cell) => String(cell ?? ''));
    }),
  };
}

export function checkScenarios(maze: Maze, scenarios: Scenario[]): void {
  const misfit = scenarios.find(({ rows, cols }) => rows !== maze.rows || cols !== maze.cols);
  if (misfit)
    throw new Error(`Line ${misfit.line} is for a map of ${formatSize(misfit)}, but the map is ${formatSize(maze)}.`);
}

export function runScenarios(
  grounds: Grounds,
  scenarios: Scenario[],
  solver: SolverId,
  rules: Partial<Rules>,
  onProgress?: OnProgress,
): ScenarioResult[] {
  checkScenarios(grounds.land, scenarios);
  const run = scenarioRunner(grounds, solver, rules);
  const every = Math.ceil(scenarios.length / 200);
  return scenarios.map((scenario, index) => {
    if (index % every === 0) onProgress?.(index / scenarios.length);
    return run(scenario);
  });
}

export function scenarioRunner(
  grounds: Grounds,
  solver: SolverId,
  given: Partial<Rules>,
): (trip: Trip) => ScenarioResult {
  // A search can be so short that checking the rules again for each would show.
  const rules = rulesFrom({ ...given, ...SCENARIO_RULES, diagonals: isGrid(grounds.land) });
  const searched = new Set<Maze>();
  return (trip) => {
    const maze = groundFor(grounds, trip);
    const problem = scenarioProblem(maze, trip);
    if (problem) return { cost: null, visited: 0, matches: false, problem };
    const geometry = geometryOf(maze);
    // V8 may hold a whole number as a float, which would slow every guess at the distance to it.
    const [start, ends] = [geometry.nodeOf(trip.start), [geometry.nodeOf(trip.end) | 0]];
    const task = { maze, start, ends, rules, seed: 1, isMazeUnchanged: searched.has(maze), isUntuned: false };
    const run = new Run(task, {}, scratchMarks);
    const cost = costOfRun(solver, run);
    searched.add(maze);
    return { cost, visited: run.visited, matches: cost !== null && Math.abs(cost - trip.published) < TOLERANCE };
  };
}

/** A best-first search knows its cost. Writing out its path would take as long again as jump point search does. */
function costOfRun(id: SolverId, run: Run): number | null {
  if (!SOLVERS[id].strategy) return solutionOf(id, run, false).cost;
  return SOLVERS[id].solve(run) === 'found' ? (run.insides.costTo?.(run.end) ?? null) : null;
}
