import { csvFormat } from 'd3-dsv';
import { generate } from '../generators/generate';
import type { GeneratorId } from '../generators/registry';
import { MIN_SIDE } from '../maze/size';
import type { OnProgress } from '../recording/board';
import type { NeighbourOrder } from '../solvers/neighbour-order';
import type { SolverId } from '../solvers/registry';
import { solve, type Tally } from '../solvers/solve';
import { timeFairly } from './timing';

export interface Experiment {
  generator: GeneratorId;
  /** In percent, as the window shows it. */
  loops: number;
  terrain: boolean;
  /** The side of each square maze. */
  sizes: number[];
  /** Each size is tried with the seeds from 1 to this. */
  seeds: number;
  solvers: SolverId[];
  order: NeighbourOrder;
}

/** One solver on one maze, with everything needed to run it again. */
export interface Trial extends Omit<Tally, 'steps'>, Pick<Experiment, 'generator' | 'loops' | 'terrain' | 'order'> {
  size: number;
  seed: number;
  solver: SolverId;
  milliseconds: number;
}

export const MAX_SEEDS = 100;
const MAX_SIDE = 4001;
const MAX_SIZES = 20;
const TIMED_BATCHES = 3;

export function parseSides(text: string): { sizes: number[] } | { problem: string } {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.length === 0) return { problem: 'Type some sizes, such as 21, 41, 81.' };
  const wrong = words.find((word) => !/^[1-9]\d*$/.test(word) || Number(word) < MIN_SIDE || Number(word) > MAX_SIDE);
  if (wrong) return { problem: `“${wrong}” is not a whole number from ${MIN_SIDE} to ${MAX_SIDE}.` };
  const sizes = [...new Set(words.map(Number))].sort((one, other) => one - other);
  return sizes.length > MAX_SIZES ? { problem: `The limit is ${MAX_SIZES} sizes.` } : { sizes };
}

export function runExperiment(experiment: Experiment, onProgress?: OnProgress): Trial[] {
  const { generator, loops, terrain, sizes, seeds, solvers, order } = experiment;
  const totalWork = seeds * sizes.reduce((sum, size) => sum + size, 0);
  let workDone = 0;
  const trials: Trial[] = [];
  for (const size of sizes) {
    for (let seed = 1; seed <= seeds; seed++) {
      const maze = generate(generator, { rows: size, cols: size, seed, loops: loops / 100, terrain });
      for (const solver of solvers) {
        const { outcome, moves, cost, visited, largestFrontier } = solve(solver, maze, { order, seed });
        const milliseconds = Number(
          timeFairly(() => solve(solver, maze, { order, seed }), TIMED_BATCHES).toPrecision(3),
        );
        const setUp = { generator, loops, terrain, size, seed, solver, order };
        trials.push({ ...setUp, outcome, moves, cost, visited, largestFrontier, milliseconds });
      }
      workDone += size;
      onProgress?.(workDone / totalWork);
    }
  }
  return trials;
}

export function trialsAsCsv(trials: Trial[]): string {
  return `${csvFormat(trials)}\n`;
}
