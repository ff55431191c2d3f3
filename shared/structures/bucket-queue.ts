import { NOWHERE } from '../maze/maze';
import { doubled, FIRST_CAPACITY } from './stack';

/** Which of two items with the same priority is taken first. */
export type Ties = 'oldest' | 'newest';

const NO_NODE = 0;

/**
 * A priority queue for whole-number priorities that lie close together. Each priority has a
 * bucket, a linked list, so adding and taking need none of a heap's comparisons.
 */
export class BucketQueue {
  /** The priority of the item taken last. */
  lowest = 0;
  private size = 0;
  private readonly newestFirst: boolean;
  private readonly firstNode: Int32Array;
  private readonly lastNode: Int32Array;
  private itemOf: Int32Array = new Int32Array(FIRST_CAPACITY);
  private nextNode: Int32Array = new Int32Array(FIRST_CAPACITY);
  private nodesMade = 0;
  private freeNode = NO_NODE;

  /** No two priorities held at once may be more than `spread` apart: the buckets form a ring. */
  constructor(spread: number, ties: Ties) {
    const bucketCount = 2 ** Math.ceil(Math.log2(spread + 1));
    this.firstNode = new Int32Array(bucketCount);
    this.lastNode = new Int32Array(bucketCount);
    this.newestFirst = ties === 'newest';
  }

  add(item: number, priority: number): void {
    if (this.size++ === 0 || priority < this.lowest) this.lowest = priority;
    const bucket = this.bucketOf(priority);
    const node = this.newNode();
    const first = this.firstNode[bucket];
    this.itemOf[node] = item;
    if (this.newestFirst || first === NO_NODE) {
      this.nextNode[node] = first;
      this.firstNode[bucket] = node;
    } else {
      this.nextNode[node] = NO_NODE;
      this.nextNode[this.lastNode[bucket]] = node;
    }
    this.lastNode[bucket] = node;
  }

  take(): number {
    if (this.size === 0) return NOWHERE;
    this.size--;
    while (this.firstNode[this.bucketOf(this.lowest)] === NO_NODE) this.lowest++;
    const bucket = this.bucketOf(this.lowest);
    const node = this.firstNode[bucket];
    this.firstNode[bucket] = this.nextNode[node];
    this.nextNode[node] = this.freeNode;
    this.freeNode = node;
    return this.itemOf[node];
  }

  private bucketOf(priority: number): number {
    return priority & (this.firstNode.length - 1);
  }

  private newNode(): number {
    const node = this.freeNode;
    if (node === NO_NODE) return this.makeNode();
    this.freeNode = this.nextNode[node];
    return node;
  }

  private makeNode(): number {
    if (++this.nodesMade === this.itemOf.length) {
      this.itemOf = doubled(this.itemOf);
      this.nextNode = doubled(this.nextNode);
    }
    return this.nodesMade;
  }
}
