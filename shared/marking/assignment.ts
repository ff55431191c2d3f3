import { NEIGHBOUR_ORDERS } from '../solvers/neighbour-order';
import type { SolverId } from '../solvers/registry';
import { SOLVERS } from '../solvers/registry';
import { MOMENTS, type Rules, TIES } from '../solvers/rules';
import type { Coordinates, Squares } from './coordinates';
import type { AnswerKind, Listing } from './listing';

/** The rules that choose among right searches, and never make a search wrong. */
export const TIE_RULES = ['order', 'ties', 'marking'] as const;
export type TieRule = (typeof TIE_RULES)[number];

/** What a class was set. */
export interface Assignment {
  kind: AnswerKind;
  /** With none, a right path is a cheapest one. */
  solver: SolverId | null;
  rules: Rules;
  /** Those that must be followed too. */
  fixed: TieRule[];
  /** With none, the class's answers settle them. */
  coordinates: Coordinates | null;
}

/** What a judge makes of one reading of an answer. */
export interface Finding {
  isRight: boolean;
  /** It keeps to the maze's corridors and, if it is a path, joins the ends. */
  isValid: boolean;
  /** How many of its own two ends lie on the maze's. */
  endsFitting: number;
  /** The index of the first square that cannot be right, and the node to point at. */
  step: number | null;
  fault: number;
  remark: string;
}

/** What is worked out only for the reading that is taken. */
export interface Details {
  remark: string;
  /** As far as it could be followed. */
  nodes: Int32Array;
  /** Of a valid path: its moves, its cost, and whether no path costs less. */
  moves?: number;
  cost?: number;
  isShortest?: boolean;
  /** The faulty searches that give the same order. */
  bugs?: string[];
  /** Those of our rules that follow it furthest. */
  nearestRules?: Rules;
}

export interface Judge {
  judge(squares: Squares, listing: Listing): Finding;
  detail(squares: Squares, finding: Finding): Details;
}

export function fixesTies({ fixed }: Assignment): boolean {
  return fixed.includes('order') || fixed.includes('ties');
}

/** Every set of rules that the assignment allows, its own first. */
export function allowedRules({ solver, rules, fixed }: Assignment): Rules[] {
  const hasTies = solver !== null && SOLVERS[solver].frontier === 'priority queue';
  const choices = <Name extends TieRule>(name: Name, all: readonly Rules[Name][]): Rules[Name][] => [
    rules[name],
    ...(fixed.includes(name) ? [] : all.filter((each) => each !== rules[name])),
  ];
  return choices('order', NEIGHBOUR_ORDERS).flatMap((order) =>
    choices('marking', MOMENTS).flatMap((marking) =>
      choices('ties', hasTies ? TIES.filter((each) => each !== 'usual') : []).map((ties) => ({
        ...rules,
        order,
        marking,
        ties,
      })),
    ),
  );
}
