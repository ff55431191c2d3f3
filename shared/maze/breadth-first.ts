import { Queue } from '../structures/queue';
import { firstOf, NO_SIDES, withoutFirst } from './directions';
import type { Graph } from './graph';

/** Tells of every node that can be reached, the nearest first, with the node that it was found from. */
export function breadthFirst(graph: Graph, from: number, onFound: (node: number, parent: number) => void): void {
  const seen = new Uint8Array(graph.count);
  const queue = new Queue();
  seen[from] = 1;
  queue.add(from);
  while (queue.size > 0) {
    const node = queue.take();
    for (let sides = graph.unmarkedSides(node, seen, 1); sides !== NO_SIDES; sides = withoutFirst(sides)) {
      const next = graph.neighbour(node, firstOf(sides));
      seen[next] = 1;
      queue.add(next);
      onFound(next, node);
    }
  }
}
