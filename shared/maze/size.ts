import type { Size } from './maze';
import { formatCount, formatSize } from './words';

export const MIN_SIDE = 5;
export const MAX_SQUARES = 256_000_000;
export const SQUARE_LIMIT = `The limit is ${MAX_SQUARES / 1e6} million squares.`;

export function oversizeProblem(size: Size): string | null {
  const squares = size.rows * size.cols;
  return squares > MAX_SQUARES ? `${formatSize(size)} is ${formatCount(squares)} squares. ${SQUARE_LIMIT}` : null;
}

/** Why no maze of this size can be generated, or null if one can. */
export function sizeProblem(size: Size): string | null {
  if (!Number.isInteger(size.rows) || !Number.isInteger(size.cols)) return 'Each side must be a whole number.';
  if (Math.min(size.rows, size.cols) < MIN_SIDE) return `Each side must be at least ${MIN_SIDE}.`;
  return oversizeProblem(size);
}

/** Reads a size as people type it: `41,61`, `41 x 61`, `41 61`, or `41` for a square. */
export function parseSize(text: string): { size: Size } | { problem: string } {
  const sides = /^(\d{1,15})(?:(?:\s*[,x×*]\s*|\s+)(\d{1,15}))?$/i.exec(text.normalize('NFKC').trim());
  if (!sides) return { problem: 'Type a height and a width, such as 41,61.' };
  const size = { rows: Number(sides[1]), cols: Number(sides[2] ?? sides[1]) };
  const problem = sizeProblem(size);
  return problem ? { problem } : { size };
}
