import { wordOutline } from '../../shared/outlines/word-outline';
import { exercisePages } from '../../shared/printing/exercise';
import { type Layout, layOut } from '../../shared/printing/layout';
import type { Paper } from '../../shared/printing/paper';
import { toPdf } from '../../shared/printing/pdf';
import type { Exercise } from '../../shared/puzzles/exercises';
import type { Puzzle } from '../../shared/puzzles/puzzles';
import type { OnProgress } from '../../shared/recording/board';
import type { SolverId } from '../../shared/solvers/registry';
import type { SolveOptions } from '../../shared/solvers/task';

/** The jobs that need fonts. They are a megabyte and a half, so they have a worker of their own that the start does not wait for. */
export const PRINT_JOBS = {
  book: ({ puzzles, layout }: { puzzles: Puzzle[]; layout: Layout }, onProgress: OnProgress) =>
    toPdf(layOut(puzzles, layout), onProgress),
  exercise: (input: { exercises: Exercise[]; solver: SolverId; options: SolveOptions; paper: Paper }) =>
    toPdf(exercisePages(input.solver, input.exercises, input.options, input.paper)),
  wordOutline: ({ word }: { word: string }) => wordOutline(word),
};
