import type { ReactNode } from 'react';
import { nameOfSetup } from '../../../shared/study/setup';
import { MazePane } from '../../canvas/maze-pane';
import { useApp } from '../../state/context';
import { StageControls } from '../../ui/stage/maze-stage';
import { CompareTable } from './compare-table';

export function CompareStage(): ReactNode {
  const compared = useApp((state) => state.settings.compared);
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
      <StageControls />
      <CompareTable />
    </>
  );
}
