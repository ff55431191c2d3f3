// What a helping thread runs.

import { parentPort, workerData } from 'node:worker_threads';
import { type Share, type Task, workThrough } from './threads';

const share: Share<never> = workerData;
const { task } = await (share.command === 'scen' ? import('./commands/scen') : import('./commands/generate'));
parentPort?.postMessage(await workThrough(task as Task<never, unknown>, share));
