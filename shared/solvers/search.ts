import { NO_DIRECTIONS, only, UP } from '../maze/directions';
import { NOWHERE } from '../maze/maze';
import type { Run } from './run';
import type { Outcome } from './solver';

/** The squares that are found but not yet visited. Which one it gives next is the whole algorithm. */
export interface Frontier {
  add(square: number): void;
  /** NOWHERE when it is empty. */
  take(): number;
  /** Looks for cheaper ways, through the square just taken, to squares that are waiting already. */
  relaxAround?(current: number): void;
}

/** The one loop behind the stack, the queue, Dijkstra, A* and greedy search. */
export function search(run: Run, frontier: Frontier): Outcome {
  const { start, end } = run.maze;
  run.waiting = frontier;
  run.reach(start, UP);
  frontier.add(start);

  for (let current = frontier.take(); current !== NOWHERE; current = frontier.take()) {
    if (current === end) {
      run.visit(current);
      return 'found';
    }
    frontier.relaxAround?.(current);
    for (let untried = run.unseenAround(current); untried !== NO_DIRECTIONS; ) {
      const direction = run.firstOf(untried);
      untried ^= only(direction);
      const next = current + run.offsets[direction];
      run.reach(next, direction);
      frontier.add(next);
    }
    run.visit(current);
  }
  return 'no-path';
}
