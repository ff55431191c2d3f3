import type { ReactNode } from 'react';
import { SOLVER_IDS } from '../../../shared/solvers/registry';
import { MAX_SEEDS, parseSides } from '../../../shared/study/experiment';
import { useApp, useAppStore, useField } from '../../state/context';
import { Checkbox, TextBox } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider, SolverCheckboxes } from '../../ui/maze-fields';
import { parseCount, problemOf } from '../../ui/parse-count';
import { experimentOf, runExperiment } from './experiment-actions';

export function ExperimentPanel(): ReactNode {
  const sizes = useField('experimentSizes');
  const seeds = useField('experimentSeeds');
  const isReady = useApp((state) => experimentOf(state.settings) !== null);
  const store = useAppStore();
  const run = (): void => void runExperiment(store.getState());
  return (
    <>
      <section>
        <GeneratorPicker setting="experimentGenerator" />
        <LoopsSlider setting="experimentLoops" />
        <Checkbox label="Terrain" {...useField('experimentTerrain')} />
        <div className="row lopsided">
          <TextBox label="Sizes" {...sizes} problem={problemOf(parseSides(sizes.value))} onEnter={run} />
          <TextBox label="Seeds" {...seeds} problem={problemOf(parseCount(seeds.value, MAX_SEEDS))} onEnter={run} />
        </div>
      </section>
      <section>
        <SolverCheckboxes legend="Solvers" {...useField('experimentSolvers')} fewest={1} most={SOLVER_IDS.length} />
        <button type="button" className="button primary" disabled={!isReady} onClick={run}>
          Run experiment
        </button>
      </section>
    </>
  );
}
