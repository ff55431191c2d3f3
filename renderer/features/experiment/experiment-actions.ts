import { create } from 'zustand';
import { CLOCKWISE } from '../../../shared/solvers/neighbour-order';
import { type Experiment, MAX_SEEDS, parseSides, type Trial, trialsAsCsv } from '../../../shared/study/experiment';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import { parseCount } from '../../ui/parse-count';

export const useFindings = create<{ experiment: Experiment; trials: Trial[] } | null>(() => null);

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

export async function runExperiment({ settings, startTask }: AppState): Promise<void> {
  const experiment = experimentOf(settings);
  if (!experiment) return;
  await startTask(
    'experiment',
    { label: 'Running the experiment', doing: 'run the experiment' },
    async ({ engine }) => {
      useFindings.setState({ experiment, trials: await engine('experiment', experiment) });
    },
  );
}

export function exportTrials({ exportFile, host }: AppState, trials: Trial[]): Promise<void> {
  return exportFile('experiment.csv', (file) => host.write(file, new TextEncoder().encode(trialsAsCsv(trials))));
}
