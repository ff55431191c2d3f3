import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { missingEnds } from '../../../shared/maze/maze';
import { SOLVERS } from '../../../shared/solvers/registry';
import { MazePane } from '../../canvas/maze-pane';
import { CompareTable } from '../../features/compare/compare-table';
import { useApp } from '../../state/context';
import { CommandButton } from '../command-button';
import { Legend } from './legend';
import { PointedSquare } from './pointed-square';
import { Timeline } from './timeline';

export function MazeStage(): ReactNode {
  const tab = useApp((state) => state.tab);
  const compared = useApp((state) => state.settings.compared);
  const hasTimeline = useApp(
    ({ tab, settings }) => tab === 'study' || tab === 'compare' || (tab === 'generate' && settings.watchCarving),
  );
  const missing = useApp((state) => missingEnds(state.doc.maze)[0]);
  return (
    <>
      <div className={`panes of-${tab === 'compare' ? compared.length : 1}`}>
        {tab === 'compare' ? (
          compared.map((id, index) => (
            <figure key={id} className="pane">
              <figcaption>{SOLVERS[id].name}</figcaption>
              <MazePane index={index} label={`Maze, solved by ${SOLVERS[id].name}`} />
            </figure>
          ))
        ) : (
          <div className="pane">
            <MazePane index={0} label="Maze" />
          </div>
        )}
      </div>
      {missing && <p className="prompt">Click a square to place the {missing}.</p>}
      <div className="stage-bar">
        <Legend />
        <PointedSquare />
        <CommandButton id="zoom-out" icon={Minus} />
        <CommandButton id="zoom-in" icon={Plus} />
        <CommandButton id="fit" kind="quiet" />
      </div>
      {hasTimeline && <Timeline />}
      {tab === 'compare' && <CompareTable />}
    </>
  );
}
