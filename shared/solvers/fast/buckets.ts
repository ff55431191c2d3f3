import { NOWHERE } from '../../maze/maze';
import { doubled, Stack } from '../../structures/stack';
import { FRONTIER, type Mark } from '../marks';
import type { Run } from '../run';
import { PACK_LENGTH, packSquares, unpackSquares } from './packing';

const NO_NODE = 0;
/** The place in `nodes` that names the first free node. */
const FREE = 0;
/** Twice what a batch of visits, or a pack, can need. */
const ROOM = 2048;
/** Past this many numbers, and a sixteenth of a byte for each square, `nodes` is packed instead of doubled. */
const FEWEST_PACKED = 2 ** 16;

/**
 * A priority queue of squares, for whole-number priorities that lie close together. Each priority
 * has a bucket, a linked stack, so it needs none of a heap's comparisons and ties go to the newest.
 * The search works on the two arrays itself.
 *
 * In an open room, nearly every square can be waiting at once. Then most of each bucket is packed
 * into about a byte a square, and an entry for the start, which never waits twice, stands in for it.
 */
export class Buckets {
  /** Each bucket's newest node. */
  readonly tops: Int32Array;
  /** A node is two numbers: the next node in its list, then its square. */
  nodes: Int32Array = new Int32Array(2 * ROOM);
  /** No square has a lower priority. */
  lowest = 0;
  /** By bucket, the newest last. */
  private readonly packs = new Map<number, Uint8Array[]>();
  /** Used again and again: fresh lists would pile up as garbage, larger than the packs. */
  private readonly listed = new Stack();
  private mayPackAt: number;

  /** No two priorities held at once may be more than `spread` apart: the buckets form a ring. */
  constructor(
    spread: number,
    private readonly run: Run,
  ) {
    this.tops = new Int32Array(1 << (32 - Math.clz32(spread)));
    this.mayPackAt = Math.max(FEWEST_PACKED, run.marks.length >> 6, this.tops.length);
    this.linkFrom(FREE);
  }

  /** Nodes never yet used come last in the free list, in order, and hold no square, which tells how many are left. */
  makeRoom(): void {
    if (this.nodes[this.nodes.length - ROOM + 1] === NOWHERE) return;
    if (this.nodes.length >= this.mayPackAt) return void this.pack();
    this.nodes = doubled(this.nodes);
    this.linkFrom(this.nodes.length >> 1);
  }

  /** Brings back the newest pack of the lowest bucket, whose stand-in has just been taken. */
  unpack(): void {
    const bucket = this.lowest & (this.tops.length - 1);
    const packs = this.packs.get(bucket) ?? [];
    const squares = unpackSquares(packs.pop() as Uint8Array, this.run.maze.cols);
    if (packs.length > 0) this.push(bucket, this.run.start);
    for (const square of squares) this.push(bucket, square);
  }

  *inOrder(): Iterable<number> {
    for (let ahead = 0; ahead < this.tops.length; ahead++) {
      const bucket = (this.lowest + ahead) & (this.tops.length - 1);
      yield* this.squaresIn(bucket);
      for (const pack of this.packs.get(bucket)?.toReversed() ?? [])
        yield* unpackSquares(pack, this.run.maze.cols).reverse();
    }
  }

  /** Those that still wait and are not packed, the newest first. The next call overwrites them. */
  private squaresIn(bucket: number): Int32Array {
    const { nodes, run, listed } = this;
    listed.size = 0;
    for (let node = this.tops[bucket]; node !== NO_NODE; node = nodes[node])
      if (run.stateAt(nodes[node + 1]) === FRONTIER) listed.add(nodes[node + 1]);
    return listed.view();
  }

  private pack(): void {
    for (let bucket = 0; bucket < this.tops.length; bucket++) {
      if (this.tops[bucket] === NO_NODE) continue;
      const squares = this.squaresIn(bucket).reverse();
      const packs = this.packs.get(bucket) ?? [];
      for (let from = 0; from < squares.length; from += PACK_LENGTH)
        packs.push(packSquares(squares.subarray(from, from + PACK_LENGTH), this.run.maze.cols));
      this.packs.set(bucket, packs);
    }
    this.tops.fill(NO_NODE);
    this.linkFrom(FREE);
    for (const [bucket, packs] of this.packs) {
      if (packs.length === 0) this.packs.delete(bucket);
      else this.push(bucket, this.run.start);
    }
    this.mayPackAt = Math.max(this.mayPackAt, 8 * this.packs.size);
  }

  private push(bucket: number, square: number): void {
    const { nodes, tops } = this;
    const node = nodes[FREE];
    nodes[FREE] = nodes[node];
    nodes[node] = tops[bucket];
    nodes[node + 1] = square;
    tops[bucket] = node;
  }

  private linkFrom(first: number): void {
    this.nodes.fill(NOWHERE, first);
    for (let node = first; node < this.nodes.length; node += 2) this.nodes[node] = node + 2;
  }
}

/**
 * Marks and adds a square, unless it waits already at a priority as low. Returns the bits flipped in its mark.
 * The top four bits of a mark note the low four of its priority, which tell a fall of up to 4 from a rise of up to 11.
 */
export function offer(
  nodes: Int32Array,
  tops: Int32Array,
  marks: Uint8Array,
  square: number,
  mark: Mark,
  priority: number,
): number {
  const known = marks[square];
  const isNoLower = ((priority - (known >> 4)) & 15) <= 11;
  if (known !== 0 && isNoLower) return 0;
  const noted = (mark | (priority << 4)) & 0xff;
  marks[square] = noted;

  const bucket = priority & (tops.length - 1);
  const node = nodes[0];
  nodes[0] = nodes[node];
  nodes[node] = tops[bucket];
  nodes[node + 1] = square;
  tops[bucket] = node;
  return known ^ noted;
}
