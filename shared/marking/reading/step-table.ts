// Reads a step table, ours or one like it: as CSV, Markdown or LaTeX, from a spreadsheet, or aligned with spaces.

import { dsvFormat } from 'd3-dsv';
import { type Claim, type Listing, type Passage, unreadableLine } from '../listing';

/** The headings that each column goes by, without their signs and spaces. */
const HEADINGS = {
  step: /^(steps?|n|no|i|iter\w*|bound|)$/,
  square: /^(current|(current|expanded|visited)?(square|node|cell|pos|position|state))$/,
  visited: /^(expanded|visited)$/,
  row: /^(row|r)$/,
  col: /^(column|col|c)$/,
  x: /^x$/,
  y: /^y$/,
  parent: /^(parent|camefrom|from|prev|previous|predecessor)$/,
  frontier: /^(frontier|fringe|open|queue|stack)(list|set|after)?$/,
  g: /^g(n|cost|score|value)?$/,
  h: /^(h(n|cost|score|value)?|heuristic)$/,
  f: /^f(n|cost|score|value|gh)?$/,
};
type Column = keyof typeof HEADINGS;
type Columns = Partial<Record<Column, number>>;

const SCORES = ['g', 'h', 'f'] as const;
const CLAIMS = ['parent', 'frontier', ...SCORES] as const;
/** The columns that may hold a square, with what they say of its two numbers. */
const SQUARES: [Column[], Listing['axes']][] = [
  [['square'], null],
  [['row', 'col'], 'row-col'],
  [['x', 'y'], 'x-y'],
  // Beside another, it lists all the squares so far, or says yes or no.
  [['visited'], null],
];
const SEPARATOR = /[,;\t|&]/;
/** Cells that are aligned have two spaces or more between them. */
const ALIGNED_CELL = /\S+(?: \S+)*/g;
/** Such as "Path: …" or "Note: …". */
const LABELLED = /^ *\p{L}[\p{L} *]*:/u;
/** In characters. */
const HEAD_WITHIN = 10_000;

const pairsIn = (cell: string): number[] =>
  [...cell.matchAll(/(?<![=\d.])(\d+)\s*[,; ]\s*(\d+)/g)].flatMap(([, one, other]) => [Number(one), Number(other)]);

function columnOf(heading: string): Column | undefined {
  const plain = heading.replace(/[^\p{L}\d]/gu, '').toLowerCase();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(plain));
}

/** The first line is the head. */
function cellsOf(lines: string[]): string[][] {
  const separator = SEPARATOR.exec(lines[0])?.[0];
  // A table that was typed by hand has no quotes around the commas in its squares.
  if (separator)
    return dsvFormat(separator).parseRows(lines.join('\n').replace(/\((\d+)\s*[,;]\s*(\d+)\)/g, '($1 $2)'));
  const starts = Array.from(lines[0].matchAll(ALIGNED_CELL), ({ index }) => index);
  return lines.map((line) => {
    const cells = [...line.matchAll(ALIGNED_CELL)];
    if (cells.length === starts.length) return cells.map(([cell]) => cell);
    // Some are blank, so the others go by where they end.
    const placeOf = (cell: RegExpExecArray): number =>
      starts.findLastIndex((start) => start < cell.index + cell[0].length);
    return starts.map((_, place) => cells.filter((cell) => placeOf(cell) === place).join(' '));
  });
}

/** Null unless a line heads a table that gives each square and something more. */
function headIn(line: string): { columns: Columns; square: Column[]; axes: Listing['axes'] } | null {
  if (/\d/.test(line) || !/\p{L}/u.test(line) || LABELLED.test(line)) return null;
  const [headings] = cellsOf([line]);
  const columns: Columns = Object.fromEntries(headings.map((heading, place) => [columnOf(heading), place]).reverse());
  const [square, axes = null] = SQUARES.find(([some]) => some.every((column) => column in columns)) ?? [];
  const saysMore = CLAIMS.some((column) => column in columns) || ('square' in columns && headings.length > 2);
  return square && saysMore ? { columns, square, axes } : null;
}

/** The lines from the head to the first label, but for a note with more rows under it, which is left blank. */
function linesOfTable(rest: string[]): string[] {
  const widthOf = (line: string): number => line.split(SEPARATOR.exec(rest[0])?.[0] ?? / {2,}/).length;
  const isRow = (line: string = ''): boolean => !LABELLED.test(line) && widthOf(line) >= widthOf(rest[0]);
  const end = rest.findIndex(
    (line, at) => LABELLED.test(line) && (/^[^:]*(path|route)|: *$/i.test(line) || !isRow(rest[at + 1])),
  );
  return rest.slice(0, end < 0 ? undefined : end).map((line) => (LABELLED.test(line) ? '' : line));
}

/** `around` is the text with the table's lines left blank. */
export function readStepTable(text: string): { table: Passage; around: string } | null {
  const heads = text.slice(0, HEAD_WITHIN).split('\n').map(headIn);
  const line = heads.findIndex(Boolean) + 1;
  const head = heads[line - 1];
  if (!head) return null;
  const all = text.split('\n');
  const lines = linesOfTable(all.slice(line - 1));
  const around = all.fill('', line - 1, line - 1 + lines.length).join('\n');
  const [headings, ...rows] = cellsOf(lines);

  const pairs: number[] = [];
  const claims: Claim[] = [];
  for (const [index, cells] of rows.entries()) {
    const cellIn = (column: Column): string => cells[head.columns[column] ?? -1] ?? '';
    const listed = (cell: string): number[] | null => (/\d/.test(cell) ? pairsIn(cell) : null);
    // Rules, and the rows that were not needed.
    if (!/\d/.test([...head.square, ...CLAIMS].map(cellIn).join())) continue;
    const own = listed(head.square.map(cellIn).join());
    if (own?.length !== 2) throw unreadableLine(line + 1 + index, lines[index + 1] ?? '');
    const scores = SCORES.map((score) => [score, Number.parseFloat(cellIn(score).replace(',', '.'))] as const).filter(
      ([, value]) => !Number.isNaN(value),
    );
    pairs.push(...own);
    claims.push({
      scores: Object.fromEntries(scores),
      parent: listed(cellIn('parent')),
      frontier: listed(cellIn('frontier')),
    });
  }
  const read = [...head.square, ...CLAIMS].map((column) => head.columns[column]);
  const unread = headings
    .filter((heading, place) => !read.includes(place) && columnOf(heading) !== 'step')
    .map((heading) => `“${heading.trim()}”`);
  const assumes = unread.length > 0 ? { words: `without checking ${unread.join(' or ')}`, doubt: 0 } : undefined;
  // A path too may be given with its parents and its scores, but never with a frontier.
  const kind = 'frontier' in head.columns ? 'visits' : null;
  const listings = pairs.length > 0 ? [{ pairs, axes: head.axes, claims, assumes }] : [];
  return { table: { line, kind, listings }, around };
}
