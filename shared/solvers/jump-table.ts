import { NO_SIDES, only, RIGHT, ROW_CHANGE, type Side } from '../maze/directions';
import type { Graph, Moves } from '../maze/graph';
import { type GridMaze, hasTerrain, type Maze, WALL } from '../maze/maze';
import { aligned } from '../structures/aligned';
import { branchesOf, forcedSides, isSlanting, naturalSides } from './jump-rules';
import { scratchFor } from './scratch';

/** The most that an entry holds. A longer run stops on its way, which does no harm. */
const LONGEST_JUMP = 0x7fff;

/**
 * Every run of jump point search, measured beforehand, as in JPS+. An entry is at `sides * square + side`: how far it is
 * from there to the next jump point or, as a negative number, to the last square before a wall. So 0 means that the
 * first move is blocked. A wall's own entries are all 0.
 */
export interface JumpTable {
  /** 8 with diagonal moves, and 4 without. */
  sides: number;
  entries: Int16Array;
  /** For each square, the sides by which it can be left. */
  exits: Uint8Array;
  /** For each heading, as `jump-rules.ts` gives them. */
  natural: Uint8Array;
  forced: Uint8Array;
  /** Room for the jumps from one square. To make it anew would take a tenth of a short search's time. */
  moves: Pick<Moves, 'offsets' | 'lengths'>;
}

interface Kept {
  cols: number;
  squares: Uint8Array;
  /** Of the squares, as they were. */
  copy: Uint8Array;
  /** By their number of sides. Null on terrain. */
  tables: Map<number, JumpTable> | null;
}

const kept = new WeakMap<Maze, Kept>();

/** Whether a maze is as it was when its table was made. With `isKnownUnchanged`, its squares are not compared. */
export function hasCurrentJumpTable(maze: Maze, isKnownUnchanged: boolean): boolean {
  const known = kept.get(maze);
  if (!known || known.squares !== maze.squares || known.cols !== maze.cols) return false;
  return isKnownUnchanged || areEqual(known.copy, maze.squares);
}

/** Null on terrain. It is kept until the maze changes. */
export function jumpTableOf(maze: GridMaze, graph: Graph, isUnchanged: boolean): JumpTable | null {
  if (!hasCurrentJumpTable(maze, isUnchanged)) {
    // A maze too large to search is refused before its table is made.
    scratchFor(maze, maze.squares.length);
    // The `slice` of a Node Buffer would be no copy.
    const copy = new Uint8Array(maze.squares);
    kept.set(maze, { cols: maze.cols, squares: maze.squares, copy, tables: hasTerrain(maze) ? null : new Map() });
  }
  const tables = kept.get(maze)?.tables;
  if (tables && !tables.has(graph.sides)) tables.set(graph.sides, newTable(maze, graph));
  return tables?.get(graph.sides) ?? null;
}

/** It works against the direction of travel, so that each entry follows from those of the square ahead. */
function newTable(maze: GridMaze, graph: Graph): JumpTable {
  const { sides, count } = graph;
  const table = {
    sides,
    entries: new Int16Array(sides * count),
    exits: new Uint8Array(count),
    natural: Uint8Array.from({ length: sides }, (_, heading) => naturalSides(heading, sides)),
    forced: Uint8Array.from({ length: sides }, (_, heading) => forcedSides(heading, sides)),
    moves: { offsets: new Int32Array(sides), lengths: new Float64Array(sides) },
  };
  function fillRow(row: number, rowChange: number): void {
    for (let side = 0; side < sides; side++) {
      const fill = isSlanting(side, sides) ? fillSlants : fillStraights;
      if (ROW_CHANGE[side] === rowChange) fill(table, row * maze.cols, maze.cols, side, graph.offsets[side]);
    }
  }
  for (let row = 0; row < maze.rows; row++) {
    fillExits(table, row * maze.cols, maze, graph);
    fillRow(row, 0);
    fillRow(row, -1);
  }
  for (let row = maze.rows - 1; row >= 0; row--) fillRow(row, 1);
  return table;
}

// These fill in the row that begins at the square `from`. `ahead` is what one move adds to a square.

function fillExits({ exits }: JumpTable, from: number, { squares, cols }: GridMaze, graph: Graph): void {
  for (let square = from; square < from + cols; square++)
    exits[square] = squares[square] === WALL ? NO_SIDES : graph.openSides(square);
}

/** A straight run stops where a wall beside it ends. */
function fillStraights(table: JumpTable, from: number, cols: number, side: Side, ahead: number): void {
  const { sides, entries, exits } = table;
  const onward = only(side);
  const sideways = only((side + 1) & 3) | only((side + 3) & 3);
  const step = side === RIGHT ? -1 : 1;
  for (let left = cols, square = step > 0 ? from : from + cols - 1; left > 0; left--, square += step) {
    const open = exits[square];
    if (!(open & onward)) continue;
    const at = sides * square + side;
    entries[at] = exits[square + ahead] & ~open & sideways ? 1 : oneFurther(entries[at + sides * ahead]);
  }
}

/** A slanting run stops where a straight run from it would stop. */
function fillSlants(table: JumpTable, from: number, cols: number, side: Side, ahead: number): void {
  const { sides, entries, exits } = table;
  const onward = only(side);
  const [first, second] = branchesOf(side);
  for (let square = from; square < from + cols; square++) {
    if (!(exits[square] & onward)) continue;
    const next = sides * (square + ahead);
    const stops = entries[next + first] > 0 || entries[next + second] > 0;
    entries[sides * square + side] = stops ? 1 : oneFurther(entries[next + side]);
  }
}

/** The entry of the square before one that is no jump point. */
function oneFurther(entry: number): number {
  if (entry > 0) return entry < LONGEST_JUMP ? entry + 1 : 1;
  return entry > -LONGEST_JUMP ? entry - 1 : 1;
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
