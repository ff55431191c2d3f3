import { END_PLACES } from '../../shared/generators/ends';
import { type GenerateOptions, usualEndsOf } from '../../shared/generators/generate';
import { GENERATORS, type GeneratorId } from '../../shared/generators/registry';
import { GENERATED_FILE } from '../../shared/host/file-names';
import type { Shape, Size } from '../../shared/maze/maze';
import { parseCells, parseSize } from '../../shared/maze/parse-size';
import { drawSeed, seedFrom } from '../../shared/maze/random';
import { describeInCells, describeSize, SHAPES } from '../../shared/maze/shapes';
import type { Sizing } from '../../shared/maze/size';
import { IN_CELLS } from '../../shared/maze/size';
import type { OutlineId } from '../../shared/outlines/built-in-outlines';
import { newDoc } from './doc-slice';
import type { Mode } from './mode';
import { hasTimeline } from './mode';
import { noteRecipe } from './recipe';
import { carvingOf } from './runs/carving';
import type { Settings } from './settings';
import type { Slice } from './store';
import type { TaskTools } from './task-slice';

interface Extras extends Pick<GenerateOptions, 'shape' | 'ends'> {
  /** With its name, for the status line. */
  outline?: { name: string; id?: OutlineId; find(tools: TaskTools): Promise<GenerateOptions['outline']> } | null;
  /** In percent. */
  loops?: number;
  terrain?: boolean;
  watch?: boolean;
  writesFile?: boolean;
  continuesLesson?: boolean;
}

/** Such ends are drawn with arrows. */
export function areOpenings(ends: GenerateOptions['ends']): boolean {
  return ends === 'border' || ends === 'centre' || ends === 'varied';
}

export const GENERATING = 'generate the maze';

export interface GenerateSlice {
  /** Counts the times that a bad size stopped a command, so that its box can take the focus. */
  sizeRefusals: number;
  /** The size in the open tab's box. If that is wrong, it is null, and the box is shown. */
  typedSize(shape?: Shape): Size | null;
  generate(id: GeneratorId, extras?: Extras): Promise<void>;
}

export function sizeBoxFor(
  settings: Settings,
  shape: Shape,
  { sizeBox }: Mode,
): { box: Sizing['box'] | 'squareCells'; label: string; parsed: ReturnType<typeof parseSize> } {
  const { box, label } = SHAPES[shape].sizing;
  return sizeBox === 'cells' && SHAPES[shape].isGrid
    ? { box: 'squareCells', label: IN_CELLS.label, parsed: parseCells(settings.squareCells, shape) }
    : { box, label, parsed: parseSize(settings[box], shape) };
}

export const generateSlice: Slice<GenerateSlice> = (set, get) => ({
  sizeRefusals: 0,

  typedSize(shape = 'square') {
    const { settings, mode } = get();
    const { parsed } = sizeBoxFor(settings, shape, mode);
    if ('size' in parsed) return parsed.size;
    if (!mode.sizeBox) get().openMode();
    set({ sizeRefusals: get().sizeRefusals + 1 });
    return null;
  },

  async generate(
    id,
    {
      loops = 0,
      terrain = false,
      watch = false,
      writesFile = false,
      shape = 'square',
      ends,
      outline,
      continuesLesson,
    } = {},
  ) {
    const { mode } = get();
    const size = get().typedSize(shape);
    if (!size) return;
    const typedSeed = get().seedText.trim();
    const seed = typedSeed ? seedFrom(typedSeed) : drawSeed();

    await get().replaceMaze(
      { label: `Generating ${describeSize({ ...size, shape })}`, doing: GENERATING },
      async (tools) => {
        const options = {
          ...size,
          seed,
          loops: loops / 100,
          terrain,
          shape,
          ends,
          outline: await outline?.find(tools),
        };
        const made = await tools.engine('generate', { id, options, record: watch, write: writesFile });
        const name = writesFile ? GENERATED_FILE : `${GENERATORS[id].name} maze`;
        const origin = [
          `seed ${typedSeed || seed}`,
          mode.sizeBox === 'cells' && SHAPES[shape].isGrid && made.maze.rows % 2 === 1 && describeInCells(made.maze),
          outline?.name,
          ends && ends !== usualEndsOf(id) && `ends: ${END_PLACES[ends].toLowerCase()}`,
          loops > 0 && `${loops}% loops`,
          terrain && 'terrain',
        ]
          .filter(Boolean)
          .join(', ');
        const doc = newDoc(made, {
          name,
          origin,
          continuesLesson,
          hasArrows: areOpenings(ends),
        });
        if (!outline || outline.id) noteRecipe(doc, { ...options, generator: id, outline: outline?.id });
        get().show(doc);
        if (made.file) void get().writeGeneratedFile(made.file);
        if (watch && get().mode === mode && hasTimeline(get())) get().showOwnRun(carvingOf(doc, made.recording), true);
      },
    );
  },
});
