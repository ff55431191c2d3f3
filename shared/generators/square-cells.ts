import {
  DOWN,
  FOUR_SIDES,
  LEFT,
  offsetsOf,
  only,
  opposite,
  RIGHT,
  type Side,
  type SideSet,
  UP,
} from '../maze/directions';
import type { Point } from '../maze/geometry';
import { OPEN } from '../maze/maze';
import { Cells } from './cells';
import type { Lattice } from './lattice';

// A random walk needs n² steps to cover a strip of length n, so a long thin maze is made in sections.
const SHORTEST_SECTION = 64;
const SECTION_ASPECT = 8;

/** The cells of a lattice. */
export class SquareCells extends Cells {
  private readonly offsets: Int32Array;
  /** The states with a spare row above and below, so that every cell has four to read round it. */
  private readonly padded: Uint8Array;
  private isWhole = true;

  constructor(private readonly lattice: Lattice) {
    const { rows, cols } = lattice;
    const padded = new Uint8Array((rows + 2) * cols);
    super(padded.subarray(cols, -cols), 4, lattice.random);
    this.padded = padded;
    this.offsets = offsetsOf(lattice);
    this.states.fill(FOUR_SIDES);
    this.toggleSide(0, cols, 1, UP);
    this.toggleSide(this.count - cols, cols, 1, DOWN);
    this.toggleSide(0, rows, cols, LEFT);
    this.toggleSide(cols - 1, rows, cols, RIGHT);
  }

  across(cell: number, side: Side): number {
    return cell + this.offsets[side];
  }

  centreOf(cell: number): Point {
    const { cols } = this.lattice;
    return { x: 2 * (cell % cols) + 1.5, y: 2 * Math.floor(cell / cols) + 1.5 };
  }

  /** The same as for any shape, with no branch to mispredict. */
  override uncarvedSides(cell: number): SideSet {
    const { padded } = this;
    const { cols } = this.lattice;
    const at = cell + cols;
    const carved =
      (padded[cell] >> 7) |
      ((padded[at + 1] >> 7) << 1) |
      ((padded[at + cols] >> 7) << 2) |
      ((padded[at - 1] >> 7) << 3);
    return padded[at] & FOUR_SIDES & ~carved;
  }

  /** The same as for any shape, with the cell's square worked out only once. */
  override dig(cell: number, side: Side): number {
    const beyond = this.across(cell, side);
    this.markCarved(beyond);
    this.lattice.dig(this.squareOf(cell), side);
    return beyond;
  }

  /** Each cell has two: the one on its right, and the one below. */
  get wallCount(): number {
    return 2 * this.count;
  }

  cellBefore(wall: number): number {
    return wall >> 1;
  }

  cellAfter(wall: number): number {
    const cell = wall >> 1;
    const side = RIGHT + (wall & 1);
    const beyond = cell + this.offsets[side];
    if (!this.isWhole) return this.sidesOf(cell) & only(side) ? beyond : cell;
    // Working it out is quicker than fetching a far cell's state.
    const isBorder = beyond >= this.count || (((beyond >>> 0) % (this.lattice.cols >>> 0)) | (wall & 1)) === 0;
    return isBorder ? cell : beyond;
  }

  knockDown(wall: number): void {
    const square = this.squareOf(wall >> 1);
    this.lattice.openIfWall(square);
    this.lattice.dig(square, RIGHT + (wall & 1));
  }

  override keepOnly(inside: Uint8Array): void {
    this.isWhole = false;
    super.keepOnly(inside);
  }

  /** Each section is walled off from the next until its turn comes, and is then entered by one door. */
  override inSections(join: (cells: Iterable<number>) => void): void {
    const { rows, cols, random } = this.lattice;
    const length = Math.max(SHORTEST_SECTION, SECTION_ASPECT * Math.min(rows, cols));
    if (!this.isWhole) return void super.inSections(join);
    for (let top = 0; top < rows; top += length) {
      for (let left = 0; left < cols; left += length) {
        const [bottom, right] = [Math.min(rows, top + length), Math.min(cols, left + length)];
        if (bottom < rows) this.part((bottom - 1) * cols, cols, 1, DOWN);
        if (right < cols) this.part(right - 1, rows, cols, RIGHT);
        if (left > 0) this.dig(random.below(rows) * cols + left - 1, RIGHT);
        else if (top > 0) this.dig((top - 1) * cols + random.below(cols), DOWN);
        else this.carve((bottom >> 1) * cols + (right >> 1));
        const width = right - left;
        const section = new Int32Array(
          left === 0 && right === cols && top === 0 && bottom === rows ? 0 : (bottom - top) * width,
        );
        join(
          section.length === 0
            ? this.states.keys()
            : section.map((_, at) => (top + Math.floor(at / width)) * cols + left + (at % width)),
        );
      }
    }
  }

  protected override anyCell(): number {
    const { rows, cols, random } = this.lattice;
    return random.below(rows) * cols + random.below(cols);
  }

  protected openCell(cell: number): void {
    this.lattice.open(this.squareOf(cell));
  }

  protected openWall(cell: number, side: Side): void {
    this.lattice.board.set(this.lattice.wallBeside(this.squareOf(cell), side), OPEN);
  }

  private squareOf(cell: number): number {
    const { cols } = this.lattice;
    const row = ((cell >>> 0) / (cols >>> 0)) | 0;
    return this.lattice.cellAt(row, cell - row * cols);
  }

  private part(first: number, count: number, along: number, side: Side): void {
    this.toggleSide(first, count, along, side);
    this.toggleSide(this.across(first, side), count, along, opposite(side));
  }

  private toggleSide(first: number, count: number, along: number, side: Side): void {
    for (let index = 0; index < count; index++) this.states[first + index * along] ^= only(side);
  }
}
