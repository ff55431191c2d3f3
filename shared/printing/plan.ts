// A worksheet or a book as the user describes it, which the window stores and the command takes as options.

import { namesIn } from '../formats/class-list';
import type { EndPlaces } from '../generators/ends';
import { END_PLACES } from '../generators/ends';
import { type EndChoices, endChoicesFor, generatorProblem } from '../generators/generate';
import { GENERATORS, type GeneratorId } from '../generators/registry';
import type { Shape, Size } from '../maze/maze';
import { parseCells } from '../maze/parse-size';
import { seedFrom } from '../maze/random';
import { SHAPE_IDS, SHAPES } from '../maze/shapes';
import { parseCount } from '../maze/size';
import type { OutlineId } from '../outlines/built-in-outlines';
import { OUTLINE_IDS } from '../outlines/built-in-outlines';
import { MAX_LEVEL } from '../puzzles/graded';
import { MAX_PUZZLE_SIDE, MAX_PUZZLES, type PuzzleOrder } from '../puzzles/puzzles';
import type { Layout } from './page-plan';
import { roomForMazes } from './page-plan';
import type { Paper } from './paper';
import { parsePaper } from './paper';
import type { Story } from './stories';
import type { StoryId } from './story-lines';
import { STORY_IDS } from './story-lines';

export interface Plan extends Omit<Layout, 'paper' | 'madeBy' | 'keysPerPage' | 'stories' | 'year' | 'topLevel'> {
  paper: string;
  /** Null for as many as there are mazes to a page. */
  keysPerPage: number | null;
  generator: GeneratorId;
  shape: Shape | 'mixed';
  ends: EndPlaces;
  outline: OutlineId | 'none' | 'mixed' | 'words';
  /** One on each line, such as a class list. */
  words: string;
  pictures: StoryId | 'none' | 'mixed' | 'own';
  count: string;
  /** It climbs between the two levels, and the size is not used. */
  isGraded: boolean;
  /** The height and the width in cells, and the size of a round maze. */
  cells: string;
  rings: string;
  fromLevel: number;
  toLevel: number;
}

export const WORKSHEET: Plan = {
  title: 'Mazes',
  author: '',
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
  generator: 'puzzle',
  shape: 'square',
  ends: 'varied',
  outline: 'none',
  words: '',
  pictures: 'none',
  count: '4',
  isGraded: false,
  cells: '15,15',
  rings: '8',
  fromLevel: 3,
  toLevel: 9,
};

export const BOOK: Plan = {
  ...WORKSHEET,
  title: 'The Maze Book',
  paper: 'Letter',
  perPage: 1,
  keysPerPage: 4,
  isBound: true,
  hasTitlePage: true,
  hasNameLine: false,
  hasSeeds: false,
  shape: 'mixed',

  count: '60',
  isGraded: true,
};

/** They take turns. A typed size is counted as for the first. */
export function shapesOf({ shape, outline }: Plan): Shape[] {
  // Letters are clearest in square cells.
  if (outline === 'words') return [shape === 'mixed' || !SHAPES[shape].takesOutline ? 'square' : shape];
  return shape === 'mixed' ? SHAPE_IDS : [shape];
}

/** In points. */
export const LINE_WEIGHTS = { lightest: 0.25, heaviest: 8 };

export function endChoicesOf(plan: Plan): EndChoices {
  return endChoicesFor(plan.generator, shapesOf(plan)[0], plan.outline !== 'none', plan.ends);
}

export function sizeBoxOf(plan: Pick<Plan, 'shape'>): 'cells' | 'rings' {
  return plan.shape === 'mixed' || SHAPES[plan.shape].sizing.hasWidth ? 'cells' : 'rings';
}

/** The plan's own form of a size in which a square maze's walls are counted. It is as it was if it is no size. */
export function sizeInPlan(text: string, shape: Plan['shape']): Partial<Plan> {
  const hasWalls = shape === 'mixed' || SHAPES[shape].isGrid;
  return { [sizeBoxOf({ shape })]: hasWalls ? text.replace(/\d+/g, (side) => String(Number(side) >> 1)) : text };
}

export function parsePuzzleSize(plan: Plan): { size: Size } | { problem: string } {
  const [shape] = shapesOf(plan);
  const parsed = parseCells(plan[sizeBoxOf({ shape })], shape);
  if ('problem' in parsed) return parsed;
  const longest = Math.max(parsed.size.rows, parsed.size.cols);
  const most = SHAPES[shape].isGrid ? MAX_PUZZLE_SIDE : 2 * MAX_PUZZLE_SIDE + 1;
  return Math.floor(longest / SHAPES[shape].nodesPerCell) > most
    ? { problem: `On paper, a side can be ${most} cells at most.` }
    : parsed;
}

export function paperOf(plan: Plan): Paper {
  const parsed = parsePaper(plan.paper);
  if ('problem' in parsed) throw new RangeError(parsed.problem);
  return parsed.paper;
}

/** Throws, with the cause, on any part of the plan that is wrong. `own` is the user's own pictures. */
export function layoutOf(plan: Plan, own?: Story | null): Layout {
  if (plan.pictures === 'own' && !own) throw new RangeError('Choose a picture for the start and one for the end.');
  const stories = { none: [], mixed: STORY_IDS, own: own ? [own] : [] }[plan.pictures as string] ?? [
    plan.pictures as StoryId,
  ];
  const plain = (words: string): string => words.normalize().replace(/\s+/g, ' ').trim();

  return {
    ...plan,
    paper: paperOf(plan),
    title: plain(plan.title),
    author: plain(plan.author),
    year: new Date().getFullYear(),
    stories,
    topLevel:
      plan.isGraded && plan.outline !== 'words' && Number(plan.count) > 1
        ? Math.max(plan.fromLevel, plan.toLevel)
        : null,
    keysPerPage: plan.keysPerPage ?? plan.perPage,
    madeBy: `${GENERATORS[plan.generator].name} generator, ends: ${END_PLACES[endChoicesOf(plan).chosen].toLowerCase()}`,
  };
}

export function orderOf(plan: Plan, firstSeed: string): PuzzleOrder {
  const { generator, ends, fromLevel: from, toLevel: to } = plan;
  const shapes = shapesOf(plan);
  const words = plan.outline === 'words' ? namesIn(plan.words) : [];
  if (plan.outline === 'words' && words.length === 0) throw new RangeError('Type a word or a name on each line.');
  const count = parseCount(String(words.length || plan.count), MAX_PUZZLES);
  const grading = plan.isGraded ? { from, to } : parsePuzzleSize(plan);
  const outlines = { none: [null], words: [null], mixed: OUTLINE_IDS.flatMap((id) => [null, id]) }[
    plan.outline as string
  ] ?? [plan.outline as OutlineId];
  if ('problem' in count) throw new RangeError(`How many? ${count.problem}`);
  if ('problem' in grading) throw new RangeError(grading.problem);
  if (![from, to].every((level) => level >= 1 && level <= MAX_LEVEL))
    throw new RangeError(`A level is from 1 to ${MAX_LEVEL}.`);
  const problem = generatorProblem(generator, shapes[shapes.length - 1], plan.outline !== 'none');
  if (problem) throw new RangeError(problem);
  const room = roomForMazes(layoutOf({ ...plan, pictures: plan.pictures === 'none' ? 'none' : 'mixed' }));
  return { generator, shapes, outlines, words, ends, ...count, firstSeed: seedFrom(firstSeed), grading, room };
}
