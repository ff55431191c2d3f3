import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));

const Stored = v.object({
  folder: v.fallback(v.optional(v.pipe(v.string(), v.nonEmpty())), undefined),
  bounds: v.fallback(v.optional(v.object({ x: pixels, y: pixels, width: pixels, height: pixels })), undefined),
  isMaximized: v.fallback(v.boolean(), false),
});
type Stored = v.InferOutput<typeof Stored>;

/** What the main process remembers. The page keeps its own choices, as it does in a browser. */
export class Settings {
  values: Stored;

  constructor(private readonly path: string) {
    try {
      this.values = v.parse(Stored, JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      // Missing on the first run, or damaged.
      this.values = v.parse(Stored, {});
    }
  }

  update(changes: Partial<Stored>): void {
    this.values = { ...this.values, ...changes };
    try {
      writeFileSync(this.path, JSON.stringify(this.values, null, 2));
    } catch (error) {
      // A full disk must not keep the window from closing.
      console.error('Could not save the settings:', error);
    }
  }
}
