import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { missingEnds } from '../../../shared/maze/maze';
import { MazePane } from '../../canvas/maze-pane';
import { VIEW_COMMANDS } from '../../canvas/view-commands';
import { useApp } from '../../state/context';
import { hasTimeline } from '../../state/mode';
import { CommandButton } from '../command-button';
import { Legend } from './legend';
import { PointedSquare } from './pointed-square';
import { Timeline } from './timeline';

/** The open maze, and the controls under it. */
export function MazeStage({ isDrawing }: { isDrawing?: boolean }): ReactNode {
  return (
    <>
      <div className="panes of-1">
        <div className="pane">
          <MazePane index={0} label="Maze" isDrawing={isDrawing} />
        </div>
      </div>
      <StageControls />
    </>
  );
}

export function StageControls(): ReactNode {
  const isTimed = useApp(hasTimeline);
  const missing = useApp((state) => missingEnds(state.doc.maze)[0]);
  return (
    <>
      {missing && <p className="prompt">Click a square to place the {missing}.</p>}
      <div className="stage-bar">
        <Legend />
        <PointedSquare />
        <CommandButton command={VIEW_COMMANDS.zoomOut} icon={Minus} />
        <CommandButton command={VIEW_COMMANDS.zoomIn} icon={Plus} />
        <CommandButton command={VIEW_COMMANDS.fit} kind="quiet" />
      </div>
      {isTimed && <Timeline />}
    </>
  );
}
