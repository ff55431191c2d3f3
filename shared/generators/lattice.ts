import { borderOf } from '../maze/border';
import { DOWN, offsetsOf, type Side } from '../maze/directions';
import { OPEN, squareAt, WALL } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Board } from '../recording/board';
import type { Carver } from './generator';

/** The squares with an odd row and an odd column are cells. A passage opens the wall between two of them. */
export class Lattice {
  /** Counted in cells. */
  readonly rows: number;
  readonly cols: number;
  readonly random: Random;
  readonly board: Board;
  readonly offsets: Int32Array;
  /** The distance in the array from a cell to the cell below it. */
  readonly cellStride: number;

  constructor(private readonly carver: Carver) {
    this.rows = (carver.maze.rows - 1) >> 1;
    this.cols = (carver.maze.cols - 1) >> 1;
    this.random = carver.random;
    this.board = carver.board;
    this.offsets = offsetsOf(carver.maze);
    this.cellStride = 2 * carver.maze.cols;
  }

  cellAt(row: number, col: number): number {
    return row * this.cellStride + (this.cellStride >> 1) + 2 * col + 1;
  }

  randomCell(): number {
    return this.cellAt(this.random.below(this.rows), this.random.below(this.cols));
  }

  cellFrom(cell: number, side: Side, distance: number): number {
    return cell + 2 * distance * this.offsets[side];
  }

  wallBeside(cell: number, side: Side): number {
    return cell + this.offsets[side];
  }

  open(square: number): void {
    this.board.step(square, OPEN);
  }

  /** A replay shows a step only if it changes the square. Unwatched, the square need not be fetched. */
  openIfWall(square: number): void {
    const { board } = this;
    if (board.watcher === null) board.bytes[square] = OPEN;
    else if (board.bytes[square] === WALL) this.open(square);
  }

  /** Opens the wall beside a cell and the cell beyond it, which it returns. */
  dig(cell: number, side: Side): number {
    const { board } = this;
    const offset = this.offsets[side];
    const wall = (cell + offset) | 0;
    const beyond = (wall + offset) | 0;
    board.set(wall, OPEN);
    board.step(beyond, OPEN);
    return beyond;
  }

  /** Makes one room of all the cells, in one step. */
  openAll(): void {
    const { board } = this;
    const first = this.cellAt(0, 0);
    for (let line = 0, left = first; line < 2 * this.rows - 1; line++, left = this.wallBeside(left, DOWN)) {
      const end = left + 2 * this.cols - 1;
      if (board.watcher === null) board.bytes.fill(OPEN, left, end);
      else for (let square = left; square < end; square++) board.set(square, OPEN);
    }
    board.stepTo(first);
  }

  /** Builds a wall along so many cells, a square a step, but for a door beside one of them. */
  buildWall(from: number, direction: Side, cells: number, door: number): void {
    const { board } = this;
    const { bytes } = board;
    const along = this.offsets[direction];
    const doorway = this.cellFrom(from, direction, door);
    const last = this.cellFrom(from, direction, cells - 1);
    if (board.watcher === null) {
      for (let square = from; square <= last; square += along) bytes[square] = WALL;
      bytes[doorway] = OPEN;
      board.countSteps(2 * cells - 2);
    } else {
      for (let square = from; square <= last; square += along) if (square !== doorway) board.step(square, WALL);
    }
  }

  /**
   * Runs `carve` while the border looks open. A step of two squares off either side lands on it,
   * and generators never dig into what is open, so this fence stands in for those bounds checks.
   */
  fenced(carve: () => void): void {
    const { maze } = this.carver;
    const border = borderOf(maze);
    for (const square of border) maze.squares[square] = OPEN;
    carve();
    for (const square of border) maze.squares[square] = WALL;
  }

  /**
   * Cells fill only an odd side. On an even one, the last line of cells moves out into the spare line
   * and the wall line behind it doubles, which lengthens passages but adds none.
   */
  fillEvenSides(): void {
    const { maze } = this.carver;
    if (maze.rows % 2 === 0) this.repeatLastWallLine(squareAt(maze, maze.rows - 2, 0), maze.cols, 1, maze.cols);
    if (maze.cols % 2 === 0) this.repeatLastWallLine(squareAt(maze, 0, maze.cols - 2), maze.rows, maze.cols, 1);
  }

  private repeatLastWallLine(spareLine: number, length: number, along: number, outward: number): void {
    const { board } = this;
    for (let index = 0, square = spareLine; index < length; index++, square += along) {
      board.set(square, board.bytes[square - outward]);
      board.set(square - outward, board.bytes[square - 2 * outward]);
    }
  }
}
