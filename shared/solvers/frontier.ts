import type { PriorityQueue } from '../structures/priority-queue';
import { type Guess, guessFor } from './heuristics';
import { FRONTIER } from './marks';
import { Priority } from './priority';
import type { Run } from './run';
import type { Strategy } from './solver';

/** The nodes that a best-first search has found but not visited, in the order that its strategy gives them. */
export class Frontier {
  private readonly guess: Guess;
  private readonly priority: Priority;
  private added = 0;

  constructor(
    private readonly run: Run,
    private readonly strategy: Strategy,
    private readonly queue: PriorityQueue,
  ) {
    this.guess = guessFor(run.ends, run.maze, run.rules);
    this.priority = new Priority(strategy);
    queue.clear();
  }

  /** `g` is the cost of the way by which the node was found. */
  add(node: number, g: number): void {
    const h = this.guess.at(node);
    const { ties } = this.strategy;
    // Of two entries with the same priority, the one with the lower of these is taken first.
    const tie = ties === 'last' ? 0 - ++this.added : ties === 'first' ? ++this.added : placeOf(node, ties, h);
    this.queue.add(node, this.priority.of(g, h), tie);
    this.run.reach(node);
  }

  /** Some node must be waiting. One that was found twice has two entries, and the second is dropped in its turn. */
  take(): number {
    for (;;) {
      const node = this.queue.take();
      if (this.run.stateAt(node) === FRONTIER) return node;
    }
  }

  /** Whether a node's second entry, for a way that is no cheaper, would be taken before its first. */
  takesNewerFirst(newerG: number, olderG: number): boolean {
    return this.strategy.ties === 'last' && (this.strategy.gWeight === 0 || newerG === olderG);
  }
}

/** A node's number is its place in reading order. None reaches 2 ** 27, so h, to a 4,096th, fits above it. */
function placeOf(node: number, ties: 'reading' | 'lower-h', h: number): number {
  return ties === 'reading' ? node : Math.round(h * 4096) * 2 ** 27 + node;
}
