import crc32 from 'crc-32';
import type { EndPlaces } from '../generators/ends';
import type { GeneratorId } from '../generators/registry';
import type { Maze, Shape, Size } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import type { OnProgress } from '../recording/board';
import { solve } from '../solvers/solve';
import { difficultyOf } from './difficulty';
import { type Graded, graderOf, measured, TRIES } from './graded';

export const MAX_PUZZLES = 500;
/** Past this, the corridors of a full-page maze are too narrow for a pencil. */
export const MAX_PUZZLE_SIDE = 151;
export const MAX_LEVEL = 10;

export interface PuzzleOrder {
  generator: GeneratorId;
  /** They take turns. */
  shapes: Shape[];
  ends: EndPlaces;
  count: number;
  /** The seeds count up from here. */
  firstSeed: number;
  /** One size for all, counted as for a square maze if shapes are mixed. Or levels to climb, and the height over the width. */
  grading: { size: Size } | { from: number; to: number; aspect: number };
}

export interface Puzzle {
  maze: Maze;
  /** Null for a maze that was not generated for the book. */
  seed: number | null;
  /** Both null if there is no path. */
  level: number | null;
  path: Int32Array | null;
}

/** After this many repeats in a row, there are taken to be no more mazes of the size. */
const MOST_REPEATS = 300;

export function puzzleOf(maze: Maze): Puzzle {
  return { maze, seed: null, level: difficultyOf(maze)?.level ?? null, path: solve('astar', maze).path };
}

export function makePuzzles(
  { generator, shapes, ends, count, firstSeed, grading }: PuzzleOrder,
  onProgress?: OnProgress,
): Puzzle[] {
  const graders =
    'size' in grading ? [] : shapes.map((shape) => graderOf({ generator, shape, ends, aspect: grading.aspect }));
  const seen = new Set<string>();
  const keyOf = ({ maze }: Graded): string => [maze.shape, maze.rows, maze.cols, crc32.buf(maze.squares)].join();
  let seed = firstSeed;

  function candidates(index: number, repeats: number): Graded[] {
    const turn = index % shapes.length;
    if ('size' in grading)
      return [measured({ generator, shape: shapes[turn], ends }, sizeFor(shapes, turn, grading.size), seed++ >>> 0)];
    seed += TRIES;
    // The smallest mazes run out, so a repeat moves up a little.
    return graders[turn](
      grading.from + ((grading.to - grading.from) * index) / (count - 1 || 1) + repeats / 20,
      seed - TRIES,
    );
  }

  const puzzles = Array.from({ length: count }, (_, index) => {
    onProgress?.(index / count);
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const fresh = candidates(index, repeats).find((each) => !seen.has(keyOf(each)));
      if (!fresh) continue;
      seen.add(keyOf(fresh));
      return {
        maze: fresh.maze,
        seed: fresh.seed,
        level: fresh.difficulty.level,
        path: solve('queue', fresh.maze).path,
      };
    }
    throw new RangeError(
      `There are only about ${index} different mazes of that size. Ask for fewer, or for larger ones.`,
    );
  });
  if ('size' in grading) return puzzles;
  return puzzles.sort((one, other) => (one.level - other.level) * (grading.to < grading.from ? -1 : 1));
}

function sizeFor(shapes: Shape[], turn: number, size: Size): Size {
  return shapes.length === 1 ? size : SHAPES[shapes[turn]].sizeBeside({ rows: size.rows >> 1, cols: size.cols >> 1 });
}
