import type { Size } from './maze';

/** The number of one of a cell's sides. They count clockwise. A square's diagonals come after its four sides. */
export type Side = number;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
/** The diagonal `DIAGONAL + side` lies between that side and the next. */
export const DIAGONAL = 4;

export const ROW_CHANGE = Int32Array.of(-1, 0, 1, 0, -1, 1, 1, -1);
export const COL_CHANGE = Int32Array.of(0, 1, 0, -1, 1, 1, -1, -1);

export function opposite(side: Side): Side {
  return side ^ 2;
}

/** A typed array takes as long to make as a short search does, so the last is kept. */
let known = { cols: 0, offsets: COL_CHANGE };

/** What to add to a square to move one square in each direction. */
export function offsetsOf({ cols }: Size): Int32Array {
  if (known.cols !== cols) known = { cols, offsets: ROW_CHANGE.map((rows, side) => rows * cols + COL_CHANGE[side]) };
  return known.offsets;
}

/** Some of a cell's sides, one bit for each. */
export type SideSet = number;
export const NO_SIDES = 0;
export const FOUR_SIDES = 0b1111;

export function only(side: Side): SideSet {
  return 1 << side;
}

export function firstOf(set: SideSet): Side {
  return 31 - Math.clz32(set & -set);
}

export function lastOf(set: SideSet): Side {
  return 31 - Math.clz32(set);
}

export function withoutFirst(set: SideSet): SideSet {
  return set & (set - 1);
}

export function hasSeveral(set: SideSet): boolean {
  return (set & (set - 1)) !== 0;
}

const SET_SIZES = Uint8Array.from({ length: 256 }, (_, set) => set.toString(2).replaceAll('0', '').length);

export function sizeOf(set: SideSet): number {
  return SET_SIZES[set];
}

/** 1 for a zero byte, else 0. It is arithmetic because no processor can predict a branch on a maze. */
export function isZero(byte: number): number {
  return (byte - 1) >>> 31;
}

/** The sides on which a square, not on the border, has an open neighbour. */
export function openAround(squares: Uint8Array, square: number, cols: number): SideSet {
  return (
    (isZero(squares[square - cols]) |
      (isZero(squares[square + 1]) << 1) |
      (isZero(squares[square + cols]) << 2) |
      (isZero(squares[square - 1]) << 3)) ^
    FOUR_SIDES
  );
}

/** The sides on which a square has a neighbour at all. */
export function sidesWithin({ rows, cols }: Size, square: number): SideSet {
  const col = square % cols;
  return (
    (square >= cols ? only(UP) : 0) |
    (col < cols - 1 ? only(RIGHT) : 0) |
    (square < (rows - 1) * cols ? only(DOWN) : 0) |
    (col > 0 ? only(LEFT) : 0)
  );
}
