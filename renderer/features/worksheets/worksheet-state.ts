import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { missingEnds } from '../../../shared/maze/maze';
import { drawSeed } from '../../../shared/maze/random';
import type { Plan } from '../../../shared/printing/plan';
import type { Story } from '../../../shared/printing/stories';
import type { Puzzle, PuzzleOrder } from '../../../shared/puzzles/puzzles';
import { fingerprintOf } from '../../state/fingerprint';
import { keeping } from '../../state/kept';
import type { Settings } from '../../state/settings';
import type { AppState } from '../../state/store';

export interface Worksheets {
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

export const restoreWorksheets = keeping(useWorksheets, ['turnedDown', 'swapping', 'addedMazes', 'ownStory'], {
  what: "the book's own mazes and pictures",
  isShared: true,
});

/** Whoever comes to print with a photograph open wants that maze. The choice stays theirs until another is opened. */
export function followPicture(state: Pick<AppState, 'doc' | 'revision' | 'settings'>): void {
  const isPrintable = state.doc.reading?.picture && missingEnds(state.doc.maze).length === 0;
  const picture = isPrintable ? fingerprintOf(state) : null;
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
