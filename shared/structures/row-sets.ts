/**
 * Sets of the columns of one row of a maze. Each is a ring, linked from left to right. Passages
 * cannot cross, so neither can the rings, and two neighbours are in one set only if they are linked.
 */
export class RowSets {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(cols: number) {
    this.next = new Int32Array(cols).map((_, col) => col);
    this.previous = this.next.slice();
  }

  isAlone(col: number): boolean {
    return this.next[col] === col;
  }

  /** Returns false if the column and the one to its right were in one set already. */
  joinToNext(col: number): boolean {
    if (this.next[col] === col + 1) return false;
    this.link(this.previous[col + 1], this.next[col]);
    this.link(col, col + 1);
    return true;
  }

  /** Puts the column in a set of its own. */
  separate(col: number): void {
    this.link(this.previous[col], this.next[col]);
    this.link(col, col);
  }

  private link(from: number, to: number): void {
    this.next[from] = to;
    this.previous[to] = from;
  }
}
