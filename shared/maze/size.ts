import type { Size } from './maze';
import { formatCount, formatSize } from './words';

export const MIN_SIDE = 5;
export const MAX_SQUARES = 256_000_000;
export const SQUARE_LIMIT = `The limit is ${MAX_SQUARES / 1e6} million squares.`;

const MIN_CELLS_A_SIDE = 2;
const MAX_CELLS_A_SIDE = 2000;
const MAX_RINGS = 1000;

export function oversizeProblem(size: Size): string | null {
  const squares = size.rows * size.cols;
  return squares > MAX_SQUARES ? `${formatSize(size)} is ${formatCount(squares)} squares. ${SQUARE_LIMIT}` : null;
}

/** A way of counting a size. */
export interface Sizing {
  /** Each way has a box of its own in the window. This is its setting's name. */
  box: 'size' | 'rings' | 'cells';
  label: string;
  usual: string;
  hint: string;
  hasWidth: boolean;
  problem(size: Size): string | null;
}

/** It counts the walls too. */
export const IN_SQUARES: Sizing = {
  box: 'size',
  label: 'HEIGHT,WIDTH',
  usual: '41,61',
  hint: 'Type a height and a width, such as 41,61.',
  hasWidth: true,
  problem: (size) =>
    Math.min(size.rows, size.cols) < MIN_SIDE ? `Each side must be at least ${MIN_SIDE}.` : oversizeProblem(size),
};

export const IN_CELLS: Sizing = {
  ...IN_SQUARES,
  box: 'cells',
  label: 'Size in cells',
  usual: '20,28',
  hint: 'Type a height and a width, such as 15,20.',
  problem({ rows, cols }) {
    const fits = Math.min(rows, cols) >= MIN_CELLS_A_SIDE && Math.max(rows, cols) <= MAX_CELLS_A_SIDE;
    return fits ? null : `This shape has 2 to ${formatCount(MAX_CELLS_A_SIDE)} cells a side.`;
  },
};

export const IN_RINGS: Sizing = {
  box: 'rings',
  label: 'Rings',
  usual: '12',
  hint: 'Type a number of rings, such as 12.',
  hasWidth: false,
  problem: ({ rows }) =>
    rows < MIN_CELLS_A_SIDE || rows > MAX_RINGS ? `A round maze has 2 to ${formatCount(MAX_RINGS)} rings.` : null,
};

export function parseCount(text: string, most: number): { count: number } | { problem: string } {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return count >= 1 && count <= most ? { count } : { problem: `Type a number from 1 to ${most}.` };
}

/** Along one side of a square maze. An even side has a spare line of squares, which counts as half a cell. */
export const cellsIn = (squares: number): number => (squares - 1) / 2;
export const squaresFor = (cells: number): number => 2 * cells + 1;
