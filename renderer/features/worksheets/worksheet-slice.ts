import { MAX_PUZZLE_SIDE, MAX_PUZZLES, type Puzzle, type PuzzleOrder } from '../../../shared/export/worksheet';
import { safeName } from '../../../shared/host/file-names';
import type { Size } from '../../../shared/maze/maze';
import { seedFrom } from '../../../shared/maze/random';
import { parseSize } from '../../../shared/maze/size';
import { drawSeed } from '../../state/generate-slice';
import type { AppState, Slice } from '../../state/store';
import { parseCount } from '../../ui/parse-count';

export interface WorksheetSlice {
  firstSeedText: string;
  worksheet: { order: PuzzleOrder; puzzles: Puzzle[] } | null;
  makeWorksheet(): Promise<void>;
  printWorksheet(to: 'printer' | 'pdf'): Promise<void>;
}

export function parsePuzzleSize(text: string): { size: Size } | { problem: string } {
  const parsed = parseSize(text);
  if ('problem' in parsed) return parsed;
  const { rows, cols } = parsed.size;
  if (Math.max(rows, cols) > MAX_PUZZLE_SIDE) return { problem: `On paper, a side can be ${MAX_PUZZLE_SIDE} at most.` };
  // An even side has a double wall, which looks like a misprint.
  return { size: { rows: rows | 1, cols: cols | 1 } };
}

/** Null while some field is wrong. */
export function puzzleOrderOf({ settings, firstSeedText }: AppState): PuzzleOrder | null {
  const size = parsePuzzleSize(settings.sheetSize);
  const count = parseCount(settings.sheetCount, MAX_PUZZLES);
  if ('problem' in size || 'problem' in count) return null;
  const firstSeed = seedFrom(firstSeedText);
  return { generator: settings.sheetGenerator, ...size, ...count, firstSeed, style: settings.sheetStyle };
}

export const worksheetSlice: Slice<WorksheetSlice> = (set, get, { host }) => ({
  firstSeedText: String(drawSeed()),
  worksheet: null,

  async makeWorksheet() {
    const order = puzzleOrderOf(get());
    if (!order) return get().cancel('worksheet');
    await get().startTask(
      'worksheet',
      { label: 'Making the mazes', doing: 'make the worksheet' },
      async ({ engine }) => {
        set({ worksheet: { order, puzzles: await engine('puzzles', order) } });
      },
    );
  },

  async printWorksheet(to) {
    await get().attempt('print the worksheet', async () => {
      const wished = JSON.stringify(puzzleOrderOf(get()));
      if (wished === 'null') throw new Error('Correct the marked box first.');
      if (wished !== JSON.stringify(get().worksheet?.order)) await get().makeWorksheet();
      if (wished !== JSON.stringify(get().worksheet?.order)) return;
      await new Promise(requestAnimationFrame);
      await Promise.all(Array.from(document.images, (image) => image.decode().catch(() => undefined)));
      if (to === 'printer' || !host.desktop) return print();
      await get().exportFile(safeName(get().settings.sheetTitle, 'pdf'), host.desktop.savePdf);
    });
  },
});
