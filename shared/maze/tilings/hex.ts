import type { Side } from '../directions';
import type { Line, Point } from '../geometry';
import { rowOf } from '../maze';
import { RowsAndColumns } from './rows-and-columns';
import type { Tiling } from './tiling';

/** From a cell's centre to a corner. A cell is 2 wide. */
const RADIUS = 2 / Math.sqrt(3);
const ROW_HEIGHT = 1.5 * RADIUS;

// The sides are: upper right, right, lower right, lower left, left, upper left.
const ROW_CHANGE = [-1, 0, 1, 1, 0, -1];
const HALF_COL_CHANGE = [1, 2, 1, -1, -2, -1];
const CORNERS = [0, -RADIUS, 1, -RADIUS / 2, 1, RADIUS / 2, 0, RADIUS, -1, RADIUS / 2, -1, -RADIUS / 2, 0, -RADIUS];

/** Hexagons with a point upward. Odd rows lie half a cell to the right. */
export class HexTiling extends RowsAndColumns implements Tiling {
  readonly sides = 6;
  readonly longestMove = 2;
  readonly width = 2 * this.cols + 1;
  readonly height = this.rows * ROW_HEIGHT + RADIUS / 2;

  across(cell: number, side: Side): number {
    const row = rowOf(this, cell);
    return this.cellAt(row + ROW_CHANGE[side], (2 * (cell - row * this.cols) + (row & 1) + HALF_COL_CHANGE[side]) >> 1);
  }

  back(_cell: number, side: Side): Side {
    return (side + 3) % 6;
  }

  centreOf(cell: number): Point {
    const row = rowOf(this, cell);
    return { x: 2 * (cell - row * this.cols) + 1 + (row & 1), y: RADIUS + row * ROW_HEIGHT };
  }

  wallOf(cell: number, side: Side): Line {
    return this.placed(CORNERS.slice(2 * side, 2 * side + 4), cell);
  }

  outlineOf(cell: number): Line {
    return this.placed(CORNERS.slice(0, -2), cell);
  }

  nodeAt(x: number, y: number): number {
    const band = Math.floor(y / ROW_HEIGHT);
    const fromMiddle = Math.abs(((x + 2 - (band & 1)) % 2) - 1);
    // At the top of a band, the points of two rows mesh.
    const row = y - band * ROW_HEIGHT < (fromMiddle * RADIUS) / 2 ? band - 1 : band;
    return this.nodeOf({ row, col: Math.floor((x - (row & 1)) / 2) });
  }

  private placed(corners: Line, cell: number): Line {
    const { x, y } = this.centreOf(cell);
    return corners.map((value, index) => value + (index % 2 === 0 ? x : y));
  }
}
