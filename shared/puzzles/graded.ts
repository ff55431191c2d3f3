// Makes mazes that measure up to a level.

import { type GenerateOptions, generate } from '../generators/generate';
import type { GeneratorId } from '../generators/registry';
import type { Maze, Shape, Size } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { type Difficulty, difficultyOf, GROWTH } from './difficulty';

export const MAX_LEVEL = 10;

export interface Kind extends Pick<GenerateOptions, 'ends' | 'outline'> {
  generator: GeneratorId;
  shape: Shape;
}

export interface Graded {
  maze: Maze;
  seed: number;
  difficulty: Difficulty;
}

export interface Grade {
  level: number;
  /** The levels that will do. */
  least: number;
  most: number;
  /** Height over width. */
  aspect: number;
  /** In cells, as the side of a square. With none, a maze can be as large as its level needs. */
  largestSide?: number;
}

/** So close to a level, a maze is shown as that level. */
export const NEAR = 0.45;
const MOST_TRIES = 60;
/** In cells. With fewer there is no room for a choice, and an outline needs more to be recognised. */
const SMALLEST_SIDE = { plain: 4, outlined: 8 };
const LARGEST_SIDE = 400;
/** However easy, a maze has this many false trails that cannot be ruled out at a glance. */
const FEWEST_DECISIONS = 2;
/** The side of a Puzzle maze of level 1. The work then grows about as the number of cells does. */
const SIDE_OF_LEVEL_1 = 5.5;

export function measured({ generator, ...kind }: Kind, size: Size, seed: number): Graded {
  const maze = generate(generator, { ...size, ...kind, seed });
  return { maze, seed, difficulty: difficultyOf(maze) as Difficulty };
}

export function gradeOf(level: number, aspect: number): Grade {
  return { level, least: level - NEAR, most: level + NEAR, aspect };
}

/** Tries seeds from `firstSeed` on, and after each miss a size that should come nearer. Failing that, gives the nearest. */
export function graded(
  kind: Kind,
  grade: Grade,
  firstSeed: number,
  isNew: (maze: Maze) => boolean = () => true,
): Graded {
  const { level, least, most, aspect, largestSide = LARGEST_SIDE } = grade;
  const smallest = kind.outline ? SMALLEST_SIDE.outlined : SMALLEST_SIDE.plain;
  const sidesPer = (levels: number): number => GROWTH ** (levels / 2);
  let side = SIDE_OF_LEVEL_1 * sidesPer(0.9 * (level - 1));
  let best: { made: Graded; miss: number } | undefined;
  for (let tries = 0, triesAtLimit = 0; tries < MOST_TRIES && triesAtLimit < MOST_TRIES / 6; tries++) {
    side = Math.min(largestSide, Math.max(smallest, side));
    const size = SHAPES[kind.shape].sizeWith(side, kind.outline ? kind.outline.height / kind.outline.width : aspect);
    const made = measured(kind, size, (firstSeed + tries) >>> 0);
    const { level: found, decisions } = made.difficulty;
    const miss =
      Math.max(0, least - found, found - most) +
      Math.max(0, FEWEST_DECISIONS - decisions) +
      (isNew(made.maze) ? 0 : MAX_LEVEL);
    if (!best || miss < best.miss) best = { made, miss };
    if (miss === 0) break;
    if (side === largestSide) triesAtLimit++;
    // Part of each miss is chance.
    side *= sidesPer(0.6 * (level - found));
  }
  return (best as NonNullable<typeof best>).made;
}

/** The seeds that `graded` may use for one maze. */
export const SEEDS_A_MAZE = MOST_TRIES;
