import type { ReactNode } from 'react';
import { SOLVER_IDS } from '../../shared/solvers/registry';
import { MAX_SEEDS, parseSides } from '../../shared/study/experiment';
import { TextBox, Tick } from '../controls/fields';
import { GeneratorPicker, LoopsSlider, SolverTicks } from '../controls/maze-fields';
import { parseCount, problemOf } from '../controls/parse-count';
import { useApp, useField } from '../store/context';
import { experimentOf } from './experiment-slice';

export function ExperimentPanel(): ReactNode {
  const sizes = useField('experimentSizes');
  const seeds = useField('experimentSeeds');
  const isReady = useApp((state) => experimentOf(state.settings) !== null);
  const run = useApp((state) => state.runExperiment);
  return (
    <>
      <section>
        <GeneratorPicker setting="experimentGenerator" />
        <LoopsSlider setting="experimentLoops" />
        <Tick label="Terrain" {...useField('experimentTerrain')} />
        <div className="row lopsided">
          <TextBox label="Sizes" {...sizes} problem={problemOf(parseSides(sizes.value))} onEnter={run} />
          <TextBox label="Seeds" {...seeds} problem={problemOf(parseCount(seeds.value, MAX_SEEDS))} onEnter={run} />
        </div>
      </section>
      <section>
        <SolverTicks legend="Solvers" {...useField('experimentSolvers')} fewest={1} most={SOLVER_IDS.length} />
        <button type="button" className="button primary" disabled={!isReady} onClick={run}>
          Run experiment
        </button>
      </section>
    </>
  );
}
