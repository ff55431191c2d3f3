/**
 * A recording is a log of changes, 32 bits each:
 *
 *     27 bits            1 bit        4 bits
 *     signed hop         ends step    flipped bits
 *
 * The hop leads from the last change's square to this one's. Hops and flips can both be undone,
 * so one log plays in either direction.
 */
export interface Recording {
  /** Chunks, so that a growing log is never copied. */
  readonly chunks: Int32Array<ArrayBuffer>[];
  readonly steps: number;
}

export const CHUNK_BITS = 16;
export const CHUNK_LENGTH = 0x1_0000;
export const LONGEST_HOP = 0x3ff_ffff;

const HOP_SHIFT = 5;
const ENDS_STEP = 0b10000;
const FLIPPED = 0b01111;

export function packChange(hop: number, flipped: number, endsStep: boolean): number {
  return (hop << HOP_SHIFT) | (endsStep ? ENDS_STEP : 0) | (flipped & FLIPPED);
}

export function hopOf(change: number): number {
  return change >> HOP_SHIFT;
}

export function flippedBy(change: number): number {
  return change & FLIPPED;
}

/** 1 for a step's last change, else 0. */
export function stepsEndedBy(change: number): number {
  return (change & ENDS_STEP) >> 4;
}
