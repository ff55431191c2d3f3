import type { Maze } from '../maze/maze';
import type { Observers } from '../recording/board';
import type { SolverId } from './registry';
import { Run } from './run';
import { scratchMarks } from './scratch';
import { solutionOf } from './search';
import type { MarkedSolution, Solution } from './solution';
import type { SolveOptions } from './task';
import { isTour, taskOf } from './task';
import { solveTour } from './tours/tour';

export function solve(id: SolverId, maze: Maze, options: SolveOptions & Observers = {}): Solution {
  if (!isTour(maze, options))
    return solutionOf(id, new Run(taskOf(maze, options), options, scratchMarks), options.watcher !== undefined);
  const { marks: _, ...solution } = solveAndMark(id, maze, options);
  return solution;
}

/** As `solve`, with marks of its own to keep. */
export function solveAndMark(id: SolverId, maze: Maze, options: SolveOptions & Observers = {}): MarkedSolution {
  const task = taskOf(maze, options);
  if (isTour(maze, options)) return solveTour(id, task, options, options.tour);
  const run = new Run(task, options);
  return { ...solutionOf(id, run), marks: run.marks };
}
