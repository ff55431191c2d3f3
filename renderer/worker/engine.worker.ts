import { expose, transfer } from 'comlink';
import { buffersIn } from './buffers';
import { JOBS, type JobName } from './jobs';

export type RunJob = (name: JobName, input: unknown) => unknown;

const runJob: RunJob = (name, input) => {
  const output = JOBS[name](input as never, (progress) => postMessage({ progress }));
  return transfer(output, buffersIn(output));
};

expose(runJob);
