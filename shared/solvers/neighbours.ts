import { NO_SIDES, only } from '../maze/directions';
import type { Moves } from '../maze/graph';
import { VISITED } from './marks';
import type { Run } from './run';

const MOST_SIDES = 8;

/** A list of where a search can go from one node. It is filled again for each node, so that none makes garbage. */
export class Neighbours {
  readonly nodes = new Int32Array(MOST_SIDES);
  /** What the move to each costs. */
  readonly costs = new Float64Array(MOST_SIDES);

  /** With `isBackward`, a move costs what it would cost the other way. */
  constructor(
    private readonly run: Run,
    private readonly moves: Moves = run.graph,
    private readonly isBackward: boolean = false,
  ) {}

  /** Lists the neighbours that are not yet visited, in the order that the rules try them. Returns how many. */
  listAround(node: number): number {
    const { run, moves, nodes, costs } = this;
    const costToEnter = run.maze.squares;
    let count = 0;
    // A set of sides is a number with a bit for each, and each turn takes one bit out.
    for (let untried = moves.unmarkedSides(node, run.marks, VISITED); untried !== NO_SIDES; count++) {
      const side = run.firstInOrder(untried);
      untried ^= only(side);
      const next = node + moves.offsets[side];
      nodes[count] = next;
      costs[count] = moves.lengths[side] * costToEnter[this.isBackward ? node : next];
    }
    return count;
  }
}
