import { create } from 'zustand';
import { type Experiment, MAX_SEEDS, parseSides, type Trial } from '../../../shared/comparing/experiment';
import { parseCount } from '../../../shared/maze/size';
import { SOLVERS } from '../../../shared/solvers/registry';
import { rulesFrom } from '../../../shared/solvers/rules';
import { parseSetup } from '../../../shared/solvers/setup';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';

export const useFindings = create<{ experiment: Experiment; trials: Trial[] } | null>(() => null);

/** Why one of the chosen solvers cannot run on these mazes, if one cannot. */
export function solverProblemOf({
  experimentSolvers,
  experimentTerrain,
  experimentSizes,
}: Settings): string | undefined {
  const sides = parseSides(experimentSizes);
  const nodes = 'sizes' in sides ? Math.max(...sides.sizes) ** 2 : 0;
  const ground = { shape: 'square', hasTerrain: experimentTerrain, nodes, hasChoiceOfEnds: false } as const;
  return (
    experimentSolvers
      .map(parseSetup)
      .map(({ solver, rules }) => SOLVERS[solver].problem?.(ground, rulesFrom(rules)))
      .find(Boolean) ?? undefined
  );
}

/** Null while some field is wrong. */
export function experimentOf(settings: Settings): Experiment | null {
  const sides = parseSides(settings.experimentSizes);
  const seeds = parseCount(settings.experimentSeeds, MAX_SEEDS);
  if ('problem' in sides || 'problem' in seeds || settings.experimentSolvers.length === 0 || solverProblemOf(settings))
    return null;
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
