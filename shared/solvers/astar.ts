import { NO_DIRECTIONS, only } from '../maze/directions';
import { MAX_COST, manhattan, NOWHERE, newLayer } from '../maze/maze';
import { BucketQueue } from '../structures/bucket-queue';
import { FRONTIER } from './marks';
import type { Run } from './run';
import { type Frontier, search } from './search';
import type { Solver } from './solver';

/** Gives the square with the lowest f = g + h: the cost so far, plus the distance still to go. */
class MostPromisingFirst implements Frontier {
  // One move adds at most MAX_COST to g and 1 to h.
  private readonly queue = new BucketQueue(MAX_COST + 1, 'newest');
  /** The low byte of each waiting square's g. Two ways to one square never differ by more than it can tell. */
  private readonly knownCost: Uint8Array;
  private costSoFar = 0;

  constructor(private readonly run: Run) {
    this.knownCost = newLayer(run.maze);
  }

  add(square: number): void {
    const { maze } = this.run;
    const g = this.costSoFar + maze.squares[square];
    this.knownCost[square] = g;
    this.queue.add(square, g + manhattan(maze, square, maze.end));
  }

  take(): number {
    const { run, queue } = this;
    let square = queue.take();
    // A relaxed square leaves its dearer entry behind in the queue.
    while (square !== NOWHERE && run.stateAt(square) !== FRONTIER) square = queue.take();
    this.costSoFar = queue.lowest - manhattan(run.maze, square, run.maze.end);
    return square;
  }

  relaxAround(current: number): void {
    const { run } = this;
    for (let untried = run.frontierAround(current); untried !== NO_DIRECTIONS; ) {
      const direction = run.firstOf(untried);
      untried ^= only(direction);
      const next = current + run.offsets[direction];
      if (isLess(this.costSoFar + run.maze.squares[next], this.knownCost[next])) {
        run.redirect(next, direction);
        this.add(next);
      }
    }
  }
}

/** Compares two nearby numbers by their low bytes alone. */
function isLess(one: number, other: number): boolean {
  return (one - other) << 24 < 0;
}

export const astar: Solver = {
  name: 'A*',
  about:
    'Always visits the square with the lowest f = g + h: its cost so far plus its Manhattan distance to the end. ' +
    'It finds the cheapest path, as Dijkstra does, but skips squares that cannot be on it.',
  promise: 'cheapest',
  frontier: 'priority queue',
  scores: ['g', 'h', 'f'],
  solve: (run) => search(run, new MostPromisingFirst(run)),
};
