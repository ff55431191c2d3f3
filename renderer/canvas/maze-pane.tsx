import { type ReactNode, useCallback, useEffect } from 'react';
import { NOWHERE } from '../../shared/maze/maze';
import { useApp, useAppStore } from '../state/context';
import { listenToGestures } from './gestures';
import { useCanvas, viewOf } from './use-canvas';
import { viewpoint } from './viewpoint';

/** One view of the open maze, with the run of the same index on it. */
export function MazePane({ index, label }: { index: number; label: string }): ReactNode {
  const store = useAppStore();
  const doc = useApp((state) => state.doc);
  const playback = useApp((state) => state.run?.playback);
  const isDrawing = useApp((state) => state.tab === 'edit' && state.tool !== 'pan');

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
    listenToGestures(canvas, index, store, listening.signal);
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
