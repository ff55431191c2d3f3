import { missingEnds, missingEndsProblem, newLayer } from '../../../shared/maze/maze';
import { seedFrom } from '../../../shared/maze/random';
import { Layers } from '../../../shared/overview/layers';
import { SOLVERS, type SolverId } from '../../../shared/solvers/registry';
import type { SolveSettings } from '../../../shared/solvers/run';
import type { Inspection } from '../../../shared/study/inspect';
import type { Solved } from '../../worker/jobs';
import type { Doc } from '../doc-slice';
import type { Settings } from '../settings';
import type { Tab } from '../shell-slice';
import type { Slice } from '../store';
import type { TaskTools } from '../task-slice';
import { Playback } from './playback';
import { Track } from './track';

/** What is shown over the maze: one result for each pane, or none while a carving is watched. */
interface ShownRun {
  results: Solved[];
  settings: SolveSettings;
  playback: Playback;
}

/** How a run first appears: as its result, playing, or paused at its first or last step. Only `instant` goes unrecorded. */
type Showing = 'instant' | 'play' | 'beginning' | 'end';

export interface RunSlice {
  run: ShownRun | null;
  solve(solvers: SolverId[], showing: Showing): Promise<void>;
  compare(): Promise<void>;
  /** A run on the screen always belongs to the settings beside it. */
  changeStudy(changes: Partial<Pick<Settings, 'solver' | 'order'>>): void;
  startPlayback(run: ShownRun, showing: Showing): void;
  /** Solves again after an edit, leaving the old path in view until the new one is ready. */
  followEdit(): void;
  suitRunToTab(from: Tab): void;
  setProgressive(isOn: boolean): void;
  inspect(purpose: 'frontier' | 'pointer', pane: number, pointed: number, show: (inspection: Inspection) => void): void;
  reset(): void;
}

function trackOf({ maze, layers }: Doc, { marks, overview, recording }: Solved): Track {
  return new Track(
    new Layers(maze, marks, overview),
    recording,
    () => new Layers(maze, newLayer(maze), layers.overview.slice()),
  );
}

export const runSlice: Slice<RunSlice> = (set, get, { prefersReducedMotion }) => {
  let lastShowing: Showing = 'instant';
  /** Where each run stood when Study was left. */
  const places = new WeakMap<Playback, number>();

  /** An edit that lands while the engine works makes its answer stale, so it is asked again. */
  async function solveLatest(
    solvers: SolverId[],
    settings: SolveSettings,
    showing: Showing,
    { engine, signal }: TaskTools,
  ): Promise<void> {
    for (;;) {
      const { doc, revision } = get();
      if (missingEnds(doc.maze).length > 0) return set({ run: null });
      const results = await engine('solve', { maze: doc.maze, solvers, settings, record: showing !== 'instant' }).catch(
        (error) => {
          if (!signal.aborted) set({ run: null });
          throw error;
        },
      );
      const isCurrent = get().revision === revision;
      const playback = new Playback(
        results.map((result) => trackOf(doc, isCurrent ? result : { ...result, recording: null })),
      );
      // During a long stroke a path one edit behind is better than none.
      get().startPlayback({ results, settings, playback }, isCurrent ? showing : 'instant');
      if (isCurrent) return;
    }
  }

  return {
    run: null,

    async solve(solvers, showing) {
      get().reset();
      lastShowing = showing;
      const { tasks, settings, seedText, tab } = get();
      const label = `Solving with ${solvers.map((id) => SOLVERS[id].name).join(', ')}`;
      const isSolved = await get().startTask('run', { label, doing: 'solve' }, async (tools) => {
        // Generate, then Solve at once, means solving the new maze.
        if (tasks.maze && !(await tasks.maze.finished)) return;
        tools.signal.throwIfAborted();
        const problem = missingEndsProblem(get().doc.maze);
        if (problem) throw new Error(`${problem} Click a square to place the ${missingEnds(get().doc.maze)[0]}.`);
        await solveLatest(solvers, { order: settings.order, seed: seedFrom(seedText) }, showing, tools);
      });
      if (isSolved && get().tab !== tab && tab !== 'compare') get().suitRunToTab(tab);
    },

    async compare() {
      if (missingEnds(get().doc.maze).length > 0) return get().reset();
      const { compared, progressive } = get().settings;
      await get().solve(compared, progressive && !prefersReducedMotion() ? 'play' : 'end');
    },

    changeStudy(changes) {
      const { run, tasks, choose, solve } = get();
      choose(changes);
      const { solver } = get().settings;
      if (run) void solve([solver], run.playback.isFinished ? 'end' : 'beginning');
      else if (tasks.run) void solve([solver], lastShowing === 'instant' ? 'end' : lastShowing);
    },

    startPlayback(run, showing) {
      const { playback } = run;
      // Progressive Solve may have been unticked while the engine worked.
      if (showing === 'play' && (get().tab !== 'maze' || get().settings.progressive)) playback.play();
      if (showing === 'beginning') playback.seek(1);
      set({ run });
      if (showing !== 'instant' && playback.steps === 0) {
        set({
          notice: { kind: 'problem', text: 'This run has too many steps to replay, so only its result is shown.' },
        });
      }
    },

    followEdit() {
      const { run, tasks, doc, tab } = get();
      if (tasks.run) return;
      if (tab === 'compare') return void get().compare();
      if (!run) return;
      if (run.results.length === 0) return get().reset();
      // The recording is of the maze as it was.
      if (run.playback.steps > 0) {
        set({
          run: {
            ...run,
            playback: new Playback(run.results.map((result) => trackOf(doc, { ...result, recording: null }))),
          },
        });
      }
      const solvers = run.results.map(({ solver }) => solver);
      void get().startTask('run', { label: null, doing: 'solve' }, (tools) =>
        solveLatest(solvers, run.settings, tab === 'study' ? 'end' : 'instant', tools),
      );
    },

    suitRunToTab(from) {
      const { tab, run } = get();
      if (tab === 'compare') return void get().compare();
      if (from === 'compare' || run?.results.length === 0) return get().reset();
      if (tab === 'study' && run) {
        const { solver } = run.results[0];
        get().choose({ solver });
        const place = places.get(run.playback);
        if (run.playback.steps === 0) void get().solve([solver], 'end');
        else if (place !== undefined) run.playback.seek(place);
      } else {
        if (run && from === 'study') places.set(run.playback, run.playback.step);
        // The other tabs have no timeline to go on with.
        run?.playback.seek(run.playback.steps);
      }
    },

    setProgressive(progressive) {
      get().choose({ progressive });
      const playback = get().run?.playback;
      if (!progressive) playback?.seek(playback.steps);
    },

    inspect(purpose, pane, pointed, show) {
      const { run, doc } = get();
      const result = run?.results[pane];
      if (!run || !result) return;
      const step = run.playback.isFinished ? result.steps : run.playback.step;
      void get().startTask(purpose, { label: null, doing: 'look inside the run' }, async ({ engine }) => {
        const inspection = await engine('inspect', {
          maze: doc.maze,
          solver: result.solver,
          settings: run.settings,
          step,
          pointed,
        });
        if (get().run === run) show(inspection);
      });
    },

    reset() {
      get().cancel('run', 'frontier', 'pointer');
      if (get().run) set({ run: null });
    },
  };
};
