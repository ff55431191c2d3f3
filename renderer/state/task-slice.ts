import type { Control, Engine } from '../worker/engine';
import type { Slice } from './store';

/** A lane holds one task at a time: a new one cancels the one before, whose result is then never seen. */
type Lane = 'maze' | 'run' | 'export' | 'experiment' | 'worksheet' | 'frontier' | 'pointer';

interface Task {
  /** Null for work too slight to show. */
  label: string | null;
  progress: number | null;
  controller: AbortController;
  /** True if it ran to its end. */
  finished: Promise<boolean>;
}

export interface TaskTools extends Required<Control> {
  /** Rejects once the task is cancelled, so the code after it never runs for a stale task. */
  engine: Engine;
}

export interface TaskSlice {
  tasks: Partial<Record<Lane, Task>>;
  startTask(
    lane: Lane,
    words: { label: string | null; doing: string },
    work: (tools: TaskTools) => Promise<void>,
  ): Promise<boolean>;
  cancel(...lanes: Lane[]): void;
  /** The user's Cancel. */
  cancelAll(): void;
}

export const taskSlice: Slice<TaskSlice> = (set, get, services) => ({
  tasks: {},

  startTask(lane, { label, doing }, work) {
    get().cancel(lane);
    const controller = new AbortController();
    const { signal } = controller;
    const update = (change: (task: Task) => Task | undefined): void => {
      const task = get().tasks[lane];
      if (task?.controller === controller) set({ tasks: { ...get().tasks, [lane]: change(task) } });
    };
    const onProgress = (progress: number): void => update((task) => ({ ...task, progress }));
    const engine: Engine = async (name, input) => {
      const output = await services.engine(name, input, { signal, onProgress });
      signal.throwIfAborted();
      return output;
    };

    const finished = get()
      .attempt(doing, async () => {
        // A cancelled task's own failure is no longer news.
        await work({ engine, signal, onProgress }).finally(() => signal.throwIfAborted());
        return true;
      })
      .then((succeeded = false) => {
        update(() => undefined);
        return succeeded;
      });
    set({ tasks: { ...get().tasks, [lane]: { label, progress: null, controller, finished } } });
    return finished;
  },

  cancelAll() {
    // What is on show while a solver works may be an edit behind.
    if (get().tasks.run) get().reset();
    get().cancel('maze', 'export', 'experiment', 'worksheet');
    set({ notice: null });
  },

  cancel(...lanes) {
    for (const lane of lanes) {
      const task = get().tasks[lane];
      task?.controller.abort();
      if (task) set({ tasks: { ...get().tasks, [lane]: undefined } });
    }
  },
});
