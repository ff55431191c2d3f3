import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { nameOfSetup } from '../../../shared/solvers/setup';
import { MazePane } from '../../canvas/maze-pane';
import { useApp } from '../../state/context';
import { searchProblem } from '../../state/runs/run';
import { MAX_RACED } from '../../state/settings';
import { StageControls } from '../../ui/stage/maze-stage';
import { runnableOf } from './compare-actions';
import { CompareTable } from './compare-table';

export function CompareStage(): ReactNode {
  const compared = useApp(useShallow(runnableOf));
  const problems = useApp((state) =>
    [
      ...new Set(
        state.settings.compared
          .filter((setup) => !runnableOf(state).includes(setup))
          .map(
            (setup) =>
              searchProblem(state, setup) ?? `The first ${MAX_RACED} are raced here. Many mazes plots them all.`,
          ),
      ),
    ].join(' '),
  );
  return (
    <>
      <div className="panes">
        <div className={`of-${compared.length}`}>
          {compared.map((setup, index) => (
            <figure key={setup} className="pane">
              <figcaption>{nameOfSetup(setup)}</figcaption>
              <MazePane index={index} label={`Maze, solved by ${nameOfSetup(setup)}`} />
            </figure>
          ))}
        </div>
      </div>
      {problems && <p className="prompt">{problems}</p>}
      <StageControls />
      <CompareTable />
    </>
  );
}
