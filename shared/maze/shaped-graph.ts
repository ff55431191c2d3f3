import { firstOf, only, type Side, type SideSet, withoutFirst } from './directions';
import type { Graph } from './graph';
import { NOWHERE, type ShapedMaze, WALL } from './maze';
import { sideIndex, type Tiling, tilingOf } from './tilings/tiling';

export class ShapedGraph implements Graph {
  readonly count: number;
  readonly sides: number;
  readonly hasDiagonals = false;
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  private readonly tiling: Tiling;
  private readonly squares: Uint8Array;

  constructor(maze: ShapedMaze) {
    this.tiling = tilingOf(maze);
    this.squares = maze.squares;
    this.count = this.tiling.count;
    this.sides = this.tiling.sides;
    this.offsets = new Int32Array(this.sides);
    this.lengths = new Float64Array(this.sides).fill(1);
  }

  openSides(node: number): SideSet {
    const { squares, tiling } = this;
    let open = 0;
    for (let side = 0; side < this.sides; side++) {
      if (squares[sideIndex(tiling, node, side)] === WALL) continue;
      // An opening in the border leads nowhere.
      const beyond = tiling.across(node, side);
      if (beyond !== NOWHERE && squares[beyond] !== WALL) open |= only(side);
    }
    return open;
  }

  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet {
    let unmarked = 0;
    for (let open = this.openSides(node); open !== 0; open = withoutFirst(open)) {
      const side = firstOf(open);
      const next = this.neighbour(node, side);
      this.offsets[side] = next - node;
      if ((marks[next] & bits) === 0) unmarked |= only(side);
    }
    return unmarked;
  }

  neighbour(node: number, side: Side): number {
    return this.tiling.across(node, side);
  }

  back(node: number, side: Side): Side {
    return this.tiling.back(node, side);
  }

  cost(node: number, side: Side): number {
    return this.squares[this.neighbour(node, side)];
  }
}
