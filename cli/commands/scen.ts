import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Scenario } from '../../shared/comparing/scenario-file';
import { parseScenarios } from '../../shared/comparing/scenario-file';
import type { Grounds, ScenarioResult } from '../../shared/comparing/scenarios';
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

export const task: Task<
  { grounds: Grounds; scenarios: Scenario[]; solver: SolverId; rules: Rules },
  ScenarioResult
> = ({ grounds, scenarios, solver, rules }) => {
  const runOne = scenarioRunner(grounds, solver, rules);
  return (index) => runOne(scenarios[index]);
};

async function run(file: string, flags: RuleFlags & { map?: string; json?: boolean }): Promise<void> {
  const { maps, scenarios } = parseScenarios(await readInput(file), basename(file));
  const map = flags.map ?? maps.map((name) => join(dirname(file), name)).find((path) => existsSync(path));
  if (!map) throw new Error(`${maps[0]} is not beside ${file}. Give --map FILE.`);
  const { maze: land, reading, bytes } = await openInput(map, {}, false);
  const water = reading.onWater ? parsed<Opened>(readMaze(bytes, reading.onWater)).maze : null;
  const began = performance.now();
  checkScenarios(land, scenarios);
  const common = { grounds: { land, water }, scenarios, solver: flags.solver, rules: rulesOf(flags) };
  const found = await onAllCores(task, { command: 'scen', common, count: scenarios.length }, progressOf('Running'));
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
  const summary = `${nameOfRun(flags.solver, common.rules)}: ${formatCount(found.length - misses.length)} of ${plural(found.length, 'scenario')} match the published length, in ${time}\n`;
  await toStandardOutput(flags.json ? `${JSON.stringify(found.map(rowOf))}\n` : lines.join('') + summary);
}
