import type { Box, Item } from '../drawing/drawing';
import { WIDE } from '../generators/ends';
import { geometryOf } from '../maze/geometry';
import { goalRuleOf } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { plural } from '../maze/words';
import { shownLevel } from '../puzzles/difficulty';
import type { Puzzle } from '../puzzles/puzzles';
import { captionOf, footOf, headOf } from './captions';
import { copyrightPage, titlePage } from './front-matter';
import type { Pages } from './page';
import { withPrintableLines } from './page';
import type { Layout } from './page-plan';
import { PER_PAGE, roomOn, SMALLEST_CELL, slotsIn } from './page-plan';
import { placeIn, puzzleItems, puzzleStyleOf, tracedItems } from './puzzle-drawing';

export interface Book extends Pages {
  /** It says if fewer mazes were put on a page than asked, or if a printer would turn the book down. */
  note: string | null;
  /** For each page, where its mazes are and which they are. A key has none. */
  mazesOn: { index: number; slot: Box }[][];
}

/** Amazon KDP binds no fewer. */
const FEWEST_BOUND_PAGES = 24;

function isWide(maze: Maze): boolean {
  const { width, height } = geometryOf(maze);
  return width > WIDE * height;
}

/** Throws if a maze would not be legible even one to a page. */
export function layOut(puzzles: Puzzle[], layout: Layout): Book {
  const { title, paper, isBound, hasTitlePage, author } = layout;
  const last = geometryOf(puzzles[puzzles.length - 1].maze);
  const aspect = last.height / last.width;
  const hasStory = (isKey: boolean): boolean => !isKey && layout.stories.length > 0;
  const slotFor = (count: number, isKey: boolean): Box =>
    slotsIn(roomOn(1, layout, 2 * puzzles.length), count, aspect, layout, hasStory(isKey))[0];
  function legible(asked: number, isKey: boolean, turns: (boolean | undefined)[]): number {
    const fits = (count: number): boolean => {
      const slot = slotFor(count, isKey);
      return puzzles.every(
        ({ maze, traced }, index) =>
          (traced?.corridor ?? 2) * placeIn(maze, slot, hasStory(isKey), turns[index]).scale >=
          SMALLEST_CELL[isKey ? 'key' : 'puzzle'],
      );
    };
    const count = PER_PAGE.findLast((each) => each <= asked && fits(each));
    if (!count)
      throw new RangeError(
        'Even one to a page, the corridors would be under 2 mm wide. Choose a smaller maze or larger paper.',
      );
    return count;
  }
  // A figure, such as a heart, stays upright.
  const figures = puzzles.map(({ outline }) => (outline ? false : undefined));
  const perPage = legible(layout.perPage, false, figures);
  const puzzleSlot = slotFor(perPage, false);
  const turns = puzzles.map(({ maze }, index) => placeIn(maze, puzzleSlot, hasStory(false), figures[index]).isTurned);
  // A key lies as its puzzle does, or it would seem to be another's. Only a wide maze shows by its shape how it lies.
  const keyTurns = puzzles.map(({ maze }, index) => (isWide(maze) ? undefined : turns[index]));
  const keysPerPage = layout.keysPerPage && legible(layout.keysPerPage, true, keyTurns);

  const groupsOf = (size: number, isKey: boolean): { first: number; size: number; isKey: boolean }[] =>
    Array.from({ length: size && Math.ceil(puzzles.length / size) }, (_, page) => ({
      first: page * size,
      size,
      isKey,
    }));
  const groups = [...groupsOf(perPage, false), ...groupsOf(keysPerPage, true)];
  // In a bound book the title page has a back, so that the first maze is on the right.
  const front = hasTitlePage ? (isBound || author ? 2 : 1) : 0;
  const pageCount = front + groups.length;
  /** Null where the mazes differ in it, as each one's caption then tells. */
  function taskOf(some: Puzzle[]): string | null {
    const [rule, other] = new Set(some.map(({ maze }) => goalRuleOf(maze) ?? 'one'));
    return hasStory(false) || other
      ? null
      : `Find the way from S to ${{ any: 'any E', all: 'every E', one: 'E' }[rule]}`;
  }

  const mazePages = groups.map(({ first, size, isKey }, page) => {
    const number = front + page + 1;
    const room = roomOn(number, layout, pageCount);
    const mazes = slotsIn(room, size, aspect, layout, hasStory(isKey))
      .map((slot, place) => ({ index: first + place, slot }))
      .filter(({ index }) => index < puzzles.length);
    function itemsOf({ index, slot }: (typeof mazes)[number]): Item[] {
      const puzzle = puzzles[index];
      const own = { ...puzzleStyleOf(layout, index), isTurned: (isKey ? keyTurns : turns)[index] };
      const puzzleStyle = isKey ? { ...own, story: null, weight: own.weight * (size > perPage ? 0.4 : 0.7) } : own;
      return [
        ...captionOf(puzzle, index + 1, slot, isKey, puzzleStyle.story, layout),
        ...(puzzle.traced
          ? tracedItems(puzzle.maze, puzzle.traced, isKey, slot, puzzleStyle)
          : puzzleItems(puzzle.maze, isKey ? puzzle.path : null, slot, puzzleStyle)),
      ];
    }
    const shown = puzzles.slice(first, first + size);
    const madeBy = shown.some(({ seed }) => seed !== null) ? layout.madeBy : null;
    const draw = (): Item[] => [
      ...headOf(room, isKey, layout),
      ...mazes.flatMap(itemsOf),
      ...footOf(room, number, pageCount, { ...layout, madeBy }, taskOf(shown)),
    ];
    return { draw, mazes: isKey ? [] : mazes };
  });
  const frontPages = [
    (): Item[] => titlePage(puzzles, roomOn(1, layout, pageCount), layout, puzzleStyleOf(layout, 0)),
    (): Item[] => copyrightPage(roomOn(2, layout, pageCount), layout),
  ];
  const pages = [...frontPages.slice(0, front).map((draw) => ({ draw, mazes: [] })), ...mazePages];

  const changes = [
    perPage < layout.perPage && plural(perPage, 'maze'),
    keysPerPage < layout.keysPerPage && plural(keysPerPage, 'key'),
  ].filter(Boolean);
  const unsolvable = puzzles.findIndex(({ path }) => !path);
  const reached = Math.max(...puzzles.map(({ level }) => shownLevel(level ?? 1)));
  const namesThatAre = (kind: Puzzle['wordIs']): string =>
    new Intl.ListFormat('en-GB').format(puzzles.flatMap(({ word, wordIs }) => (wordIs === kind ? `“${word}”` : [])));
  const [unspelt, rough] = [namesThatAre('unspelt'), namesThatAre('rough')];
  const notes = [
    unspelt &&
      `A plain maze is made for ${unspelt}. To be spelt, a name must fit the page, in Latin, Greek or Cyrillic letters.`,
    rough && `At this length it is hard to read ${rough}. Shorten it, or choose larger paper.`,
    reached < (layout.topLevel ?? 0) && `The hardest such maze that fits this paper is level ${reached}.`,
    changes.length > 0 && `To keep them legible, a page has ${changes.join(' or ')}.`,
    unsolvable >= 0 &&
      `${puzzles.length > 1 ? `Maze ${unsolvable + 1}` : 'This maze'} has no path, so nobody can solve it.`,
    isBound &&
      hasTitlePage &&
      pageCount < FEWEST_BOUND_PAGES &&
      `It has ${plural(pageCount, 'page')}, and Amazon KDP needs ${FEWEST_BOUND_PAGES}.`,
  ];
  return {
    title,
    paper,
    pages: pages.map(
      ({ draw }) =>
        () =>
          withPrintableLines(draw()),
    ),
    mazesOn: pages.map(({ mazes }) => mazes),
    note: notes.filter(Boolean).join(' ') || null,
  };
}
