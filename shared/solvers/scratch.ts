import type { Bytes, Maze } from '../maze/maze';
import { formatCount } from '../maze/words';
import { PriorityQueue } from '../structures/priority-queue';

const MAX_NODES = 120_000_000;
/** A larger array is quicker to get from the system than to clear, as only the pages that are used cost anything. */
const MOST_MARKS_KEPT = 2 ** 23;

export interface Scratch {
  costSoFar: Float64Array;
  cameFrom: Int32Array;
  queue: PriorityQueue;
}

const kept = new WeakMap<Maze, Scratch>();
const keptMarks = new WeakMap<Maze, Bytes>();

/** The general search's queue and arrays, kept for a maze's next search. The arrays need no clearing: only marked nodes are read. */
export function scratchFor(maze: Maze, count: number): Scratch {
  if (count > MAX_NODES) {
    throw new RangeError(
      `It has ${formatCount(count)} squares. Past ${MAX_NODES / 1e6} million, use the default rules and any solver but jump point search.`,
    );
  }
  // A program may give the same maze another size.
  const known = kept.get(maze);
  const scratch =
    known?.cameFrom.length === count
      ? known
      : {
          costSoFar: new Float64Array(count),
          cameFrom: new Int32Array(count),
          queue: new PriorityQueue(),
        };
  kept.set(maze, scratch);
  return scratch;
}

/** Clear marks that hold only until the maze's next search. */
export function scratchMarks(maze: Maze, count: number): Bytes {
  const known = keptMarks.get(maze);
  const marks = known?.length === count ? known.fill(0) : new Uint8Array(count);
  if (count <= MOST_MARKS_KEPT) keptMarks.set(maze, marks);
  return marks;
}
