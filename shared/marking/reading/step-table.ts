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

const SCORES = ['g', 'h', 'f'] as const;
const CLAIMS = ['parent', 'frontier', ...SCORES] as const;
/** The columns that may hold a square, with what they say of its two numbers. */
const SQUARES: [Column[], Listing['axes']][] = [
  [['square'], null],
  [['row', 'col'], 'row-col'],
  [['x', 'y'], 'x-y'],
  [['visited'], null],
];
const SEPARATOR = /[,;\t|&]/;
/** Cells that are aligned have two spaces or more between them. */
const ALIGNED_CELL = /\S+(?: \S+)*/g;
/** Such as "Path: …" or "Note: …". */
const LABELLED = /^ *\p{L}[\p{L} *]*:/u;
/** It begins a list of its own: by its label, or by holding three squares. */
const BEGINS_A_LIST = /^[^:]*(path|route|solution|answer)|: *$|(\d, ?\d.*){3}/i;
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

interface SquareColumns {
  places: number[];
  axes: Listing['axes'];
}

/** Each way in which a table with these headings may give its square, the likeliest first. */
function squareColumnsOf(headings: string[]): SquareColumns[] {
  const columns = headings.map(columnOf);
  return SQUARES.flatMap(([[first, second], axes]) =>
    [...columns.keys()]
      .filter((place) => columns[place] === first && (!second || columns.includes(second)))
      .map((place) => ({ places: second ? [place, columns.indexOf(second)] : [place], axes })),
  );
}

const squareIn = (cells: string[], { places }: SquareColumns): number[] =>
  pairsIn(places.map((place) => cells[place] ?? '').join());

function isHead(line: string, needsClaims: boolean): boolean {
  if (/\d/.test(line) || !/\p{L}/u.test(line) || LABELLED.test(line)) return false;
  const [headings] = cellsOf([line]);
  const hasClaims = headings.some((heading) => CLAIMS.some((claim) => claim === columnOf(heading)));
  return squareColumnsOf(headings).length > 0 && (hasClaims || !needsClaims);
}

/** The lines from the head to the first label, but for a note with more rows under it, which is left blank. */
function linesOfTable([head, ...rest]: string[]): string[] {
  function isRow(line: string = ''): boolean {
    const [headings, cells = []] = cellsOf([head, line]);
    return !LABELLED.test(line) && squareColumnsOf(headings).some((each) => squareIn(cells, each).length === 2);
  }
  const end = rest.findIndex(
    (line, at) => LABELLED.test(line) && (BEGINS_A_LIST.test(line.slice(0, 200)) || !isRow(rest[at + 1])),
  );
  return [head, ...rest.slice(0, end < 0 ? undefined : end).map((line) => (LABELLED.test(line) ? '' : line))];
}

/** With `needsClaims`, a table must give a parent, a score or a frontier too. `above` and `below` keep their line numbers. */
export function readStepTable(
  text: string,
  needsClaims: boolean,
): { table: Passage; above: string; below: string } | null {
  const line =
    text
      .slice(0, HEAD_WITHIN)
      .split('\n')
      .findIndex((each) => isHead(each, needsClaims)) + 1;
  if (line === 0) return null;
  const all = text.split('\n');
  const lines = linesOfTable(all.slice(line - 1));
  const above = all.slice(0, line - 1).join('\n');
  const below = all.fill('', 0, line - 1 + lines.length).join('\n');
  const [headings, ...rows] = cellsOf(lines);
  const columns = headings.map(columnOf);
  // Another column of the same name may hold a node's label, all the squares so far, or a yes.
  const fitting = (each: SquareColumns): number => rows.filter((cells) => squareIn(cells, each).length === 2).length;
  const [square] = squareColumnsOf(headings).sort((one, other) => fitting(other) - fitting(one));
  const read = [...square.places, ...CLAIMS.map((claim) => columns.indexOf(claim))];

  const pairs: number[] = [];
  const claims: Claim[] = [];
  for (const [index, cells] of rows.entries()) {
    const cellIn = (column: Column): string => cells[columns.indexOf(column)] ?? '';
    const listed = (cell: string): number[] | null => (/\d/.test(cell) ? pairsIn(cell) : null);
    // Rules, and the rows that were not needed.
    if (!/\d/.test(read.map((place) => cells[place]).join())) continue;
    const own = squareIn(cells, square);
    if (own.length !== 2) throw unreadableLine(line + 1 + index, lines[index + 1] ?? '');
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
  const unread = headings
    .filter((heading, place) => !read.includes(place) && columnOf(heading) !== 'step')
    .map((heading) => `“${heading.trim()}”`);
  const assumes = unread.length > 0 ? { words: `without checking ${unread.join(' or ')}`, doubt: 0 } : undefined;
  // A path too may be given with its parents and its scores, but never with a frontier.
  const kind = columns.includes('frontier') ? 'visits' : null;
  const listings = pairs.length > 0 ? [{ pairs, axes: square.axes, claims, assumes }] : [];
  return { table: { line, kind, listings }, above, below };
}
