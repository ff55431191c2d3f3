import { COL_CHANGE, DOWN, RIGHT, ROW_CHANGE, type Side } from '../maze/directions';
import type { Moves } from '../maze/graph';
import { type GridMaze, hasTerrain, type Maze, WALL } from '../maze/maze';
import { aligned } from '../structures/aligned';
import { scratchFor } from './scratch';

export const LONGEST_JUMP = 0x7fff;

/**
 * Entries are at `4 * square + side`: how far it is from there to the next jump point or, as a negative number, to the
 * last square before a wall. So 0 means a wall straight ahead. A wall's own entries are all 0.
 */
export interface JumpTable {
  straight: Int16Array;
  /** For each of the two ways to slant. An entry is 0 until a search first needs it, so one search pays for no others. */
  slanting: Partial<Record<'diagonal' | 'vertical', Int16Array>>;
  /** Room for the jumps from one square. To make it anew would take a tenth of a short search's time. */
  moves: Pick<Moves, 'offsets' | 'lengths'>;
}

interface Kept {
  cols: number;
  squares: Uint8Array;
  /** Of the squares, as they were. */
  copy: Uint8Array;
  table: JumpTable | null;
}

const kept = new WeakMap<Maze, Kept>();

/** Whether a maze is as it was when its table was made. With `isKnownUnchanged`, its squares are not compared. */
export function hasCurrentJumpTable(maze: Maze, isKnownUnchanged: boolean): boolean {
  const known = kept.get(maze);
  if (!known || known.squares !== maze.squares || known.cols !== maze.cols) return false;
  return isKnownUnchanged || areEqual(known.copy, maze.squares);
}

/** Null on terrain. It is kept until the maze changes. */
export function jumpTableOf(maze: GridMaze, isUnchanged: boolean): JumpTable | null {
  if (hasCurrentJumpTable(maze, isUnchanged)) return kept.get(maze)?.table ?? null;
  // A maze too large to search is refused before its table is made.
  scratchFor(maze, maze.squares.length);
  const table = hasTerrain(maze) ? null : newTable(maze);
  // The `slice` of a Node Buffer would be no copy.
  kept.set(maze, { cols: maze.cols, squares: maze.squares, copy: new Uint8Array(maze.squares), table });
  return table;
}

/** It works against the direction of travel, so that each entry follows from the one ahead of it. */
function newTable(maze: GridMaze): JumpTable {
  const straight = new Int16Array(4 * maze.squares.length);
  for (let done = 0; done < maze.rows; done++)
    for (let side = 0; side < 4; side++)
      if (done > 0 || ROW_CHANGE[side] === 0)
        fillRow(straight, maze, side === DOWN ? maze.rows - 1 - done : done, side);
  return { straight, slanting: {}, moves: { offsets: new Int32Array(8), lengths: new Float64Array(8) } };
}

function fillRow(table: Int16Array, { squares, rows, cols }: GridMaze, row: number, side: Side): void {
  const ahead = ROW_CHANGE[side] * cols + COL_CHANGE[side];
  const isAcross = COL_CHANGE[side] !== 0;
  const aside = isAcross ? cols : 1;
  const lastLane = (isAcross ? rows : cols) - 1;
  for (let done = isAcross ? 1 : 0; done < cols; done++) {
    const col = side === RIGHT ? cols - 1 - done : done;
    const square = row * cols + col;
    if (squares[square] === WALL || squares[square + ahead] === WALL) continue;
    const lane = isAcross ? row : col;
    const onward = table[4 * (square + ahead) + side];
    const isJumpPoint =
      (lane > 0 && wallEndsAt(squares, square - aside, ahead)) ||
      (lane < lastLane && wallEndsAt(squares, square + aside, ahead)) ||
      Math.abs(onward) === LONGEST_JUMP;
    table[4 * square + side] = isJumpPoint ? 1 : onward > 0 ? onward + 1 : onward - 1;
  }
}

function wallEndsAt(squares: Uint8Array, square: number, ahead: number): boolean {
  return squares[square] === WALL && squares[square + ahead] !== WALL;
}

function areEqual(one: Uint8Array, given: Uint8Array): boolean {
  const other = aligned(given);
  // Eight squares to a number, and four numbers to a turn. No run of squares makes a NaN.
  const count = 4 * (one.length >> 5);
  const ones = new Float64Array(one.buffer, one.byteOffset, count);
  const others = new Float64Array(other.buffer, other.byteOffset, count);
  for (let at = 0; at < count; at += 4) {
    if (ones[at] !== others[at] || ones[at + 1] !== others[at + 1]) return false;
    if (ones[at + 2] !== others[at + 2] || ones[at + 3] !== others[at + 3]) return false;
  }
  for (let at = 8 * count; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
