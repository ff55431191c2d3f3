import type { Run } from './run';

/** `circling`: the solver would go round for ever, so it cannot tell whether there is a path. */
export type Outcome = 'found' | 'no-path' | 'circling';

export interface Solver {
  name: string;
  /** How it works and what it promises, in two or three plain sentences. */
  about: string;
  /** What its path is sure to be. `none`: it may miss a path that exists. */
  promise: 'cheapest' | 'fewest-moves' | 'a-path' | 'none';
  /** What holds the squares that wait their turn, if anything does. */
  frontier?: 'stack' | 'queue' | 'priority queue';
  /** What its priorities are made of. g: cost so far. h: Manhattan distance to the end. f: their sum. */
  scores?: readonly Score[];
  /** On `found`, following `run.cameFrom` from the end must lead to the start. */
  solve(run: Run): Outcome;
}

export type Score = 'g' | 'h' | 'f';
