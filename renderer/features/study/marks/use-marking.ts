import { useEffect, useMemo, useState } from 'react';
import type { Assignment } from '../../../../shared/marking/assignment';
import { TIE_RULES } from '../../../../shared/marking/assignment';
import type { Mark, Marks } from '../../../../shared/marking/marking';
import { assignmentProblem } from '../../../../shared/marking/marking';
import { isSameMaze } from '../../../../shared/maze/maze';
import { useApp, useAppStore } from '../../../state/context';
import { playbackOf, rulesOf } from '../../../state/runs/run';
import { useJob } from '../../../state/use-job';
import { useStudy } from '../study-state';
import { exercisesOf, type Pile, pileInSight, restoreMarks, useMarks } from './marks-state';

export interface Marking {
  pile: Pile;
  assignment: Assignment;
  problem: string | null;
  /** Undefined while they are being worked out. */
  marked: Marks | undefined;
  /** Null unless that was cancelled, or failed. */
  retry: (() => void) | null;
  selected: number | null;
  /** The one that is on the maze. */
  shown: Mark | undefined;
}

let pilesSeen = 0;

/** Marks the answers in sight, and again whenever they, the solver or the rules change. */
export function useMarking(): Marking | null {
  const store = useAppStore();
  const stored = useMarks();
  const pile = useApp((state) => pileInSight(state, stored));
  const selected = pile === stored.pile ? stored.selected : null;
  const settings = useApp((state) => state.settings);
  const doc = useApp((state) => state.doc);
  const isPresenting = useStudy((state) => state.isPresenting);
  useEffect(() => void restoreMarks(store.getState()), [store]);

  const exercises = exercisesOf(pile);
  const assignment: Assignment | null = pile && {
    kind: pile.kind,
    solver: settings.solver,
    rules: rulesOf({ settings, doc }),
    fixed: pile.fixesTies ? [...TIE_RULES] : [],
    coordinates: pile.coordinates,
  };
  const problem = assignment && assignmentProblem(assignment, exercises?.[0].maze ?? doc.maze);
  const [stopped, setStopped] = useState<string>();
  const [tries, setTries] = useState(0);
  const isRunning = useApp(({ tasks }) => Boolean(tasks.mark));
  const listed = useMemo(() => pile?.answers && pilesSeen++, [pile?.answers, pile?.against]);
  const key = JSON.stringify([listed, assignment, tries]);
  const marked = useJob(
    'mark',
    { label: 'Marking the answers', doing: 'mark the answers', onStop: () => setStopped(key) },
    pile && assignment && !problem ? { exercises, answers: pile.answers, maze: doc.maze, assignment } : null,
    key,
  );

  const mark = selected === null || isPresenting ? undefined : marked?.marks[selected];
  const own = exercises?.find(({ student }) => student === mark?.student)?.maze;
  const isOnItsMaze = !exercises || (own !== undefined && isSameMaze(own, doc.maze));
  const shown = isOnItsMaze && mark && mark.nodes.length > 0 ? mark : undefined;
  useReplay(assignment?.kind === 'visits' ? shown : undefined);
  const retry = stopped === key && !marked && !isRunning ? () => setTries(tries + 1) : null;
  return pile && assignment && { pile, assignment, problem, marked, retry, selected, shown };
}

/** Puts a student's visits on the timeline, beside ours, paused at the step that goes wrong. */
function useReplay(mark: Mark | undefined): void {
  const store = useAppStore();
  useEffect(() => {
    if (!mark) return;
    const state = store.getState();
    const { doc, settings } = state;
    void state.startTask('ownRun', { label: null, doing: 'replay the visits' }, async ({ engine }) => {
      const rules = mark.nearestRules ?? rulesOf(state);
      const runs = await engine('replayVisits', {
        maze: doc.maze,
        solver: settings.solver,
        rules,
        nodes: mark.nodes,
      });
      const playback = playbackOf(doc, runs);
      if (mark.step !== null) playback.seek(mark.step + 1);
      state.showOwnRun({ kind: 'replay', doing: `Replaying ${mark.student ?? mark.name}`, playback }, false);
    });
    return state.dropOwnRun;
  }, [store, mark]);
}
