import { create } from 'zustand';
import { parseCount } from '../../../shared/maze/size';
import { type Experiment, MAX_SEEDS, parseSides, type Trial } from '../../../shared/study/experiment';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';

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
    setups: settings.experimentSolvers,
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
