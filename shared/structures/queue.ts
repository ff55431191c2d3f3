import { doubled, FIRST_CAPACITY } from './stack';

/** First in, first out, in a ring whose length is a power of two. */
export class Queue {
  size = 0;
  private ring: Int32Array = new Int32Array(FIRST_CAPACITY);
  private head = 0;

  add(item: number): void {
    if (this.size === this.ring.length) this.grow();
    this.ring[this.wrap(this.head + this.size++)] = item;
  }

  /** There must be an item. */
  take(): number {
    const item = this.ring[this.head];
    this.head = this.wrap(this.head + 1);
    this.size--;
    return item;
  }

  *inOrder(): Iterable<number> {
    for (let index = 0; index < this.size; index++) yield this.ring[this.wrap(this.head + index)];
  }

  private wrap(index: number): number {
    return index & (this.ring.length - 1);
  }

  private grow(): void {
    // The items that had wrapped round to the front move to just behind the others.
    this.ring = doubled(this.ring).copyWithin(this.size, 0, this.head);
  }
}
