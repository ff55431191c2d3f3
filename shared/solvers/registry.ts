import { astar } from './astar';
import { backtrack } from './backtrack';
import { bidirectional } from './bidirectional';
import { deadEndFilling } from './dead-end-filling';
import { dijkstra } from './dijkstra';
import { greedy } from './greedy';
import { idaStar } from './ida-star';
import { iterativeDeepening } from './iterative-deepening';
import { jps } from './jps';
import { queue } from './queue';
import type { Solver } from './solver';
import { stack } from './stack';
import { wallFollower } from './wall-follower';

/** The pickers, the property tests and the benchmark all read this list. */
const REGISTERED = {
  backtrack,
  stack,
  queue,
  dijkstra,
  astar,
  greedy,
  bidirectional,
  'wall-follower': wallFollower,
  'dead-end-filling': deadEndFilling,
  jps,
  'iterative-deepening': iterativeDeepening,
  'ida-star': idaStar,
};

export type SolverId = keyof typeof REGISTERED;
export const SOLVERS: Record<SolverId, Solver> = REGISTERED;
export const SOLVER_IDS = Object.keys(SOLVERS) as SolverId[];
