import { expose, transfer } from 'comlink';
import type { OnProgress } from '../../shared/recording/board';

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

/** Every buffer inside an answer, so that it can be moved to the window instead of copied. */
function buffersIn(output: unknown): Transferable[] {
  const found = new Set<Transferable>();
  function search(value: unknown): void {
    if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
    // A list of numbers can be very long, and holds none.
    else if (typeof value === 'object' && value !== null && !(Array.isArray(value) && typeof value[0] === 'number'))
      Object.values(value).forEach(search);
  }
  search(output);
  return [...found];
}
