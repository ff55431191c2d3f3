import { type Maze, strideOf } from '../maze/maze';
import type { Flippable } from '../recording/replay';
import { BLOCK_LEVEL, blocksAlong, lookOf, type Overview, WEIGHTS } from './overview';

/** What a canvas shows: a maze, perhaps a run's marks on it, and the overview of both. */
export class Layers implements Flippable {
  private readonly stride: number;
  private readonly blockCols: number;

  constructor(
    readonly maze: Maze,
    readonly marks: Uint8Array | null,
    readonly overview: Overview,
  ) {
    this.stride = strideOf(maze);
    this.blockCols = blocksAlong(maze.cols);
  }

  /** Changes a mark or, where there are none, a square, and keeps the overview true. */
  flip(square: number, bits: number): void {
    // A recording crosses long distances by changes that flip nothing, which may fall on hidden walls.
    if (bits === 0) return;
    const { marks, stride } = this;
    const { squares } = this.maze;
    let change: number;
    if (marks === null) {
      change = WEIGHTS[lookOf(squares[square] ^ bits, 0)] - WEIGHTS[lookOf(squares[square], 0)];
      squares[square] ^= bits;
    } else {
      change = WEIGHTS[lookOf(squares[square], marks[square] ^ bits)] - WEIGHTS[lookOf(squares[square], marks[square])];
      marks[square] ^= bits;
    }
    const line = (square / stride) | 0;
    this.overview[((line - 1) >> BLOCK_LEVEL) * this.blockCols + ((square - line * stride) >> BLOCK_LEVEL)] += change;
  }
}
