/** A square holds the cost of entering it, and a wall holds 0. */
export const WALL = 0;
export const OPEN = 1;
export const MAX_COST = 9;

/** Stands for a square where there is none: a missing start, an empty frontier. */
export const NOWHERE = -1;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Position {
  readonly row: number;
  readonly col: number;
}

/**
 * A square is an index into `squares`. A hidden row of wall lies above and below the maze and one
 * hidden wall ends each row, so every square has four neighbours and no algorithm checks bounds.
 * The start and the end always stand on plain open squares.
 */
export interface Maze extends Size {
  readonly squares: Bytes;
  start: number;
  end: number;
}

export const END_NAMES = ['start', 'end'] as const;
export type EndName = (typeof END_NAMES)[number];

/** The distance in the array from a square to the one below it. */
export function strideOf(size: Size): number {
  return size.cols + 1;
}

export function squareAt(size: Size, row: number, col: number): number {
  return (row + 1) * strideOf(size) + col;
}

export function rowOf(size: Size, square: number): number {
  return ((square / strideOf(size)) | 0) - 1;
}

export function colOf(size: Size, square: number): number {
  return square % strideOf(size);
}

export function positionOf(size: Size, square: number): Position {
  return { row: rowOf(size, square), col: colOf(size, square) };
}

export function contains(size: Size, { row, col }: Position): boolean {
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols;
}

export function manhattan(size: Size, from: number, to: number): number {
  return Math.abs(rowOf(size, from) - rowOf(size, to)) + Math.abs(colOf(size, from) - colOf(size, to));
}

/** A zeroed byte for every square and hidden wall, rounded up so that it can be read four at a time. */
export function newLayer(size: Size): Bytes {
  return new Uint8Array(Math.ceil(((size.rows + 2) * strideOf(size)) / 4) * 4);
}

export function solidMaze({ rows, cols }: Size): Maze {
  return { rows, cols, squares: newLayer({ rows, cols }), start: NOWHERE, end: NOWHERE };
}

/** One walled room, with the start and the end in opposite corners. */
export function blankMaze(size: Size): Maze {
  const maze = solidMaze(size);
  for (let row = 1; row < size.rows - 1; row++) {
    maze.squares.fill(OPEN, squareAt(size, row, 1), squareAt(size, row, size.cols - 1));
  }
  placeEndsInCorners(maze);
  return maze;
}

export function placeEndsInCorners(maze: Maze): void {
  maze.start = squareAt(maze, 1, 1);
  maze.end = squareAt(maze, maze.rows - 2, maze.cols - 2);
}

export function missingEndsProblem(maze: Maze): string | null {
  const missing = missingEnds(maze);
  return missing.length > 0 ? `This maze has no ${missing.join(' and no ')}.` : null;
}

export function missingEnds(maze: Maze): EndName[] {
  return END_NAMES.filter((name) => maze[name] === NOWHERE);
}
