import { NOWHERE, type Position, type Size } from '../maze';

/** The numbering of every shape that has rows and columns. */
export class RowsAndColumns {
  readonly count: number;
  readonly rows: number;
  readonly cols: number;

  constructor({ rows, cols }: Size) {
    this.rows = rows;
    this.cols = cols;
    this.count = rows * cols;
  }

  positionOf(node: number): Position {
    return { row: (node / this.cols) | 0, col: node % this.cols };
  }

  nodeOf({ row, col }: Position): number {
    return this.cellAt(row, col);
  }

  /** The same with no object to make, for a search's every move. */
  protected cellAt(row: number, col: number): number {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : NOWHERE;
  }
}
