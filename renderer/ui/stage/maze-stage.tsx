import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { missingEnds } from '../../../shared/maze/maze';
import { MazePane, type PaneProps } from '../../canvas/maze-pane';
import { VIEW_COMMANDS } from '../../canvas/view-commands';
import { useApp } from '../../state/context';
import { hasTimeline } from '../../state/mode';
import { CommandButton } from '../command-button';
import { useSpoken } from '../spoken';
import { Legend } from './legend';
import { PictureBar } from './picture-bar';
import { PointedSquare } from './pointed-square';
import { Timeline } from './timeline';
import { ViewMenu } from './view-menu';

/** The open maze, and the controls under it. */
export function MazeStage(props: PaneProps): ReactNode {
  return (
    <>
      <div className="pane">
        <MazePane index={0} label="Maze" {...props} />
      </div>
      <StageControls overrides={props.overrides} />
    </>
  );
}

export function MissingEndPrompt(): ReactNode {
  const missing = useApp((state) => missingEnds(state.doc.maze)[0]);
  const isPicture = useApp((state) => Boolean(state.doc.reading?.picture));
  useSpoken(missing && `This maze has no ${missing}. To place it, go to the maze, use the arrows and press Space.`);
  return (
    missing && (
      <p className="prompt">
        <span className="not-by-touch">Click</span>
        <span className="by-touch">Tap</span> {isPicture ? 'the picture' : 'a square'} to place the {missing}.
      </p>
    )
  );
}

export function StageControls({ overrides }: Pick<PaneProps, 'overrides'>): ReactNode {
  const isTimed = useApp(hasTimeline);
  return (
    <>
      <MissingEndPrompt />
      <PictureBar />
      <div className="stage-bar">
        <Legend overrides={overrides} />
        <PointedSquare />
        <div className="view-buttons">
          <CommandButton command={VIEW_COMMANDS.zoomOut} icon={Minus} />
          <CommandButton command={VIEW_COMMANDS.zoomIn} icon={Plus} />
          <CommandButton command={VIEW_COMMANDS.fit} kind="quiet" />
          <ViewMenu />
        </div>
      </div>
      {isTimed && <Timeline />}
    </>
  );
}
