import { StackedHeap } from './stacked-heap';

const SLOTS_A_UNIT = 64;
const SLOTS = 1024;
/** A search with a smaller frontier than this is quick enough on the heap alone. */
const SMALL = 100;

/**
 * Gives out the waiting node of lowest priority and, among equals, of lowest `tie`. Entries for nodes
 * that no longer wait are dropped. A heap is quick while it is small, so entries whose turn is some
 * way off lie unsorted in a ring of slots, by priority, until it comes.
 */
export class PriorityQueue {
  private readonly heap = new StackedHeap();
  /** A slot lists node, priority and tie for each entry, up to its length. */
  private readonly slots: number[][] = [];
  private lengths = new Int32Array(0);
  /** The sum of the lengths. */
  private slotted = 0;
  /** The slots up to this one are empty. Until they are needed, they lie before every priority. */
  private slot = -SLOTS;
  private isWaiting = (_node: number): boolean => true;

  /** Empties it for a new search, and keeps the room that it has grown. */
  reset(isWaiting: (node: number) => boolean): void {
    this.isWaiting = isWaiting;
    this.heap.clear();
    this.lengths.fill(0);
    this.slotted = 0;
    this.slot = -SLOTS;
  }

  add(node: number, priority: number, tie: number): void {
    const slot = Math.floor(priority * SLOTS_A_UNIT);
    if (this.slotted === 0 && this.heap.size > SMALL) this.startSlots();
    if (slot <= this.slot || slot >= this.slot + this.lengths.length) return void this.heap.add(node, priority, tie);
    const index = slot & (SLOTS - 1);
    const entries = this.slots[index];
    const length = this.lengths[index];
    entries[length] = node;
    entries[length + 1] = priority;
    entries[length + 2] = tie;
    this.lengths[index] = length + 3;
    this.slotted += 3;
  }

  /** Some node must be waiting. */
  take(): number {
    for (;;) {
      while (this.slotted > 0 && !this.heap.hasBelow((this.slot + 1) / SLOTS_A_UNIT)) this.emptyNextSlot();
      const node = this.heap.take();
      if (this.isWaiting(node)) return node;
    }
  }

  /** The nodes in the order they would be taken, some of them more than once. */
  *inOrder(): Iterable<number> {
    const all = this.heap.copy();
    for (let index = 0; index < this.lengths.length; index++) this.pour(index, all);
    while (all.size > 0) yield all.take();
  }

  private emptyNextSlot(): void {
    const index = ++this.slot & (SLOTS - 1);
    if (this.lengths[index] === 0) return;
    this.pour(index, this.heap);
    this.slotted -= this.lengths[index];
    this.lengths[index] = 0;
  }

  private startSlots(): void {
    this.slot = Math.floor(this.heap.lowestPriority * SLOTS_A_UNIT);
    if (this.lengths.length > 0) return;
    this.lengths = new Int32Array(SLOTS);
    for (let index = 0; index < SLOTS; index++) this.slots.push([0.5]);
  }

  private pour(index: number, heap: StackedHeap): void {
    const entries = this.slots[index];
    for (let at = 0; at < this.lengths[index]; at += 3)
      if (this.isWaiting(entries[at] | 0)) heap.add(entries[at], entries[at + 1], entries[at + 2]);
  }
}
