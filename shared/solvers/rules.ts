import { CORNER_RULES, type Corners } from '../maze/graph';
import type { Shape } from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { SHAPES } from '../maze/shapes';
import { CLOCKWISE, NEIGHBOUR_ORDERS, type NeighbourOrder } from './neighbour-order';

export const TIES = ['usual', 'first', 'last', 'lower-h', 'reading'] as const;
export const MOMENTS = ['found', 'taken'] as const;
export const HEURISTICS = ['usual', 'manhattan', 'octile', 'euclidean', 'chebyshev', 'zero'] as const;
export const MAX_WEIGHT = 100;

/** What a course may decide differently. */
export interface Rules {
  order: NeighbourOrder;
  /** Which of two squares of equal priority is taken first. `usual` leaves it to the solver. */
  ties: (typeof TIES)[number];
  /** When a square is marked, so that it is not added again. */
  marking: (typeof MOMENTS)[number];
  /** When the search notices the end. */
  goalTest: (typeof MOMENTS)[number];
  /** `usual` is the closest that never overestimates. */
  heuristic: (typeof HEURISTICS)[number];
  /** What A* multiplies the heuristic by. */
  weight: number;
  diagonals: boolean;
  corners: Corners;
}

export const DEFAULT_RULES: Rules = {
  order: CLOCKWISE,
  ties: 'usual',
  marking: 'found',
  goalTest: 'taken',
  heuristic: 'usual',
  weight: 1,
  diagonals: false,
  corners: 'avoid',
};

export const PRESETS = {
  default: { name: 'MazeSolve', rules: DEFAULT_RULES },
  berkeley: { name: 'Berkeley CS188', rules: { ...DEFAULT_RULES, order: 'UDRL', ties: 'first', marking: 'taken' } },
} satisfies Record<string, { name: string; rules: Rules }>;
export type PresetId = keyof typeof PRESETS;

export const RULE_CHOICES = {
  order: NEIGHBOUR_ORDERS,
  ties: TIES,
  marking: MOMENTS,
  goalTest: MOMENTS,
  heuristic: HEURISTICS,
  corners: CORNER_RULES,
};

/** Fills in the rules that are not given. Throws on one that does not exist. */
export function rulesFrom(given: PresetId | Partial<Rules> = {}): Rules {
  if (typeof given === 'string') return PRESETS[oneOf('rules', Object.keys(PRESETS) as PresetId[], given)].rules;
  const rules = { ...DEFAULT_RULES };
  // A list of short searches comes through here once for each, so only what differs is checked.
  for (const name of Object.keys(given) as (keyof Rules)[]) {
    const value = given[name];
    if (!Object.hasOwn(rules, name)) oneOf('A rule', Object.keys(rules), name);
    if (value === undefined || value === rules[name]) continue;
    if (name in RULE_CHOICES) oneOf<unknown>(name, RULE_CHOICES[name as keyof typeof RULE_CHOICES], value);
    (rules as Record<string, unknown>)[name] = value;
  }
  if (!(rules.weight >= 0 && rules.weight <= MAX_WEIGHT))
    throw new RangeError(`weight must be from 0 to ${MAX_WEIGHT}.`);
  return rules;
}

/** The rules that differ from some others, or from ours. */
export function changedRules(rules: Rules, from: Rules = DEFAULT_RULES): (keyof Rules)[] {
  return (Object.keys(rules) as (keyof Rules)[]).filter(
    (name) => rules[name] !== from[name] && (name !== 'corners' || rules.diagonals),
  );
}

/** Other shapes have no diagonals, and their cells' sides are tried in one order. */
export const GRID_RULES = ['order', 'diagonals', 'corners'] as const;

/** The rules that have an effect on a shape. The others are given their defaults. */
export function rulesOn(shape: Shape, rules: Rules): Rules {
  const idle = SHAPES[shape].isGrid ? [] : GRID_RULES;
  return { ...rules, ...Object.fromEntries(idle.map((name) => [name, DEFAULT_RULES[name]])) };
}

export function tiesOf({ ties }: Rules, usual: Exclude<Rules['ties'], 'usual'>): typeof usual {
  return ties === 'usual' ? usual : ties;
}

/** With diagonals, the first way found to the end need not be the cheapest. */
export function mayStopTooSoon({ goalTest, diagonals }: Rules): boolean {
  return goalTest === 'found' && diagonals;
}
