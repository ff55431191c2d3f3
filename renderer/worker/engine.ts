import { type Remote, releaseProxy, transfer, wrap } from 'comlink';
import type { Maze } from '../../shared/maze/maze';
import { messageOf } from '../../shared/maze/words';
import type { OnProgress } from '../../shared/recording/board';
import { fetchedLate } from '../host/fetched-late';
import { forEachPiece } from '../host/pieces';
import type { RunJob } from './serve';
import { type Jobs, type LoadWorker, WORKERS, workerFor } from './workers';

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export interface Control {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** Runs a job off the window's thread. The input is copied, unless the caller has marked it with comlink's `transfer`. */
export type Engine = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  control?: Control,
) => Promise<JobOutput<Name>>;

interface Thread {
  worker: Worker;
  runJob: Remote<RunJob>;
  isBroken: boolean;
}

/** Of each kind. */
const MAX_IDLE = 2;
/** A job this long has left much garbage, and ending its worker is the sure way to give that back. */
const HEAVY_JOB_MS = 1000;

export function workerEngine(): Engine {
  const pools = new Map<LoadWorker, Thread[]>();

  return async (name, input, { signal, onProgress } = {}) => {
    const message = 'maze' in input ? await withOwnMaze(input) : input;
    const load = workerFor(name);
    const { default: Kind } = await fetchedLate(load());
    signal?.throwIfAborted();
    const idle = pools.get(load) ?? [];
    pools.set(load, idle);
    const spare = idle.pop();
    const thread = spare && !spare.isBroken ? spare : startThread(new Kind());
    const began = performance.now();
    const listening = new AbortController();
    let isReusable = false;
    try {
      const output = await new Promise((resolve, reject) => {
        const options = { signal: listening.signal };
        signal?.addEventListener('abort', () => reject(signal.reason), options);
        thread.worker.addEventListener('error', (event) => reject(stopped(event)), options);
        thread.worker.addEventListener(
          'message',
          ({ data }) => 'progress' in data && onProgress?.(data.progress),
          options,
        );
        thread.runJob(name, message).then(resolve, (error) => reject(explained(error)));
      });
      // A book is slow to make but small, and the job that follows would have to load the fonts again.
      isReusable = load === WORKERS.print || performance.now() - began < HEAVY_JOB_MS;
      return output as never;
    } finally {
      listening.abort();
      if (isReusable && idle.length < MAX_IDLE) idle.push(thread);
      else endThread(thread);
      if (load === WORKERS.main && idle.length === 0) idle.push(startThread(new Kind()));
    }
  };
}

function startThread(worker: Worker): Thread {
  const thread = { worker, runJob: wrap<RunJob>(worker), isBroken: false };
  worker.addEventListener('error', () => {
    thread.isBroken = true;
  });
  return thread;
}

function endThread({ worker, runJob }: Thread): void {
  // Unreleased, a call that was never answered would keep all that it can reach, the maze included.
  runJob[releaseProxy]();
  worker.terminate();
}

/** A large maze is copied in pieces, as copying it in one go would hold the window up. */
async function withOwnMaze(input: { maze: Maze }): Promise<{ maze: Maze }> {
  const maze = { ...input.maze, squares: new Uint8Array(input.maze.squares.length) };
  await forEachPiece(input.maze.squares, (piece, offset) => maze.squares.set(piece, offset));
  return transfer({ ...input, maze }, [maze.squares.buffer]);
}

function stopped(event: ErrorEvent): Error {
  return new Error(`The engine stopped (${event.message ?? 'it could not be started'}). Please try again.`);
}

function explained(error: unknown): unknown {
  return /allocation failed/i.test(messageOf(error)) ? new Error('There is not enough free memory.') : error;
}
