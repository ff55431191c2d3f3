import { nameOutline, wordOutline } from '../../shared/outlines/word-outline';
import { exercisePages } from '../../shared/printing/exercise';
import { coverOf } from '../../shared/printing/front-matter';
import { layOut } from '../../shared/printing/layout';
import type { Layout } from '../../shared/printing/page-plan';
import type { Paper } from '../../shared/printing/paper';
import { toPdf } from '../../shared/printing/pdf';
import type { Exercise } from '../../shared/puzzles/exercises';
import type { Puzzle, PuzzleOrder } from '../../shared/puzzles/puzzles';
import { keyOf, makePuzzles, swapped } from '../../shared/puzzles/puzzles';
import type { OnProgress } from '../../shared/recording/board';
import type { SolverId } from '../../shared/solvers/registry';
import type { SolveOptions } from '../../shared/solvers/task';
import { workerPlatform } from './platform';

/** A maze that was turned down: its `keyOf`, or its place. */
export type Swap = string | number;

interface PuzzlesInput {
  order: PuzzleOrder;
  swaps: Swap[];
  /** The same order after so many of those, to spare making it again. */
  made: { puzzles: Puzzle[]; swaps: number } | null;
}

/** The jobs that need fonts. They are a megabyte and a half, so they have a worker of their own that the start does not wait for. */
export const PRINT_JOBS = {
  book: ({ puzzles, layout }: { puzzles: Puzzle[]; layout: Layout }, onProgress: OnProgress) =>
    toPdf(layOut(puzzles, layout), workerPlatform(), onProgress),
  cover: ({ puzzles, layout }: { puzzles: Puzzle[]; layout: Layout }) =>
    toPdf(coverOf(puzzles, layout, layOut(puzzles, layout).pages.length), workerPlatform()),
  puzzles({ order, swaps, made }: PuzzlesInput, onProgress: OnProgress): Puzzle[] {
    function swapOnce(puzzles: Puzzle[], swap: Swap, turn: number): Puzzle[] {
      if (turn < (made?.swaps ?? 0)) return puzzles;
      const index = typeof swap === 'number' ? swap : puzzles.findIndex(({ maze }) => keyOf(maze) === swap);
      return index < 0 ? puzzles : swapped(order, puzzles, index, turn, nameOutline);
    }
    return swaps.reduce(swapOnce, made?.puzzles ?? makePuzzles(order, nameOutline, onProgress));
  },
  exercise: (input: { exercises: Exercise[]; solver: SolverId; options: SolveOptions; paper: Paper }) =>
    toPdf(exercisePages(input.solver, input.exercises, input.options, input.paper), workerPlatform()),
  wordOutline: ({ word }: { word: string }) => wordOutline(word),
};
