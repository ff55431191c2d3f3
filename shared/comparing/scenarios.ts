// The scenario files of the Moving AI benchmarks.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Table } from '../formats/table';
import { SCENARIO_ENDING } from '../host/file-names';
import { positionProblem } from '../maze/geometry';
import type { Maze, Position } from '../maze/maze';
import { formatSize } from '../maze/words';
import type { OnProgress } from '../recording/board';
import type { SolverId } from '../solvers/registry';
import { SOLVERS } from '../solvers/registry';
import { type Rules, rulesFrom } from '../solvers/rules';
import { Run } from '../solvers/run';
import { scratchMarks } from '../solvers/scratch';
import { summariseRules } from '../solvers/setup';
import { solve } from '../solvers/solve';
import type { SolveOptions } from '../solvers/task';
import { taskOf } from '../solvers/task';

export interface Scenario {
  /** Of the file, from 1. */
  line: number;
  rows: number;
  cols: number;
  start: Position;
  end: Position;
  published: number;
}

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

export function groundFor({ land, water }: Grounds, { start }: Scenario): Maze {
  return water && !positionProblem(water, 'start', start) ? water : land;
}

/** Why a scenario cannot be run on its ground, or null if it can. */
export function scenarioProblem(maze: Maze, { start, end }: Scenario): string | null {
  return positionProblem(maze, 'start', start) ?? positionProblem(maze, 'end', end);
}

/** The lengths are published for these moves. */
export const SCENARIO_RULES: Partial<Rules> = { diagonals: true, corners: 'avoid' };

/** Older files give two decimal places. */
const TOLERANCE = 0.011;

/** A bucket, a map, its width and height, the x and y of two points, a length, and perhaps a note. */
function scenarioPattern(gap: string, point: string): RegExp {
  const whole = String.raw`${gap}(\d+)`;
  return new RegExp(
    String.raw`^\s*\d+${gap}(.+?)${whole.repeat(6)}${gap}(\d+(?:${point}\d*)?)(?:${gap}(?:[^\d\s].*)?)?$`,
  );
}

/** A spreadsheet may save a list with commas between the fields, or else with a comma in the length. */
const SCENARIOS = [scenarioPattern(String.raw`[\s;]+`, '[.,]'), scenarioPattern(String.raw`\s*,\s*`, '[.]')];
const [QUOTED_MAP, QUOTED_LENGTH] = [/"([^"]*\.map)"/i, /"(\d+),(\d+)"/];
/** A map's name may have spaces in it, so a line with one more field would otherwise fit, with all its numbers shifted. */
const NAME_AND_NUMBER = /(\.map\s|[\t;,])\s*\d[\d\s;,]*$/i;
const NO_SCENARIO = /^[\s,;]*(version\b.*|#.*)?$/i;
/** In characters. */
const [LONGEST_LINE, LONGEST_QUOTE] = [1000, 60];

function whyNoScenario(text: string, line: number): string {
  if (/^type\b/.test(text)) return 'It is a map. The scenarios for it are in a .scen file.';
  const quote = text.trim().replace(/\s+/g, ' ').slice(0, LONGEST_QUOTE);
  return `Line ${line}, “${quote}”, is no scenario: it needs a bucket, a map, its width and height, two points and a length.`;
}

/** `maps` holds the names that its map may have, the likeliest first. Throws on a damaged file. */
export function parseScenarios(bytes: Uint8Array, fileName: string): { maps: string[]; scenarios: Scenario[] } {
  let map: string | undefined;
  const scenarios: Scenario[] = [];
  for (const [index, text] of legacyHookDecode(bytes)
    .split(/\r\n|[\r\n]/)
    .entries()) {
    if (NO_SCENARIO.test(text)) continue;
    const line = text.slice(0, LONGEST_LINE).replace(QUOTED_LENGTH, '$1.$2').replace(QUOTED_MAP, '$1').trimEnd();
    const fields = SCENARIOS[0].exec(line) ?? SCENARIOS[1].exec(line);
    if (!fields) throw new Error(whyNoScenario(line, index + 1));
    if (NAME_AND_NUMBER.test(fields[1]))
      throw new Error(`Line ${index + 1} has a number too many. If its length has a decimal comma, type a point.`);
    // Their x is our column.
    const [cols, rows, startCol, startRow, endCol, endRow] = fields.slice(2, -1).map(Number);
    const published = Number(fields[8].replace(',', '.'));
    const named = fields[1].replace(/^.*[/\\]/, '');
    map ??= named;
    if (named !== map)
      throw new Error(`Line ${index + 1} is for ${named}, but a list can have only one map, and this is for ${map}.`);
    scenarios.push({
      line: index + 1,
      rows,
      cols,
      start: { row: startRow, col: startCol },
      end: { row: endRow, col: endCol },
      published,
    });
  }
  if (map === undefined) throw new Error('It lists no scenario.');
  return { maps: [...new Set([map, fileName.replace(SCENARIO_ENDING, '.map')])], scenarios };
}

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
  rules: Partial<Rules>,
): (scenario: Scenario) => ScenarioResult {
  const allRules = { ...rules, ...SCENARIO_RULES };
  const searched = new Set<Maze>();
  return (scenario) => {
    const { start, end, published } = scenario;
    const maze = groundFor(grounds, scenario);
    const problem = scenarioProblem(maze, scenario);
    if (problem) return { cost: null, visited: 0, matches: false, problem };
    const { cost, visited } = costAndWork(solver, maze, {
      start,
      end,
      rules: allRules,
      isMazeUnchanged: searched.has(maze),
    });
    searched.add(maze);
    return { cost, visited, matches: cost !== null && Math.abs(cost - published) < TOLERANCE };
  };
}

/** A best-first search knows its cost. Writing out its path would take as long again as jump point search does. */
function costAndWork(id: SolverId, maze: Maze, options: SolveOptions): Pick<ScenarioResult, 'cost' | 'visited'> {
  if (!SOLVERS[id].strategy) return solve(id, maze, options);
  const run = new Run(taskOf(maze, options), {}, scratchMarks);
  const isFound = SOLVERS[id].solve(run) === 'found';
  return { cost: isFound ? (run.insides.costTo?.(run.end) ?? null) : null, visited: run.visited };
}
