import { NOWHERE } from '../../maze/maze';
import type { Cells } from '../cells';

/** A maze that is only planned: cells that each know the one they were reached from. */
export class Tree {
  readonly parents: Int32Array;
  /** The cells in the order they were added. */
  readonly order: number[] = [];
  private readonly isIn: Uint8Array;

  /** `neighbours` has `sides` places for each cell. */
  constructor(
    private readonly cells: Cells,
    private readonly neighbours: Int32Array,
  ) {
    this.parents = new Int32Array(cells.count);
    this.isIn = new Uint8Array(cells.count);
  }

  add(cell: number, parent: number): void {
    this.isIn[cell] = 1;
    this.parents[cell] = parent;
    this.order.push(cell);
  }

  /** Takes back all but the first `count` cells. */
  cutBackTo(count: number): void {
    for (const cell of this.order.splice(count)) this.isIn[cell] = 0;
  }

  /** The neighbour outside the tree with the lowest score, or NOWHERE. With no score, a random one. */
  freeNeighbour(cell: number, scoreOf?: (cell: number) => number): number {
    const { sides, random } = this.cells;
    let best = NOWHERE;
    let lowest = Infinity;
    for (let side = 0; side < sides; side++) {
      const next = this.neighbours[cell * sides + side];
      if (next === NOWHERE || this.isIn[next]) continue;
      const score = scoreOf ? scoreOf(next) : random.fraction();
      if (score >= lowest) continue;
      best = next;
      lowest = score;
    }
    return best;
  }

  /** The growing tree algorithm: it goes on from the newest cell or, with a chance of `branching`, from a random one. */
  grow(from: number[], branching: number, until: number = NOWHERE): void {
    const { random } = this.cells;
    const active = [...from];
    for (let at = random.below(active.length); active.length > 0; ) {
      const next = this.freeNeighbour(active[at]);
      if (next === NOWHERE) {
        active[at] = active[active.length - 1];
        active.pop();
      } else {
        this.add(next, active[at]);
        active.push(next);
        if (next === until) return;
      }
      at = random.chance(branching) ? random.below(active.length) : active.length - 1;
    }
  }

  /** From the first cell of the tree to this one. */
  pathTo(cell: number): number[] {
    const path = [];
    for (let at = cell; at !== NOWHERE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }
}
