// Sizes as people type them.

import type { Shape, Size } from './maze';
import { SHAPES, sizeProblem } from './shapes';
import { cellsIn, IN_CELLS } from './size';

/** Reads a size as people type it: `41,61`, `41 x 61`, `41 61`, or `41` for a square. Rings are the first number. */
export function parseSize(text: string, shape: Shape = 'square'): { size: Size } | { problem: string } {
  const { hint, hasWidth } = SHAPES[shape].sizing;
  const size = typedSize(SHAPES[shape].isGrid ? text : withoutUnit(text, shape), hasWidth);
  if (!size) return { problem: hint };
  const problem = sizeProblem(size, shape);
  return problem ? { problem } : { size };
}

/** Typed after a size, it says that the walls are counted too. */
export const IN_WORDS = /\s*squares\s*$/i;

/** What to type for `parseCells` to give the same size. An even side is no whole number of cells. */
export function inCells(squares: string): string {
  return /[02468]\b/.test(squares)
    ? `${squares} squares`
    : squares.replace(/\d+/g, (side) => String(cellsIn(Number(side))));
}

/** As `parseSize`, but a square maze is counted in cells too, unless "squares" follows. It gives the size to generate. */
export function parseCells(text: string, shape: Shape): { size: Size } | { problem: string } {
  if (!SHAPES[shape].isGrid) return parseSize(text, shape);
  if (IN_WORDS.test(text)) return parseSize(text.replace(IN_WORDS, ''), shape);
  const typed = typedSize(withoutUnit(text, shape), true);
  if (!typed) return { problem: IN_CELLS.hint };
  const size = SHAPES[shape].sizeBeside(typed);
  const problem = Math.min(typed.rows, typed.cols) < 2 ? 'Each side must be at least 2.' : sizeProblem(size, shape);
  return problem ? { problem } : { size };
}

/** A page prints a size with its unit, and people type it as they see it. */
function withoutUnit(text: string, shape: Shape): string {
  return text.replace(new RegExp(String.raw`(cell|${SHAPES[shape].unit})s?\s*$`, 'i'), '');
}

function typedSize(text: string, hasWidth: boolean): Size | null {
  const sides = /^(\d{1,15})(?:(?:\s*[,x×*]\s*|\s+)(\d{1,15}))?$/i.exec(text.normalize('NFKC').trim());
  return sides && { rows: Number(sides[1]), cols: Number((hasWidth && sides[2]) || sides[1]) };
}
