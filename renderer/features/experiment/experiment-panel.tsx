import type { ReactNode } from 'react';
import { MAX_SEEDS, parseSides } from '../../../shared/comparing/experiment';
import { parseCount } from '../../../shared/maze/size';
import { useApp, useAppStore, useField } from '../../state/context';
import { Checkbox, problemOf, TextBox } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider } from '../../ui/maze-fields';
import { SetupCheckboxes } from '../../ui/setup-fields';
import { experimentOf, runExperiment, solverProblemOf } from './experiment-actions';

const MOST_PLOTTED = 10;

export function ExperimentPanel(): ReactNode {
  const sizes = useField('experimentSizes');
  const seeds = useField('experimentSeeds');
  const isReady = useApp((state) => experimentOf(state.settings) !== null);
  const problem = useApp((state) => solverProblemOf(state.settings));
  const store = useAppStore();
  const run = (): void => void runExperiment(store.getState());
  return (
    <>
      <section>
        <GeneratorPicker {...useField('experimentGenerator')} />
        <LoopsSlider setting="experimentLoops" />
        <Checkbox label="Terrain" {...useField('experimentTerrain')} />
        <div className="row lopsided">
          <TextBox label="Sizes" {...sizes} problem={problemOf(parseSides(sizes.value))} onEnter={run} />
          <TextBox label="Seeds" {...seeds} problem={problemOf(parseCount(seeds.value, MAX_SEEDS))} onEnter={run} />
        </div>
      </section>
      <section>
        <SetupCheckboxes legend="Solvers" {...useField('experimentSolvers')} fewest={1} most={MOST_PLOTTED} />
        {problem && <p className="field-problem">{problem}</p>}
        <button type="button" className="button primary" disabled={!isReady} onClick={run}>
          Run experiment
        </button>
      </section>
    </>
  );
}
