import { firstOf, NO_SIDES, only, type Side, type SideSet, withoutFirst } from '../maze/directions';
import type { Point } from '../maze/geometry';
import { NOWHERE } from '../maze/maze';
import type { Random } from '../maze/random';

const SIDES = 0b11_1111;
const CARVED_SHIFT = 7;

/** The cells that a generator joins, numbered from 0 in reading order. It need not know their shape. */
export abstract class Cells {
  readonly count: number;

  constructor(
    /** For each cell: the sides on which it has a neighbour, and in the top bit whether it is carved. */
    protected readonly states: Uint8Array,
    readonly sides: number,
    readonly random: Random,
  ) {
    this.count = states.length;
  }

  /** The cell on a side that has a neighbour. */
  abstract across(cell: number, side: Side): number;
  abstract centreOf(cell: number): Point;
  /** Walls are numbered cell by cell, and some numbers stand for no wall. */
  abstract readonly wallCount: number;
  abstract cellBefore(wall: number): number;
  /** The same as the cell before if the number stands for no wall. */
  abstract cellAfter(wall: number): number;
  /** Opens a wall with the cells on both sides of it. Afterwards, `isCarved` need not know of them. */
  abstract knockDown(wall: number): void;
  protected abstract openCell(cell: number): void;
  protected abstract openWall(cell: number, side: Side): void;

  /** False for a cell outside the outline. */
  has(cell: number): boolean {
    return this.states[cell] !== 0;
  }

  sidesOf(cell: number): SideSet {
    return this.states[cell] & SIDES;
  }

  neighbour(cell: number, side: Side): number {
    return this.states[cell] & only(side) ? this.across(cell, side) : NOWHERE;
  }

  isCarved(cell: number): boolean {
    return this.states[cell] >> CARVED_SHIFT === 1;
  }

  uncarvedSides(cell: number): SideSet {
    let uncarved = this.sidesOf(cell);
    for (let rest = uncarved; rest !== NO_SIDES; rest = withoutFirst(rest)) {
      const side = firstOf(rest);
      uncarved ^= (this.states[this.across(cell, side)] >> CARVED_SHIFT) << side;
    }
    return uncarved;
  }

  randomCell(): number {
    for (;;) {
      const cell = this.anyCell();
      if (this.has(cell)) return cell;
    }
  }

  /** Ends a step by carving a cell. */
  carve(cell: number): void {
    this.markCarved(cell);
    this.openCell(cell);
  }

  /** Opens the wall on a side, and carves the cell beyond it, which it returns. */
  dig(cell: number, side: Side): number {
    const beyond = this.across(cell, side);
    this.openWall(cell, side);
    this.carve(beyond);
    return beyond;
  }

  /** Opens the wall on a side, and carves the cell itself. */
  join(cell: number, side: Side): void {
    this.openWall(cell, side);
    this.carve(cell);
  }

  /** Calls `join` with all the cells, once one is carved. */
  inSections(join: (cells: Iterable<number>) => void): void {
    this.carve(this.randomCell());
    join(this.states.keys());
  }

  /** Leaves out every cell for which `inside` holds 0. */
  keepOnly(inside: Uint8Array): void {
    for (let cell = 0; cell < this.count; cell++) {
      for (let side = 0; side < this.sides; side++) {
        if (!inside[cell] || inside[this.neighbour(cell, side)] === 0) this.states[cell] &= ~only(side);
      }
    }
  }

  protected markCarved(cell: number): void {
    this.states[cell] |= 1 << CARVED_SHIFT;
  }

  protected anyCell(): number {
    return this.random.below(this.count);
  }
}
