import {
  COL_CHANGE,
  DIAGONAL,
  FOUR_SIDES,
  offsetsOf,
  only,
  opposite,
  ROW_CHANGE,
  type Side,
  type SideSet,
} from './directions';
import type { Corners, Graph } from './graph';
import { colOf, contains, type GridMaze, rowOf } from './maze';

/** √2, rounded up to 30 binary places. Sums of it are exact, so costs that are equal on paper are equal here. */
export const DIAGONAL_COST = Math.ceil(Math.SQRT2 * 2 ** 30) / 2 ** 30;
export const MOVE_LENGTHS = new Float64Array(8).fill(1).fill(DIAGONAL_COST, DIAGONAL);

/** For each set of open neighbours, those that can be entered if a diagonal needs so many open squares beside it. */
function exitsTable(openBeside: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, open) => {
    let allowed = FOUR_SIDES;
    for (let side = 0; side < DIAGONAL; side++)
      if (((open >> side) & 1) + ((open >> ((side + 1) & 3)) & 1) >= openBeside) allowed |= only(DIAGONAL + side);
    return open & allowed;
  });
}

/** Every square but a wall has some of these bits. */
const ANY = 0xff;
const EXITS = { avoid: exitsTable(2), cut: exitsTable(1), squeeze: exitsTable(0) };

export class GridGraph implements Graph {
  readonly count: number;
  readonly sides: number;
  readonly hasDiagonals: boolean;
  readonly offsets: Int32Array;
  readonly lengths = MOVE_LENGTHS;
  private readonly squares: Uint8Array;
  private readonly cols: number;
  private readonly exits: Uint8Array;

  constructor(
    private readonly maze: GridMaze,
    corners: Corners | null,
  ) {
    this.squares = maze.squares;
    this.cols = maze.cols;
    this.count = maze.squares.length;
    this.hasDiagonals = corners !== null;
    this.sides = corners ? 8 : 4;
    this.offsets = offsetsOf(maze);
    this.exits = EXITS[corners ?? 'avoid'];
  }

  openSides(node: number): SideSet {
    const { squares, cols } = this;
    if (!this.isInner(node)) return this.exits[this.sidesAtEdge(squares, node, ANY)];
    const open = sidesWith(squares, node, cols, ANY);
    return !this.hasDiagonals ? open : this.exits[open | diagonalsWith(squares, node, cols, ANY)];
  }

  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet {
    const { squares, cols } = this;
    if (!this.isInner(node)) return this.openSides(node) & ~this.sidesAtEdge(marks, node, bits);
    const open = sidesWith(squares, node, cols, ANY);
    const marked = sidesWith(marks, node, cols, bits);
    if (!this.hasDiagonals) return open & ~marked;
    const exits = this.exits[open | diagonalsWith(squares, node, cols, ANY)];
    return exits & ~(marked | diagonalsWith(marks, node, cols, bits));
  }

  neighbour(node: number, side: Side): number {
    return node + this.offsets[side];
  }

  back(_node: number, side: Side): Side {
    return opposite(side);
  }

  cost(node: number, side: Side): number {
    return this.lengths[side] * this.squares[node + this.offsets[side]];
  }

  private isInner(node: number): boolean {
    const { cols } = this;
    const col = node % cols;
    return col > 0 && col < cols - 1 && node > cols && node < this.count - cols;
  }

  /** As `sidesWith` and `diagonalsWith`, for a square that lacks some neighbours. */
  private sidesAtEdge(layer: Uint8Array, node: number, bits: number): SideSet {
    const { maze } = this;
    let sides = 0;
    for (let side = 0; side < this.sides; side++) {
      const beyond = { row: rowOf(maze, node) + ROW_CHANGE[side], col: colOf(maze, node) + COL_CHANGE[side] };
      if (contains(maze, beyond) && layer[node + this.offsets[side]] & bits) sides |= only(side);
    }
    return sides;
  }
}

// These give the sides of an inner square on which a layer has any of some bits. The top bit of a negative
// number stands in for a branch, which no processor can predict on a maze.

function sidesWith(layer: Uint8Array, node: number, cols: number, bits: number): SideSet {
  return (
    ((0 - (layer[node - cols] & bits)) >>> 31) |
    (((0 - (layer[node + 1] & bits)) >>> 31) << 1) |
    (((0 - (layer[node + cols] & bits)) >>> 31) << 2) |
    (((0 - (layer[node - 1] & bits)) >>> 31) << 3)
  );
}

function diagonalsWith(layer: Uint8Array, node: number, cols: number, bits: number): SideSet {
  return (
    (((0 - (layer[node - cols + 1] & bits)) >>> 31) << 4) |
    (((0 - (layer[node + cols + 1] & bits)) >>> 31) << 5) |
    (((0 - (layer[node + cols - 1] & bits)) >>> 31) << 6) |
    (((0 - (layer[node - cols - 1] & bits)) >>> 31) << 7)
  );
}
