import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Scenario } from '../../shared/comparing/scenario-file';
import { parseScenarios } from '../../shared/comparing/scenario-file';
import type { Grounds, ScenarioResult, Trip } from '../../shared/comparing/scenarios';
import { checkScenarios, nameOfRun, scenarioRunner } from '../../shared/comparing/scenarios';
import type { Opened } from '../../shared/formats/reading';
import { formatCount, formatPosition, formatTime, plural } from '../../shared/maze/words';
import { readMaze } from '../../shared/open';
import type { SolverId } from '../../shared/solvers/registry';
import type { Rules } from '../../shared/solvers/rules';
import { openInput } from '../input';
import { NO_PATH, parsed, withExample } from '../options';
import { progressOf, toStandardOutput } from '../output';
import { readInput } from '../read-file';
import { type RuleFlags, rulesOf, withSearchOptions } from '../rule-options';
import { onAllCores, type Task } from '../threads';

export function define(command: Command): void {
  command
    .argument('<file>', 'a .scen file')
    .option('--map <file>', 'its map, if that is not beside it')
    .option('--json', 'print every result as JSON');
  withSearchOptions(command, 'jps').action(run);
  withExample(
    command,
    'mazesolve scen arena.map.scen --solver astar',
    'It exits with 0 if every length matches, 1 if not, and 2 on bad input.',
  );
}

interface Job {
  grounds: Grounds;
  /** As one array they cross to another thread at once, where objects would take longer than their searches. */
  trips: Float64Array;
  batches: number;
  solver: SolverId;
  rules: Rules;
}

/** The numbers of one trip: two squares and a length. */
const FIELDS = 5;
/** Enough to keep every thread busy to the end. */
const MOST_BATCHES = 200;

function packed(scenarios: Scenario[]): Float64Array {
  const trips = new Float64Array(FIELDS * scenarios.length);
  scenarios.forEach(({ start, end, published }, index) => {
    trips.set([start.row, start.col, end.row, end.col, published], FIELDS * index);
  });
  return trips;
}

function tripAt(trips: Float64Array, at: number): Trip {
  const start = { row: trips[at], col: trips[at + 1] };
  return { start, end: { row: trips[at + 2], col: trips[at + 3] }, published: trips[at + 4] };
}

export const task: Task<Job, ScenarioResult[]> = ({ grounds, trips, batches, solver, rules }) => {
  const runOne = scenarioRunner(grounds, solver, rules);
  const firstOf = (batch: number): number => Math.floor((batch * (trips.length / FIELDS)) / batches);
  return (batch) => {
    const results: ScenarioResult[] = [];
    for (let index = firstOf(batch); index < firstOf(batch + 1); index++)
      results.push(runOne(tripAt(trips, FIELDS * index)));
    return results;
  };
};

async function run(file: string, flags: RuleFlags & { map?: string; json?: boolean }): Promise<void> {
  const { maps, scenarios } = parseScenarios(await readInput(file), basename(file));
  const map = flags.map ?? maps.map((name) => join(dirname(file), name)).find((path) => existsSync(path));
  if (!map) throw new Error(`${maps[0]} is not beside ${file}. Give --map FILE.`);
  const { maze: land, reading, bytes } = await openInput(map, {}, false);
  const water = reading.onWater ? parsed<Opened>(readMaze(bytes, reading.onWater)).maze : null;
  const began = performance.now();
  checkScenarios(land, scenarios);
  const [batches, rules] = [Math.min(MOST_BATCHES, scenarios.length), rulesOf(flags)];
  const common = { grounds: { land, water }, trips: packed(scenarios), batches, solver: flags.solver, rules };
  const found = (await onAllCores(task, { command: 'scen', common, count: batches }, progressOf('Running'))).flat();
  const time = formatTime(performance.now() - began);
  const rowOf = (result: ScenarioResult, index: number): Scenario & ScenarioResult => ({
    ...scenarios[index],
    ...result,
  });
  const misses = found.flatMap((result, index) => (result.matches ? [] : rowOf(result, index)));
  if (misses.length > 0) process.exitCode = NO_PATH;

  const lines = misses.map(({ line, start, end, cost, published, problem }) =>
    problem
      ? `Line ${line}: ${problem}\n`
      : `Line ${line}, ${formatPosition(start)} to ${formatPosition(end)}: ${cost === null ? 'no path' : formatCount(cost)}, not ${formatCount(published)}\n`,
  );
  const summary = `${nameOfRun(flags.solver, rules)}: ${formatCount(found.length - misses.length)} of ${plural(found.length, 'scenario')} match the published length, in ${time}\n`;
  await toStandardOutput(flags.json ? `${JSON.stringify(found.map(rowOf))}\n` : lines.join('') + summary);
}
