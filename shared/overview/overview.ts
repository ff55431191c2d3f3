import { isGrid, MAX_COST, type Maze, squareAt, WALL } from '../maze/maze';
import { FRONTIER, PATH, STATE, STATE_BITS, VISITED } from '../solvers/marks';

/**
 * A total for each block of 4 × 4 squares, from which a far view is drawn without reading the
 * squares. A total is four counters, a byte each: light, visited light, frontier and path.
 */
export type Overview = Int32Array<ArrayBuffer>;

export const BLOCK_LEVEL = 2;
export const FULL_LIGHT = 15;
export const VISITED_SHIFT = 8;
export const FRONTIER_COUNTER = 0xff_0000;
export const PATH_COUNTER = 0x7f00_0000;

/** A square's value and its mark's state as one small number, for looking up in tables. */
export function lookOf(value: number, mark: number): number {
  return (value << STATE_BITS) | (mark & STATE);
}

export function tableOfLooks(entry: (value: number, state: number) => number): Int32Array {
  return Int32Array.from({ length: lookOf(MAX_COST + 1, 0) }, (_, look) => entry(look >> STATE_BITS, look & STATE));
}

/** What one square adds to its block's total. */
export const WEIGHTS = tableOfLooks((value, state) => {
  if (value === WALL) return 0;
  const light = FULL_LIGHT + 1 - value;
  if (state === VISITED) return light | (light << VISITED_SHIFT);
  return light | (state === FRONTIER ? 1 << 16 : 0) | (state === PATH ? 1 << 24 : 0);
});

export function blocksAlong(squares: number): number {
  return Math.ceil(squares / 2 ** BLOCK_LEVEL);
}

/** Only a square grid has blocks. */
export function emptyOverview(maze: Maze): Overview {
  return new Int32Array(isGrid(maze) ? blocksAlong(maze.rows) * blocksAlong(maze.cols) : 0);
}

export function overviewOf(maze: Maze, marks: Uint8Array | null): Overview {
  const overview = emptyOverview(maze);
  for (let row = 0; isGrid(maze) && row < maze.rows; row++) {
    addRow(overview, (row >> BLOCK_LEVEL) * blocksAlong(maze.cols), maze, marks, squareAt(maze, row, 0));
  }
  return overview;
}

function addRow(
  overview: Overview,
  firstBlock: number,
  { squares, cols }: Maze,
  marks: Uint8Array | null,
  first: number,
): void {
  const weights = WEIGHTS;
  for (let col = 0, total = 0; col < cols; col++) {
    total = (total + weights[lookOf(squares[first + col], marks === null ? 0 : marks[first + col])]) | 0;
    if ((col & 3) !== 3 && col !== cols - 1) continue;
    overview[firstBlock + (col >> BLOCK_LEVEL)] += total;
    total = 0;
  }
}
