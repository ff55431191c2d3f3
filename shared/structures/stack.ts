/** V8 keeps an array of up to 64 bytes on its own heap. A larger one costs more to make than a small maze does to solve. */
export const FIRST_CAPACITY = 16;

export function doubled<Items extends Int32Array | Float64Array>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(items.length * 2);
  larger.set(items);
  return larger;
}

/** A list of whole numbers that grows at its end. */
export class Stack {
  size = 0;
  items: Int32Array = new Int32Array(FIRST_CAPACITY);

  add(item: number): void {
    if (this.size === this.items.length) this.items = doubled(this.items);
    this.items[this.size++] = item;
  }

  /** Makes room for this many more, for a tight loop to write into the array that it returns. */
  reserve(count: number): Int32Array {
    while (this.size + count > this.items.length) this.items = doubled(this.items);
    return this.items;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.size);
  }
}
