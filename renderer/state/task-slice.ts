import type { Control, Engine } from '../worker/engine';
import type { Mode } from './mode';
import type { Slice } from './store';

/** A lane holds one task at a time: a new one cancels the one before, whose result is then never seen. */
type Lane = string;

export interface TaskOptions {
  /** Null for work too slight to show. */
  label: string | null;
  /** Completes "Could not …". */
  doing: string;
  /** Called if the task is cancelled or fails. */
  onStop?(): void;
}

interface Task extends TaskOptions {
  /** The tab that it was started under. */
  mode: Mode;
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
  startTask(lane: Lane, options: TaskOptions, work: (tools: TaskTools) => Promise<void>): Promise<boolean>;
  cancel(...lanes: Lane[]): void;
  /** Cancels the open tab's work. The tabs that show the maze count as one. */
  cancelTasksInView(): void;
}

export const taskSlice: Slice<TaskSlice> = (set, get, services) => {
  function remove(lane: Lane): void {
    const { [lane]: _removed, ...tasks } = get().tasks;
    set({ tasks });
  }

  return {
    tasks: {},

    startTask(lane, options, work) {
      get().cancel(lane);
      const controller = new AbortController();
      const { signal } = controller;
      const onProgress = (progress: number): void => {
        const task = get().tasks[lane];
        if (task?.controller === controller) set({ tasks: { ...get().tasks, [lane]: { ...task, progress } } });
      };
      const engine: Engine = async (name, input) => {
        const output = await services.engine(name, input, { signal, onProgress });
        signal.throwIfAborted();
        return output as never;
      };

      const finished = get()
        .attempt(options.doing, async () => {
          // A cancelled task's own failure is no longer news.
          await work({ engine, signal, onProgress }).finally(() => signal.throwIfAborted());
          return true;
        })
        .then((succeeded = false) => {
          if (!signal.aborted) succeeded ? remove(lane) : get().cancel(lane);
          return succeeded;
        });
      const task = { ...options, mode: get().mode, progress: null, controller, finished };
      set({ tasks: { ...get().tasks, [lane]: task } });
      return finished;
    },

    cancel(...lanes) {
      for (const lane of lanes) {
        const task = get().tasks[lane];
        if (!task) continue;
        task.controller.abort();
        remove(lane);
        task.onStop?.();
      }
    },

    cancelTasksInView() {
      const { tasks, mode, cancel } = get();
      for (const [lane, task] of Object.entries(tasks)) {
        if (task?.mode === mode || (task?.mode.showsMaze && mode.showsMaze)) cancel(lane);
      }
    },
  };
};
