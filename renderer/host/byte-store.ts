import { createStore, del, get, keys, promisifyRequest, set, type UseStore } from 'idb-keyval';
import { PIECE_BYTES } from '../../shared/host/host';
import type { Bytes } from '../../shared/maze/maze';

export interface Entry<Facts> {
  facts: Facts;
  size: number;
  /** The time of writing. */
  version: number;
  /** Left out where there is more than one piece. */
  bytes?: Bytes;
}

/** Named bytes in the browser's database. Not Blobs, which Safari can lose, and in pieces, which keeps the window live. */
export class ByteStore<Facts> {
  readonly table: UseStore;

  constructor(database: string, table: string) {
    this.table = createStore(database, table);
  }

  async names(): Promise<string[]> {
    return (await keys(this.table)).filter((key) => typeof key === 'string');
  }

  entry(name: string): Promise<Entry<Facts> | undefined> {
    return get(name, this.table);
  }

  /** Whole or not at all: the entry that names the new pieces is written after them. */
  async write(name: string, facts: Facts, bytes: Bytes): Promise<Entry<Facts>> {
    const version = Math.max(Date.now(), ((await this.entry(name))?.version ?? 0) + 1);
    const isSmall = bytes.length <= PIECE_BYTES;
    const entry = { facts, size: bytes.length, version, ...(isSmall && { bytes: bytes.slice() }) };
    try {
      for (let offset = 0; !isSmall && offset < bytes.length; offset += PIECE_BYTES)
        await set([name, version, offset], bytes.slice(offset, offset + PIECE_BYTES), this.table);
      await set(name, entry, this.table);
    } catch (error) {
      await this.removePieces(name, version, version + 1).catch(() => {});
      throw new Error(
        `The browser's storage is full or turned off (${(error as DOMException | null)?.name ?? 'refused'}).`,
      );
    }
    await this.removePieces(name, 0, version);
    return entry;
  }

  async read(
    name: string,
    { bytes, version, size }: Entry<Facts>,
    offset: number = 0,
    length: number = size,
  ): Promise<Bytes> {
    if (bytes) return bytes.slice(offset, offset + length);
    const whole = new Uint8Array(Math.min(length, size - offset));
    for (let filled = 0; filled < whole.length; ) {
      const within = (offset + filled) % PIECE_BYTES;
      const piece = await get<Bytes>([name, version, offset + filled - within], this.table);
      if (!piece) throw new Error('It changed while it was being read. Try again.');
      const part = piece.subarray(within, within + whole.length - filled);
      whole.set(part, filled);
      filled += part.length;
    }
    return whole;
  }

  async remove(name: string): Promise<void> {
    await del(name, this.table);
    await this.removePieces(name, 0, Number.MAX_VALUE);
  }

  private removePieces(name: string, fromVersion: number, toVersion: number): Promise<unknown> {
    return this.table('readwrite', (table) =>
      promisifyRequest(table.delete(IDBKeyRange.bound([name, fromVersion], [name, toVersion]))),
    );
  }
}
