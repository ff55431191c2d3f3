import { doubled, FIRST_CAPACITY } from '../structures/stack';
import { type Mark, NOTE_SHIFT, UNSEEN } from './marks';

const NO_NODE = 0;
/** A node is two numbers: the next node in its list, then its square. */
const NODE_LENGTH = 2;
/** The place in `nodes` that names the first free node. */
const FREE = 0;
const ROOM_FOR_A_VISIT = 5 * NODE_LENGTH;

/** A mark notes a priority's low four bits. They can tell a fall of up to 4 from a rise of up to 11. */
const NOTE_BITS = 0b1111;
const LARGEST_RISE = 11;

/**
 * A priority queue of squares, for whole-number priorities that lie close together. Each priority
 * has a bucket, a linked stack, so it needs none of a heap's comparisons and ties go to the newest.
 * The search holds the two arrays itself, and works on them with the functions below.
 */
export class Buckets {
  /** Each bucket's newest node. */
  readonly tops: Int32Array;
  nodes: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** No square has a lower priority. */
  lowest = 0;

  /** No two priorities held at once may be more than `spread` apart: the buckets form a ring. */
  constructor(spread: number) {
    this.tops = new Int32Array(1 << (32 - Math.clz32(spread)));
    this.linkFrom(FREE);
  }

  makeRoom(): void {
    if (hasRoom(this.nodes)) return;
    this.nodes = doubled(this.nodes);
    this.linkFrom(this.nodes.length >> 1);
  }

  *inOrder(): Iterable<number> {
    const { nodes, tops, lowest } = this;
    for (let ahead = 0; ahead < tops.length; ahead++) {
      const bucket = (lowest + ahead) & (tops.length - 1);
      for (let node = tops[bucket]; node !== NO_NODE; node = nodes[node]) yield nodes[node + 1];
    }
  }

  private linkFrom(first: number): void {
    for (let node = first; node < this.nodes.length; node += NODE_LENGTH) this.nodes[node] = node + NODE_LENGTH;
  }
}

// These are constants that call nothing, so that the compiler builds them all into the search's loop.

/** Nodes never yet used come last in the free list, in order, so its head tells when they run low. */
export const hasRoom = (nodes: Int32Array): boolean => nodes[FREE] < nodes.length - ROOM_FOR_A_VISIT;

/** Marks and adds a square, unless it waits already at a priority as low. Returns the bits flipped in its mark. */
export const offer = (
  nodes: Int32Array,
  tops: Int32Array,
  marks: Uint8Array,
  square: number,
  mark: Mark,
  priority: number,
): number => {
  const known = marks[square];
  if (known !== UNSEEN && ((priority - (known >> NOTE_SHIFT)) & NOTE_BITS) <= LARGEST_RISE) return 0;
  const noted = (mark | (priority << NOTE_SHIFT)) & 0xff;
  marks[square] = noted;

  const bucket = priority & (tops.length - 1);
  const node = nodes[FREE];
  nodes[FREE] = nodes[node];
  nodes[node] = tops[bucket];
  nodes[node + 1] = square;
  tops[bucket] = node;
  return known ^ noted;
};

/** The first priority that has a square, counting up from this one. There must be one. */
export const lowestFrom = (tops: Int32Array, priority: number): number => {
  let lowest = priority;
  while (tops[lowest & (tops.length - 1)] === NO_NODE) lowest++;
  return lowest;
};

export const takeNewest = (nodes: Int32Array, tops: Int32Array, priority: number): number => {
  const bucket = priority & (tops.length - 1);
  const node = tops[bucket];
  tops[bucket] = nodes[node];
  nodes[node] = nodes[FREE];
  nodes[FREE] = node;
  return nodes[node + 1];
};
