// The words round a maze: the head and the foot of its page, and its own caption.

import type { Box, Item } from '../drawing/drawing';
import { stroke, text } from '../drawing/drawing';
import { goalRuleOf } from '../maze/goals';
import { describeInCells } from '../maze/shapes';
import { nameOfLevel, shownLevel } from '../puzzles/difficulty';
import type { Puzzle } from '../puzzles/puzzles';
import { BLACK, fitted, GREY, SMALLEST_TYPE, sizeOfBox, THINNEST_LINE, widthOf } from './page';
import { CAPTION, GAP, type Layout, STORY_LINE } from './page-plan';
import type { Story } from './stories';

export function headOf(
  { left, top, right }: Box,
  isKey: boolean,
  { title, hasNameLine, hasTitlePage }: Layout,
): Item[] {
  const y = top + 8;
  if (hasTitlePage && !hasNameLine)
    return isKey ? [text(BLACK, 15, { x: (left + right) / 2, y }, 'Answers', { isBold: true })] : [];
  const aside = Math.min(190, 0.42 * (right - left));
  const heading = fitted(
    title,
    title.length > 40 ? 11 : 18,
    right - left - aside - GAP,
    title.length > 40 ? 3 : 1,
    { x: left, y },
    { align: 'left', isBold: true },
  );
  if (isKey) return [...heading, text(BLACK, 11, { x: right, y }, 'Answer key', { align: 'right', isBold: true })];
  if (!hasNameLine) return heading;
  return [
    ...heading,
    text(BLACK, 10, { x: right - aside, y }, 'Name', { align: 'left' }),
    stroke(BLACK, THINNEST_LINE, [[right - aside + 32, y + 4, right, y + 4]]),
  ];
}

export function footOf(
  { left, right, bottom }: Box,
  page: number,
  pageCount: number,
  layout: Layout,
  task: string | null,
): Item[] {
  const { isBound, hasPageNumbers, hasNameLine, hasSeeds, madeBy } = layout;
  const isNumberLeft = isBound && page % 2 === 0;
  const words = [hasNameLine && task, hasSeeds && madeBy].filter(Boolean).join(' · ');
  const at = (isLeft: boolean, words: string): Item[] =>
    fitted(
      words,
      8.5,
      right - left - 60,
      2,
      { x: isLeft ? left : right, y: bottom - 4 },
      { align: isLeft ? 'left' : 'right', colour: GREY },
    );
  return [
    ...(words ? at(!isNumberLeft, words) : []),
    ...(hasPageNumbers ? at(isNumberLeft, isBound ? String(page) : `Page ${page} of ${pageCount}`) : []),
  ];
}

/** It stands above the slot, and above the story's line if there is one. */
export function captionOf(
  puzzle: Puzzle,
  number: number,
  slot: Box,
  isKey: boolean,
  story: Story | null,
  { hasCaptions, hasSeeds }: Layout,
): Item[] {
  const { maze, seed, level, outline, word } = puzzle;
  const { width } = sizeOfBox(slot);
  const size = Math.max(SMALLEST_TYPE, Math.min(15, width / 24));
  const bottom = slot.top - (story ? STORY_LINE : 0) - 2;
  const y = bottom - CAPTION / 2;
  const grade =
    level === null ? 'It has no path' : hasCaptions && !isKey && `${nameOfLevel(level)}, level ${shownLevel(level)}`;
  const recipe =
    hasSeeds && seed !== null && [describeInCells(maze), outline, `seed ${seed}`].filter(Boolean).join(', ');
  const goals = { any: 'Reach any goal', all: 'Visit every goal', one: null }[goalRuleOf(maze) ?? 'one'];
  const detail = [goals, (width > 250 || !recipe) && grade, recipe].filter(Boolean).join(' · ');
  const label = word ?? `Maze ${number}`;
  const labelWidth = hasCaptions ? Math.min(0.45 * width, widthOf(label, size)) : 0;
  const name = hasCaptions
    ? fitted(label, size, labelWidth + 1, 1, { x: slot.left, y }, { align: 'left', isBold: true })
    : [];
  const details = detail
    ? fitted(
        detail,
        0.7 * size,
        width - labelWidth - 4,
        width > 250 ? 1 : 2,
        { x: slot.right, y },
        { align: 'right', colour: GREY },
      )
    : [];
  const rule =
    name.length + details.length > 0
      ? [stroke(0xbbbbbb, THINNEST_LINE, [[slot.left, bottom, slot.right, bottom]])]
      : [];
  const line = story
    ? fitted(
        story.line,
        Math.min(19, width / 18),
        width,
        1,
        { x: (slot.left + slot.right) / 2, y: slot.top - STORY_LINE / 2 + 1 },
        {},
      )
    : [];
  return [...name, ...details, ...rule, ...line];
}
