import type { Direction } from '../maze/directions';
import { type Bytes, type Maze, newLayer } from '../maze/maze';

/**
 * A run keeps one byte for each square:
 *
 *     4 bits                   2 bits               2 bits
 *     a solver's own note      the way entered      the state
 */
export type Mark = number;

export const UNSEEN = 0;
export const FRONTIER = 1;
export const VISITED = 2;
export const PATH = 3;
export const STATE_BITS = 2;
export const STATE = 0b11;
export const NOTE_SHIFT = 4;

export function markOf(state: number, enteredBy: Direction): Mark {
  return (enteredBy << STATE_BITS) | state;
}

export function stateOf(mark: Mark): number {
  return mark & STATE;
}

export function enteredBy(mark: Mark): Direction {
  return (mark >> STATE_BITS) & 0b11;
}

export function withState(mark: Mark, state: number): Mark {
  return (mark & ~STATE) | state;
}

/** Keeps the low four bits of `note`. */
export function withNote(mark: Mark, note: number): Mark {
  return mark | (note << NOTE_SHIFT);
}

export function noteOf(mark: Mark): number {
  return mark >> NOTE_SHIFT;
}

/** Walls start out as visited, so that one look at a mark rules out both. */
export function freshMarks(maze: Maze): Bytes {
  const marks = newLayer(maze);
  const fourSquares = new Int32Array(maze.squares.buffer);
  const fourMarks = new Int32Array(marks.buffer);
  for (let index = 0; index < fourMarks.length; index++) {
    // Adding 15 to a byte carries into its fifth bit unless it is a wall's 0.
    fourMarks[index] = (~(fourSquares[index] + 0x0f0f0f0f) >> 3) & (VISITED * 0x01010101);
  }
  return marks;
}
