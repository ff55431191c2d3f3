import { offsetsOf } from '../maze/directions';
import { type Maze, OPEN, squareAt, strideOf, WALL } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Board } from '../recording/board';

/** What a generator works with: a maze of solid wall, the board that changes it, and chance. */
export class Carver {
  readonly stride: number;
  readonly offsets: Int32Array;

  constructor(
    readonly maze: Maze,
    readonly board: Board,
    readonly random: Random,
  ) {
    this.stride = strideOf(maze);
    this.offsets = offsetsOf(maze);
  }

  /**
   * Runs `carve` while the ring just outside the top left `rows` by `cols` squares looks open.
   * Generators never dig into what is open, so this fence stands in for bounds checks.
   */
  fenced(rows: number, cols: number, carve: () => void): void {
    this.fillRing(rows, cols, OPEN);
    carve();
    this.fillRing(rows, cols, WALL);
  }

  private fillRing(rows: number, cols: number, value: number): void {
    const { maze } = this;
    for (const row of [-1, rows]) maze.squares.fill(value, squareAt(maze, row, 0), squareAt(maze, row, cols));
    for (let row = 0; row < rows; row++) {
      maze.squares[squareAt(maze, row, -1)] = value;
      maze.squares[squareAt(maze, row, cols)] = value;
    }
  }
}

export interface Generator {
  name: string;
  /** How it works and what its mazes are like, in two or three plain sentences. */
  about: string;
  /** Carves a perfect maze, and places its start and end. */
  carve(carver: Carver): void;
}
