import type { ReactNode } from 'react';
import { useApp, useAppStore, useSetting } from '../../state/context';
import { rulesOf, searchProblem } from '../../state/runs/run';
import { MAX_RACED, MIN_COMPARED } from '../../state/settings';
import { SizeAndSeed } from '../../ui/maze-fields';
import { SetupCheckboxes } from '../../ui/setup-fields';
import { compare, generateForComparing } from './compare-actions';

export function ComparePanel(): ReactNode {
  const [compared, setCompared] = useSetting('compared');
  const store = useAppStore();
  const settings = useApp((state) => state.settings);
  const doc = useApp((state) => state.doc);
  const hasRun = useApp(({ ownRun, tasks }) => Boolean(ownRun || tasks.ownRun || tasks.maze));
  const canRun = useApp((state) => compared.some((setup) => !searchProblem(state, setup)));
  const run = (): void => compare(store.getState());
  const makeMaze = (): void => generateForComparing(store.getState());
  return (
    <>
      <section>
        <SetupCheckboxes
          legend="Solvers, two to four"
          value={compared}
          fewest={MIN_COMPARED}
          most={MAX_RACED}
          shared={rulesOf({ settings, doc })}
          onChange={(solvers) => {
            setCompared(solvers);
            run();
          }}
        />
        {!hasRun && (
          <button type="button" className="button primary" disabled={!canRun} onClick={run}>
            Run again
          </button>
        )}
      </section>
      <section>
        <p className="about-text">In a perfect maze all find the same path. Loops and terrain tell them apart.</p>
        <SizeAndSeed onEnter={makeMaze} />
        <button type="button" className="button main" onClick={makeMaze}>
          New maze: loops and terrain
        </button>
      </section>
    </>
  );
}
