import { doubled, FIRST_CAPACITY } from './stack';

const NO_NODE = 0;
/** A node is two numbers: the next node in its list, then its item. */
const NODE_LENGTH = 2;

/**
 * A priority queue for whole-number priorities that lie close together. Each priority has a
 * bucket, a linked stack, so it needs none of a heap's comparisons and ties go to the newest.
 */
export class BucketStack {
  size = 0;
  /** The priority of the item taken last. */
  lowest = 0;
  private readonly tops: Int32Array;
  private readonly ringMask: number;
  private nodes: Int32Array = new Int32Array(FIRST_CAPACITY);
  private freeNode = NO_NODE;

  /** No two priorities held at once may be more than `spread` apart: the buckets form a ring. */
  constructor(spread: number) {
    this.tops = new Int32Array(1 << (32 - Math.clz32(spread)));
    this.ringMask = this.tops.length - 1;
    this.freeFrom(NODE_LENGTH);
  }

  add(item: number, priority: number): void {
    if (this.freeNode === NO_NODE) this.grow();
    if (priority < this.lowest) this.lowest = priority;
    const { nodes, tops, freeNode: node } = this;
    const bucket = priority & this.ringMask;
    this.freeNode = nodes[node];
    nodes[node] = tops[bucket];
    nodes[node + 1] = item;
    tops[bucket] = node;
    this.size++;
  }

  /** It must not be empty. */
  take(): number {
    const { nodes, tops, ringMask } = this;
    let bucket = this.lowest & ringMask;
    while (tops[bucket] === NO_NODE) bucket = ++this.lowest & ringMask;
    const node = tops[bucket];
    tops[bucket] = nodes[node];
    nodes[node] = this.freeNode;
    this.freeNode = node;
    this.size--;
    return nodes[node + 1];
  }

  private grow(): void {
    this.nodes = doubled(this.nodes);
    this.freeFrom(this.nodes.length >> 1);
  }

  private freeFrom(first: number): void {
    for (let node = first; node < this.nodes.length - NODE_LENGTH; node += NODE_LENGTH)
      this.nodes[node] = node + NODE_LENGTH;
    this.freeNode = first;
  }
}
