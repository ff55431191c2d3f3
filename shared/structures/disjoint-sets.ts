/** Union-find over the numbers below `count`. */
export class DisjointSets {
  /** A set's root is its lowest member, and is its own parent. */
  private readonly parent: Int32Array;

  constructor(count: number) {
    this.parent = new Int32Array(count);
    for (let member = 0; member < count; member++) this.parent[member] = member;
  }

  /** Returns false if the two were in one set already. */
  join(one: number, other: number): boolean {
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    // The lower of the two, in arithmetic, as a branch on it would be mispredicted half the time.
    const root = otherRoot + ((oneRoot - otherRoot) & ((oneRoot - otherRoot) >> 31));
    const { parent } = this;
    parent[oneRoot] = parent[otherRoot] = parent[one] = parent[other] = root;
    return oneRoot !== otherRoot;
  }

  /** Most often the root. Two members with the same one are in the same set. */
  ancestorOf(member: number): number {
    const { parent } = this;
    // Steps past a root do no harm.
    return parent[parent[parent[member]]];
  }

  private rootOf(member: number): number {
    const { parent } = this;
    let at = this.ancestorOf(member);
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  }
}
