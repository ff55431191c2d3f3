import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { formatCount } from '../../../shared/maze/words';
import { SOLVERS } from '../../../shared/solvers/registry';
import { MazePane } from '../../canvas/maze-pane';
import type { Shot } from '../../canvas/painter';
import { shortcutOf } from '../../host/keys';
import { runCommand } from '../../state/command';
import { RUN_COMMANDS } from '../../state/commands/run-commands';
import { useApp, useAppStore } from '../../state/context';
import { rulesSummaryOf } from '../../state/runs/run';
import { usePlayback } from '../../state/runs/use-playback';
import { CommandButton } from '../../ui/command-button';
import { Legend } from '../../ui/stage/legend';
import { stopPresenting, takeFocus } from './present';
import { StepView } from './step-view';

/** A clicker sends the page keys. */
const FORWARD = ['Space', 'ArrowRight', 'ArrowDown', 'PageDown'];
const BACK = ['Shift+Space', 'ArrowLeft', 'ArrowUp', 'PageUp'];

/** The maze and the step, as large as the screen allows. */
export function Presenting({ overrides }: { overrides: Partial<Shot> }): ReactNode {
  const store = useAppStore();
  const solver = useApp((state) => state.settings.solver);
  const rules = useApp(rulesSummaryOf);
  const hasF = SOLVERS[solver].scores?.includes('f');
  const hasTerrain = useApp((state) => state.doc.hasTerrain);
  const step = usePlayback(({ step, steps }) => `Step ${formatCount(step)} of ${formatCount(steps)}`);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onKey(event: KeyboardEvent): void {
      const shortcut = shortcutOf(event);
      if (shortcut === 'Escape') stopPresenting();
      else if (FORWARD.includes(shortcut)) runCommand(RUN_COMMANDS.stepForward, store);
      else if (BACK.includes(shortcut)) runCommand(RUN_COMMANDS.stepBack, store);
      else return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener('keydown', onKey, { capture: true, signal });
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || stopPresenting(), { signal });
    return () => {
      listening.abort();
      stopPresenting();
    };
  }, [store]);

  return (
    <div className="presenting" tabIndex={-1} ref={takeFocus}>
      <div className="pane">
        <MazePane index={0} label="Maze" overrides={overrides} />
        <Legend overrides={overrides} />
        {hasF && (
          // It keeps its room, or the maze would change size as the numbers come and go.
          <p className="key muted" style={{ visibility: overrides.labels?.scores ? 'visible' : 'hidden' }}>
            In a square: f, with g and h above it{hasTerrain && ', and + its terrain cost'}
          </p>
        )}
      </div>
      <div className="presenting-notes">
        <div className="presenting-head">
          <h2>{SOLVERS[solver].name}</h2>
          <span className="muted">{step}</span>
          <CommandButton command={RUN_COMMANDS.stepBack} icon={ChevronLeft} />
          <CommandButton command={RUN_COMMANDS.stepForward} icon={ChevronRight} />
          <button type="button" className="button icon" aria-label="Stop presenting" onClick={stopPresenting}>
            <X />
          </button>
        </div>
        {rules && <p className="rules-summary muted">{rules}</p>}
        <StepView />
      </div>
    </div>
  );
}
