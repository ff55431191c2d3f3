import './play.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { markerRadius } from '../../../shared/drawing/draw-maze';
import { routeOf } from '../../../shared/drawing/route';
import { styleOf } from '../../../shared/formats/picture-reading';
import { NOWHERE } from '../../../shared/maze/maze';
import { MazePane } from '../../canvas/maze-pane';
import { useTheme } from '../../canvas/use-theme';
import { fit, viewpoint } from '../../canvas/viewpoint';
import { ARROWS, isTextBox, shortcutOf } from '../../host/keys';
import { useApp, useAppStore } from '../../state/context';
import { hasDialog } from '../../state/shell-slice';
import { MissingEndPrompt } from '../../ui/stage/maze-stage';
import { cellOf, go, keepInSight, pause, useGame } from './game';
import { playItems } from './play-items';

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

export function PlayStage(): ReactNode {
  const store = useAppStore();
  const { walk, steps, hint, best } = useGame();
  const theme = useTheme();
  const hasFog = useApp((state) => state.settings.hasFog);
  const style = useApp(({ settings, doc }) => {
    const picture = doc.reading?.picture;
    return picture ? styleOf(picture) : settings.playLook;
  });
  const view = useStore(viewpoint, (state) => state.view);
  const isHeld = useStore(viewpoint, (state) => state.isHeld);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const direction = ARROWS[shortcutOf(event)];
      const isElsewhere = event.target instanceof Element && event.target.closest('[role=tab], .popover') !== null;
      if (
        !direction ||
        isElsewhere ||
        isTextBox(event.target) ||
        hasDialog(store.getState()) ||
        !useGame.getState().walk
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      go(store.getState(), (walk) => walk.run(direction), false);
    }
    addEventListener('keydown', onKey, true);

    return () => {
      removeEventListener('keydown', onKey, true);
      pause();
      fit();
    };
  }, [store]);

  // The last tab's panes may have been smaller, and the view that suited them need not stay.
  useEffect(() => void (view.width > 1 && useGame.getState().steps === 0 && fit()), [view]);

  useEffect(() => {
    // Were the view to follow a drag, the finger would be further on each time, and the face would run away.
    if (isHeld) return;
    if (walk?.isFinished && steps > 0) fit();
    else if (view.width > 1) keepInSight(store.getState());
  }, [store, walk, steps, view, isHeld]);

  const overrides = useMemo(() => {
    // A walk changes in place, so only `steps` tells that it must be drawn again.
    if (!walk || steps < 0) return {};
    const room = walk.corridor > 1 ? 0.8 * walk.corridor : 2 * markerRadius(walk.maze, style);
    const items = playItems(walk, { hint, best: best?.route, hasFog }, cellOf(walk).units, room, theme);
    return { ...items, style, hidesNumbers: true, route: routeOf(walk.maze, walk.trail), pointed: NOWHERE };
  }, [walk, steps, hint, best, hasFog, style, theme]);

  return (
    <>
      <div className="pane">
        <MazePane index={0} label="Maze" overrides={overrides} />
      </div>
      <MissingEndPrompt />
      {best && (
        <div className="confetti" aria-hidden>
          {CONFETTI.map((index) => (
            <i
              key={index}
              style={{
                left: `${(index * 37) % 100}%`,
                background: `hsl(${index * 47} 85% 58%)`,
                animationDelay: `${(index * 53) % 500}ms`,
              }}
            />
          ))}
        </div>
      )}
    </>
  );
}
