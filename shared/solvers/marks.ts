import { type Direction, isZero } from '../maze/directions';

/** A run keeps one mark a square: its state in the low two bits, and above them the way it was entered. */
export type Mark = number;

export const UNSEEN = 0;
export const FRONTIER = 1;
export const VISITED = 2;
export const PATH = 3;
export const STATE_BITS = 2;
const STATE = 0b11;

export function markOf(state: number, enteredBy: Direction): Mark {
  return (enteredBy << STATE_BITS) | state;
}

export function stateOf(mark: Mark): number {
  return mark & STATE;
}

export function enteredBy(mark: Mark): Direction {
  return mark >> STATE_BITS;
}

export function withState(mark: Mark, state: number): Mark {
  return (mark & ~STATE) | state;
}

/** 1 or 0, without a branch. */
export function isFrontier(mark: Mark): number {
  return isZero(stateOf(mark) ^ FRONTIER);
}
