import type { ReactNode } from 'react';
import { MAX_SEEDS, parseSides } from '../../../shared/comparing/experiment';
import { parseCount } from '../../../shared/maze/size';
import { useApp, useAppStore, useField } from '../../state/context';
import { chosenRules } from '../../state/runs/run';
import { MAX_COMPARED, MIN_COMPARED } from '../../state/settings';
import { Checkbox, problemOf, TextBox } from '../../ui/fields';
import { GeneratorPicker, LoopsSlider } from '../../ui/maze-fields';
import { SetupCheckboxes } from '../../ui/setup-fields';
import { experimentOf, runExperiment, solverProblemOf } from './experiment-actions';

export function ExperimentPanel(): ReactNode {
  const sizes = useField('experimentCells');
  const seeds = useField('experimentSeeds');
  const settings = useApp((state) => state.settings);
  const isReady = experimentOf(settings) !== null;
  const problem = solverProblemOf(settings);
  // It is said beside the sizes if smaller ones would mend it.
  const isOfSize = !solverProblemOf({ ...settings, experimentCells: '' });
  const store = useAppStore();
  const run = (): void => void runExperiment(store.getState());
  return (
    <>
      <section>
        <SetupCheckboxes
          legend="Solvers"
          {...useField('compared')}
          fewest={MIN_COMPARED}
          most={MAX_COMPARED}
          shared={chosenRules(settings)}
        />
      </section>
      <section>
        <GeneratorPicker {...useField('experimentGenerator')} />
        <LoopsSlider setting="experimentLoops" />
        <Checkbox label="Terrain" {...useField('experimentTerrain')} />
        <div className="row lopsided">
          <TextBox
            label="Sides in cells"
            {...sizes}
            problem={problemOf(parseSides(sizes.value)) ?? (isOfSize ? problem : undefined)}
            onEnter={run}
          />
          <TextBox label="Seeds" {...seeds} problem={problemOf(parseCount(seeds.value, MAX_SEEDS))} onEnter={run} />
        </div>
      </section>
      <section className="pinned main">
        {!isOfSize && <p className="field-problem">{problem}</p>}
        <button type="button" className="button primary" disabled={!isReady} onClick={run}>
          Run experiment
        </button>
      </section>
    </>
  );
}
