import type { ReactNode } from 'react';
import { SOLVERS } from '../../../shared/solvers/registry';
import { MazePane } from '../../canvas/maze-pane';
import { useApp } from '../../state/context';
import { StageControls } from '../../ui/stage/maze-stage';
import { CompareTable } from './compare-table';

export function CompareStage(): ReactNode {
  const compared = useApp((state) => state.settings.compared);
  return (
    <>
      <div className={`panes of-${compared.length}`}>
        {compared.map((id, index) => (
          <figure key={id} className="pane">
            <figcaption>{SOLVERS[id].name}</figcaption>
            <MazePane index={index} label={`Maze, solved by ${SOLVERS[id].name}`} />
          </figure>
        ))}
      </div>
      <StageControls />
      <CompareTable />
    </>
  );
}
