import type { Side } from '../directions';
import type { Line, Point } from '../geometry';
import { NOWHERE, type Position, type Size } from '../maze';
import type { Tiling } from './tiling';

const TURN = 2 * Math.PI;
const RING_WIDTH = 2;
const FIRST_RING_CELLS = 6;
/** A ring's cells split in two once they would be this many times as wide as the ring. */
const WIDEST_CELL = 1.5;
/** How far the straight pieces of an arc may stray from it. */
const ARC_TOLERANCE = 0.004;

// A cell has two outer sides only where the next ring splits. The centre has six, all outer.
const [OUT, SECOND_OUT, CLOCKWISE, IN, ANTICLOCKWISE] = [0, 1, 2, 3, 4];

/** `rows` rings, of which the first is the one cell at the centre. */
export class RoundTiling implements Tiling {
  readonly sides = 6;
  readonly longestMove = 1.75 * RING_WIDTH;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  private readonly rings: number;
  /** The number of each ring's first cell, and then the count. */
  private readonly firsts: number[];
  /** For each ring, how many cells of the next lie against each of its own. */
  private readonly splits: Uint8Array;
  private readonly ringOf: Uint16Array;

  constructor({ rows }: Size) {
    this.rings = rows;
    this.firsts = firstCellsOf(rows);
    this.count = this.firsts[rows];
    this.width = this.height = 2 * RING_WIDTH * rows;
    this.splits = Uint8Array.from({ length: rows }, (_, ring) =>
      ring === rows - 1 ? 1 : this.cellsIn(ring + 1) / this.cellsIn(ring),
    );
    this.ringOf = new Uint16Array(this.count);
    for (let ring = 1; ring < rows; ring++) this.ringOf.fill(ring, this.firsts[ring], this.firsts[ring + 1]);
  }

  positionOf(cell: number): Position {
    return { row: this.ringOf[cell], col: cell - this.firsts[this.ringOf[cell]] };
  }

  nodeOf({ row, col }: Position): number {
    return row >= 0 && row < this.rings && col >= 0 && col < this.cellsIn(row) ? this.firsts[row] + col : NOWHERE;
  }

  across(cell: number, side: Side): number {
    const { firsts, splits } = this;
    const ring = this.ringOf[cell];
    const place = cell - firsts[ring];
    if (side < splits[ring]) return ring === this.rings - 1 ? NOWHERE : firsts[ring + 1] + place * splits[ring] + side;
    if (side === CLOCKWISE) return cell + 1 === firsts[ring + 1] ? firsts[ring] : cell + 1;
    if (side === ANTICLOCKWISE) return place === 0 ? firsts[ring + 1] - 1 : cell - 1;
    return side === IN ? firsts[ring - 1] + ((place / splits[ring - 1]) | 0) : NOWHERE;
  }

  back(cell: number, side: Side): Side {
    const { row, col } = this.positionOf(cell);
    if (row === 0 || side === OUT || side === SECOND_OUT) return IN;
    return side === IN ? col % this.splits[row - 1] : CLOCKWISE + ANTICLOCKWISE - side;
  }

  centreOf(cell: number): Point {
    const { row, col } = this.positionOf(cell);
    return this.pointAt(row === 0 ? 0 : row + 0.5, (col + 0.5) / this.cellsIn(row));
  }

  wallOf(cell: number, side: Side): Line {
    const { row, col } = this.positionOf(cell);
    const [cells, split] = [this.cellsIn(row), this.splits[row]];
    const [from, to] = [col / cells, (col + 1) / cells];
    if (side < split) return this.arc(row + 1, (col + side / split) / cells, (col + (side + 1) / split) / cells);
    if (side === CLOCKWISE) return [...this.arc(row + 1, to, to), ...this.arc(row, to, to)];
    if (side === ANTICLOCKWISE) return [...this.arc(row, from, from), ...this.arc(row + 1, from, from)];
    return side === IN ? this.arc(row, to, from) : [];
  }

  outlineOf(cell: number): Line {
    return Array.from({ length: this.sides }, (_, side) => this.wallOf(cell, side).slice(2)).flat();
  }

  nodeAt(x: number, y: number): number {
    const [right, up] = [x - this.width / 2, this.height / 2 - y];
    const ring = Math.floor(Math.sqrt(right * right + up * up) / RING_WIDTH);
    if (ring >= this.rings) return NOWHERE;
    const turns = Math.atan2(right, up) / TURN;
    return this.firsts[ring] + (Math.floor((turns + 1) * this.cellsIn(ring)) % this.cellsIn(ring));
  }

  private cellsIn(ring: number): number {
    return this.firsts[ring + 1] - this.firsts[ring];
  }

  private pointAt(rings: number, turns: number): Point {
    const radius = rings * RING_WIDTH;
    return {
      x: this.width / 2 + radius * Math.sin(turns * TURN),
      y: this.height / 2 - radius * Math.cos(turns * TURN),
    };
  }

  private arc(rings: number, from: number, to: number): Line {
    const longestPiece = Math.sqrt((8 * ARC_TOLERANCE) / (rings * RING_WIDTH));
    const pieces = Math.ceil((Math.abs(to - from) * TURN) / longestPiece);
    const line: Line = [];
    for (let piece = 0; piece <= pieces; piece++) {
      const { x, y } = this.pointAt(rings, from + ((to - from) * piece) / (pieces || 1));
      line.push(x, y);
    }
    return line;
  }
}

export function firstCellsOf(rings: number): number[] {
  const firsts = [0, 1];
  for (let ring = 1, cells = FIRST_RING_CELLS; ring < rings; ring++) {
    if ((TURN * ring) / cells > WIDEST_CELL) cells *= 2;
    firsts.push(firsts[ring] + cells);
  }
  return firsts;
}
