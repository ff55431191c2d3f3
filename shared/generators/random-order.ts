import type { Random } from '../maze/random';

const PILES = 16;
const LONGEST_GAP = 255;

/**
 * Calls `each` with every number below `count`, in random order. It deals them into random piles and shuffles one
 * pile at a time. That is as fair as one shuffle, in a third of the memory: a pile keeps only the gaps between its
 * numbers.
 */
export function inRandomOrder(count: number, random: Random, each: (number: number) => void): void {
  // No pile outgrows this, short of a chance too small to write down.
  const room = Math.ceil(count / PILES + 8 * Math.sqrt(count) + 64);
  const gaps = new Uint8Array(PILES * room);
  const ends = new Int32Array(PILES).map((_, pile) => pile * room);
  deal(count, random, gaps, ends);

  const shuffled = new Int32Array(room);
  for (let pile = 0; pile < PILES; pile++) {
    const numbers = shuffle(gaps.subarray(pile * room, ends[pile]), shuffled, random);
    for (let index = 0; index < numbers.length; index++) each(numbers[index]);
  }
}

/** Adds each number to a random pile, at that pile's end. */
function deal(count: number, random: Random, gaps: Uint8Array, ends: Int32Array): void {
  const lasts = new Int32Array(PILES);
  for (let number = 0; number < count; number++) {
    const pile = random.below(PILES);
    let gap = number - lasts[pile];
    for (; gap >= LONGEST_GAP; gap -= LONGEST_GAP) gaps[ends[pile]++] = LONGEST_GAP;
    gaps[ends[pile]++] = gap;
    lasts[pile] = number;
  }
}

function shuffle(gaps: Uint8Array, shuffled: Int32Array, random: Random): Int32Array {
  let size = 0;
  for (let index = 0, number = 0; index < gaps.length; index++) {
    number += gaps[index];
    if (gaps[index] === LONGEST_GAP) continue;
    const place = random.below(size + 1);
    shuffled[size++] = shuffled[place];
    shuffled[place] = number;
  }
  return shuffled.subarray(0, size);
}
