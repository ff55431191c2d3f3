import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { writeWhole } from './files/write-whole';

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));
const path = v.fallback(v.optional(v.pipe(v.string(), v.nonEmpty())), undefined);

const Stored = v.object({
  folder: path,
  lastWrittenFolder: path,
  exportFolder: path,
  recentFiles: v.fallback(v.array(v.string()), []),
  /** What Prims-Generator last wrote at each path. */
  generatedDigests: v.fallback(v.record(v.string(), v.string()), {}),
  /** The id and the path of each file that the page's copies of its maze may name. */
  rememberedFiles: v.fallback(v.array(v.tuple([v.string(), v.string()])), []),
  bounds: v.fallback(v.optional(v.object({ x: pixels, y: pixels, width: pixels, height: pixels })), undefined),
  isMaximized: v.fallback(v.boolean(), false),
});
type Stored = v.InferOutput<typeof Stored>;

/** What the main process remembers. The page keeps its own choices, as it does in a browser. */
export class Settings {
  values: Stored;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(private readonly path: string) {
    try {
      this.values = v.parse(Stored, JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      // Missing on the first run, or damaged.
      this.values = v.parse(Stored, {});
    }
  }

  /** The changes hold at once, even if they then cannot be saved. */
  async update(changes: Partial<Stored>): Promise<void> {
    const values = { ...this.values, ...changes };
    if (isDeepStrictEqual(values, this.values)) return;
    this.values = values;
    this.lastWrite = this.saved().then(() => writeWhole(this.path, Buffer.from(JSON.stringify(values, null, 2))));
    await this.lastWrite;
  }

  /** Resolves when every update so far has been written, or has failed. */
  saved(): Promise<unknown> {
    return Promise.allSettled([this.lastWrite]);
  }
}
