import { expose, transfer } from 'comlink';
import type { OnProgress } from '../../shared/recording/board';
import { buffersIn } from './buffers';

export type RunJob = (name: string, input: unknown) => Promise<unknown>;

/** Makes this worker answer calls for these jobs. */
export function serve(jobs: Record<string, (input: never, onProgress: OnProgress) => unknown>): void {
  const runJob: RunJob = async (name, input) => {
    const output = await jobs[name](input as never, (progress) => postMessage({ progress }));
    const buffers = buffersIn(output);
    return buffers.length > 0 ? transfer(output, buffers) : output;
  };
  expose(runJob);
}
