import type { Maze } from '../maze/maze';
import type { SolverId } from '../solvers/registry';
import type { Task } from '../solvers/run';
import { solve } from '../solvers/solve';
import type { SolveOptions } from '../solvers/task';
import { isTour, taskOf } from '../solvers/task';

/** One of the searches that make up a run. */
export interface Part {
  task: Task;
  /** How many steps the run has taken before it. */
  stepsBefore: number;
}

/** A tour has a search for each leg. Any other run is one search. */
export function searchesOf(id: SolverId, maze: Maze, options: SolveOptions): Part[] {
  const task = taskOf(maze, options);
  const tour = isTour(maze, options) && (options.tour ?? solve(id, maze, options).tour);
  if (!tour) return [{ task, stepsBefore: 0 }];
  return tour.legs.map(({ start, end }, index) => ({
    task: { ...task, start, ends: [end] },
    stepsBefore: tour.legs[index - 1]?.steps ?? 0,
  }));
}
