// Makes mazes that measure up to a level.

import { type GenerateOptions, generate } from '../generators/generate';
import type { GeneratorId } from '../generators/registry';
import type { Maze, Shape, Size } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { type Difficulty, difficultyOf } from './difficulty';

export interface Kind extends Pick<GenerateOptions, 'ends'> {
  generator: GeneratorId;
  shape: Shape;
  /** Height over width. */
  aspect: number;
}

export interface Graded {
  maze: Maze;
  seed: number;
  difficulty: Difficulty;
}

export const TRIES = 8;
const PROBED_SIDES = [6, 24];
const LARGEST_SIDE = 400;

export function measured({ generator, shape, ends }: Omit<Kind, 'aspect'>, size: Size, seed: number): Graded {
  const maze = generate(generator, { ...size, shape, ends, seed });
  return { maze, seed, difficulty: difficultyOf(maze) as Difficulty };
}

/** Returns what gives a few mazes of the right size for a level, from `firstSeed` on, the nearest to it first. */
export function graderOf(kind: Kind): (level: number, firstSeed: number) => Graded[] {
  const tryAt = (side: number, firstSeed: number): Graded[] =>
    Array.from({ length: TRIES }, (_, index) =>
      measured(kind, SHAPES[kind.shape].sizeWith(side, kind.aspect), (firstSeed + index) >>> 0),
    );
  // The level grows with the logarithm of the side, at a rate that each kind of maze has for itself.
  const [low, high] = PROBED_SIDES.map((side) =>
    tryAt(side, 1).reduce((sum, { difficulty }) => sum + difficulty.level / TRIES, 0),
  );
  return (level, firstSeed) => {
    const side = PROBED_SIDES[0] * (PROBED_SIDES[1] / PROBED_SIDES[0]) ** ((level - low) / (high - low));
    const miss = ({ difficulty }: Graded): number => Math.abs(difficulty.level - level);
    return tryAt(Math.min(LARGEST_SIDE, side), firstSeed).sort((one, other) => miss(one) - miss(other));
  };
}
