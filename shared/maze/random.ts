import { FOUR_SIDES, firstOf, type Side, type SideSet, sizeOf, withoutFirst } from './directions';

/** Twelve divides by 1, 2, 3 and 4, so one roll of a twelve-sided die picks fairly from any of four sides. */
const PICKS = Uint8Array.from({ length: 16 * 12 }, (_, index) => memberOf(index % 16, Math.floor(index / 16)));

function memberOf(set: SideSet, place: number): Side {
  let rest = set;
  for (let skipped = 0; skipped < place % sizeOf(set); skipped++) rest = withoutFirst(rest);
  return firstOf(rest);
}

const TWO_TO_32 = 0x1_0000_0000;

function after(state: number): number {
  return (Math.imul(state, 747_796_405) + 1) | 0;
}

const LONGEST_LEAP = 255;
/** Any number of draws is one multiplication and one addition too. These are the two numbers for each. */
const LEAPS = new Int32Array(2 * LONGEST_LEAP + 2);
for (let draws = 0, fromZero = 0, fromOne = 1; draws <= LONGEST_LEAP; draws++) {
  LEAPS.set([fromOne - fromZero, fromZero], 2 * draws);
  [fromZero, fromOne] = [after(fromZero), after(fromOne)];
}

/** Spreads every bit of the input over the output. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/**
 * A seeded linear congruential generator. Its low bits are poor, so every draw goes by the high
 * ones. Changing it would change the maze of every seed that users have noted or printed.
 */
export class Random {
  /** The next draw, made ahead so that nothing waits for it. A typed array keeps all 32 bits unboxed. */
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = after(scramble(seedFrom(String(seed))));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    // Written out, as a bundler turns a module's constant into a variable, and this into a slow division.
    return (this.next() >>> 0) / 0x1_0000_0000;
  }

  private next(): number {
    const next = this.state[0];
    this.state[0] = after(next);
    return next;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** The same as `chance(0.5)`, and quicker. */
  toss(): boolean {
    return this.next() >= 0;
  }

  /** Passes over so many draws. */
  skip(count: number): void {
    let left = count;
    for (; left > LONGEST_LEAP; left -= LONGEST_LEAP) this.skip(LONGEST_LEAP);
    this.state[0] = Math.imul(this.state[0], LEAPS[2 * left]) + LEAPS[2 * left + 1];
  }

  oneOf(sides: SideSet): Side {
    if (sides > FOUR_SIDES) return memberOf(sides, this.below(sizeOf(sides)));
    // The roll is the same as below(12), in whole numbers, which are quicker.
    const roll = ((this.next() >>> 8) * 12) >>> 24;
    return PICKS[(roll << 4) | sides];
  }
}

/** A whole number that fits 32 bits is its own seed, and nothing is 1. Any other text is hashed to one. */
export function seedFrom(text: string): number {
  const word = text.trim().normalize() || '1';
  if (/^\d+$/.test(word) && Number(word) < TWO_TO_32) return Number(word);
  let hash = 747_796_405;
  for (let index = 0; index < word.length; index++) hash = scramble(hash + word.charCodeAt(index));
  return hash >>> 0;
}

/** Short enough to read out. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
