import { Heap } from './heap';
import { doubled } from './stack';

/** So many that the entries of a bucket seldom differ in priority. */
const BUCKETS_A_UNIT = 256;
/** They span 16 units, which is more than a straight move over the dearest terrain adds. */
const BUCKETS = 4096;
/** An entry takes two places in each pool, and none is at 0. */
const NONE = 0;

/**
 * Gives out the node of lowest priority and, among equals, of lowest `tie`. It is a calendar queue: a ring of
 * buckets, each a sorted linked list for a narrow range of priorities. In a search, nearly every new entry belongs
 * at one end of its bucket. The few that do not, and those that lie beyond the ring, go on a heap.
 */
export class PriorityQueue {
  private readonly heap = new Heap();
  /** Each bucket's first entry and its last. */
  private readonly firsts = new Int32Array(BUCKETS);
  private readonly lasts = new Int32Array(BUCKETS);
  /** A bit for each bucket that has entries, so that 32 empty ones are passed at once. */
  private readonly inUse = new Int32Array(BUCKETS / 32);
  /** Where the ring begins, counted in buckets from priority 0. This bucket takes any lower priority too. */
  private lowest = 0;
  private inBuckets = 0;

  /** An entry's priority, and then its tie. */
  private keys: Float64Array = new Float64Array(128);
  /** The entry that comes next, and then its own node. */
  private links: Int32Array = new Int32Array(128);
  /** The pools are unused from here on. */
  private end = 2;
  /** The first of the entries that were taken out. */
  private free = NONE;

  /** Keeps the room that it has grown. */
  clear(): void {
    const { firsts, inUse } = this;
    for (let word = 0; word < inUse.length; word++)
      for (; inUse[word] !== 0; inUse[word] &= inUse[word] - 1) firsts[32 * word + lowestBit(inUse[word])] = NONE;
    this.heap.clear();
    this.inBuckets = 0;
    this.end = 2;
    this.free = NONE;
  }

  add(node: number, priority: number, tie: number): void {
    if (this.inBuckets === 0) this.turnTo(priority);
    const ahead = priority * BUCKETS_A_UNIT - this.lowest;
    if (ahead >= BUCKETS) return void this.heap.add(node, priority, tie);
    if (this.free === NONE) this.grow();
    const { keys, links, firsts, free: entry } = this;
    const bucket = (this.lowest + (ahead > 0 ? ahead | 0 : 0)) & (BUCKETS - 1);
    const first = firsts[bucket];
    keys[entry] = priority;
    keys[entry + 1] = tie;
    links[entry + 1] = node;
    if (first === NONE) {
      this.inUse[bucket >> 5] |= 1 << bucket;
      this.lasts[bucket] = entry;
    } else if (isBefore(keys, first, priority, tie)) return void this.addBehind(bucket, entry);
    this.free = links[entry];
    links[entry] = first;
    firsts[bucket] = entry;
    this.inBuckets++;
  }

  /** There must be an entry. */
  take(): number {
    const { heap, links, firsts } = this;
    if (this.inBuckets === 0) return heap.take();
    if (firsts[this.lowest & (BUCKETS - 1)] === NONE) this.passEmptyBuckets();
    const bucket = this.lowest & (BUCKETS - 1);
    const first = firsts[bucket];
    if (!isBefore(this.keys, first, heap.lowestPriority, heap.lowestTie)) return heap.take();
    firsts[bucket] = links[first];
    if (links[first] === NONE) this.inUse[bucket >> 5] ^= 1 << bucket;
    links[first] = this.free;
    this.free = first;
    this.inBuckets--;
    return links[first + 1];
  }

  /** The entries in the order they would be taken. */
  *inOrder(): Iterable<[node: number, priority: number]> {
    const { keys, links } = this;
    const all = this.heap.copy();
    for (const first of this.firsts)
      for (let entry = first; entry !== NONE; entry = links[entry])
        all.add(links[entry + 1], keys[entry], keys[entry + 1]);
    while (all.size > 0) {
      const priority = all.lowestPriority;
      yield [all.take(), priority];
    }
  }

  /** For a new entry that does not come first in its bucket. */
  private addBehind(bucket: number, entry: number): void {
    const { keys, links, lasts } = this;
    if (!isBefore(keys, lasts[bucket], keys[entry], keys[entry + 1]))
      return void this.heap.add(links[entry + 1], keys[entry], keys[entry + 1]);
    this.free = links[entry];
    links[entry] = NONE;
    links[lasts[bucket]] = entry;
    lasts[bucket] = entry;
    this.inBuckets++;
  }

  /** An empty ring moves only if it must, as the next entry may well be as low as the last one taken. */
  private turnTo(priority: number): void {
    const bucket = Math.floor(priority * BUCKETS_A_UNIT);
    if (bucket < this.lowest || bucket >= this.lowest + BUCKETS) this.lowest = bucket;
  }

  private passEmptyBuckets(): void {
    for (let at = this.lowest; ; at += 32 - (at & 31)) {
      const bits = this.inUse[(at & (BUCKETS - 1)) >> 5] >> at;
      if (bits === 0) continue;
      this.lowest = at + lowestBit(bits);
      return;
    }
  }

  private grow(): void {
    if (this.end === this.links.length) [this.keys, this.links] = [doubled(this.keys), doubled(this.links)];
    this.links[this.end] = NONE;
    this.free = this.end;
    this.end += 2;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}

function isBefore(keys: Float64Array, entry: number, priority: number, tie: number): boolean {
  return keys[entry] < priority || (keys[entry] === priority && keys[entry + 1] < tie);
}
