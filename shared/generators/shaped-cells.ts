import { only, type Side } from '../maze/directions';
import type { Point } from '../maze/geometry';
import { NOWHERE, OPEN } from '../maze/maze';
import type { Random } from '../maze/random';
import { sideIndex, type Tiling } from '../maze/tilings/tiling';
import type { Board } from '../recording/board';
import { Cells } from './cells';

/** The cells of a round, hexagonal or triangular maze. */
export class ShapedCells extends Cells {
  /** The tiling's `across` for each side of each cell, worked out once. */
  private readonly neighbours: Int32Array;

  constructor(
    private readonly tiling: Tiling,
    private readonly board: Board,
    random: Random,
  ) {
    super(new Uint8Array(tiling.count), tiling.sides, random);
    this.neighbours = new Int32Array(this.count * this.sides);
    for (let cell = 0; cell < this.count; cell++) {
      for (let side = 0; side < this.sides; side++) {
        this.neighbours[cell * this.sides + side] = tiling.across(cell, side);
        if (this.across(cell, side) !== NOWHERE) this.states[cell] |= only(side);
      }
    }
  }

  across(cell: number, side: Side): number {
    return this.neighbours[cell * this.sides + side];
  }

  centreOf(cell: number): Point {
    return this.tiling.centreOf(cell);
  }

  get wallCount(): number {
    return this.neighbours.length;
  }

  cellBefore(wall: number): number {
    return (wall / this.sides) | 0;
  }

  cellAfter(wall: number): number {
    const cell = this.cellBefore(wall);
    return Math.max(cell, this.neighbour(cell, wall % this.sides));
  }

  knockDown(wall: number): void {
    const cell = this.cellBefore(wall);
    if (!this.isCarved(cell)) this.carve(cell);
    this.dig(cell, wall % this.sides);
  }

  protected openCell(cell: number): void {
    this.board.step(cell, OPEN);
  }

  protected openWall(cell: number, side: Side): void {
    const { tiling, board } = this;
    board.set(sideIndex(tiling, cell, side), OPEN);
    board.set(sideIndex(tiling, this.across(cell, side), tiling.back(cell, side)), OPEN);
  }
}
