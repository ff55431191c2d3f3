// What the chart shows. It stands apart from the chart, which loads late.
import type { Experiment } from '../../../shared/comparing/experiment';
import { GENERATORS } from '../../../shared/generators/registry';
import { plural } from '../../../shared/maze/words';
import { rulesFrom } from '../../../shared/solvers/rules';
import { summariseRules } from '../../../shared/solvers/setup';

export type Measure = 'visited' | 'milliseconds';

export interface Plotted {
  measure: Measure;
  isLog: boolean;
}

export function headingsOf({ generator, loops, terrain, seeds, rules }: Experiment): [title: string, subtitle: string] {
  const mazes = [
    `${GENERATORS[generator].name} mazes`,
    loops > 0 ? `${loops}% loops` : 'no loops',
    terrain && 'terrain',
  ];
  const method = [`Median and range of ${plural(seeds, 'seed')}`, summariseRules(rulesFrom(rules))];
  return [mazes.filter(Boolean).join(', '), method.filter(Boolean).join('; ')];
}
