/** Union-find over the numbers below `count`, with path halving. */
export class DisjointSets {
  /** Each set is a tree. Its root is its lowest member, and is its own parent. */
  private readonly parent: Int32Array;

  constructor(count: number) {
    this.parent = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parent[member] = member;
  }

  areConnected(one: number, other: number): boolean {
    return this.rootOf(one) === this.rootOf(other);
  }

  connect(one: number, other: number): void {
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    // The lower of the two, in arithmetic, as a branch on it would be mispredicted half the time.
    const root = otherRoot + ((oneRoot - otherRoot) & ((oneRoot - otherRoot) >> 31));
    this.parent[oneRoot] = this.parent[otherRoot] = root;
  }

  rootOf(member: number): number {
    const { parent } = this;
    // Three steps most often reach the root, and steps past it do no harm, so the loop seldom runs.
    let at = parent[parent[parent[member]]];
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    parent[member] = at;
    return at;
  }
}
