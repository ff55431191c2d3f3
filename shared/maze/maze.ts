/** A square holds the cost of entering it, and a wall holds 0. */
export const WALL = 0;
export const OPEN = 1;
export const MAX_COST = 9;

/** Stands for a square where there is none: a missing start, a step off the edge. */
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

/** Whether a maze with several ends is solved by reaching any one of them, or only by visiting all. */
export const GOAL_RULES = ['any', 'all'] as const;
export type GoalRule = (typeof GOAL_RULES)[number];

/** They stand on plain open squares. */
export interface Ends {
  start: number;
  end: number;
  /** Both are left out unless the maze has several ends. */
  otherEnds?: number[];
  goals?: GoalRule;
}

/** A grid of squares, numbered `row * cols + col`. */
export interface GridMaze extends Size, Ends {
  readonly shape: 'square';
  readonly squares: Bytes;
}

/** Cells with walls between them, numbered as the shape's tiling has them. */
export interface ShapedMaze extends Size, Ends {
  readonly shape: 'round' | 'hex' | 'triangle';
  /** A byte for each cell, which is WALL outside the outline. Then one for each side of each cell: see `sideIndex`. */
  readonly squares: Bytes;
}

export type Maze = GridMaze | ShapedMaze;
export type Shape = Maze['shape'];

/** Tells the two ways of storing a maze apart. What else differs between shapes is in `shapes.ts`. */
export function isGrid(maze: Maze): maze is GridMaze {
  return maze.shape === 'square';
}

export const END_NAMES = ['start', 'end'] as const;
export type EndName = (typeof END_NAMES)[number];

export function squareAt(size: Size, row: number, col: number): number {
  return row * size.cols + col;
}

export function rowOf(size: Size, square: number): number {
  return (square / size.cols) | 0;
}

export function colOf(size: Size, square: number): number {
  return square % size.cols;
}

export function contains(size: Size, { row, col }: Position): boolean {
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols;
}

export function solidMaze({ rows, cols }: Size): GridMaze {
  return { shape: 'square', rows, cols, squares: new Uint8Array(rows * cols), start: NOWHERE, end: NOWHERE };
}

/** One walled room, with the start and the end in opposite corners. */
export function blankMaze(size: Size): GridMaze {
  const maze = solidMaze(size);
  for (let row = 1; row < size.rows - 1; row++) {
    maze.squares.fill(OPEN, squareAt(size, row, 1), squareAt(size, row, size.cols - 1));
  }
  placeEndsInCorners(maze);
  return maze;
}

export function placeEndsInCorners(maze: GridMaze): void {
  maze.start = squareAt(maze, 1, 1);
  maze.end = squareAt(maze, maze.rows - 2, maze.cols - 2);
}

export function hasTerrain({ squares }: Maze): boolean {
  for (let cost = OPEN + 1; cost <= MAX_COST; cost++) if (squares.includes(cost)) return true;
  return false;
}

export function missingEndsProblem(maze: Pick<Maze, EndName>): string | null {
  const missing = missingEnds(maze);
  return missing.length > 0 ? `This maze has no ${missing.join(' and no ')}.` : null;
}

export function missingEnds(maze: Pick<Maze, EndName>): EndName[] {
  return END_NAMES.filter((name) => maze[name] === NOWHERE);
}

/** Whatever their ends. */
export function isSameMaze(one: Maze, other: Maze): boolean {
  const isSameSize = one.shape === other.shape && one.rows === other.rows && one.cols === other.cols;
  return isSameSize && one.squares.every((square, at) => square === other.squares[at]);
}
