import { type Direction, type DirectionSet, zerosAround } from '../maze/directions';
import { OPEN, placeEndsInCorners, squareAt } from '../maze/maze';
import type { Random } from '../maze/random';
import type { Board } from '../recording/board';
import type { Carver } from './carver';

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
    this.offsets = carver.offsets;
    this.cellStride = 2 * carver.stride;
  }

  cellAt(row: number, col: number): number {
    return squareAt(this.carver.maze, 2 * row + 1, 2 * col + 1);
  }

  randomCell(): number {
    return this.cellAt(this.random.below(this.rows), this.random.below(this.cols));
  }

  wallBeside(cell: number, direction: Direction): number {
    return cell + this.offsets[direction];
  }

  isCarved(cell: number): boolean {
    return this.board.bytes[cell] === OPEN;
  }

  uncarvedAround(cell: number): DirectionSet {
    return zerosAround(this.board.bytes, cell, this.cellStride, 2);
  }

  open(square: number): void {
    this.board.step(square, OPEN);
  }

  /** Opens the wall beside a cell and the cell beyond it, which it returns. */
  dig(cell: number, direction: Direction): number {
    const { board } = this;
    const offset = this.offsets[direction];
    const wall = (cell + offset) | 0;
    const beyond = (wall + offset) | 0;
    board.set(wall, OPEN);
    board.step(beyond, OPEN);
    return beyond;
  }
}

/** Makes a generator of an algorithm that joins cells, for any size, odd or even. */
export function onLattice(joinCells: (lattice: Lattice) => void): (carver: Carver) => void {
  return (carver) => {
    const lattice = new Lattice(carver);
    carver.fenced(2 * lattice.rows + 1, 2 * lattice.cols + 1, () => joinCells(lattice));

    const { maze, stride, board } = carver;
    if (maze.rows % 2 === 0) repeatLastWallLine(board, squareAt(maze, maze.rows - 2, 0), maze.cols, 1, stride);
    if (maze.cols % 2 === 0) repeatLastWallLine(board, squareAt(maze, 0, maze.cols - 2), maze.rows, stride, 1);
    placeEndsInCorners(maze);
  };
}

/**
 * Cells fill only an odd side. On an even one, the last line of cells moves out into the spare line
 * and the wall line behind it doubles, which lengthens passages but adds none.
 */
function repeatLastWallLine(board: Board, spareLine: number, length: number, along: number, outward: number): void {
  for (let index = 0, square = spareLine; index < length; index++, square += along) {
    board.set(square, board.bytes[square - outward]);
    board.set(square - outward, board.bytes[square - 2 * outward]);
  }
}
