import { exerciseOf } from '../../shared/book/exercise';
import { type Layout, layOut } from '../../shared/book/layout';
import type { Paper } from '../../shared/book/paper';
import { toPdf } from '../../shared/book/pdf';
import type { Puzzle } from '../../shared/book/puzzles';
import type { Maze } from '../../shared/maze/maze';
import type { OnProgress } from '../../shared/recording/board';
import { wordOutline } from '../../shared/shapes/word-outline';
import type { SolverId } from '../../shared/solvers/registry';
import type { SolveOptions } from '../../shared/solvers/solve';

/** The jobs that need fonts. They are a megabyte and a half, so they have a worker of their own that the start does not wait for. */
export const PRINT_JOBS = {
  book: ({ puzzles, layout }: { puzzles: Puzzle[]; layout: Layout }, onProgress: OnProgress) =>
    toPdf(layOut(puzzles, layout), onProgress),
  exercise: (input: { maze: Maze; solver: SolverId; options: SolveOptions; paper: Paper }) =>
    toPdf(exerciseOf(input.solver, input.maze, input.options, input.paper)),
  wordOutline: ({ word }: { word: string }) => wordOutline(word),
};
