import { doubled } from './stack';

/** A binary heap of nodes. The lowest priority comes first, and among equals the lowest `tie`. */
export class Heap {
  /** An entry is a priority, a tie and a node. The first is at 3, and the one at `at` has children from `2 * at`. */
  private entries: Float64Array = new Float64Array(3 * 64).fill(Number.POSITIVE_INFINITY, 3, 4);
  private end = 3;

  get size(): number {
    return this.end / 3 - 1;
  }

  /** Infinity if there is no entry. */
  get lowestPriority(): number {
    return this.entries[3];
  }

  /** Of the entry that comes first, if there is one. */
  get lowestTie(): number {
    return this.entries[4];
  }

  add(node: number, priority: number, tie: number): void {
    if (this.end === this.entries.length) this.entries = doubled(this.entries);
    const { entries } = this;
    // The new entry waits in the unused place at 0.
    entries[0] = priority;
    entries[1] = tie;
    entries[2] = node;
    this.place(0, this.end);
    this.end += 3;
  }

  /** There must be an entry. */
  take(): number {
    const { entries } = this;
    const node = entries[5] | 0;
    const last = this.end - 3;
    this.end = last;
    // The hole sinks to the bottom, where the last entry fills it. That takes half the usual comparisons.
    let hole = 3;
    for (let child = 2 * hole; child < last; child = 2 * hole) {
      child += 3 * isBefore(entries, child + 3, child);
      move(entries, child, hole);
      hole = child;
    }
    this.place(last, hole);
    if (last === 3) this.clear();
    return node;
  }

  clear(): void {
    this.end = 3;
    this.entries[3] = Number.POSITIVE_INFINITY;
  }

  copy(): Heap {
    const copy = new Heap();
    [copy.entries, copy.end] = [this.entries.slice(0, this.end + 3), this.end];
    return copy;
  }

  /** Lets a hole rise until an entry from outside the heap fits it. */
  private place(entry: number, from: number): void {
    const { entries } = this;
    let hole = from;
    while (hole > 3) {
      const parent = (hole - 3 * (hole & 1)) >> 1;
      if (!isBefore(entries, entry, parent)) break;
      move(entries, parent, hole);
      hole = parent;
    }
    move(entries, entry, hole);
  }
}

/** 1 or 0. It is arithmetic, as a branch on it would be mispredicted half the time. */
function isBefore(entries: Float64Array, one: number, other: number): number {
  return (
    +(entries[one] < entries[other]) | (+(entries[one] === entries[other]) & +(entries[one + 1] < entries[other + 1]))
  );
}

function move(entries: Float64Array, from: number, to: number): void {
  entries[to] = entries[from];
  entries[to + 1] = entries[from + 1];
  entries[to + 2] = entries[from + 2];
}
