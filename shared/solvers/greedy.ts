import { type Maze, manhattan } from '../maze/maze';
import { BucketQueue } from '../structures/bucket-queue';
import { type Frontier, search } from './search';
import type { Solver } from './solver';

class NearestFirst implements Frontier {
  private readonly queue: BucketQueue;

  constructor(private readonly maze: Maze) {
    this.queue = new BucketQueue(maze.rows + maze.cols, 'newest');
  }

  add(square: number): void {
    this.queue.add(square, manhattan(this.maze, square, this.maze.end));
  }

  take(): number {
    return this.queue.take();
  }
}

export const greedy: Solver = {
  name: 'Greedy best-first',
  about:
    'Always visits the square that looks nearest to the end, whatever it cost to get there. ' +
    'It finds a path if there is one, often after few visits, but seldom the best.',
  promise: 'a-path',
  frontier: 'priority queue',
  scores: ['h'],
  solve: (run) => search(run, new NearestFirst(run.maze)),
};
