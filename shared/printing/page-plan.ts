// Where things go on a page.

import type { Box } from '../drawing/drawing';
import { INCH, MILLIMETRE } from '../drawing/units';
import type { WallStyle } from '../drawing/walls';
import { sizeOfBox } from './page';
import type { Paper } from './paper';
import type { Story } from './stories';
import type { StoryId } from './story-lines';

export const PER_PAGE = [1, 2, 4, 6, 9, 12] as const;

export interface Layout {
  title: string;
  /** With one, the back of the title page has the copyright. */
  author: string;
  year: number;
  paper: Paper;
  style: WallStyle;
  /** Of a thin wall, in points. */
  lineWeight: number;
  /** They take turns at the ends. With none, those have S and E. */
  stories: (StoryId | Story)[];
  /** The level that it was asked to climb to, if any. */
  topLevel: number | null;
  perPage: number;
  /** 0 leaves the keys out. */
  keysPerPage: number;
  /** Left and right pages mirror each other, with room for the binding. */
  isBound: boolean;
  hasTitlePage: boolean;
  hasPageNumbers: boolean;
  hasNameLine: boolean;
  hasSeeds: boolean;
  hasCaptions: boolean;
  /** What a seed needs beside it to give its maze again, for the foot of the page. */
  madeBy: string | null;
}

/** The narrowest cells that a pencil can follow, and that an eye can. */
export const SMALLEST_CELL = { puzzle: 2 * MILLIMETRE, key: 1.2 * MILLIMETRE };
const MARGIN = 0.55 * INCH;
/** In points. */
const [HEAD, FOOT] = [30, 20];
export const CAPTION = 24;
export const STORY_LINE = 26;
export const GAP = 16;

/** A thicker book swallows more of its inner margin. */
function gutterFor(pageCount: number): number {
  return (0.2 + 0.125 * [150, 300, 500, 700].filter((most) => pageCount > most).length) * INCH;
}

export function roomOn(page: number, { paper, isBound }: Layout, pageCount: number): Box {
  const gutter = isBound ? gutterFor(pageCount) : 0;
  const isRight = page % 2 === 1;
  return {
    left: MARGIN + (isRight ? gutter : 0),
    top: MARGIN,
    right: paper.width - MARGIN - (isRight ? 0 : gutter),
    bottom: paper.height - MARGIN,
  };
}

/** The slots for mazes, each below its caption, in the number of columns that lets a maze be largest. */
export function slotsIn(room: Box, count: number, aspect: number, layout: Layout, hasStory: boolean): Box[] {
  const { width, height } = sizeOfBox(room);
  const caption = (layout.hasCaptions || layout.hasSeeds ? CAPTION : 0) + (hasStory ? STORY_LINE : 0);
  const cellWith = (columns: number): Paper => ({
    width: (width + GAP) / columns - GAP,
    height: (height - HEAD - FOOT + GAP) / Math.ceil(count / columns) - GAP,
  });
  const sideWith = (columns: number): number =>
    Math.min(cellWith(columns).width, (cellWith(columns).height - caption) / aspect);
  const columns = [1, 2, 3, 4].reduce((best, each) => (each <= count && sideWith(each) > sideWith(best) ? each : best));
  const cell = cellWith(columns);
  return Array.from({ length: count }, (_, index) => {
    const [left, top] = [
      room.left + (index % columns) * (cell.width + GAP),
      room.top + HEAD + Math.floor(index / columns) * (cell.height + GAP),
    ];
    return { left, top: top + caption, right: left + cell.width, bottom: top + cell.height };
  });
}

/** In points: what the signs at the two ends take from a slot's side. */
const ROOM_FOR_SIGNS = { letters: 56, pictures: 150 };

/** The shape of a slot, and how many cells fit along the sides of a whole page. */
export function roomForMazes(layout: Layout): { aspect: number; shorter: number; longer: number } {
  const hasStory = layout.stories.length > 0;
  const sizeWith = (count: number): Paper => sizeOfBox(slotsIn(roomOn(1, layout, 1), count, 1, layout, hasStory)[0]);
  const [slot, page] = [sizeWith(layout.perPage), sizeWith(1)];
  const signs = hasStory ? ROOM_FOR_SIGNS.pictures : ROOM_FOR_SIGNS.letters;
  const [shorter, longer] = [Math.min(page.width, page.height), Math.max(page.width, page.height)].map((side) =>
    Math.floor(Math.max(side / 2, side - signs) / SMALLEST_CELL.puzzle),
  );
  return {
    aspect: Math.min(1.5, Math.max(0.6, Math.round((20 * (slot.height - ROOM_FOR_SIGNS.letters)) / slot.width) / 20)),
    shorter,
    longer,
  };
}
