import { missingEnds, missingEndsProblem } from '../../../shared/maze/maze';
import { SOLVERS, type SolverId } from '../../../shared/solvers/registry';
import type { Doc } from '../doc-slice';
import { hasTimeline, showsSearch } from '../mode';
import type { Slice } from '../store';
import type { TaskTools } from '../task-slice';
import { playbackOf, type Search, solveJobOf, solveOptionsOf } from './run';

/** How a search first appears. */
type Showing = 'result' | 'play' | 'first-step';

export interface SearchSlice {
  search: Search | null;
  solve(solver: SolverId, showing: Showing): Promise<void>;
  /** If there is a search, or one on its way, runs it again with the solver and the settings now chosen. */
  solveAgain(): void;
  /** Solves again if the search is behind the maze or lacks a recording, leaving it in view meanwhile. */
  refreshSearch(): void;
}

/** A recording fits only the maze that it was made on. */
function withoutRecording(search: Search, doc: Doc): Search {
  return { ...search, playback: playbackOf(doc, [{ ...search.result, recording: null }]) };
}

export const searchSlice: Slice<SearchSlice> = (set, get) => {
  let lastShowing: Showing = 'result';
  const isOnTimeline = (): boolean => showsSearch(get()) && hasTimeline(get());
  const isUpToDate = ({ revision, wasRecorded }: Search): boolean =>
    revision === get().revision && (wasRecorded || !isOnTimeline());

  function show(search: Search, showing: Showing): void {
    const { playback } = search;
    // The tab may have changed, or Progressive Solve been unticked, while the engine worked.
    if (showing === 'play' && (isOnTimeline() || get().settings.progressive)) playback.play();
    if (showing === 'first-step') playback.seek(1);
    if (!playback.isPlaying && !isOnTimeline()) playback.leavePlace();
    set({ search });
    if (search.wasRecorded) get().warnIfUnrecorded(playback);
  }

  /** An edit or a change of tab while the engine works makes its answer stale, so it is asked again. */
  async function solveUntilUpToDate(
    solver: SolverId,
    options: ReturnType<typeof solveOptionsOf>,
    showing: Showing,
    { engine }: TaskTools,
  ): Promise<void> {
    for (;;) {
      const { doc, revision } = get();
      if (missingEnds(doc.maze).length > 0) return set({ search: null });
      const record = showing !== 'result' || isOnTimeline();
      const [result] = await engine('solve', solveJobOf(doc, [solver], options, record));
      if (get().doc.maze !== doc.maze) return;
      const playback = playbackOf(doc, [result]);
      const search: Search = { kind: 'search', result, revision, wasRecorded: record, playback };
      if (isUpToDate(search)) return show(search, showing);
      // During a long stroke, a path one edit behind is better than none.
      set({ search: withoutRecording(search, doc) });
    }
  }

  function startSearch(solver: SolverId, work: (tools: TaskTools) => Promise<void>): Promise<boolean> {
    const words = { label: `Solving with ${SOLVERS[solver].name}`, doing: 'solve' };
    // What is on show may be an edit behind.
    return get().startTask('search', { ...words, onStop: () => set({ search: null }) }, work);
  }

  return {
    search: null,

    async solve(solver, showing) {
      get().reset();
      get().choose({ solver });
      lastShowing = showing;
      const mazeTask = get().tasks.maze;
      const options = solveOptionsOf(get());
      await startSearch(solver, async (tools) => {
        // Generate, then Solve at once, means solving the new maze.
        if (mazeTask && !(await mazeTask.finished)) return;
        tools.signal.throwIfAborted();
        const { maze } = get().doc;
        const problem = missingEndsProblem(maze);
        if (problem) throw new Error(`${problem} Click the maze to place the ${missingEnds(maze)[0]}.`);
        await solveUntilUpToDate(solver, options, showing, tools);
      });
    },

    solveAgain() {
      const { search, tasks, settings, solve } = get();
      if (search) void solve(settings.solver, search.playback.isFinished ? 'result' : 'first-step');
      else if (tasks.search) void solve(settings.solver, lastShowing);
    },

    refreshSearch() {
      const { search, tasks, doc } = get();
      if (!search || tasks.search || isUpToDate(search)) return;
      if (search.playback.steps > 0) set({ search: withoutRecording(search, doc) });
      const { solver } = search.result;
      void startSearch(solver, (tools) => solveUntilUpToDate(solver, search.result, 'result', tools));
    },
  };
};
