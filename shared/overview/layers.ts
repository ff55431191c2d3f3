import type { Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import type { Flippable } from '../recording/replay';
import { BLOCK_LEVEL, blocksAlong, lookOf, type Overview, WEIGHTS } from './overview';

/** What a canvas shows: a maze, perhaps a run's marks on it, and the overview of both. */
export class Layers implements Flippable {
  private readonly blockCols: number;

  constructor(
    readonly maze: Maze,
    readonly marks: Uint8Array | null,
    readonly overview: Overview,
  ) {
    this.blockCols = blocksAlong(maze.cols);
  }

  /** Changes a mark or, where there are none, a square, and keeps the overview true. */
  flip(square: number, bits: number): void {
    // A recording crosses long distances by changes that flip nothing.
    if (bits === 0) return;
    const { marks } = this;
    const { squares, cols } = this.maze;
    let change: number;
    if (marks === null) {
      change = WEIGHTS[lookOf(squares[square] ^ bits, 0)] - WEIGHTS[lookOf(squares[square], 0)];
      squares[square] ^= bits;
    } else {
      change = WEIGHTS[lookOf(squares[square], marks[square] ^ bits)] - WEIGHTS[lookOf(squares[square], marks[square])];
      marks[square] ^= bits;
    }
    if (!isGrid(this.maze)) return;
    const row = (square / cols) | 0;
    this.overview[(row >> BLOCK_LEVEL) * this.blockCols + ((square - row * cols) >> BLOCK_LEVEL)] += change;
  }
}
