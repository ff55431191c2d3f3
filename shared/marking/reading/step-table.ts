// Reads our own step table, filled in: as CSV, Markdown or LaTeX, or copied from a spreadsheet.

import { dsvFormat } from 'd3-dsv';
import { type Claim, type Passage, unreadableLine } from '../listing';

const HEAD = /^.{0,80}\bStep\b"?\s*([,;\t|&]).{0,200}\bSquare\b.*$/im;

const pairsIn = (cell: string): number[] =>
  [...cell.matchAll(/(?<![=\d.])(\d+)\s*[,; ]\s*(\d+)/g)].flatMap(([, one, other]) => [Number(one), Number(other)]);

export function readStepTable(text: string): Passage[] | null {
  const head = HEAD.exec(text);
  if (!head) return null;
  const line = text.slice(0, head.index).split('\n').length;
  const separator = head[1];
  // A table that was typed by hand has no quotes around the commas in its squares.
  const [names, ...rows] = dsvFormat(separator).parseRows(
    text.slice(head.index).replace(/\((\d+)\s*[,;]\s*(\d+)\)/g, '($1 $2)'),
  );
  const columnOf = (name: string): number => names.findIndex((each) => each.replace(/\W/g, '').toLowerCase() === name);
  const [square, parent, frontier] = ['square', 'parent', 'frontier'].map(columnOf);
  if (square < 0) return null;

  const pairs: number[] = [];
  const claims: Claim[] = [];
  for (const [index, cells] of rows.entries()) {
    // Rules, and the rows that were not needed.
    if (!/\d/.test(cells.slice(square).join())) continue;
    const listed = (column: number): number[] | null =>
      /\d/.test(cells[column] ?? '') ? pairsIn(cells[column]) : null;
    const own = listed(square);
    if (own?.length !== 2) throw unreadableLine(line + 1 + index, text.split('\n')[line + index] ?? '');
    const scores = (['g', 'h', 'f'] as const)
      .map((score) => [score, Number.parseFloat(cells[columnOf(score)]?.replace(',', '.'))] as const)
      .filter(([, value]) => !Number.isNaN(value));
    pairs.push(...own);
    claims.push({ scores: Object.fromEntries(scores), parent: listed(parent), frontier: listed(frontier) });
  }
  return [{ line, kind: 'visits', listings: pairs.length > 0 ? [{ pairs, axes: null, claims }] : [] }];
}
