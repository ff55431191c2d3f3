// A hexadecimal digit for each cell, whose bits are its walls. Below may follow the entry, the exit and a path.

import { FOUR_SIDES } from '../maze/directions';
import type { Position, Size } from '../maze/maze';
import { colOf, contains, rowOf, squareAt } from '../maze/maze';
import { oversizeProblem } from '../maze/size';
import { formatSize } from '../maze/words';
import { linesOutside } from './captions';
import type { CellWalls } from './cell-walls';
import { EVERY_BIT_ORDER, wallProposals } from './cell-walls';
import type { Reader } from './proposal';
import { samplesOf, textOfLines, within } from './rows';

const DIGIT_ROW = /^[\da-f]{2,}$/i;
const POINT = /^\D*?(\d+)\s*[,; ]\s*(\d+)\W*$/;
const PATH = /^(?:\w+\W+)?([NESW]+)$/;
/** A line with this share of digits is meant as a row, even if it has a mistake. */
const MOSTLY = 0.7;

/** A row's values, NaN where one is none. They may stand apart, and then be decimal. */
function valuesIn(line: string): number[] {
  const text = line.trim();
  if (!/[\s,;]/.test(text)) return [...text].map((digit) => Number.parseInt(digit, 16));
  const numberIn = (word: string): number => (/^[a-f]$/i.test(word) ? Number.parseInt(word, 16) : Number(word));
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(numberIn)
    .map((value) => (value === (value & FOUR_SIDES) ? value : Number.NaN));
}

function looksLikeRow(line: string): boolean {
  const values = valuesIn(line.slice(0, 400));
  const isRow = values.length > 2 || DIGIT_ROW.test(line.trim());
  return isRow && values.filter((value) => value >= 0).length >= MOSTLY * values.length;
}

export const readWallDigits: Reader = ({ lines }) => {
  // With fewer kinds of digit it is a matrix, which is left to its own readers without a pass over all of it.
  const sample = samplesOf(lines, 40).filter(looksLikeRow);
  if (new Set(sample.flatMap((line) => valuesIn(line.slice(0, 400)))).size < 3) return [];
  let from = 0;
  while (!looksLikeRow(lines.at(from))) from++;
  let to = from;
  while (to < lines.count && looksLikeRow(lines.at(to))) to++;
  const size = { rows: to - from, cols: valuesIn(lines.at(from)).length };
  if (size.rows < 2 || oversizeProblem({ rows: 2 * size.rows, cols: 2 * size.cols })) return [];

  const bits = new Uint8Array(size.rows * size.cols);
  const placeIn = (row: number, col: number): string => `Line ${lines.lineOf(from + row) + 1}, cell ${col + 1}`;
  let fault: string | undefined;
  for (let row = 0; row < size.rows; row++) {
    const values = valuesIn(lines.at(from + row));
    const wrong = values.findIndex(Number.isNaN);
    if (wrong >= 0) fault ??= `${placeIn(row, wrong)} is no hexadecimal digit.`;
    if (values.length !== size.cols)
      fault ??= `Line ${lines.lineOf(from + row) + 1} has ${values.length} cells, and the first row has ${size.cols}.`;
    bits.set(values.slice(0, size.cols), row * size.cols);
  }

  const below = textOfLines(within(lines, { from: to, to: lines.count }))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const points = below.flatMap((line) => POINT.exec(line)?.slice(1).map(Number) ?? []);
  const path = below.map((line) => PATH.exec(line)?.[1]).find(Boolean) ?? '';
  const others = below.filter((line) => !POINT.test(line) && !PATH.test(line));
  // More rows after a gap are a part of the maze that this reading would lose.
  if (others.some(looksLikeRow)) return [];
  const ends = points.length === 4 ? endsFrom(points, path, size) : {};
  fault ??= ends.fault;

  const locate = (cell: number): string => placeIn(rowOf(size, cell), colOf(size, cell));
  const last = others.length === 0 ? lines.count : to;
  return wallProposals({ ...size, ...ends, bits, locate }, EVERY_BIT_ORDER, {
    id: 'wall-digits',
    format: "a digit for each cell's walls",
    lines: { from: lines.lineOf(from), to: lines.lineOf(last - 1) + 1 },
    setAside: linesOutside(lines, { from, to: lines.count }) + others.length,
  }).map((proposal) => ({ ...proposal, fault: fault ?? proposal.fault }));
};

/** The two points are x and y, unless only row and column fit the maze and the path between them. */
function endsFrom(
  [a, b, c, d]: number[],
  path: string,
  size: Size,
): Pick<CellWalls, 'start' | 'ends'> & { fault?: string } {
  const count = (letter: string): number => path.split(letter).length - 1;
  const inside = [
    [
      { row: b, col: a },
      { row: d, col: c },
    ],
    [
      { row: a, col: b },
      { row: c, col: d },
    ],
  ].filter((pair) => pair.every((position) => contains(size, position)));
  const isWalked = ([from, to]: Position[]): boolean =>
    to.row - from.row === count('S') - count('N') && to.col - from.col === count('E') - count('W');
  const [start, end] = (inside.find(isWalked) ?? inside[0] ?? []).map(({ row, col }) => squareAt(size, row, col));
  if (start === undefined)
    return { fault: `Its entry, ${a},${b}, or its exit, ${c},${d}, is outside its ${formatSize(size)} cells.` };
  return start === end ? { fault: 'Its entry and its exit are the same cell.' } : { start, ends: [end] };
}
