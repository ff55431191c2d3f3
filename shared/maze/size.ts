import type { Shape, Size } from './maze';
import { firstCellsOf } from './tilings/round';
import { formatCount, formatSize } from './words';

export const MIN_SIDE = 5;
export const MAX_SQUARES = 256_000_000;
export const SQUARE_LIMIT = `The limit is ${MAX_SQUARES / 1e6} million squares.`;

const MIN_CELLS_A_SIDE = 2;
const MAX_CELLS_A_SIDE = 2000;
const MAX_RINGS = 1000;

export const SHAPE_NAMES: Record<Shape, string> = {
  square: 'Square',
  round: 'Round',
  hex: 'Hexagonal',
  triangle: 'Triangular',
};
export const SHAPES = Object.keys(SHAPE_NAMES) as Shape[];

export function oversizeProblem(size: Size): string | null {
  const squares = size.rows * size.cols;
  return squares > MAX_SQUARES ? `${formatSize(size)} is ${formatCount(squares)} squares. ${SQUARE_LIMIT}` : null;
}

/** Why no maze of this size can be generated, or null if one can. */
export function sizeProblem({ rows, cols }: Size, shape: Shape = 'square'): string | null {
  if (!Number.isInteger(rows) || !Number.isInteger(cols)) return 'Each side must be a whole number.';
  if (shape === 'square')
    return Math.min(rows, cols) < MIN_SIDE
      ? `Each side must be at least ${MIN_SIDE}.`
      : oversizeProblem({ rows, cols });
  if (shape === 'round')
    return rows < MIN_CELLS_A_SIDE || rows > MAX_RINGS
      ? `A round maze has 2 to ${formatCount(MAX_RINGS)} rings.`
      : null;
  const fits = Math.min(rows, cols) >= MIN_CELLS_A_SIDE && Math.max(rows, cols) <= MAX_CELLS_A_SIDE;
  return fits ? null : `This shape has 2 to ${formatCount(MAX_CELLS_A_SIDE)} cells a side.`;
}

/** How many cells a generator has to join. A square maze's size counts its walls too. */
export function cellCountOf({ rows, cols }: Size, shape: Shape): number {
  if (shape === 'round') return firstCellsOf(rows)[rows];
  return shape === 'square' ? ((rows - 1) >> 1) * ((cols - 1) >> 1) : rows * cols;
}

/** Reads a size as people type it: `41,61`, `41 x 61`, `41 61`, or `41` for a square. Rings are the first number. */
export function parseSize(text: string, shape: Shape = 'square'): { size: Size } | { problem: string } {
  const sides = /^(\d{1,15})(?:(?:\s*[,x×*]\s*|\s+)(\d{1,15}))?$/i.exec(text.normalize('NFKC').trim());
  if (!sides)
    return {
      problem: shape === 'round' ? 'Type a number of rings, such as 12.' : 'Type a height and a width, such as 41,61.',
    };
  const size = { rows: Number(sides[1]), cols: Number((shape !== 'round' && sides[2]) || sides[1]) };
  const problem = sizeProblem(size, shape);
  return problem ? { problem } : { size };
}

export function parseCount(text: string, most: number): { count: number } | { problem: string } {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= most ? { count } : { problem: `Type a number from 1 to ${most}.` };
}
