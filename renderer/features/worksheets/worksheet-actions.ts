import { useMemo } from 'react';
import { create } from 'zustand';
import { safeName } from '../../../shared/host/file-names';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { drawSeed } from '../../../shared/maze/random';
import { messageOf } from '../../../shared/maze/words';
import { layOut } from '../../../shared/printing/layout';
import { layoutOf, orderOf, type Plan } from '../../../shared/printing/plan';
import type { Puzzle, PuzzleOrder } from '../../../shared/puzzles/puzzles';
import { useApp } from '../../state/context';
import type { AppState } from '../../state/store';
import { problemOf } from '../../ui/fields';
import { canChoosePaper, printPages } from './print';

interface Worksheets {
  firstSeedText: string;
  usesOpenMaze: boolean;
  /** `key` tells what they were made for. */
  made: { key: string; puzzles: Puzzle[] } | null;
}

export const useWorksheets = create<Worksheets>(() => ({
  firstSeedText: String(drawSeed()),
  usesOpenMaze: false,
  made: null,
}));

export function planOf({ settings }: Pick<AppState, 'settings'>): Plan {
  return settings[settings.printing];
}

export function firstSeedOf({ settings }: Pick<AppState, 'settings'>): string {
  return (settings.printing === 'book' ? settings.bookSeed : null) ?? useWorksheets.getState().firstSeedText;
}

export function setFirstSeed({ settings, choose }: AppState, text: string): void {
  if (settings.printing === 'book') choose({ bookSeed: text });
  else useWorksheets.setState({ firstSeedText: text });
}

/** The mazes that the fields now ask for. With no order, it is the open maze. */
export function wantedPuzzles(state: AppState): { key: string; order: PuzzleOrder | null } | { problem: string } {
  if (useWorksheets.getState().usesOpenMaze) {
    const problem = missingEndsProblem(state.doc.maze);
    return problem ? { problem } : { key: `open ${state.revision}`, order: null };
  }
  try {
    const order = orderOf(planOf(state), firstSeedOf(state));
    return { key: JSON.stringify(order), order };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export async function makePuzzles(state: AppState): Promise<void> {
  const wanted = wantedPuzzles(state);
  if ('problem' in wanted || wanted.key === useWorksheets.getState().made?.key) return state.cancel('worksheet');
  const { key, order } = wanted;
  await state.startTask('worksheet', { label: 'Making the mazes', doing: 'make the mazes' }, async ({ engine }) => {
    useWorksheets.setState({
      made: {
        key,
        puzzles: order ? await engine('puzzles', order) : [await engine('puzzleOf', { maze: state.doc.maze })],
      },
    });
  });
}

export function layoutFor(plan: Plan, usesOpenMaze: boolean): ReturnType<typeof layoutOf> {
  const layout = layoutOf(plan);
  return usesOpenMaze
    ? { ...layout, perPage: 1, keysPerPage: Math.sign(layout.keysPerPage), hasTitlePage: false, madeBy: null }
    : layout;
}

/** The pages as they would be printed, or why there can be none. Null until the first mazes are made. */
export function useBook(): ReturnType<typeof layOut> | { problem: string } | null {
  const { made, usesOpenMaze } = useWorksheets();
  const plan = useApp(planOf);
  const problem = useApp((state) => problemOf(wantedPuzzles(state)));
  return useMemo(() => {
    if (problem && (usesOpenMaze || !made)) return { problem };
    try {
      return made && layOut(made.puzzles, layoutFor(plan, usesOpenMaze));
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [made, plan, usesOpenMaze, problem]);
}

export async function printWorksheet(state: AppState, to: 'printer' | 'pdf'): Promise<void> {
  setFirstSeed(state, firstSeedOf(state));
  await makePuzzles(state);
  await state.startTask(
    'export',
    { label: 'Making the pages', doing: to === 'pdf' ? 'make the PDF' : 'print the pages' },
    async ({ engine }) => {
      const wanted = wantedPuzzles(state);
      if ('problem' in wanted) throw new Error(wanted.problem);
      const { made, usesOpenMaze } = useWorksheets.getState();
      if (made?.key !== wanted.key) return;
      const layout = layoutFor(planOf(state), usesOpenMaze);
      if (to === 'printer' && canChoosePaper()) return printPages(layOut(made.puzzles, layout));
      await state.exportFile(
        safeName(layout.title, 'pdf'),
        await engine('book', { puzzles: structuredClone(made.puzzles), layout }),
      );
      if (to === 'printer')
        state.tell('news', 'This browser cannot set the paper, so the pages were saved as a PDF to print.');
    },
  );
}
