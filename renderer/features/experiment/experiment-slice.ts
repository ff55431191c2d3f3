import { CLOCKWISE } from '../../../shared/solvers/neighbour-order';
import { type Experiment, MAX_SEEDS, parseSides, type Trial, trialsAsCsv } from '../../../shared/study/experiment';
import type { Settings } from '../../state/settings';
import type { Slice } from '../../state/store';
import { parseCount } from '../../ui/parse-count';

export interface ExperimentSlice {
  findings: { experiment: Experiment; trials: Trial[] } | null;
  runExperiment(): Promise<void>;
  exportTrials(): Promise<void>;
}

/** Null while some field is wrong. */
export function experimentOf(settings: Settings): Experiment | null {
  const sides = parseSides(settings.experimentSizes);
  const seeds = parseCount(settings.experimentSeeds, MAX_SEEDS);
  if ('problem' in sides || 'problem' in seeds || settings.experimentSolvers.length === 0) return null;
  return {
    generator: settings.experimentGenerator,
    loops: settings.experimentLoops,
    terrain: settings.experimentTerrain,
    sizes: sides.sizes,
    seeds: seeds.count,
    solvers: settings.experimentSolvers,
    order: CLOCKWISE,
  };
}

export const experimentSlice: Slice<ExperimentSlice> = (set, get, { host }) => ({
  findings: null,

  async runExperiment() {
    const experiment = experimentOf(get().settings);
    if (!experiment) return;
    await get().startTask(
      'experiment',
      { label: 'Running the experiment', doing: 'run the experiment' },
      async ({ engine }) => {
        set({ findings: { experiment, trials: await engine('experiment', experiment) } });
      },
    );
  },

  async exportTrials() {
    const { findings } = get();
    if (!findings) return;
    const bytes = new TextEncoder().encode(trialsAsCsv(findings.trials));
    await get().exportFile('experiment.csv', (file) => host.write(file, bytes));
  },
});
