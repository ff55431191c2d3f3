import { create } from 'zustand';
import { type Experiment, MAX_SEEDS, parseSides, type Trial } from '../../../shared/comparing/experiment';
import { parseCount } from '../../../shared/maze/size';
import { SOLVERS } from '../../../shared/solvers/registry';
import { parseSetup } from '../../../shared/solvers/setup';
import { keeping } from '../../state/kept';
import { chosenRules } from '../../state/runs/run';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import { foldPanel } from '../../ui/phone-panel';
import { speak } from '../../ui/spoken';
import { headingsOf, type Plotted } from './plotted';

interface FindingsState {
  findings: { experiment: Experiment; trials: Trial[] } | null;
  plotted: Plotted;
}

export const useFindings = create<FindingsState>(() => ({
  findings: null,
  plotted: { measure: 'visited', isLog: false },
}));
const restoreFindings = keeping(useFindings, ['plotted', 'findings'], { what: 'the findings' });

/** Experiments up to this many squares in all take about a second, and run without being asked for. */
const QUICK_EXPERIMENT = 2_000_000;

/** Brings back the last findings or, with none, makes some. */
export async function showFindings(state: AppState): Promise<void> {
  await restoreFindings(state);
  const experiment = experimentOf(state.settings);
  const squares = experiment?.sizes.reduce((sum, side) => sum + experiment.seeds * side ** 2, 0) ?? Infinity;
  if (!useFindings.getState().findings && !state.tasks.experiment && squares <= QUICK_EXPERIMENT)
    await runExperiment(state);
}

const PARTS = 2;

/** Why one of the chosen solvers cannot run on these mazes, if one cannot. */
export function solverProblemOf(settings: Settings): string | undefined {
  const { compared, experimentTerrain, experimentCells } = settings;
  const sides = parseSides(experimentCells);
  const nodes = 'sizes' in sides ? Math.max(...sides.sizes) ** 2 : 0;
  const ground = { shape: 'square', hasTerrain: experimentTerrain, nodes, hasChoiceOfEnds: false } as const;
  return (
    compared
      .map(parseSetup)
      .map(({ solver, rules }) => SOLVERS[solver].problem?.(ground, { ...chosenRules(settings), ...rules }))
      .find(Boolean) ?? undefined
  );
}

/** Null while some field is wrong. */
export function experimentOf(settings: Settings): Experiment | null {
  const sides = parseSides(settings.experimentCells);
  const seeds = parseCount(settings.experimentSeeds, MAX_SEEDS);
  if ('problem' in sides || 'problem' in seeds || solverProblemOf(settings)) return null;
  return {
    generator: settings.experimentGenerator,
    loops: settings.experimentLoops,
    terrain: settings.experimentTerrain,
    sizes: sides.sizes,
    seeds: seeds.count,
    setups: settings.compared,
    rules: chosenRules(settings),
  };
}

/** Whether the choices in the panel would make other findings than these. */
export function isOutdated(found: Experiment, settings: Settings): boolean {
  const describe = (experiment: Experiment): string =>
    [headingsOf(experiment), experiment.sizes, experiment.setups].join();
  const chosen = experimentOf(settings);
  return !chosen || describe(chosen) !== describe(found);
}

export async function runExperiment({ settings, startTask }: AppState): Promise<void> {
  const experiment = experimentOf(settings);
  if (!experiment) return;
  foldPanel();
  await startTask(
    'experiment',
    { label: 'Running the experiment', doing: 'run the experiment' },
    async ({ engine }) => {
      // Each worker takes every other seed. Two fit on any computer's cores, so neither slows the other's timings much.
      const parts = Math.min(PARTS, experiment.seeds, navigator.hardwareConcurrency);
      const trials = await Promise.all(
        Array.from({ length: parts }, (_, part) => engine('experiment', { ...experiment, part, parts })),
      );
      useFindings.setState({
        findings: {
          experiment,
          trials: trials.flat().sort((one, other) => one.size - other.size || one.seed - other.seed),
        },
      });
      speak('The experiment has finished.');
    },
  );
}
