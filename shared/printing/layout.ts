import { type Box, type Item, stroke, text } from '../drawing/drawing';
import type { WallStyle } from '../drawing/walls';
import { generate } from '../generators/generate';
import { geometryOf } from '../maze/geometry';
import { goalRuleOf } from '../maze/goals';
import { describeSize } from '../maze/shapes';
import { plural } from '../maze/words';
import { nameOfLevel, shownLevel } from '../puzzles/difficulty';
import type { Puzzle } from '../puzzles/puzzles';
import { solve } from '../solvers/solve';
import { BLACK, fitted, GREY, type Pages, sizeOfBox } from './page';
import { INCH, MILLIMETRE, type Paper } from './paper';
import { placeIn, puzzleItems } from './puzzle-drawing';

export const PER_PAGE = [1, 2, 4, 6, 9, 12] as const;

export interface Layout {
  title: string;
  paper: Paper;
  style: WallStyle;
  /** Of a thin wall, in points. */
  lineWeight: number;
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
  /** The generator's name, for the foot of the page where seeds are shown. */
  madeBy: string | null;
}

/** The narrowest cells that a pencil can follow, and that an eye can. */
const SMALLEST_CELL = { puzzle: 2 * MILLIMETRE, key: 1.2 * MILLIMETRE };
const MARGIN = 0.55 * INCH;
const [HEAD, FOOT, CAPTION, GAP] = [30, 20, 20, 16];

/** A thicker book swallows more of its inner margin. */
function gutterFor(pageCount: number): number {
  return (0.2 + 0.125 * [150, 300, 500, 700].filter((most) => pageCount > most).length) * INCH;
}

function roomOn(page: number, { paper, isBound }: Layout, pageCount: number): Box {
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
function slotsIn(room: Box, count: number, aspect: number, { hasCaptions, hasSeeds }: Layout): Box[] {
  const { width, height } = sizeOfBox(room);
  const caption = hasCaptions || hasSeeds ? CAPTION : 0;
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

/** The height over the width that fills a slot. */
export function aspectFor(layout: Layout): number {
  const [slot] = slotsIn(roomOn(1, layout, 1), layout.perPage, 1, layout);
  const { width, height } = sizeOfBox(slot);
  return Math.min(1.5, Math.max(0.6, Math.round((20 * (height - 56)) / width) / 20));
}

/** `note` says if fewer mazes were put on a page than asked, to keep them legible. Throws if even one would not be. */
export function layOut(puzzles: Puzzle[], layout: Layout): Pages & { note: string | null } {
  const { title, paper, isBound, hasTitlePage } = layout;
  const last = geometryOf(puzzles[puzzles.length - 1].maze);
  const aspect = last.height / last.width;
  function legible(asked: number, smallest: number): number {
    const fits = (count: number): boolean => {
      const [slot] = slotsIn(roomOn(1, layout, 2 * puzzles.length), count, aspect, layout);
      return puzzles.every(({ maze }) => 2 * placeIn(maze, slot).scale >= smallest);
    };
    const count = PER_PAGE.findLast((each) => each <= asked && fits(each));
    if (!count)
      throw new RangeError(
        'Even one to a page, the corridors would be under 2 mm wide. Choose a smaller maze or larger paper.',
      );
    return count;
  }
  const perPage = legible(layout.perPage, SMALLEST_CELL.puzzle);
  const keysPerPage = layout.keysPerPage && legible(layout.keysPerPage, SMALLEST_CELL.key);
  const groupsOf = (size: number, isKey: boolean): { first: number; size: number; isKey: boolean }[] =>
    Array.from({ length: size && Math.ceil(puzzles.length / size) }, (_, page) => ({
      first: page * size,
      size,
      isKey,
    }));
  const groups = [...groupsOf(perPage, false), ...groupsOf(keysPerPage, true)];
  // In a bound book the back of the title page is blank, so that the first maze is on the right.
  const front = hasTitlePage ? (isBound ? 2 : 1) : 0;
  const pageCount = front + groups.length;
  const task = `Find the way from S to ${{ any: 'any E', all: 'every E', one: 'E' }[goalRuleOf(puzzles[0].maze) ?? 'one']}`;

  const pages = groups.map(({ first, size, isKey }, index) => (): Item[] => {
    const room = roomOn(front + index + 1, layout, pageCount);
    const slots = slotsIn(room, size, aspect, layout);
    const mazes = puzzles
      .slice(first, first + size)
      .flatMap((puzzle, place) => [
        ...captionOf(puzzle, first + place + 1, slots[place], isKey, layout),
        ...puzzleItems(
          puzzle.maze,
          isKey ? puzzle.path : null,
          slots[place],
          layout.style,
          layout.lineWeight * (isKey && size > perPage ? 0.6 : 1),
        ),
      ]);
    return [...headOf(room, isKey, layout), ...mazes, ...footOf(room, front + index + 1, pageCount, layout, task)];
  });
  const frontPages = [(): Item[] => titlePage(puzzles, roomOn(1, layout, pageCount), layout), (): Item[] => []].slice(
    0,
    front,
  );
  const changes = [
    perPage < layout.perPage && plural(perPage, 'maze'),
    keysPerPage < layout.keysPerPage && plural(keysPerPage, 'key'),
  ].filter(Boolean);
  return {
    title,
    paper,
    pages: [...frontPages, ...pages],
    note:
      [
        changes.length > 0 && `To keep them legible, a page has ${changes.join(' or ')}.`,
        puzzles.some(({ path }) => !path) && 'This maze has no path, so nobody can solve it.',
      ]
        .filter(Boolean)
        .join(' ') || null,
  };
}

function headOf({ left, top, right }: Box, isKey: boolean, { title, hasNameLine, hasTitlePage }: Layout): Item[] {
  const y = top + 8;
  if (hasTitlePage && !hasNameLine)
    return isKey ? [text(BLACK, 15, { x: (left + right) / 2, y }, 'Answers', { isBold: true })] : [];
  const aside = Math.min(190, 0.42 * (right - left));
  const heading = fitted(
    title,
    title.length > 40 ? 11 : 18,
    right - left - aside - GAP,
    title.length > 40 ? 2 : 1,
    { x: left, y },
    { align: 'left', isBold: true },
  );
  if (isKey) return [...heading, text(BLACK, 11, { x: right, y }, 'Answer key', { align: 'right', isBold: true })];
  if (!hasNameLine) return heading;
  return [
    ...heading,
    text(BLACK, 10, { x: right - aside, y }, 'Name', { align: 'left' }),
    stroke(BLACK, 0.6, [[right - aside + 32, y + 4, right, y + 4]]),
  ];
}

function footOf({ left, right, bottom }: Box, page: number, pageCount: number, layout: Layout, task: string): Item[] {
  const { isBound, hasPageNumbers, hasNameLine, hasSeeds, madeBy } = layout;
  const y = bottom - 4;
  const isNumberLeft = isBound && page % 2 === 0;
  const words = [hasNameLine && task, hasSeeds && madeBy && `${madeBy} generator`].filter(Boolean).join(' · ');
  const at = (isLeft: boolean, words: string): Item =>
    text(GREY, 8.5, { x: isLeft ? left : right, y }, words, { align: isLeft ? 'left' : 'right' });
  return [
    ...(words ? [at(!isNumberLeft, words)] : []),
    ...(hasPageNumbers ? [at(isNumberLeft, isBound ? String(page) : `Page ${page} of ${pageCount}`)] : []),
  ];
}

function captionOf(
  { maze, seed, level }: Puzzle,
  number: number,
  slot: Box,
  isKey: boolean,
  { hasCaptions, hasSeeds }: Layout,
): Item[] {
  const { width } = sizeOfBox(slot);
  const size = Math.max(7, Math.min(15, width / 24));
  const y = slot.top - CAPTION / 2 - 2;
  const grade = hasCaptions && !isKey && level !== null && `${nameOfLevel(level)}, level ${shownLevel(level)}`;
  const detail = [
    (width > 250 || !hasSeeds) && grade,
    hasSeeds && seed !== null && `${describeSize(maze)}, seed ${seed}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const name = hasCaptions
    ? [text(BLACK, size, { x: slot.left, y }, `Maze ${number}`, { align: 'left', isBold: true })]
    : [];
  const details = detail
    ? fitted(detail, 0.7 * size, width - 5.4 * size, 1, { x: slot.right, y }, { align: 'right', colour: GREY })
    : [];
  const rule = stroke(0xbbbbbb, 0.5, [[slot.left, slot.top - 2, slot.right, slot.top - 2]]);
  return name.length + details.length > 0 ? [...name, ...details, rule] : [];
}

function titlePage(puzzles: Puzzle[], room: Box, { title, lineWeight }: Layout): Item[] {
  const { width, height } = sizeOfBox(room);
  const x = (room.left + room.right) / 2;
  const [first, last] = [puzzles[0], puzzles[puzzles.length - 1]].map(({ level }) =>
    nameOfLevel(level ?? 1).toLowerCase(),
  );
  const subtitle = `${plural(puzzles.length, 'maze')}${first === last ? '' : `, from ${first} to ${last}`}`;
  const emblem = generate('wilson', { rows: 9, cols: 9, shape: 'round', ends: 'centre', seed: puzzles[0].seed ?? 1 });
  const slot = {
    left: x - 0.42 * width,
    top: room.top + 0.36 * height,
    right: x + 0.42 * width,
    bottom: room.top + 0.92 * height,
  };
  return [
    ...fitted(title, width / 8, width, title.length > 30 ? 3 : 2, { x, y: room.top + 0.15 * height }, { isBold: true }),
    text(GREY, width / 28, { x, y: room.top + 0.3 * height }, subtitle),
    ...puzzleItems(emblem, solve('queue', emblem).path, slot, 'thin', 1.4 * lineWeight),
  ];
}
