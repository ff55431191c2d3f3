import { generate } from '../generators/generate';
import type { GeneratorId } from '../generators/registry';
import type { Size } from '../maze/maze';
import type { OnProgress } from '../recording/board';
import { solve } from '../solvers/solve';
import type { WallStyle } from './drawing';
import { toSvg } from './svg';

export const MAX_PUZZLES = 200;
/** Past this, the corridors of a full-page maze are too narrow for a pencil. */
export const MAX_PUZZLE_SIDE = 151;

export interface PuzzleOrder {
  generator: GeneratorId;
  size: Size;
  count: number;
  /** The seeds count up from here. */
  firstSeed: number;
  style: WallStyle;
}

export interface Puzzle {
  number: number;
  seed: number;
  mazeSvg: string;
  answerSvg: string;
}

export function makePuzzles(
  { generator, size, count, firstSeed, style }: PuzzleOrder,
  onProgress?: OnProgress,
): Puzzle[] {
  return Array.from({ length: count }, (_, index) => {
    const seed = (firstSeed + index) >>> 0;
    const maze = generate(generator, { ...size, seed });
    const { path } = solve('queue', maze);
    onProgress?.(index / count);
    return {
      number: index + 1,
      seed,
      mazeSvg: toSvg({ maze, path: null, style }, true),
      answerSvg: toSvg({ maze, path, style }, true),
    };
  });
}
