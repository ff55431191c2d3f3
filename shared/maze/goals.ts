// A maze may have several ends, which are then called its goals.
import type { EndName } from './maze';
import { type Ends, type GoalRule, NOWHERE } from './maze';

export const MAX_GOALS = 1000;

/** Every end: none, one or several. */
export function endsOf({ end, otherEnds = [] }: Ends): number[] {
  return end === NOWHERE ? [] : [end, ...otherEnds];
}

/** Whether the start or an end stands on a node. */
export function isMarked({ start, end, otherEnds }: Ends, node: number): boolean {
  return node === start || node === end || (otherEnds?.includes(node) ?? false);
}

/** The start and every end, each with what it is. */
export function markersOf(maze: Ends): [name: EndName, node: number][] {
  const ends = endsOf(maze).map((node): [EndName, number] => ['end', node]);
  return maze.start === NOWHERE ? ends : [['start', maze.start], ...ends];
}

/** Null with fewer than two ends. */
export function goalRuleOf({ otherEnds, goals = 'any' }: Ends): GoalRule | null {
  return otherEnds?.length ? goals : null;
}

/** Keeps them in reading order, so that a maze is the same however its ends were listed. */
export function setEnds(maze: Ends, ends: number[], goals: GoalRule = 'any'): void {
  const [first = NOWHERE, ...others] = ends.toSorted((one, other) => one - other);
  maze.end = first;
  if (others.length > 0) Object.assign(maze, { otherEnds: others, goals });
  else for (const name of ['otherEnds', 'goals'] as const) delete maze[name];
}
