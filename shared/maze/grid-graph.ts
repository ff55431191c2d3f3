import { DIAGONAL, FOUR_SIDES, isZero, offsetsOf, opposite, type Side, type SideSet, sidesWithin } from './directions';
import type { Corners, Graph } from './graph';
import type { GridMaze } from './maze';

/** √2, rounded up to 30 binary places. Sums of it are exact, so costs that are equal on paper are equal here. */
export const DIAGONAL_COST = Math.ceil(Math.SQRT2 * 2 ** 30) / 2 ** 30;

export class GridGraph implements Graph {
  readonly count: number;
  readonly sides: number;
  private readonly squares: Uint8Array;
  private readonly cols: number;
  private readonly offsets: Int32Array;

  constructor(
    private readonly maze: GridMaze,
    private readonly corners: Corners | null,
  ) {
    this.squares = maze.squares;
    this.cols = maze.cols;
    this.count = maze.squares.length;
    this.sides = corners ? 8 : 4;
    this.offsets = offsetsOf(maze);
  }

  openSides(node: number): SideSet {
    const within = this.within(node);
    const open = ~this.zerosBeside(this.squares, node, within) & within;
    if (this.corners === null) return open;
    const diagonals = this.passableDiagonals(open, within);
    return open | ((diagonals & ~this.zerosAtCorners(this.squares, node, diagonals)) << DIAGONAL);
  }

  unmarkedSides(node: number, marks: Uint8Array): SideSet {
    if (this.corners === null) {
      const { squares, cols } = this;
      const within = this.within(node);
      // Most squares are inner ones, whose neighbours can be read with no care for the edge.
      if (within === FOUR_SIDES)
        return (
          isZero(marks[node - cols] | isZero(squares[node - cols])) |
          (isZero(marks[node + 1] | isZero(squares[node + 1])) << 1) |
          (isZero(marks[node + cols] | isZero(squares[node + cols])) << 2) |
          (isZero(marks[node - 1] | isZero(squares[node - 1])) << 3)
        );
      return this.zerosBeside(marks, node, within) & this.openSides(node);
    }
    const open = this.openSides(node);
    return (
      open & (this.zerosBeside(marks, node, open) | (this.zerosAtCorners(marks, node, open >> DIAGONAL) << DIAGONAL))
    );
  }

  neighbour(node: number, side: Side): number {
    return node + this.offsets[side];
  }

  back(_node: number, side: Side): Side {
    return opposite(side);
  }

  cost(node: number, side: Side): number {
    const cost = this.squares[node + this.offsets[side]];
    return side < DIAGONAL ? cost : cost * DIAGONAL_COST;
  }

  private within(node: number): SideSet {
    const { cols } = this;
    const col = node % cols;
    const isInner = col > 0 && col < cols - 1 && node > cols && node < this.count - cols;
    return isInner ? FOUR_SIDES : sidesWithin(this.maze, node);
  }

  /** Each set is turned by one side, so that a bit meets the bit of the other side beside that diagonal. */
  private passableDiagonals(open: SideSet, within: SideSet): SideSet {
    const nextOpen = (open >> 1) | (open << 3);
    const inGrid = within & ((within >> 1) | (within << 3));
    return inGrid & (this.corners === 'avoid' ? open & nextOpen : this.corners === 'cut' ? open | nextOpen : inGrid);
  }

  // On a side that is not among `sides`, these two read the node's own byte, and so never leave the array.

  private zerosBeside(layer: Uint8Array, node: number, sides: SideSet): SideSet {
    const { cols } = this;
    return (
      isZero(layer[node - cols * (sides & 1)]) |
      (isZero(layer[node + ((sides >> 1) & 1)]) << 1) |
      (isZero(layer[node + cols * ((sides >> 2) & 1)]) << 2) |
      (isZero(layer[node - ((sides >> 3) & 1)]) << 3)
    );
  }

  private zerosAtCorners(layer: Uint8Array, node: number, sides: SideSet): SideSet {
    const { cols } = this;
    return (
      isZero(layer[node - (cols - 1) * (sides & 1)]) |
      (isZero(layer[node + (cols + 1) * ((sides >> 1) & 1)]) << 1) |
      (isZero(layer[node + (cols - 1) * ((sides >> 2) & 1)]) << 2) |
      (isZero(layer[node - (cols + 1) * ((sides >> 3) & 1)]) << 3)
    );
  }
}
