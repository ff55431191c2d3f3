import { geometryOf, positionProblem } from '../maze/geometry';
import { endsOf, goalRuleOf } from '../maze/goals';
import {
  type EndName,
  GOAL_RULES,
  type GoalRule,
  isGrid,
  type Maze,
  missingEndsProblem,
  NOWHERE,
  type Position,
} from '../maze/maze';
import { oneOf } from '../maze/one-of';
import { type PresetId, type Rules, rulesFrom } from './rules';
import type { Task } from './run';
import type { Tour } from './solution';

export interface SolveOptions {
  /** In place of the maze's own. An end given here takes the place of all the maze's ends. */
  start?: Position;
  end?: Position;
  goals?: GoalRule;
  /** A preset's name, or the rules that differ from the default ones. */
  rules?: PresetId | Partial<Rules>;
  /** Short for that rule. */
  diagonals?: boolean;
  /** For the solvers that choose at random. */
  seed?: number;
  /** A promise that no square has changed since this solver's last search. It spares a pass over the maze. */
  isMazeUnchanged?: boolean;
  /** Runs the solver as it is written, and never a tuned loop in its place. */
  isUntuned?: boolean;
  /** An earlier solution's tour of the same goals, so that their order need not be worked out again. */
  tour?: Tour | null;
}

export function taskOf(maze: Maze, options: SolveOptions): Task {
  const given = rulesFrom(options.rules);
  const diagonals = isGrid(maze) && (options.diagonals ?? given.diagonals);
  const start = options.start ? nodeAt(maze, 'start', options.start) : maze.start;
  const ends = options.end ? [nodeAt(maze, 'end', options.end)] : endsOf(maze);
  const problem = missingEndsProblem({ start, end: ends[0] ?? NOWHERE });
  if (problem) throw new Error(problem);
  const { seed = 1, isMazeUnchanged = false, isUntuned = false } = options;
  return { maze, start, ends, rules: { ...given, diagonals }, seed, isMazeUnchanged, isUntuned };
}

/** Whether the job is to visit several goals, which takes a search for each. */
export function isTour(maze: Maze, { end, goals = maze.goals ?? 'any' }: SolveOptions = {}): boolean {
  return oneOf('goals', GOAL_RULES, goals) === 'all' && !end && goalRuleOf(maze) !== null;
}

function nodeAt(maze: Maze, name: EndName, position: Position): number {
  const problem = positionProblem(maze, name, position);
  if (problem) throw new RangeError(problem);
  return geometryOf(maze).nodeOf(position);
}
