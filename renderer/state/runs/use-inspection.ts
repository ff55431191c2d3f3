import { useEffect, useState } from 'react';
import type { Inspection } from '../../../shared/study/inspect';
import { useApp } from '../context';
import { usePlayback } from './use-playback';

/** Looking inside a run means running it again, so a sweep of the pointer or the timeline waits until it rests. */
const SQUARES_PER_MS_OF_REST = 25_000;
const LONGEST_REST_MS = 500;

/** What the run in a pane holds at the present step. Null while it plays, and until the answer comes. */
export function useInspection(
  purpose: 'frontier' | 'pointer',
  pane: number,
  pointed: number,
  isWanted: boolean,
): Inspection | null {
  const run = useApp((state) => state.run);
  const revision = useApp((state) => state.revision);
  const squares = useApp(({ doc }) => doc.maze.squares.length);
  const inspect = useApp((state) => state.inspect);
  const step = usePlayback((playback) => (playback.isPlaying ? undefined : playback.step));
  const [answer, setAnswer] = useState<{ run: unknown; key: string; inspection: Inspection } | null>(null);
  const key = [revision, pane, pointed, step].join();
  const isAsked = isWanted && step !== undefined && run !== null;

  useEffect(() => {
    if (!isAsked) return;
    const ask = (): void => inspect(purpose, pane, pointed, (inspection) => setAnswer({ run, key, inspection }));
    const timer = setTimeout(ask, Math.min(LONGEST_REST_MS, squares / SQUARES_PER_MS_OF_REST));
    return () => clearTimeout(timer);
  }, [isAsked, inspect, purpose, pane, pointed, run, key, squares]);

  return isAsked && answer?.run === run && answer.key === key ? answer.inspection : null;
}
