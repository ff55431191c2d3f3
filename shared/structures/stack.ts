import { NOWHERE } from '../maze/maze';

export const FIRST_CAPACITY = 256;

export function doubled(items: Int32Array): Int32Array {
  const larger = new Int32Array(items.length * 2);
  larger.set(items);
  return larger;
}

/** Last in, first out. */
export class Stack {
  size = 0;
  private items: Int32Array = new Int32Array(FIRST_CAPACITY);

  add(item: number): void {
    if (this.size === this.items.length) this.items = doubled(this.items);
    this.items[this.size++] = item;
  }

  take(): number {
    return this.size === 0 ? NOWHERE : this.items[--this.size];
  }

  /** Takes any item in constant time, by moving the last one into its place. */
  takeAt(index: number): number {
    const item = this.items[index];
    this.items[index] = this.items[--this.size];
    return item;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.size);
  }
}
