import { type ReactNode, useCallback, useEffect } from 'react';
import { NOWHERE } from '../../shared/maze/maze';
import { useApp, useAppStore } from '../state/context';
import { shownRun } from '../state/runs/run';
import { listenToCursorKeys } from './input/cursor';
import { Pane } from './input/pane';
import { listenToPointer } from './input/pointer';
import { listenToWheel } from './input/wheel';
import { useCanvas, viewOf } from './use-canvas';
import { viewpoint } from './viewpoint';

/** One view of the open maze, with the run of the same index on it. */
export function MazePane({
  index,
  label,
  isDrawing,
}: {
  index: number;
  label: string;
  isDrawing?: boolean;
}): ReactNode {
  const store = useAppStore();
  const doc = useApp((state) => state.doc);
  const playback = useApp((state) => shownRun(state)?.playback);

  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [
        viewpoint.subscribe(listener),
        playback?.subscribe(listener),
        store.subscribe((state, before) => state.revision !== before.revision && listener()),
      ];
      return (): void => {
        for (const stop of stops) stop?.();
      };
    },
    [store, playback],
  );

  const ref = useCanvas(() => {
    const { camera, pointed } = viewpoint.getState();
    const track = playback?.tracks[index];
    const scene = {
      layers: track?.layers ?? doc.layers,
      current: track?.current ?? NOWHERE,
      pointed,
      candidates: doc.reading?.candidates,
    };
    return { scene, camera };
  }, subscribe);

  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const listening = new AbortController();
    const pane = new Pane(canvas, index, store, listening.signal);
    for (const listen of [listenToWheel, listenToPointer, listenToCursorKeys]) listen(pane);
    const observer = new ResizeObserver(() => viewpoint.setState({ view: viewOf(canvas) }));
    observer.observe(canvas);
    return () => {
      listening.abort();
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
