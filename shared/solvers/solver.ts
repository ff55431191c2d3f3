import { geometryOf } from '../maze/geometry';
import { goalRuleOf } from '../maze/goals';
import type { Maze, Shape } from '../maze/maze';
import type { Score } from './node-facts';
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

/** What decides whether a solver can be used on a maze. */
export interface Situation {
  shape: Shape;
  hasTerrain: boolean;
  nodes: number;
  /** One search has several ends to choose from. */
  hasChoiceOfEnds: boolean;
}

export interface Solver {
  name: string;
  /** How it works and what it promises, in two or three plain sentences. */
  about: string;
  promise(rules: Rules, shape: Shape): PathPromise;
  /** What holds the squares that wait their turn, if anything does. */
  frontier?: 'stack' | 'queue' | 'priority queue';
  /** What it works out for each node. It goes by the last. */
  scores?: Score[];
  /** A best-first search has one. Any other solver has `pseudocode` of its own. */
  strategy?(rules: Rules): Strategy;
  pseudocode?: string[];
  /** What decides its steps beyond the rules, as sentences for an exercise. */
  byHand?: string[];

  /** What it adds to its frontier, if not the neighbours. */
  successor?: string;
  /** What a step does to its node, if it does not take it from a frontier. A walker's stack is the trail behind it. */
  step?: 'walk' | 'mark';
  /** It searches from the ends as well as from the start. */
  isTwoWay?: boolean;
  /** It searches again and again, up to a bound that grows. This is what the bound is on. */
  bound?: string;
  /** Its steps depend on a seed. */
  isRandom?: boolean;
  /** Why it cannot be used, or null if it can. */
  problem?(situation: Situation, rules: Rules): string | null;
  /** On `found`, following `run.cameFrom` from `run.end` must lead to the start. */
  solve(run: Run): Outcome;
}

export function situationOf(maze: Maze, hasTerrain: boolean): Situation {
  return { shape: maze.shape, hasTerrain, nodes: geometryOf(maze).count, hasChoiceOfEnds: goalRuleOf(maze) === 'any' };
}
