import { astar } from './astar';
import { backtrack } from './backtrack';
import { bidirectional } from './bidirectional';
import { deadEndFilling } from './dead-end-filling';
import { dijkstra } from './dijkstra';
import { greedy } from './greedy';
import { queue } from './queue';
import { stack } from './stack';
import { wallFollower } from './wall-follower';

/** The pickers, the property tests and the benchmark all read this list. */
export const SOLVERS = {
  backtrack,
  stack,
  queue,
  dijkstra,
  astar,
  greedy,
  bidirectional,
  'wall-follower': wallFollower,
  'dead-end-filling': deadEndFilling,
};

export type SolverId = keyof typeof SOLVERS;
export const SOLVER_IDS = Object.keys(SOLVERS) as SolverId[];
