import type { Side } from '../maze/directions';

/**
 * A run keeps one byte for each node. Its low two bits are the state, and the bits above them are the
 * side that leads back to the node's parent. A solver may keep a note of its own in what is left.
 */
export type Mark = number;

export const UNSEEN = 0;
export const FRONTIER = 1;
export const VISITED = 2;
export const PATH = 3;
export const STATE_BITS = 2;
export const STATE = 0b11;

export function markOf(state: number, back: Side): Mark {
  return (back << STATE_BITS) | state;
}

export function stateOf(mark: Mark): number {
  return mark & STATE;
}

export function withState(mark: Mark, state: number): Mark {
  return (mark & ~STATE) | state;
}
