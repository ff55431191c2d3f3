// A worksheet or a book as the user describes it, which the window stores and the command takes as options.

import type { EndPlaces } from '../generators/ends';
import { generatorProblem } from '../generators/generate';
import { GENERATORS, type GeneratorId } from '../generators/registry';
import type { Shape, Size } from '../maze/maze';
import { seedFrom } from '../maze/random';
import { parseSize, SHAPE_IDS, SHAPES } from '../maze/shapes';
import { parseCount } from '../maze/size';
import { MAX_LEVEL, MAX_PUZZLE_SIDE, MAX_PUZZLES, type PuzzleOrder } from '../puzzles/puzzles';
import { aspectFor, type Layout } from './layout';
import { parsePaper } from './paper';

export interface Plan extends Omit<Layout, 'paper' | 'madeBy' | 'keysPerPage'> {
  paper: string;
  /** Null for as many as there are mazes to a page. */
  keysPerPage: number | null;
  generator: GeneratorId;
  shape: Shape | 'mixed';
  ends: EndPlaces;
  count: string;
  /** It climbs between the two levels, and `size` is not used. */
  isGraded: boolean;
  size: string;
  fromLevel: number;
  toLevel: number;
}

export const WORKSHEET: Plan = {
  title: 'Mazes',
  paper: 'A4',
  style: 'thin',
  lineWeight: 2,
  perPage: 2,
  keysPerPage: null,
  isBound: false,
  hasTitlePage: false,
  hasPageNumbers: true,
  hasNameLine: true,
  hasSeeds: true,
  hasCaptions: true,
  generator: 'wilson',
  shape: 'square',
  ends: 'corners',
  count: '4',
  isGraded: false,
  size: '31,31',
  fromLevel: 3,
  toLevel: 9,
};

export const BOOK: Plan = {
  ...WORKSHEET,
  title: 'The Maze Book',
  paper: 'Letter',
  perPage: 1,
  keysPerPage: 6,
  isBound: true,
  hasTitlePage: true,
  hasNameLine: false,
  hasSeeds: false,
  shape: 'mixed',
  ends: 'border',
  count: '60',
  isGraded: true,
};

/** They take turns. A typed size is counted as for the first. */
export function shapesOf({ shape }: Plan): Shape[] {
  return shape === 'mixed' ? SHAPE_IDS : [shape];
}

export function parsePuzzleSize(plan: Plan): { size: Size } | { problem: string } {
  const [shape] = shapesOf(plan);
  const parsed = parseSize(plan.size, shape);
  if ('problem' in parsed) return parsed;
  const { rows, cols } = parsed.size;
  if (Math.max(rows, cols) > MAX_PUZZLE_SIDE) return { problem: `On paper, a side can be ${MAX_PUZZLE_SIDE} at most.` };
  // An even side has a double wall, which looks like a misprint.
  return SHAPES[shape].isGrid ? { size: { rows: rows | 1, cols: cols | 1 } } : parsed;
}

/** Throws, with the cause, on any part of the plan that is wrong. */
export function layoutOf(plan: Plan): Layout {
  const paper = parsePaper(plan.paper);
  if ('problem' in paper) throw new RangeError(paper.problem);
  return {
    ...plan,
    ...paper,
    title: plan.title.normalize().replace(/\s+/g, ' ').trim(),
    keysPerPage: plan.keysPerPage ?? plan.perPage,
    madeBy: GENERATORS[plan.generator].name,
  };
}

export function orderOf(plan: Plan, firstSeed: string): PuzzleOrder {
  const { generator, ends, fromLevel: from, toLevel: to } = plan;
  const shapes = shapesOf(plan);
  const count = parseCount(plan.count, MAX_PUZZLES);
  const grading = plan.isGraded ? { from, to, aspect: aspectFor(layoutOf(plan)) } : parsePuzzleSize(plan);
  if ('problem' in count) throw new RangeError(`How many? ${count.problem}`);
  if ('problem' in grading) throw new RangeError(grading.problem);
  if (![from, to].every((level) => level >= 1 && level <= MAX_LEVEL))
    throw new RangeError(`A level is from 1 to ${MAX_LEVEL}.`);
  const problem = generatorProblem(generator, shapes[shapes.length - 1], false);
  if (problem) throw new RangeError(problem);
  return { generator, shapes, ends, ...count, firstSeed: seedFrom(firstSeed), grading };
}
