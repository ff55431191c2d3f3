import { MAX_COST, type Maze } from '../maze/maze';
import { BucketQueue } from '../structures/bucket-queue';
import { type Frontier, search } from './search';
import type { Solver } from './solver';

/**
 * Gives the square with the lowest cost so far. A square costs the same from every side, so the
 * first way found to it is the cheapest, and nothing needs relaxing.
 */
class CheapestFirst implements Frontier {
  private readonly queue = new BucketQueue(MAX_COST, 'oldest');
  private costSoFar = 0;

  constructor(private readonly maze: Maze) {}

  add(square: number): void {
    this.queue.add(square, this.costSoFar + this.maze.squares[square]);
  }

  take(): number {
    const square = this.queue.take();
    this.costSoFar = this.queue.lowest;
    return square;
  }
}

export const dijkstra: Solver = {
  name: 'Dijkstra',
  about:
    'Always visits the square that is cheapest to reach from the start, with no idea where the end lies. ' +
    'It finds the cheapest path. On even ground it does exactly what the queue does.',
  promise: 'cheapest',
  frontier: 'priority queue',
  scores: ['g'],
  solve: (run) => search(run, new CheapestFirst(run.maze)),
};
