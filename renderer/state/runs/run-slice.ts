import type { Rules } from '../../../shared/solvers/rules';
import { hasTimeline, showsSearch } from '../mode';
import type { Slice } from '../store';
import type { Playback } from './playback';
import { type Comparison, chosenRules, type Replayed } from './run';

/** Decides what becomes of the runs when the tab or the maze changes. Other slices only report such changes. */
export interface RunSlice {
  /** A run that belongs to the open tab and to the maze as it is. It goes when either changes. */
  ownRun: Comparison | Replayed | null;
  showOwnRun(run: Comparison | Replayed, shouldPlay: boolean): void;
  dropOwnRun(): void;
  warnIfUnrecorded(playback: Playback): void;
  /** Another tab was opened, or the open one gained or lost its timeline. */
  modeChanged(): void;
  mazeChanged(): void;
  setProgressive(isOn: boolean): void;
  /** Changes some of the user's own rules, and runs again what is on show. */
  chooseRules(changes: Partial<Rules>): void;
  reset(): void;
}

export const runSlice: Slice<RunSlice> = (set, get) => {
  function restartRuns(): void {
    get().dropOwnRun();
    get().refreshSearch();
    get().mode.startOwnRun?.(get());
  }

  return {
    ownRun: null,

    showOwnRun(run, shouldPlay) {
      if (shouldPlay && !get().prefersReducedMotion()) run.playback.play();
      set({ ownRun: run });
      get().warnIfUnrecorded(run.playback);
    },

    dropOwnRun() {
      get().cancel('ownRun', 'frontier', 'pointer', 'labels');
      if (get().ownRun) set({ ownRun: null });
    },

    warnIfUnrecorded({ steps }) {
      if (steps === 0) get().tell('problem', 'This run has too many steps to replay, so only its result is shown.');
    },

    modeChanged() {
      const playback = get().search?.playback;
      if (showsSearch(get()) && hasTimeline(get())) playback?.returnToPlace();
      else playback?.leavePlace();
      restartRuns();
    },

    mazeChanged: restartRuns,

    setProgressive(progressive) {
      get().choose({ progressive });
      const playback = get().search?.playback;
      if (!progressive && playback?.isPlaying) playback.seek(playback.steps);
    },

    chooseRules(changes) {
      const { settings, choose, solveAgain } = get();
      const rules = { ...chosenRules(settings), ...changes };
      choose({ rules, order: rules.order });
      solveAgain();
      restartRuns();
    },

    reset() {
      get().dropOwnRun();
      get().cancel('search');
      set({ search: null, showsAnswer: false });
    },
  };
};
