import type { Side } from '../directions';
import type { Line, Point } from '../geometry';
import { rowOf } from '../maze';
import { RowsAndColumns } from './rows-and-columns';
import type { Tiling } from './tiling';

const HALF_SIDE = 1.6;
const ROW_HEIGHT = HALF_SIDE * Math.sqrt(3);

/**
 * Triangles that point up and down in turn, the first one up. Its sides are right, bottom and left.
 * One that points down is the same turned half round, so both cells have the same number for a side.
 */
export class TriangleTiling extends RowsAndColumns implements Tiling {
  readonly sides = 3;
  readonly longestMove = (2 * ROW_HEIGHT) / 3;
  readonly width = (this.cols + 1) * HALF_SIDE;
  readonly height = this.rows * ROW_HEIGHT;

  across(cell: number, side: Side): number {
    const row = rowOf(this, cell);
    const col = cell - row * this.cols;
    const turn = turnOf(row, col);
    return this.cellAt(row + (side === 1 ? turn : 0), col + (1 - side) * turn);
  }

  back(_cell: number, side: Side): Side {
    return side;
  }

  centreOf(cell: number): Point {
    const { row, col } = this.positionOf(cell);
    return { x: (col + 1) * HALF_SIDE, y: (row + 0.5 + turnOf(row, col) / 6) * ROW_HEIGHT };
  }

  wallOf(cell: number, side: Side): Line {
    const corners = this.outlineOf(cell);
    const next = (2 * side + 2) % 6;
    return [corners[2 * side], corners[2 * side + 1], corners[next], corners[next + 1]];
  }

  outlineOf(cell: number): Line {
    const { row, col } = this.positionOf(cell);
    const turn = turnOf(row, col);
    const [tip, base] = [(row + (1 - turn) / 2) * ROW_HEIGHT, (row + (1 + turn) / 2) * ROW_HEIGHT];
    return [(col + 1) * HALF_SIDE, tip, (col + 1 + turn) * HALF_SIDE, base, (col + 1 - turn) * HALF_SIDE, base];
  }

  nodeAt(x: number, y: number): number {
    const [row, strip] = [Math.floor(y / ROW_HEIGHT), Math.floor(x / HALF_SIDE)];
    const down = y / ROW_HEIGHT - row;
    // One slanting side cuts each strip in two.
    const isRightOfIt = x / HALF_SIDE - strip > (turnOf(row, strip) === 1 ? 1 - down : down);
    return this.nodeOf({ row, col: isRightOfIt ? strip : strip - 1 });
  }
}

/** 1 for a triangle that points up, and -1 for one that points down. */
function turnOf(row: number, col: number): number {
  return 1 - 2 * ((row + col) & 1);
}
