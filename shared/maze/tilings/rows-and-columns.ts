import { NOWHERE, type Position, type Size } from '../maze';

/** The numbering of every shape that has rows and columns. */
export class RowsAndColumns {
  readonly count: number;
  protected readonly rows: number;
  protected readonly cols: number;

  constructor({ rows, cols }: Size) {
    this.rows = rows;
    this.cols = cols;
    this.count = rows * cols;
  }

  positionOf(node: number): Position {
    return { row: (node / this.cols) | 0, col: node % this.cols };
  }

  nodeOf({ row, col }: Position): number {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : NOWHERE;
  }
}
