import type { Maze } from '../maze/maze';
import { formatCount } from '../maze/words';

const MAX_NODES = 120_000_000;

export interface Scratch {
  costSoFar: Float64Array;
  cameFrom: Int32Array;
}

const kept = new WeakMap<Maze, Scratch>();

/** The general search's arrays, kept for a maze's next search. They need no clearing: only marked nodes are read. */
export function scratchFor(maze: Maze, count: number): Scratch {
  if (count > MAX_NODES) {
    throw new RangeError(
      `It has ${formatCount(count)} squares. Past ${MAX_NODES / 1e6} million, use the default rules and any solver but jump point search.`,
    );
  }
  const scratch = kept.get(maze) ?? { costSoFar: new Float64Array(count), cameFrom: new Int32Array(count) };
  kept.set(maze, scratch);
  return scratch;
}
