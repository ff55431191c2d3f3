import { csvFormat } from 'd3-dsv';
import { generate } from '../generators/generate';
import type { GeneratorId } from '../generators/registry';
import type { Maze } from '../maze/maze';
import { IN_WORDS } from '../maze/parse-size';
import { cellsIn, MIN_SIDE, squaresFor } from '../maze/size';
import type { OnProgress } from '../recording/board';
import type { SolverId } from '../solvers/registry';
import { type Rules, rulesFrom } from '../solvers/rules';
import { parseSetup, type Setup, summariseRules } from '../solvers/setup';
import type { Tally } from '../solvers/solution';
import { solve } from '../solvers/solve';
import { timeSearches } from './timing';

export interface Experiment {
  generator: GeneratorId;
  /** In percent, as the window shows it. */
  loops: number;
  terrain: boolean;
  /** The side of each square maze, walls included. */
  sizes: number[];
  /** Each size is tried with the seeds from 1 to this. */
  seeds: number;
  setups: Setup[];
  /** They hold wherever a set-up has no rule of its own. */
  rules?: Partial<Rules>;
}

/** One solver on one maze, with everything needed to run it again. */
export interface Trial
  extends Omit<Tally, 'steps' | 'walked'>,
    Pick<Experiment, 'generator' | 'loops' | 'terrain'>,
    Pick<Rules, 'order'> {
  setup: Setup;
  /** How they differ from the default ones. */
  rules: string;
  size: number;
  seed: number;
  solver: SolverId;
  milliseconds: number;
}

export const MAX_SEEDS = 100;
const MAX_SIDE = 4001;
const MAX_SIZES = 20;
const TIMED_ROUNDS = 3;
const WARM_UP_ROUNDS = 20;

/** They are typed in cells, unless "squares" follows. It gives them in squares. */
export function parseSides(text: string): { sizes: number[] } | { problem: string } {
  const isInCells = !IN_WORDS.test(text);
  const words = text
    .replace(IN_WORDS, '')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (words.length === 0) return { problem: 'Type some sizes, such as 10, 20, 40.' };
  const [least, most] = [MIN_SIDE, MAX_SIDE].map((side) => (isInCells ? cellsIn(side) : side));
  const wrong = words.find((word) => !/^[1-9]\d*$/.test(word) || Number(word) < least || Number(word) > most);
  if (wrong) return { problem: `“${wrong}” is not a whole number from ${least} to ${most}.` };
  const sizes = [...new Set(words.map((word) => (isInCells ? squaresFor(Number(word)) : Number(word))))].sort(
    (one, other) => one - other,
  );
  return sizes.length > MAX_SIZES ? { problem: `The limit is ${MAX_SIZES} sizes.` } : { sizes };
}

/** Where several threads share the work, each runs one `part` of the seeds, counted from 0. */
export function runExperiment(
  experiment: Experiment & { part?: number; parts?: number },
  onProgress?: OnProgress,
): Trial[] {
  const { generator, loops, terrain, sizes, seeds, part = 0, parts = 1 } = experiment;
  const setups = experiment.setups.map((setup) => {
    const { solver, rules } = parseSetup(setup);
    return { setup, solver, rules: { ...experiment.rules, ...rules } };
  });
  const mazeOf = (size: number, seed: number): Maze =>
    generate(generator, { rows: size, cols: size, seed, loops: loops / 100, terrain });
  timeSearches(mazeOf(61, 1), setups, 1, WARM_UP_ROUNDS);

  const totalWork = seeds * sizes.reduce((sum, size) => sum + size, 0);
  let workDone = 0;
  const trials: Trial[] = [];
  for (const size of sizes) {
    for (let seed = 1 + part; seed <= seeds; seed += parts) {
      const maze = mazeOf(size, seed);
      const times = timeSearches(maze, setups, seed, TIMED_ROUNDS);
      for (const [index, { setup, solver, rules: own }] of setups.entries()) {
        const { outcome, moves, cost, visited, largestFrontier } = solve(solver, maze, { rules: own, seed });
        const [rules, milliseconds] = [rulesFrom(own), Number(times[index].toPrecision(3))];
        const given = { generator, loops, terrain, size, seed, solver, order: rules.order };
        trials.push({
          ...given,
          outcome,
          moves,
          cost,
          visited,
          largestFrontier,
          milliseconds,
          rules: summariseRules(rules),
          setup,
        });
      }
      workDone += size;
      if (part === 0) onProgress?.(Math.min(1, (parts * workDone) / totalWork));
    }
  }
  return trials;
}

export function trialsAsCsv(trials: Trial[]): string {
  return `${csvFormat(trials.map(({ setup: _, ...trial }) => trial))}\n`;
}
