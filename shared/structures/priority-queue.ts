import { Slots } from './slots';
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
  private readonly slots = new Slots(SLOTS);
  /** The slots up to this one are empty. Until they are needed, they lie before every priority. */
  private slot = -SLOTS;
  private isWaiting = (_node: number): boolean => true;

  /** Empties it for a new search, and keeps the room that it has grown. */
  reset(isWaiting: (node: number) => boolean): void {
    this.isWaiting = isWaiting;
    this.heap.clear();
    this.slots.clear();
    this.slot = -SLOTS;
  }

  add(node: number, priority: number, tie: number): void {
    const { heap, slots } = this;
    const slot = Math.floor(priority * SLOTS_A_UNIT);
    if (slots.size === 0 && heap.size > SMALL) this.slot = Math.floor(heap.lowestPriority * SLOTS_A_UNIT);
    if (slot <= this.slot || slot >= this.slot + SLOTS) heap.add(node, priority, tie);
    else slots.add(slot & (SLOTS - 1), node, priority, tie);
  }

  /** Some node must be waiting. */
  take(): number {
    const { heap, slots } = this;
    for (;;) {
      while (slots.size > 0 && !heap.hasBelow((this.slot + 1) / SLOTS_A_UNIT))
        slots.emptyInto(++this.slot & (SLOTS - 1), heap, this.isWaiting);
      const node = heap.take();
      if (this.isWaiting(node)) return node;
    }
  }

  /** The entries in the order they would be taken. A node may have several. */
  *inOrder(): Iterable<[node: number, priority: number]> {
    const all = this.heap.copy();
    for (let slot = 0; slot < SLOTS; slot++) this.slots.pour(slot, all, this.isWaiting);
    while (all.size > 0) {
      const priority = all.lowestPriority;
      yield [all.take(), priority];
    }
  }
}
