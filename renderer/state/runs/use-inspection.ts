import { useEffect, useMemo, useState } from 'react';
import { type Inspection, inspect } from '../../../shared/inspecting/inspect';
import { useApp, useAppStore } from '../context';
import { resultInPane, shownRun } from './run';
import { usePlayback } from './use-playback';

/** Looking inside a run means running it again. In a maze this small, that is quicker than asking a worker. */
const QUICK_TO_RERUN = 6000;
/** In a larger one, a sweep of the pointer or the timeline waits until it rests. */
const SQUARES_PER_MS_OF_REST = 25_000;
const LONGEST_REST_MS = 500;

/**
 * What the run in a pane holds at the present step. In a large maze it is null while the run plays,
 * and until the answer comes. `nodes` must stay the same array while it means the same, and null asks nothing.
 */
export function useInspection(
  lane: string,
  pane: number,
  nodes: number[] | null,
  mostWaiting: number = 0,
): Inspection | null {
  const store = useAppStore();
  const maze = useApp((state) => state.doc.maze);
  const run = useApp((state) => {
    const shown = shownRun(state);
    // A search that is an edit behind may have ends that are gone.
    return shown?.kind === 'replay' || (shown?.kind === 'search' && shown.revision !== state.revision) ? null : shown;
  });
  const steps = (run && resultInPane(run, pane)?.steps) ?? 0;
  const isQuick = maze.squares.length <= QUICK_TO_RERUN && steps <= 10 * QUICK_TO_RERUN;
  const step = usePlayback(({ isPlaying, isFinished, step }) =>
    !nodes || (isPlaying && !isQuick) ? undefined : isFinished ? Number.POSITIVE_INFINITY : step,
  );
  const input = useMemo(() => {
    const result = run && resultInPane(run, pane);
    if (!result || !nodes || step === undefined) return null;
    const { solver, rules, seed, tour } = result;
    return { maze, solver, options: { rules, seed, tour }, question: { step, nodes, mostWaiting } };
  }, [maze, run, pane, nodes, step, mostWaiting]);
  const [answer, setAnswer] = useState<{ input: unknown; inspection: Inspection } | null>(null);

  useEffect(() => {
    if (!input || isQuick) return;
    const ask = (): unknown =>
      store
        .getState()
        .startTask(lane, { label: null, doing: 'look inside the run' }, async ({ engine }) =>
          setAnswer({ input, inspection: await engine('inspect', input) }),
        );
    const timer = setTimeout(ask, Math.min(LONGEST_REST_MS, input.maze.squares.length / SQUARES_PER_MS_OF_REST));
    return () => clearTimeout(timer);
  }, [store, lane, input, isQuick]);

  const quick = useMemo(
    () => input && isQuick && inspect(input.solver, input.maze, input.options, input.question),
    [input, isQuick],
  );
  return quick || (answer && answer.input === input ? answer.inspection : null);
}
