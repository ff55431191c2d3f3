import { useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { safeName } from '../../../shared/host/file-names';
import type { EndName } from '../../../shared/maze/maze';
import { missingEndsProblem } from '../../../shared/maze/maze';
import { drawSeed } from '../../../shared/maze/random';
import { messageOf } from '../../../shared/maze/words';
import type { Book } from '../../../shared/printing/layout';
import { layOut } from '../../../shared/printing/layout';
import type { Layout } from '../../../shared/printing/page-plan';
import type { Plan } from '../../../shared/printing/plan';
import { layoutOf, orderOf } from '../../../shared/printing/plan';
import type { Story } from '../../../shared/printing/stories';
import type { Puzzle, PuzzleOrder } from '../../../shared/puzzles/puzzles';
import { keyOf, keyOfOrder, withAdded } from '../../../shared/puzzles/puzzles';
import { pickFiles } from '../../host/pick-files';
import { decodeIfSvg } from '../../host/svg';
import { useApp } from '../../state/context';
import type { Doc } from '../../state/doc-slice';
import { fingerprintOf } from '../../state/fingerprint';
import { keeping } from '../../state/kept';
import { mendedIn } from '../../state/picture-slice';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';
import { problemOf } from '../../ui/fields';
import { speak } from '../../ui/spoken';
import type { Engine } from '../../worker/engine';
import type { Swap } from '../../worker/print-jobs';
import { canChoosePaper, printPages } from './print';

interface Worksheets {
  firstSeedText: string;
  usesOpenMaze: boolean;
  /** The `fingerprintOf` the picture that was last offered for printing. */
  offeredPicture: string | null;
  /** `key` tells the order that they were made for, and `swaps` how many of its swaps are in them. */
  made: { key: string; order: PuzzleOrder | null; swaps: number; puzzles: Puzzle[] } | null;
  /** For each first seed, the mazes that were swapped out, in turn. They stay out, whatever else is changed. */
  turnedDown: Record<number, string[]>;
  /** Swaps as an earlier version stored them: by their places in the order that `key` stands for. They are only read. */
  swapping: { key: string; places: number[] };
  /** The user's own mazes, for the worksheets and for the book. */
  addedMazes: Record<Settings['printing'], Puzzle[]>;
  ownStory: Partial<Story>;
}

export const useWorksheets = create<Worksheets>()(
  persist(
    (): Worksheets => ({
      firstSeedText: String(drawSeed()),
      usesOpenMaze: false,
      offeredPicture: null,
      made: null,
      turnedDown: {},
      swapping: { key: '', places: [] },
      addedMazes: { worksheet: [], book: [] },
      ownStory: {},
    }),
    // A reload shows the same sheet, and the next start has fresh mazes.
    {
      name: 'mazesolve-worksheet',
      storage: createJSONStorage(() => sessionStorage),
      partialize: ({ firstSeedText, usesOpenMaze, offeredPicture }) => ({
        firstSeedText,
        usesOpenMaze,
        offeredPicture,
      }),
    },
  ),
);

export const restoreWorksheets = keeping(
  useWorksheets,
  ['turnedDown', 'swapping', 'addedMazes', 'ownStory'],
  "the book's own mazes and pictures",
);

/** Whoever comes to print with a photograph open wants that maze. The choice stays theirs until another is opened. */
export function followPicture(state: Pick<AppState, 'doc' | 'revision' | 'settings'>): void {
  const picture = state.doc.reading?.picture ? fingerprintOf(state) : null;
  if (picture === useWorksheets.getState().offeredPicture || state.settings.printing === 'book') return;
  useWorksheets.setState({ usesOpenMaze: picture !== null, offeredPicture: picture });
}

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
export function wantedPuzzles(
  state: AppState,
): { key: string; order: PuzzleOrder | null; swaps: Swap[] } | { problem: string } {
  const { usesOpenMaze, turnedDown, swapping } = useWorksheets.getState();
  if (usesOpenMaze) {
    const problem = missingEndsProblem(state.doc.maze);
    return problem
      ? { problem: `${problem} Place what is missing under Edit.` }
      : { key: `open ${state.revision}`, order: null, swaps: [] };
  }
  try {
    const order = orderOf(planOf(state), firstSeedOf(state));
    const byPlace = swapping.key === JSON.stringify(order) ? swapping.places : [];
    return { key: keyOfOrder(order), order, swaps: [...byPlace, ...(turnedDown[order.firstSeed] ?? [])] };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function isMade(wanted: ReturnType<typeof wantedPuzzles>): boolean {
  const { made } = useWorksheets.getState();
  return 'key' in wanted && made?.key === wanted.key && made.swaps === wanted.swaps.length;
}

function openPuzzle(doc: Doc, engine: Engine): Promise<Puzzle> {
  return engine('puzzleOf', { maze: doc.maze, picture: doc.reading?.picture, mended: mendedIn(doc) });
}

/** What the last task was started for. */
let begun = '';
/** What was made last, so that a look at the worksheets does not cost a book its mazes. */
let recent: { asked: string; made: Worksheets['made'] }[] = [];
const MOST_RECENT = 4;

export async function refreshPuzzles(state: AppState): Promise<void> {
  const wanted = wantedPuzzles(state);
  if ('problem' in wanted || isMade(wanted)) return state.cancel('worksheet');
  const { key, order, swaps } = wanted;
  const asked = JSON.stringify([key, swaps]);
  const known = order && recent.find((each) => each.asked === asked);
  if (known) {
    state.cancel('worksheet');
    useWorksheets.setState({ made: known.made });
    return;
  }
  const underWay = state.now().tasks.worksheet;
  // Saving while the mazes are being made waits for them, and does not begin again.
  if (underWay && begun === asked) return void (await underWay.finished);
  begun = asked;
  const { made } = useWorksheets.getState();
  await state.startTask('worksheet', { label: 'Making the mazes', doing: 'make the mazes' }, async ({ engine }) => {
    const earlier = made?.key === key && made.swaps < swaps.length ? made : null;
    const puzzles = order
      ? await engine('puzzles', { order, swaps, made: earlier })
      : [await openPuzzle(state.doc, engine)];
    const fresh = { key, order, swaps: swaps.length, puzzles };
    if (order) recent = [{ asked, made: fresh }, ...recent].slice(0, MOST_RECENT);
    useWorksheets.setState({ made: fresh });
  });
}

/** Puts another maze in the place of one that was generated, and takes out one that was added. */
export function swapOrRemove(state: AppState, puzzle: Puzzle): void {
  const { made, turnedDown, addedMazes } = useWorksheets.getState();
  const { printing } = state.settings;
  if (made?.order && made.puzzles.includes(puzzle)) {
    const { firstSeed } = made.order;
    setFirstSeed(state, firstSeedOf(state));
    useWorksheets.setState({
      turnedDown: { ...turnedDown, [firstSeed]: [...(turnedDown[firstSeed] ?? []), keyOf(puzzle.maze)] },
    });
    speak('Swapped for another maze');
  } else
    useWorksheets.setState({
      addedMazes: { ...addedMazes, [printing]: addedMazes[printing].filter((each) => each !== puzzle) },
    });
}

export async function addOpenMaze({ doc, settings: { printing }, startTask, tell }: AppState): Promise<void> {
  await startTask('adding', { label: 'Adding the maze', doing: 'add the maze' }, async ({ engine }) => {
    const puzzle = await openPuzzle(doc, engine);
    useWorksheets.setState(({ addedMazes }) => ({
      addedMazes: { ...addedMazes, [printing]: [...addedMazes[printing], puzzle] },
    }));
    tell('done', `Added ${doc.name}`);
  });
}

export async function chooseOwnPicture({ startTask }: AppState, name: EndName): Promise<void> {
  const [file] = await pickFiles(false);
  if (!file) return;
  await startTask('picture', { label: 'Reading the picture', doing: `use ${file.name}` }, async ({ engine }) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const pixels = await engine('ownPicture', { bytes, decoded: await decodeIfSvg(bytes) });
    useWorksheets.setState(({ ownStory }) => ({ ownStory: { ...ownStory, [name]: pixels } }));
  });
}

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
  await refreshPuzzles(state);
  await state.startTask(
    'export',
    { label: 'Making the pages', doing: to === 'printer' ? 'print the pages' : 'make the PDF' },
    async ({ engine }) => {
      const wanted = wantedPuzzles(state);
      if ('problem' in wanted) throw new Error(wanted.problem);
      const contents = contentsOf(state.settings, useWorksheets.getState());
      if (!contents || !isMade(wanted)) return;
      if (to === 'printer' && canChoosePaper()) return printPages(layOut(contents.puzzles, contents.layout));
      const name = safeName(`${contents.layout.title}${to === 'cover' ? ' cover' : ''}`, 'pdf');
      await state.exportFile(name, await engine(to === 'cover' ? 'cover' : 'book', contents));
      if (to === 'printer')
        state.tell('news', 'This browser cannot set the paper, so the pages were saved as a PDF to print.');
    },
  );
}
