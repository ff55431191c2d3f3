import { missingEnds, newLayer } from '../../shared/maze/maze';
import { seedFrom } from '../../shared/maze/random';
import { SOLVERS, type SolverId } from '../../shared/solvers/registry';
import type { SolveSettings } from '../../shared/solvers/run';
import type { Inspection } from '../../shared/study/inspect';
import { Picture } from '../canvas/picture';
import { Playback } from '../playback/playback';
import { Track } from '../playback/track';
import type { Doc } from '../store/doc-slice';
import type { Tab } from '../store/shell-slice';
import type { Slice } from '../store/store';
import type { TaskTools } from '../store/task-slice';
import type { Solved } from '../worker/jobs';

/** What is shown over the maze: one result for each pane, or none while a carving is watched. */
interface Run {
  results: Solved[];
  settings: SolveSettings;
  playback: Playback;
}

/** How a run begins. Only `instant` goes unrecorded. */
type Opening = 'instant' | 'play' | 'beginning' | 'end';

export interface RunSlice {
  run: Run | null;
  solve(solvers: SolverId[], opening: Opening): Promise<void>;
  compare(): Promise<void>;
  startPlayback(run: Run, opening: Opening): void;
  /** Solves again after an edit, leaving the old path in view until the new one is ready. */
  followEdit(): void;
  suitRunToTab(from: Tab): void;
  setProgressive(isOn: boolean): void;
  inspect(purpose: 'frontier' | 'pointer', pane: number, pointed: number, show: (inspection: Inspection) => void): void;
  reset(): void;
}

function trackOf({ maze, picture }: Doc, { marks, overview, recording }: Solved): Track {
  return new Track(
    new Picture(maze, marks, overview),
    recording,
    () => new Picture(maze, newLayer(maze), picture.overview.slice()),
  );
}

export const runSlice: Slice<RunSlice> = (set, get) => {
  /** An edit that lands while the engine works makes its answer stale, so it is asked again. */
  async function solveLatest(
    solvers: SolverId[],
    settings: SolveSettings,
    opening: Opening,
    { engine, signal }: TaskTools,
  ): Promise<void> {
    for (;;) {
      const { doc, revision } = get();
      if (missingEnds(doc.maze).length > 0) return set({ run: null });
      const results = await engine('solve', { maze: doc.maze, solvers, settings, record: opening !== 'instant' }).catch(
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
      get().startPlayback({ results, settings, playback }, isCurrent ? opening : 'instant');
      if (isCurrent) return;
    }
  }

  return {
    run: null,

    async solve(solvers, opening) {
      get().reset();
      const { tasks, settings, seedText } = get();
      const label = `Solving with ${solvers.map((id) => SOLVERS[id].name).join(', ')}`;
      await get().startTask('run', { label, doing: 'solve' }, async (tools) => {
        // Generate, then Solve at once, means solving the new maze.
        if (tasks.maze && !(await tasks.maze.finished)) return;
        tools.signal.throwIfAborted();
        const missing = missingEnds(get().doc.maze);
        if (missing.length > 0)
          throw new Error(`This maze has no ${missing.join(' and no ')}. Click a square to place the ${missing[0]}.`);
        await solveLatest(solvers, { order: settings.order, seed: seedFrom(seedText.trim() || '1') }, opening, tools);
      });
    },

    async compare() {
      if (missingEnds(get().doc.maze).length > 0) return get().reset();
      await get().solve(get().settings.compared, get().settings.progressive ? 'play' : 'end');
    },

    startPlayback(run, opening) {
      const { playback } = run;
      // Progressive Solve may have been unticked while the engine worked.
      if (opening === 'play' && (get().tab !== 'maze' || get().settings.progressive)) playback.play();
      if (opening === 'beginning') playback.seek(1);
      set({ run });
      if (opening !== 'instant' && playback.steps === 0) {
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
        if (run.playback.steps === 0) void get().solve([solver], 'end');
      } else {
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
