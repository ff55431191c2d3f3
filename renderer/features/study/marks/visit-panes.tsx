import type { ReactNode } from 'react';
import type { Mark } from '../../../../shared/marking/marking';
import { SOLVERS } from '../../../../shared/solvers/registry';
import { MazePane } from '../../../canvas/maze-pane';
import { useApp } from '../../../state/context';
import { usePlayback } from '../../../state/runs/use-playback';
import { StageControls } from '../../../ui/stage/maze-stage';

/** A student's visits beside ours, on one timeline. */
export function VisitPanes({ mark }: { mark: Mark }): ReactNode {
  const solver = useApp((state) => SOLVERS[state.settings.solver].name);
  const isAtFault = usePlayback(({ step }) => mark.step !== null && step > mark.step);
  const name = mark.student ?? mark.name;
  return (
    <>
      <div className="panes">
        <div className="of-2">
          <figure className="pane">
            <figcaption>{name}</figcaption>
            <MazePane index={0} label={`The visits of ${name}`} overrides={isAtFault ? { current: mark.fault } : {}} />
          </figure>
          <figure className="pane">
            <figcaption>{solver}</figcaption>
            <MazePane index={1} label={`Maze, solved by ${solver}`} />
          </figure>
        </div>
      </div>
      <StageControls />
    </>
  );
}
