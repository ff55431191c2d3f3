import { useMemo } from 'react';
import { safeName } from '../../../shared/host/file-names';
import { messageOf } from '../../../shared/maze/words';
import type { Book } from '../../../shared/printing/layout';
import { layOut } from '../../../shared/printing/layout';
import type { Layout } from '../../../shared/printing/page-plan';
import { layoutOf } from '../../../shared/printing/plan';
import type { Puzzle } from '../../../shared/puzzles/puzzles';
import { withAdded } from '../../../shared/puzzles/puzzles';
import { useApp } from '../../state/context';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import { problemOf } from '../../ui/fields';
import { canChoosePaper, printPages } from './print';
import { isMade, refreshPuzzles, wantedPuzzles } from './puzzles';
import { firstSeedOf, planOf, setFirstSeed, useWorksheets, type Worksheets } from './worksheet-state';

/** The mazes and how they are laid out. Throws, with the cause, if the plan is wrong. */
function contentsOf(
  settings: Settings,
  { made, usesOpenMaze, addedMazes, ownStory }: Worksheets,
): { puzzles: Puzzle[]; layout: Layout } | null {
  const { start, end, line = '' } = ownStory;
  const layout = layoutOf(planOf({ settings }), start && end && { start, end, line });
  if (!made) return null;
  const puzzles = made.order ? withAdded(made.puzzles, addedMazes[settings.printing], made.order) : made.puzzles;
  return {
    puzzles,
    layout: usesOpenMaze
      ? {
          ...layout,
          perPage: 1,
          keysPerPage: Math.sign(layout.keysPerPage),
          hasTitlePage: false,
          madeBy: null,
          topLevel: null,
        }
      : layout,
  };
}

/** The pages as they would be printed, or why there can be none. Null until the first mazes are made. */
export function useBook(): (Book & { puzzles: Puzzle[] }) | { problem: string } | null {
  const worksheets = useWorksheets();
  const settings = useApp((state) => state.settings);
  const problem = useApp((state) => problemOf(wantedPuzzles(state)));
  return useMemo(() => {
    if (problem && (worksheets.usesOpenMaze || !worksheets.made)) return { problem };
    try {
      const contents = contentsOf(settings, worksheets);
      return contents && { ...layOut(contents.puzzles, contents.layout), puzzles: contents.puzzles };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [worksheets, settings, problem]);
}

export async function printWorksheet(state: AppState, to: 'printer' | 'pdf' | 'cover'): Promise<void> {
  setFirstSeed(state, firstSeedOf(state));
  const asked = JSON.stringify(wantedPuzzles(state));
  await refreshPuzzles(state);
  // A lane each, so that the cover does not cancel the book.
  await state.startTask(
    to,
    { label: 'Making the pages', doing: to === 'printer' ? 'print the pages' : 'make the PDF' },
    async ({ engine }) => {
      const wanted = wantedPuzzles(state);
      if ('problem' in wanted) throw new Error(wanted.problem);
      const contents = contentsOf(state.settings, useWorksheets.getState());
      if (!isMade(wanted) && JSON.stringify(wantedPuzzles(state.now())) !== asked)
        throw new Error('The choices changed before the mazes were made. Please try again.');
      if (!contents || !isMade(wanted)) return;
      if (to === 'printer' && canChoosePaper()) return printPages(layOut(contents.puzzles, contents.layout));
      const name = safeName(`${contents.layout.title}${to === 'cover' ? ' cover' : ''}`, 'pdf');
      await state.exportFile(name, await engine(to === 'cover' ? 'cover' : 'book', contents));
      if (to === 'printer')
        state.tell('news', 'This browser cannot set the paper, so the pages were saved as a PDF to print.');
    },
  );
}
