import { COL_CHANGE, offsetsOf, ROW_CHANGE, type Side } from '../maze/directions';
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
  const table = hasTerrain(maze) ? null : { straight: new Int16Array(4 * maze.squares.length), slanting: {} };
  for (let side = 0; table && side < 4; side++) fillSide(table.straight, maze, side);
  // The `slice` of a Node Buffer would be no copy.
  kept.set(maze, { cols: maze.cols, squares: maze.squares, copy: new Uint8Array(maze.squares), table });
  return table;
}

/** Works against the direction of travel, so that each entry follows from the one ahead of it. */
function fillSide(table: Int16Array, maze: GridMaze, side: Side): void {
  const { squares, rows, cols } = maze;
  const offsets = offsetsOf(maze);
  const ahead = offsets[side];
  const isAcross = COL_CHANGE[side] !== 0;
  const aside = isAcross ? cols : 1;
  const wallEndsAt = (square: number): boolean => squares[square] === WALL && squares[square + ahead] !== WALL;

  for (let rowsDone = 0; rowsDone < rows; rowsDone++) {
    const row = ahead < 0 ? rowsDone : rows - 1 - rowsDone;
    for (let colsDone = 0; colsDone < cols; colsDone++) {
      const col = ahead < 0 ? colsDone : cols - 1 - colsDone;
      const square = row * cols + col;
      const isAtEdge = ROW_CHANGE[side] === 0 ? colsDone === 0 : rowsDone === 0;
      if (isAtEdge || squares[square] === WALL || squares[square + ahead] === WALL) continue;
      const lane = isAcross ? row : col;
      const onward = table[4 * (square + ahead) + side];
      const isJumpPoint =
        (lane > 0 && wallEndsAt(square - aside)) ||
        (lane < (isAcross ? rows : cols) - 1 && wallEndsAt(square + aside)) ||
        Math.abs(onward) === LONGEST_JUMP;
      table[4 * square + side] = isJumpPoint ? 1 : onward > 0 ? onward + 1 : onward - 1;
    }
  }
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
