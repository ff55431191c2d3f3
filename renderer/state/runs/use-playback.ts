import { useEffect, useSyncExternalStore } from 'react';
import { useApp, useAppStore } from '../context';
import type { Playback } from './playback';
import { shownRun } from './run';

const never = (): (() => void) => () => {};
/** After a stall, or a spell out of sight, the run goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** One value of the current playback; the component renders only when that value changes. */
export function usePlayback<Value>(select: (playback: Playback) => Value): Value | undefined {
  const playback = useApp((state) => shownRun(state)?.playback);
  return useSyncExternalStore(playback?.subscribe ?? never, () => playback && select(playback));
}

/** Drives the current playback from the screen's frames. */
export function usePlaybackClock(): void {
  const store = useAppStore();
  const moving = usePlayback((playback) => (playback.needsFrames ? playback : undefined));
  useEffect(() => {
    if (!moving) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      moving.advance(Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - last) / 1000), store.getState().settings.speed);
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [moving, store]);
}
