import crc32 from 'crc-32';
import type { Box, Item } from '../drawing/drawing';
import { mendsOver } from '../drawing/mends';
import type { PictureReading } from '../formats/picture-reading';
import type { EndPlaces } from '../generators/ends';
import type { GeneratorId } from '../generators/registry';
import type { Line } from '../maze/geometry';
import type { Maze, Shape, Size } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { builtInOutline, type OutlineId } from '../outlines/built-in-outlines';
import type { Outline } from '../outlines/outline';
import { lineOf } from '../pictures/answer';
import type { OnProgress } from '../recording/board';
import { solve } from '../solvers/solve';
import { difficultyOf } from './difficulty';
import { type Graded, graded, type Kind, measured, NEAR, SEEDS_A_MAZE } from './graded';

export const MAX_PUZZLES = 500;
/** In cells. Past this, the corridors of a full-page maze are too narrow for a pencil. */
export const MAX_PUZZLE_SIDE = 75;

export interface PuzzleOrder {
  generator: GeneratorId;
  /** They take turns, and so do the outlines, among the shapes that take one. */
  shapes: Shape[];
  outlines: (OutlineId | null)[];
  /** With any, each maze spells one of these. */
  words: string[];
  ends: EndPlaces;
  count: number;
  /** The seeds count up from here. */
  firstSeed: number;
  /** One size for all, counted as for a square maze if shapes are mixed. Or levels to climb. */
  grading: { size: Size } | { from: number; to: number };
  /** Of the room on the page: its height over its width, and how many cells that a pencil can follow fit along each side. */
  room: { aspect: number; shorter: number; longer: number };
}

export interface Puzzle {
  maze: Maze;
  /** Null for a maze that was not generated for the book. */
  seed: number | null;
  /** Both null if there is no path. */
  level: number | null;
  path: Int32Array | null;
  outline?: OutlineId | null;
  word?: string;
  /** Its maze is a plain one, or has so few cells to a letter that the word is hard to make out. */
  wordIs?: 'unspelt' | 'rough';
  /** For a maze that was traced from a picture: how many squares wide its corridors are, its route, and how it looked. */
  traced?: { corridor: number; route: Line | null; items: Item[]; box: Box };
}

/** It needs a font, which only printing loads. Null for a word that it cannot spell. */
export type Speller = (word: string) => Outline | null;

/** After this many repeats in a row, there are taken to be no more mazes of the size. */
const MOST_REPEATS = 300;
/** In cells: the heights at which letters are still letters, can be read, are clear, and gain nothing more. */
const WORD_ROWS = { least: 8, legible: 12, clear: 15, most: 24 };
/** Swapped mazes take their seeds this far beyond the book's own. */
const SEEDS_OF_A_BOOK = 2 * MAX_PUZZLES * SEEDS_A_MAZE;

/** A maze that was traced from a picture is printed as that picture, with the squares that the user has mended. */
export function puzzleOf(
  maze: Maze,
  picture?: Pick<PictureReading, 'kind' | 'corridor' | 'backdrop' | 'isInverted'>,
  mended: number[] = [],
): Puzzle {
  const { path } = solve('astar', maze);
  const levelWith = (corridor?: number): number | null => difficultyOf(maze, corridor)?.level ?? null;
  if (picture?.kind !== 'free-form' || !picture.backdrop) return { maze, seed: null, level: levelWith(), path };
  const { corridor, backdrop, isInverted } = picture;
  const items: Item[] = [
    { kind: 'image', pixels: backdrop.image, box: backdrop.box },
    ...mendsOver(maze, mended, isInverted),
  ];
  const traced = { corridor, route: path && lineOf(maze, path, corridor), items, box: backdrop.box };
  return { maze, seed: null, level: levelWith(corridor), path, traced };
}

/** Tells one maze from any other. It is stored with a book's swaps. */
export const keyOf = (maze: Maze): string => [maze.shape, maze.rows, maze.cols, crc32.buf(maze.squares)].join();

/** The same for all orders that give the same mazes. The page's room matters only where it decides their sizes. */
export function keyOfOrder(order: PuzzleOrder): string {
  return JSON.stringify('size' in order.grading && order.words.length === 0 ? { ...order, room: null } : order);
}

/** What the maze at one place in the book is to be. */
interface Slot extends Pick<Puzzle, 'outline' | 'word'> {
  shape: Shape;
  level: number;
}

/** How many cells high a word is to be. The cells are as wide as its letters allow. */
function rowsFor(word: Outline, room: PuzzleOrder['room']): number {
  const { width, height } = word.spaced ?? word;
  const fitting = Math.min(room.shorter, (0.9 * room.longer * height) / width);
  return Math.floor(Math.min(WORD_ROWS.most, Math.max(Math.min(fitting, WORD_ROWS.clear), 0.6 * fitting)));
}

function makeOne(
  order: PuzzleOrder,
  { shape, level, outline, word }: Slot,
  firstSeed: number,
  seen: Set<string>,
  spell: Speller,
): Puzzle {
  const { generator, ends, grading, shapes, room } = order;
  const spelt = word ? spell(word) : null;
  const rows = spelt ? rowsFor(spelt, room) : 0;
  const letters = rows >= WORD_ROWS.least ? spelt : null;
  const wordIs = !word || rows >= WORD_ROWS.legible ? undefined : letters ? 'rough' : 'unspelt';
  const kind: Kind = { generator, shape, ends, outline: letters ?? (outline && builtInOutline(outline)) };
  const isNew = (maze: Maze): boolean => !seen.has(keyOf(maze));
  const puzzleFrom = ({ maze, seed, difficulty }: Graded): Puzzle => {
    seen.add(keyOf(maze));
    return { maze, seed, level: difficulty.level, path: solve('queue', maze).path, outline, word, wordIs };
  };
  if ('from' in grading && !letters) {
    const [lowest, highest] = [Math.min(grading.from, grading.to), Math.max(grading.from, grading.to)];
    const [least, most] = [Math.max(lowest - NEAR, level - NEAR), Math.min(highest + NEAR, level + NEAR)];
    // A round maze or an outline does not fill its page.
    const fills =
      kind.outline || !SHAPES[shape].sizing.hasWidth
        ? 0.78 * room.shorter
        : 0.85 * Math.sqrt(room.shorter * room.longer);
    return puzzleFrom(
      graded(
        kind,
        { level, least, most, aspect: room.aspect, largestSide: Math.min(MAX_PUZZLE_SIDE, fills) },
        firstSeed,
        isNew,
      ),
    );
  }

  const cells = 'size' in grading ? { rows: grading.size.rows >> 1, cols: grading.size.cols >> 1 } : null;
  const plain =
    'size' in grading && shapes.length === 1 ? grading.size : SHAPES[shape].sizeBeside(cells ?? { rows: 1, cols: 1 });
  const size = letters ? SHAPES[shape].sizeBeside({ rows, cols: rows }) : plain;
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const made = measured(kind, size, (firstSeed + repeats) >>> 0);
    if (isNew(made.maze)) return puzzleFrom(made);
  }
  throw new RangeError(
    `There are only about ${seen.size} different mazes of that size. Ask for fewer, or for larger ones.`,
  );
}

export function makePuzzles(order: PuzzleOrder, spell: Speller, onProgress?: OnProgress): Puzzle[] {
  const { shapes, outlines, words, count, grading } = order;
  const seen = new Set<string>();
  let [seed, outlined] = [order.firstSeed, 0];
  const puzzles = Array.from({ length: count }, (_, index) => {
    onProgress?.(index / count);
    const shape = shapes[index % shapes.length];
    const level = 'from' in grading ? grading.from + ((grading.to - grading.from) * index) / (count - 1 || 1) : 0;
    const outline = SHAPES[shape].takesOutline && words.length === 0 ? outlines[outlined++ % outlines.length] : null;
    const puzzle = makeOne(order, { shape, level, outline, word: words[index] }, seed, seen, spell);
    seed = 'size' in grading ? (puzzle.seed ?? 0) + 1 : seed + SEEDS_A_MAZE;
    return puzzle;
  });
  if ('size' in grading || words.length > 0) return puzzles;
  // A rough order keeps the shapes taking turns, and the levels that are printed never go back.
  const shown = ({ level }: Puzzle): number => Math.round(level ?? 0) * (grading.to < grading.from ? -1 : 1);
  return puzzles.sort((one, other) => shown(one) - shown(other));
}

/** With another maze of the same kind and level in one's place. `turn` counts the book's swaps. */
export function swapped(order: PuzzleOrder, puzzles: Puzzle[], index: number, turn: number, spell: Speller): Puzzle[] {
  const { maze, level, outline, word } = puzzles[index];
  const seen = new Set(puzzles.map((puzzle) => keyOf(puzzle.maze)));
  const seed = order.firstSeed + SEEDS_OF_A_BOOK + turn * MOST_REPEATS;
  return puzzles.with(
    index,
    makeOne(order, { shape: maze.shape, level: Math.max(1, Math.round(level ?? 1)), outline, word }, seed, seen, spell),
  );
}

/** In a book that climbs, each maze that is added goes among those of its level. Otherwise they come last. */
export function withAdded(puzzles: Puzzle[], added: Puzzle[], { grading, words }: PuzzleOrder): Puzzle[] {
  const all = [...puzzles];
  for (const puzzle of added) {
    const sign = 'size' in grading || words.length > 0 ? 0 : Math.sign(grading.to - grading.from);
    const after = all.findIndex(({ level }) => sign * (Math.round(level ?? 0) - Math.round(puzzle.level ?? 0)) > 0);
    all.splice(after < 0 ? all.length : after, 0, puzzle);
  }
  return all;
}
