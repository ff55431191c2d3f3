import { colOf, MAX_COST, type Maze, NOWHERE, OPEN, rowOf, squareAt, strideOf, WALL } from '../maze/maze';
import { END_INK, PATH_INK, START_INK } from './inks';

export type WallStyle = 'blocks' | 'thin';

export interface Drawing {
  maze: Maze;
  /** As `solve` gives it, or null to leave the solution out. */
  path: Int32Array | null;
  style: WallStyle;
}

/** Fills a rectangle, measured in squares. */
export type Fill = (ink: number, x: number, y: number, width: number, height: number) => void;

/** How far a thin wall and a thin path keep from the edges of their squares. */
export const THIN_WALL_INSET = 3 / 8;
export const THIN_WALL = 1 - 2 * THIN_WALL_INSET;
export const THIN_PATH_INSET = 1 / 4;

export function drawGround({ maze, style }: Drawing, fill: Fill): void {
  const { squares } = maze;
  const stride = strideOf(maze);
  forEachRun(maze, (value, row, col, length) => {
    if (value > OPEN && value <= MAX_COST) fill(value, col, row, length, 1);
  });
  if (style === 'blocks') {
    forEachRun(maze, (value, row, col, length) => value === WALL && fill(WALL, col, row, length, 1));
    return;
  }

  // A thin wall joins the middles of wall squares, which suits any maze, on a lattice or not.
  forEachRun(maze, (value, row, col, length) => {
    if (value !== WALL) return;
    const top = row + THIN_WALL_INSET;
    fill(WALL, col + THIN_WALL_INSET, top, length - 1 + THIN_WALL, THIN_WALL);
    const below = squareAt(maze, row, 0) + stride;
    for (let from = col; from < col + length && row < maze.rows - 1; from++) {
      if (squares[below + from] !== WALL) continue;
      let to = from;
      while (to + 1 < col + length && squares[below + to + 1] === WALL) to++;
      fill(WALL, from + THIN_WALL_INSET, top, to - from + THIN_WALL, 1 + THIN_WALL);
      from = to;
    }
  });
}

/**
 * Thin walls that meet only at a corner would leave a gap, so a slanting wall must join them.
 * It runs from the middle of the square at x, y down to the left (-1) or the right (1).
 */
export function forEachSlant({ maze, style }: Drawing, slant: (x: number, y: number, across: number) => void): void {
  const { squares } = maze;
  const stride = strideOf(maze);
  for (let row = 0; style === 'thin' && row < maze.rows - 1; row++) {
    for (let col = 0, square = squareAt(maze, row, 0); col < maze.cols; col++, square++) {
      if (squares[square] !== WALL || squares[square + stride] === WALL) continue;
      for (const across of [-1, 1]) {
        if (squares[square + across] !== WALL && squares[square + stride + across] === WALL) slant(col, row, across);
      }
    }
  }
}

export function drawPath({ maze, path }: Drawing, inset: number, fill: Fill): void {
  if (!path) return;
  for (let from = 0, to = 1; to < path.length; to++) {
    const goesStraightOn = path[to + 1] - path[to] === path[to] - path[to - 1];
    if (goesStraightOn) continue;
    const [first, last] = [Math.min(path[from], path[to]), Math.max(path[from], path[to])];
    const [row, col] = [Math.floor(first / maze.cols), first % maze.cols];
    const [rows, cols] = [Math.floor(last / maze.cols) - row + 1, (last % maze.cols) - col + 1];
    fill(PATH_INK, col + inset, row + inset, cols - 2 * inset, rows - 2 * inset);
    from = to;
  }
}

export function endsOf(maze: Maze): { ink: number; letter: string; x: number; y: number }[] {
  return [
    { ink: START_INK, letter: 'S', square: maze.start },
    { ink: END_INK, letter: 'E', square: maze.end },
  ]
    .filter(({ square }) => square !== NOWHERE)
    .map(({ ink, letter, square }) => ({ ink, letter, x: colOf(maze, square), y: rowOf(maze, square) }));
}

function forEachRun(maze: Maze, each: (value: number, row: number, col: number, length: number) => void): void {
  for (let row = 0; row < maze.rows; row++) {
    const first = squareAt(maze, row, 0);
    for (let from = 0, to = 1; from < maze.cols; to++) {
      if (to < maze.cols && maze.squares[first + to] === maze.squares[first + from]) continue;
      each(maze.squares[first + from], row, from, to - from);
      from = to;
    }
  }
}
