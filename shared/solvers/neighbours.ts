import type { Side } from '../maze/directions';
import type { Moves } from '../maze/graph';
import { VISITED } from './marks';
import type { Run } from './run';

/** Where a search can go from a node. */
export class Neighbours {
  private readonly offsets: Int32Array;
  private readonly lengths: Float64Array;
  private readonly costToEnter: Uint8Array;

  /** With `isBackward`, a move costs what it would cost the other way. */
  constructor(
    private readonly run: Run,
    private readonly moves: Moves = run.graph,
    private readonly isBackward: boolean = false,
  ) {
    this.offsets = moves.offsets;
    this.lengths = moves.lengths;
    this.costToEnter = run.maze.squares;
  }

  /** The sides that lead to a node not yet visited, in the order that the rules try them. */
  sidesOf(node: number): readonly Side[] {
    return this.run.inOrder(this.moves.unmarkedSides(node, this.run.marks, VISITED));
  }

  /** This and `cost` answer for the node whose sides were given last. */
  across(node: number, side: Side): number {
    return node + this.offsets[side];
  }

  cost(node: number, side: Side): number {
    return this.lengths[side] * this.costToEnter[this.isBackward ? node : this.across(node, side)];
  }
}
