import { GENERATORS, type GeneratorId } from '../../shared/generators/registry';
import { GENERATED_FILE } from '../../shared/host/file-names';
import { type Size, solidMaze } from '../../shared/maze/maze';
import { seedFrom } from '../../shared/maze/random';
import { parseSize } from '../../shared/maze/size';
import { formatSize } from '../../shared/maze/words';
import { Layers } from '../../shared/overview/layers';
import { emptyOverview } from '../../shared/overview/overview';
import { newDoc } from './doc-slice';
import { hasTimeline } from './mode';
import { Playback } from './runs/playback';
import { Track } from './runs/track';
import type { Slice } from './store';

interface Extras {
  /** In percent. */
  loops?: number;
  terrain?: boolean;
  watch?: boolean;
  writesFile?: boolean;
}

export interface GenerateSlice {
  /** Counts the times that a bad size stopped a command, so that its box can take the focus. */
  sizeRefusals: number;
  /** The size in the HEIGHT,WIDTH box. If that is wrong, it is null, and the box is shown. */
  typedSize(): Size | null;
  generate(id: GeneratorId, extras?: Extras): Promise<void>;
}

/** Short enough to read out. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}

export const generateSlice: Slice<GenerateSlice> = (set, get) => ({
  sizeRefusals: 0,

  typedSize() {
    const parsed = parseSize(get().settings.size);
    if ('size' in parsed) return parsed.size;
    if (!get().mode.hasSizeBox) get().openMode();
    set({ sizeRefusals: get().sizeRefusals + 1 });
    return null;
  },

  async generate(id, { loops = 0, terrain = false, watch = false, writesFile = false } = {}) {
    const { mode } = get();
    const size = get().typedSize();
    if (!size) return;
    const typedSeed = get().seedText.trim();
    const seed = typedSeed ? seedFrom(typedSeed) : drawSeed();

    await get().replaceMaze(
      { label: `Generating ${formatSize(size)}`, doing: 'generate the maze' },
      async ({ engine }) => {
        const wish = { ...size, seed, loops: loops / 100, terrain };
        const made = await engine('generate', { id, wish, record: watch, write: writesFile });
        const name = writesFile ? GENERATED_FILE : `${GENERATORS[id].name} maze`;
        const origin = [`seed ${typedSeed || seed}`, loops > 0 && `${loops}% loops`, terrain && 'terrain']
          .filter(Boolean)
          .join(', ');
        const doc = newDoc(made, { name, origin, hasTerrain: terrain });
        get().show(doc);
        if (made.file) void get().writeGeneratedFile(made.file);
        if (!watch || get().mode !== mode || !hasTimeline(get())) return;

        const solid = (): Layers => new Layers(solidMaze(size), null, emptyOverview(size));
        const playback = new Playback([new Track(doc.layers, made.recording, solid)]);
        get().showOwnRun({ kind: 'carving', playback }, true);
      },
    );
  },
});
