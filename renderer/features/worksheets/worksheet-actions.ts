import { create } from 'zustand';
import { MAX_PUZZLE_SIDE, MAX_PUZZLES, type Puzzle, type PuzzleOrder } from '../../../shared/export/worksheet';
import { safeName } from '../../../shared/host/file-names';
import type { Size } from '../../../shared/maze/maze';
import { seedFrom } from '../../../shared/maze/random';
import { parseSize } from '../../../shared/maze/size';
import { drawSeed } from '../../state/generate-slice';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import { parseCount } from '../../ui/parse-count';

interface Worksheets {
  firstSeedText: string;
  worksheet: { order: PuzzleOrder; puzzles: Puzzle[] } | null;
}

export const useWorksheets = create<Worksheets>(() => ({ firstSeedText: String(drawSeed()), worksheet: null }));

export function parsePuzzleSize(text: string): { size: Size } | { problem: string } {
  const parsed = parseSize(text);
  if ('problem' in parsed) return parsed;
  const { rows, cols } = parsed.size;
  if (Math.max(rows, cols) > MAX_PUZZLE_SIDE) return { problem: `On paper, a side can be ${MAX_PUZZLE_SIDE} at most.` };
  // An even side has a double wall, which looks like a misprint.
  return { size: { rows: rows | 1, cols: cols | 1 } };
}

/** Null while some field is wrong. */
export function puzzleOrderOf(settings: Settings, firstSeedText: string): PuzzleOrder | null {
  const size = parsePuzzleSize(settings.sheetSize);
  const count = parseCount(settings.sheetCount, MAX_PUZZLES);
  if ('problem' in size || 'problem' in count) return null;
  const firstSeed = seedFrom(firstSeedText);
  return { generator: settings.sheetGenerator, ...size, ...count, firstSeed, style: settings.sheetStyle };
}

export async function makeWorksheet({ settings, startTask, cancel }: AppState): Promise<void> {
  const order = puzzleOrderOf(settings, useWorksheets.getState().firstSeedText);
  if (!order) return cancel('worksheet');
  await startTask('worksheet', { label: 'Making the mazes', doing: 'make the worksheet' }, async ({ engine }) => {
    useWorksheets.setState({ worksheet: { order, puzzles: await engine('puzzles', order) } });
  });
}

export async function printWorksheet(state: AppState, to: 'printer' | 'pdf'): Promise<void> {
  const { settings, host, attempt, exportFile } = state;
  await attempt('print the worksheet', async () => {
    const order = puzzleOrderOf(settings, useWorksheets.getState().firstSeedText);
    if (!order) throw new Error('Correct the marked box first.');
    const isMade = (): boolean => JSON.stringify(order) === JSON.stringify(useWorksheets.getState().worksheet?.order);
    if (!isMade()) await makeWorksheet(state);
    if (!isMade()) return;
    await new Promise(requestAnimationFrame);
    await Promise.all(Array.from(document.images, (image) => image.decode().catch(() => undefined)));
    if (to === 'printer' || !host.desktop) return print();
    await exportFile(safeName(settings.sheetTitle, 'pdf'), host.desktop.savePdf);
  });
}
