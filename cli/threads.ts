// Shares a long list of work among the computer's cores.

import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { OnProgress } from '../shared/recording/board';

/** Takes what all the items have in common, and gives what does one of them. */
export type Task<Common, Result> = (common: Common) => (index: number) => Result | Promise<Result>;

export interface Share<Common> {
  /** The command whose `task` it is. */
  command: 'generate' | 'scen';
  common: Common;
  count: number;
  /** The next index that no thread has taken. */
  next: Int32Array;
}

/** A thread takes about this long to start and to warm up, so shorter work is quicker without one. */
const THREAD_MS = 150;
const MOST_HELPERS = 7;

export async function workThrough<Common, Result>(
  task: Task<Common, Result>,
  { common, count, next }: Share<Common>,
  onTaken?: (index: number) => void,
): Promise<[number, Result][]> {
  const work = task(common);
  const done: [number, Result][] = [];
  for (let index = Atomics.add(next, 0, 1); index < count; index = Atomics.add(next, 0, 1)) {
    onTaken?.(index);
    done.push([index, await work(index)]);
  }
  return done;
}

/** This thread begins alone, and calls in others once its pace shows that they would help. `mostAtOnce` bounds the memory. */
export async function onAllCores<Common, Result>(
  task: Task<Common, Result>,
  given: Omit<Share<Common>, 'next'>,
  onProgress: OnProgress,
  mostAtOnce: number = Infinity,
): Promise<Result[]> {
  const share = { ...given, next: new Int32Array(new SharedArrayBuffer(4)) };
  const began = performance.now();
  let helpers: Promise<[number, Result][][]>[] | undefined;
  function onTaken(index: number): void {
    onProgress(index / share.count);
    const spent = performance.now() - began;
    if (helpers || spent < THREAD_MS / 5 || (spent * (share.count - index)) / index < 3 * THREAD_MS) return;
    const length = Math.min(MOST_HELPERS, availableParallelism() - 1, mostAtOnce - 1, share.count - index - 1);
    helpers = Array.from({ length }, () => {
      const worker = new Worker(new URL('thread.js', pathToFileURL(realpathSync(process.argv[1]))), {
        workerData: share,
      });
      const done = once(worker, 'message');
      // A failure stops the rest, and is thrown where `done` is awaited.
      done.catch(() => Atomics.store(share.next, 0, share.count));
      return done;
    });
  }
  try {
    const own = await workThrough(task, share, onTaken);
    const others = await Promise.all(helpers ?? []);
    const results = new Array<Result>(share.count);
    for (const [index, result] of [own, ...others.flat()].flat()) results[index] = result;
    return results;
  } catch (error) {
    // Each finishes the file that it is writing.
    Atomics.store(share.next, 0, share.count);
    throw error;
  }
}
