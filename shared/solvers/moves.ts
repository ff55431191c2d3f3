import type { Graph } from '../maze/graph';

/** Where a search may go next. It fills two small arrays, as a search asks millions of times. */
export interface Moves {
  readonly to: Int32Array;
  readonly cost: Float64Array;
  /** Lists the moves from a node that was reached from `parent`, and returns how many there are. */
  from(node: number, parent: number): number;
}

/** One move to each open neighbour. */
export class NeighbourMoves implements Moves {
  readonly to = new Int32Array(8);
  readonly cost = new Float64Array(8);

  constructor(
    private readonly graph: Graph,
    private readonly order: Int32Array,
  ) {}

  from(node: number): number {
    const { graph, order, to, cost } = this;
    const open = graph.openSides(node);
    let count = 0;
    for (let turn = 0; turn < order.length; turn++) {
      const side = order[turn];
      if (((open >> side) & 1) === 0) continue;
      to[count] = graph.neighbour(node, side);
      cost[count++] = graph.cost(node, side);
    }
    return count;
  }
}
