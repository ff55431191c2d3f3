import { useEffect, useEffectEvent, useState } from 'react';
import type { JobInput, JobName, JobOutput } from '../worker/engine';
import { useAppStore } from './context';
import type { TaskOptions } from './task-slice';

/** Runs a job whenever `key` changes, unless there is no input. Undefined until the answer for this key has come. */
export function useJob<Name extends JobName>(
  name: Name,
  options: TaskOptions,
  input: JobInput<Name> | null,
  key: string | number,
): JobOutput<Name> | undefined {
  const store = useAppStore();
  const [answer, setAnswer] = useState<{ key: unknown; output: JobOutput<Name> } | null>(null);
  const wanted = input && key;
  const start = useEffectEvent(() => {
    if (input)
      void store
        .getState()
        .startTask(name, options, async ({ engine }) => setAnswer({ key, output: await engine(name, input) }));
  });
  useEffect(() => {
    if (wanted === null) return;
    start();
    return () => store.getState().cancel(name);
  }, [store, name, wanted]);
  return input && answer?.key === key ? answer.output : undefined;
}
