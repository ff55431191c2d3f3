import type { Shape } from '../maze/maze';
import type { Rules } from './rules';
import type { Run } from './run';

/** `circling`: the solver would go round for ever, so it cannot tell whether there is a path. */
export type Outcome = 'found' | 'no-path' | 'circling';

/** What a path is sure to be. `none`: the solver may miss a path that exists. */
export type PathPromise = 'cheapest' | 'fewest-moves' | 'a-path' | 'none';

/** How a best-first search orders its frontier: by `gWeight * g + hWeight * h`, and then by `ties`. */
export interface Strategy {
  gWeight: 0 | 1;
  hWeight: number;
  ties: Exclude<Rules['ties'], 'usual'>;
}

export interface Solver {
  name: string;
  /** How it works and what it promises, in two or three plain sentences. */
  about: string;
  promise(rules: Rules, shape: Shape): PathPromise;
  /** What holds the squares that wait their turn, if anything does. */
  frontier?: 'stack' | 'queue' | 'priority queue';
  /** A best-first search has one. Any other solver has `pseudocode` of its own. */
  strategy?(rules: Rules): Strategy;
  pseudocode?: string[];
  /** Why it cannot be used, or null if it can. */
  problem?(ground: { shape: Shape; hasTerrain: boolean }, rules: Rules): string | null;
  /** On `found`, following `run.cameFrom` from the end must lead to the start. */
  solve(run: Run): Outcome;
}
