import { type Box, type Item, type Text, text } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import type { Paper } from './paper';

/** Pages are drawn only when asked for, as a book has hundreds. All is in points. */
export interface Pages {
  title: string;
  paper: Paper;
  pages: (() => Item[])[];
}

/** In points. Amazon KDP prints nothing finer. */
export const THINNEST_LINE = 0.75;
export const SMALLEST_TYPE = 7;
/** From one line to the next, as a share of the type's size. */
export const LEADING = 1.2;

export function withPrintableLines(items: Item[]): Item[] {
  return items.map((item) =>
    item.kind === 'stroke' && item.width < THINNEST_LINE ? { ...item, width: THINNEST_LINE } : item,
  );
}

export const BLACK = 0;
export const GREY = 0x555555;
/** A generous width for a letter, as a share of its size. No font is at hand where pages are laid out. */
const LETTER_WIDTH = 0.6;

export function widthOf(words: string, size: number): number {
  return (
    [...words].reduce(
      (sum, letter) =>
        sum +
        (/[ (),.:;'il1|]/.test(letter)
          ? 0.6
          : /[MWШЩЖЮ@\u2600-\u{1ffff}]/u.test(letter)
            ? 1.7
            : /\p{Lu}/u.test(letter)
              ? 1.2
              : 1),
      0,
    ) *
    size *
    LETTER_WIDTH
  );
}

/** Breaks at spaces, but not the one inside a position. */
export function wrapped(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(/(?<!\d,) +/)) {
    if (lines.length > 0 && widthOf(`${lines[lines.length - 1]} ${word}`, size) <= width)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** As large as fits in so many lines, up to `size`, with `at` in the middle of them. What still does not fit is cut short. */
export function fitted(
  words: string,
  size: number,
  width: number,
  mostLines: number,
  at: Point,
  more: Partial<Text>,
): Text[] {
  let fitting = Math.max(SMALLEST_TYPE, size);
  let lines = wrapped(words, fitting, width);
  const isTooLarge = (): boolean => lines.length > mostLines || lines.some((line) => widthOf(line, fitting) > width);
  while (isTooLarge() && fitting > SMALLEST_TYPE) {
    fitting = Math.max(SMALLEST_TYPE, 0.94 * fitting);
    lines = wrapped(words, fitting, width);
  }
  for (const letters = [...words]; isTooLarge() && letters.pop(); )
    lines = wrapped(`${letters.join('')}…`, fitting, width);
  return lines.map((line, index) =>
    text(BLACK, fitting, { x: at.x, y: at.y + LEADING * fitting * (index - (lines.length - 1) / 2) }, line, more),
  );
}

export function sizeOfBox({ left, top, right, bottom }: Box): Paper {
  return { width: right - left, height: bottom - top };
}

/** The scale and the offset that put one box in the middle of another. */
export function fitting(inner: Box, outer: Box): { scale: number; by: Point } {
  const [from, to] = [sizeOfBox(inner), sizeOfBox(outer)];
  const scale = Math.min(to.width / from.width, to.height / from.height);
  const [x, y] = [
    (outer.left + outer.right - scale * (inner.left + inner.right)) / 2,
    (outer.top + outer.bottom - scale * (inner.top + inner.bottom)) / 2,
  ];
  return { scale, by: { x, y } };
}
