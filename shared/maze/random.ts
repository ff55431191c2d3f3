import { DIE_SIDES, type Direction, type DirectionSet, memberOf } from './directions';

const TWO_TO_32 = 0x1_0000_0000;
const GOLDEN_RATIO_BITS = -0x61c88647;

/** Spreads every bit of the input over the output. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** A seeded generator: a counter, scrambled. Changing it changes the maze of every seed. */
export class Random {
  // A typed array keeps all 32 bits unboxed.
  private readonly counter = new Int32Array(1);

  constructor(seed: number) {
    this.counter[0] = scramble(seedFrom(String(seed)));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.next() >>> 0) / TWO_TO_32;
  }

  /** 32 random bits. */
  private next(): number {
    const next = (this.counter[0] + GOLDEN_RATIO_BITS) | 0;
    this.counter[0] = next;
    return scramble(next);
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  oneOf(directions: DirectionSet): Direction {
    // The same as below(DIE_SIDES), in whole numbers, which are quicker.
    return memberOf(directions, ((this.next() >>> 8) * DIE_SIDES) >>> 24);
  }
}

/** A whole number that fits 32 bits is its own seed. Any other text is hashed to one. */
export function seedFrom(text: string): number {
  const word = text.trim().normalize();
  if (/^\d+$/.test(word) && Number(word) < TWO_TO_32) return Number(word);
  let hash = GOLDEN_RATIO_BITS;
  for (let index = 0; index < word.length; index++) hash = scramble(hash + word.charCodeAt(index));
  return hash >>> 0;
}
