import { doubled } from './stack';
import type { StackedHeap } from './stacked-heap';

const NONE = 0;
/** An entry is a node, a priority and a tie, and then the place of the next entry in its slot. */
const NEXT = 3;
const ENTRY = 4;

/**
 * Lists of queue entries, each in the order they came. They share one pool: with an array each, every slot
 * would grow in turn to the size of the fullest, and a long run of searches would take hundreds of megabytes.
 */
export class Slots {
  /** The number of entries in all. */
  size = 0;
  private pool: Float64Array = new Float64Array(64 * ENTRY);
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;
  /** The pool is unused from here on. */
  private end = ENTRY;
  /** The first of the entries that were emptied out. */
  private free = NONE;

  constructor(count: number) {
    this.firsts = new Int32Array(count);
    this.lasts = new Int32Array(count);
  }

  add(slot: number, node: number, priority: number, tie: number): void {
    if (this.free === NONE) this.grow();
    const { pool, free: at } = this;
    this.free = pool[at + NEXT] | 0;
    pool[at] = node;
    pool[at + 1] = priority;
    pool[at + 2] = tie;
    pool[at + NEXT] = NONE;
    if (this.firsts[slot] === NONE) this.firsts[slot] = at;
    else pool[this.lasts[slot] + NEXT] = at;
    this.lasts[slot] = at;
    this.size++;
  }

  /** Copies a slot's wanted entries into a heap. Returns how many it has, wanted or not. */
  pour(slot: number, heap: StackedHeap, isWanted: (node: number) => boolean): number {
    const { pool } = this;
    let length = 0;
    for (let at = this.firsts[slot]; at !== NONE; at = pool[at + NEXT] | 0, length++)
      if (isWanted(pool[at] | 0)) heap.add(pool[at], pool[at + 1], pool[at + 2]);
    return length;
  }

  emptyInto(slot: number, heap: StackedHeap, isWanted: (node: number) => boolean): void {
    if (this.firsts[slot] === NONE) return;
    this.size -= this.pour(slot, heap, isWanted);
    this.pool[this.lasts[slot] + NEXT] = this.free;
    this.free = this.firsts[slot];
    this.firsts[slot] = NONE;
  }

  clear(): void {
    if (this.size > 0) this.firsts.fill(NONE);
    [this.size, this.end, this.free] = [0, ENTRY, NONE];
  }

  private grow(): void {
    if (this.end === this.pool.length) this.pool = doubled(this.pool);
    this.pool[this.end + NEXT] = NONE;
    this.free = this.end;
    this.end += ENTRY;
  }
}
