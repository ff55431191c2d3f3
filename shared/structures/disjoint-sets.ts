/** Union-find over the numbers below `count`. */
export class DisjointSets {
  /** A member's parent, or for a root the size of its set, negated. */
  private readonly parent: Int32Array;

  constructor(count: number) {
    this.parent = new Int32Array(count);
    this.separateAll();
  }

  separateAll(): void {
    this.parent.fill(-1);
  }

  rootOf(member: number): number {
    const { parent } = this;
    let at = member;
    while (parent[at] >= 0) {
      const above = parent[at];
      if (parent[above] >= 0) parent[at] = parent[above];
      at = above;
    }
    return at;
  }

  /** Returns false if the two were in one set already. */
  join(one: number, other: number): boolean {
    const { parent } = this;
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    if (oneRoot === otherRoot) return false;
    const larger = parent[oneRoot] <= parent[otherRoot] ? oneRoot : otherRoot;
    const smaller = larger === oneRoot ? otherRoot : oneRoot;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    return true;
  }
}
