import { useEffect, useState } from 'react';
import type { Inspection } from '../../../shared/study/inspect';
import { useApp, useAppStore } from '../context';
import { resultInPane, shownRun } from './run';
import { usePlayback } from './use-playback';

/** Looking inside a run means running it again, so a sweep of the pointer or the timeline waits until it rests. */
const SQUARES_PER_MS_OF_REST = 25_000;
const LONGEST_REST_MS = 500;

/** What the run in a pane holds at the present step. Null while it plays, and until the answer comes. */
export function useInspection(
  lane: 'frontier' | 'pointer',
  pane: number,
  pointed: number,
  isWanted: boolean,
): Inspection | null {
  const store = useAppStore();
  const run = useApp(shownRun);
  const revision = useApp((state) => state.revision);
  const step = usePlayback((playback) => (playback.isPlaying ? undefined : playback.step));
  const [answer, setAnswer] = useState<{ run: unknown; key: string; inspection: Inspection } | null>(null);
  const key = [revision, pane, pointed, step].join();
  const isAsked = isWanted && step !== undefined;

  useEffect(() => {
    if (!isAsked || !run || run.kind === 'carving') return;
    const { doc, startTask } = store.getState();
    const result = resultInPane(run, pane);
    if (!result) return;
    const { solver, steps } = result;
    const input = {
      maze: doc.maze,
      solver,
      settings: run.settings,
      step: run.playback.isFinished ? steps : step,
      pointed,
    };
    const ask = (): unknown =>
      startTask(lane, { label: null, doing: 'look inside the run' }, async ({ engine }) =>
        setAnswer({ run, key, inspection: await engine('inspect', input) }),
      );
    const timer = setTimeout(ask, Math.min(LONGEST_REST_MS, doc.maze.squares.length / SQUARES_PER_MS_OF_REST));
    return () => clearTimeout(timer);
  }, [isAsked, store, lane, pane, pointed, run, step, key]);

  return isAsked && answer?.run === run && answer.key === key ? answer.inspection : null;
}
