import { Heap } from './heap';
import { doubled } from './stack';

/**
 * A heap with a sorted stack beside it. In a search, most entries come before the one added last.
 * Those go on the stack, which needs no sifting.
 */
export class StackedHeap {
  private heap = new Heap();
  /** An entry is a priority, a tie and a node. The one at the bottom is a dummy that comes after any other. */
  private stack: Float64Array = new Float64Array(3 * 64).fill(Number.POSITIVE_INFINITY, 0, 2);
  private top = 0;

  get size(): number {
    return this.heap.size + this.top / 3;
  }

  get lowestPriority(): number {
    return Math.min(this.stack[this.top], this.heap.lowestPriority);
  }

  hasBelow(priority: number): boolean {
    return this.stack[this.top] < priority || this.heap.lowestPriority < priority;
  }

  add(node: number, priority: number, tie: number): void {
    if (this.isTopBefore(priority, tie)) return void this.heap.add(node, priority, tie);
    this.top += 3;
    if (this.top === this.stack.length) this.stack = doubled(this.stack);
    const { stack, top } = this;
    stack[top] = priority;
    stack[top + 1] = tie;
    stack[top + 2] = node;
  }

  /** There must be an entry. */
  take(): number {
    const { heap, top } = this;
    if (!this.isTopBefore(heap.lowestPriority, heap.lowestTie)) return heap.take();
    this.top = top - 3;
    return this.stack[top + 2] | 0;
  }

  clear(): void {
    this.heap.clear();
    this.top = 0;
  }

  copy(): StackedHeap {
    const copy = new StackedHeap();
    [copy.heap, copy.stack, copy.top] = [this.heap.copy(), this.stack.slice(0, this.top + 3), this.top];
    return copy;
  }

  private isTopBefore(priority: number, tie: number): boolean {
    const { stack, top } = this;
    return stack[top] < priority || (stack[top] === priority && stack[top + 1] < tie);
  }
}
