// A book's title page, its copyright page and its cover.

import type { Box, Item } from '../drawing/drawing';
import { closed, fill, rectangle, stroke, text } from '../drawing/drawing';
import { SOFT_COLOURS } from '../drawing/looks';
import { mix } from '../drawing/theme';
import { INCH } from '../drawing/units';
import { generate } from '../generators/generate';
import type { Point } from '../maze/geometry';
import { plural } from '../maze/words';
import { nameOfLevel } from '../puzzles/difficulty';
import type { Puzzle } from '../puzzles/puzzles';
import type { Pages } from './page';
import { BLACK, fitted, GREY, LEADING, SMALLEST_TYPE, sizeOfBox, withPrintableLines, wrapped } from './page';
import type { Layout } from './page-plan';
import type { PuzzleStyle } from './puzzle-drawing';
import { puzzleItems, puzzleStyleOf } from './puzzle-drawing';
import { PICTURE_CREDIT } from './stories';

/** Amazon KDP's figures for white paper: the thickness of a page, the bleed, and the fewest pages whose spine may have words. */
const [PAGE_THICKNESS, BLEED, PAGES_FOR_SPINE_TEXT] = [0.002252 * INCH, 0.125 * INCH, 80];
const WHITE = 0xffffff;
/** The share of a page's height that its title may take. */
const TITLE_ROOM = 0.24;

function subtitleOf(puzzles: Puzzle[]): string {
  const [first, last] = [puzzles[0], puzzles[puzzles.length - 1]].map(({ level }) =>
    nameOfLevel(level ?? 1).toLowerCase(),
  );
  return `${plural(puzzles.length, 'maze')}${first === last ? '' : `, from ${first} to ${last}`}`;
}

/** A round maze in the book's own look, smaller where the book is for children. */
function emblemOf(puzzles: Puzzle[], slot: Box, puzzleStyle: PuzzleStyle): Item[] {
  // A tiny maze's level can be below 0.
  const rings = Math.round(Math.max(2, Math.min(10, 3 + (puzzles.at(-1)?.level ?? 1))));
  const emblem = generate('puzzle', {
    rows: rings,
    cols: rings,
    shape: 'round',
    ends: puzzleStyle.story ? 'varied' : 'centre',
    seed: puzzles[0].seed ?? 1,
  });
  return puzzleItems(emblem, null, slot, { ...puzzleStyle, weight: 1.4 * puzzleStyle.weight });
}

/** The share of a box from one height to another, less a share at each side. */
function band({ left, top, right, bottom }: Box, from: number, to: number, side: number): Box {
  const [width, height] = [right - left, bottom - top];
  return {
    left: left + side * width,
    top: top + from * height,
    right: right - side * width,
    bottom: top + to * height,
  };
}

function titleItems(puzzles: Puzzle[], room: Box, { title, author }: Layout, colours: number[]): Item[] {
  const { width, height } = sizeOfBox(room);
  const at = (share: number): Point => ({ x: (room.left + room.right) / 2, y: room.top + share * height });
  // On square or wide paper it is the height that holds the type down.
  const side = Math.min(width, height / 1.3);
  const settings = [1, 2, 3].map((lines) =>
    fitted(title, Math.min(width / 8, (TITLE_ROOM * height) / (LEADING * lines)), width, lines, at(TITLE_ROOM / 2), {
      isBold: true,
      colour: colours[0],
    }),
  );
  return [
    ...settings.reduce((best, each) => (each[0].size >= best[0].size ? each : best)),
    ...fitted(subtitleOf(puzzles), side / 28, width, 1, at(0.27), { colour: colours[1] }),
    ...(author ? fitted(author, side / 22, width, 1, at(0.97), { colour: colours[0] }) : []),
  ];
}

export function titlePage(puzzles: Puzzle[], room: Box, layout: Layout, puzzleStyle: PuzzleStyle): Item[] {
  return [
    ...titleItems(puzzles, room, layout, [BLACK, GREY]),
    ...emblemOf(puzzles, band(room, 0.33, 0.91, 0.06), puzzleStyle),
  ];
}

export function copyrightPage({ left, right, bottom }: Box, { title, author, year, stories }: Layout): Item[] {
  const hasCredit = stories.some((story) => typeof story === 'string');
  const lines = [
    author && title,
    author && `Copyright © ${year} ${author}. All rights reserved.`,
    hasCredit && PICTURE_CREDIT,
  ].flatMap((words) => (words ? wrapped(words, 9, right - left) : []));
  return lines.map((line, index) =>
    text(BLACK, 9, { x: left, y: bottom - 14 * (lines.length - index) }, line, { align: 'left' }),
  );
}

/** The back, the spine and the front as one sheet, with a bleed all round. The back's lower part is left for a barcode. */
export function coverOf(puzzles: Puzzle[], layout: Layout, pageCount: number): Pages {
  const { title, author } = layout;
  const { width, height } = layout.paper;
  const leaves = 2 * Math.ceil(pageCount / 2);
  const spine = leaves * PAGE_THICKNESS;
  const paper = { width: 2 * (BLEED + width) + spine, height: height + 2 * BLEED };
  const sideFrom = (left: number): Box =>
    band({ left, top: BLEED, right: left + width, bottom: BLEED + height }, 0.06, 0.94, 0.09);
  const [back, front] = [sideFrom(BLEED), sideFrom(BLEED + width + spine)];
  const colour = SOFT_COLOURS[(puzzles[0].seed ?? 0) % SOFT_COLOURS.length];
  const puzzleStyle = { ...puzzleStyleOf(layout, 0), colour };
  const card = (box: Box): Item[] => [stroke(WHITE, 24, [closed(rectangle(box))]), fill(WHITE, [rectangle(box)])];

  function draw(): Item[] {
    const [picture, sample] = [band(front, 0.34, 0.9, 0.05), band(back, 0.16, 0.72, 0.12)];
    const spineWords = fitted(
      [title, author].filter(Boolean).join('  ·  '),
      Math.min(16, 0.9 * (spine - 9)),
      0.8 * height,
      1,
      { x: paper.width / 2, y: paper.height / 2 },
      { isBold: true, colour: WHITE, isDownward: true },
    );
    const about = layout.keysPerPage > 0 ? `${subtitleOf(puzzles)}, with all the answers` : subtitleOf(puzzles);
    return withPrintableLines([
      fill(mix(colour, BLACK, 0.25), [rectangle({ left: 0, top: 0, right: paper.width, bottom: paper.height })]),
      ...titleItems(puzzles, front, layout, [WHITE, WHITE]),
      ...card(picture),
      ...emblemOf(puzzles, picture, puzzleStyle),
      ...fitted(
        about,
        17,
        sizeOfBox(back).width,
        2,
        { x: (back.left + back.right) / 2, y: back.top + 0.07 * height },
        { colour: WHITE },
      ),
      ...card(sample),
      ...puzzleItems(
        (puzzles.slice(puzzles.length >> 1).find(({ traced }) => !traced) ?? puzzles[0]).maze,
        null,
        sample,
        { ...puzzleStyle, story: null },
      ),
      // The words need a sixteenth of an inch on each side, which the thinnest spine that may have them cannot spare.
      ...(leaves >= PAGES_FOR_SPINE_TEXT && 0.9 * (spine - 9) >= SMALLEST_TYPE ? spineWords : []),
    ]);
  }
  return { title, paper, pages: [draw] };
}
