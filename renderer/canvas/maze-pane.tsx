import { type ReactNode, useCallback, useEffect } from 'react';
import { useApp, useAppStore } from '../state/context';
import { doubtsOf, shownRun } from '../state/runs/run';
import { listenToCursorKeys } from './input/cursor';
import { Pane } from './input/pane';
import { listenToPointer } from './input/pointer';
import { listenToWheel } from './input/wheel';
import type { Shot } from './painter';
import { shotOf } from './shot';
import { useCanvas, viewOf } from './use-canvas';
import { viewpoint, wholeOf } from './viewpoint';

export interface PaneProps {
  isDrawing?: boolean;
  /** What a tab adds to the picture, or changes in it. */
  overrides?: Partial<Shot>;
}

/** One view of the open maze, with the run of the same index on it. */
export function MazePane({
  index,
  label,
  isDrawing,
  overrides,
}: PaneProps & { index: number; label: string }): ReactNode {
  const store = useAppStore();
  const doc = useApp((state) => state.doc);
  const playback = useApp((state) => shownRun(state)?.playback);

  const subscribe = useCallback(
    (listener: () => void) => {
      const looks = (state = store.getState()): unknown[] => [
        state.revision,
        state.settings.walls,
        state.showsPicture,
        state.showsAnswer,
        doubtsOf(state).length,
      ];
      const stops = [
        viewpoint.subscribe(listener),
        playback?.subscribe(listener),
        store.subscribe(
          (state, before) =>
            (state.answer !== before.answer || looks(state).join() !== looks(before).join()) && listener(),
        ),
      ];
      return (): void => {
        for (const stop of stops) stop?.();
      };
    },
    [store, playback],
  );

  const ref = useCanvas(
    () => ({
      shot: { ...shotOf(store.getState(), index), ...overrides },
      whole: wholeOf(doc),
      camera: viewpoint.getState().camera,
    }),
    subscribe,
  );

  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const listening = new AbortController();
    const pane = new Pane(canvas, index, store, listening.signal);
    for (const listen of [listenToWheel, listenToPointer, listenToCursorKeys]) listen(pane);
    const observer = new ResizeObserver(() => viewpoint.setState({ view: viewOf(canvas) }));
    observer.observe(canvas);
    return () => {
      listening.abort();
      viewpoint.setState({ isHeld: false });
      observer.disconnect();
    };
  }, [ref, index, store]);

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the arrow keys on.
    <canvas
      ref={ref}
      className={isDrawing ? 'maze drawing' : 'maze'}
      role="application"
      aria-label={label}
      tabIndex={0}
    />
  );
}
