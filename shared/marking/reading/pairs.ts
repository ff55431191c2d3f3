// Reads squares written as numbers: `(1, 2) (1, 3)`, a pair on each line, or two columns of a table.

import type { Listing } from '../listing';

const NUMBER = '-?\\d+(?:\\.0+)?';
const BRACKETED = `[([{<]\\s*${NUMBER}\\s*[,;\\s]\\s*${NUMBER}\\s*[)\\]}>]`;
const ANY_PAIR = new RegExp(`${BRACKETED}|\\d ?,\\s?-?\\d`, 'g');
const NAMINGS: [axes: 'row-col' | 'x-y', first: string, second: string][] = [
  ['row-col', 'row|r|zeile|fila|ligne|riga|linha|rij', 'column|col|c|spalte|columna|colonne|colonna|coluna|kolom'],
  ['x-y', 'x', 'y'],
];

/** Such as `row=1, col=2` and `{"x": 1, "y": 2}`. */
function namedPair(one: string, other: string): RegExp {
  const value = `["']?\\s*(?:[:=]\\s*)?(${NUMBER})`;
  return new RegExp(`(?:[({] *)?["']?\\b(?:${one})${value}[,;\\s]*["']?(?:${other})${value} *[)}]?`, 'gi');
}

/** Writes pairs plainly that a language prints with wrappers, quotes or two brackets. */
export function withPlainPairs(text: string): string {
  return text
    .replace(/\b(?:np|numpy)\.\w+\((-?[\d.]+)\)/g, '$1')
    .replace(/(["'])(-?\d+)\1/g, '$2')
    .replace(/\[(\d+)\]\[(\d+)\]/g, '($1, $2)');
}

export function countPairs(text: string, most: number): number {
  let count = 0;
  for (const _ of text.matchAll(ANY_PAIR)) if (++count === most) break;
  return count;
}

/** A text as its pairs, and the words between them. */
export function cutAtPairs(text: string): (string | number[])[] {
  const pair = new RegExp(`(${hasBracketedPair(text) ? BRACKETED : '\\d+ ?, ?\\d+'})`);
  return text.split(pair).map((piece, index) => (index % 2 === 0 ? piece : rowsOf(piece, false).numbers));
}

export function hasBracketedPair(text: string): boolean {
  return /[([{<]\s*-?\d+\s*[,;\s]\s*-?\d/.test(text);
}

export interface Naming {
  axes: Listing['axes'];
  /** The columns of a table stand the other way round, as under `col,row`. */
  isSwapped: boolean;
}

/** Takes the names off `row=1, col=2` and off the head of a table, and says what they were. */
export function withoutNames(text: string): Naming & { text: string } {
  for (const [axes, first, second] of /\p{L}/u.test(text) ? NAMINGS : []) {
    // Whichever name comes first leads each pair.
    const [usual, swapped] = [namedPair(first, second), namedPair(second, first)];
    const [usualAt, swappedAt] = [usual, swapped].map((pair) => text.search(pair) >>> 0);
    if (usualAt !== swappedAt)
      return {
        text: usualAt < swappedAt ? text.replace(usual, ' ($1, $2) ') : text.replace(swapped, ' ($2, $1) '),
        axes,
        isSwapped: false,
      };
    const [one, other] = [first, second].map((names) => `\\b(?:${names})\\b`);
    const head = new RegExp(`[([]?(?:${one}[^\\w\\n]+${other}|(${other})[^\\w\\n]+${one})[)\\]]?`, 'i').exec(text);
    if (!head) continue;
    const line = text.slice(text.lastIndexOf('\n', head.index) + 1, text.indexOf('\n', head.index) >>> 0);
    // The head of a table goes whole, and a label keeps its other words.
    return { text: text.replace(/[\d:]/.test(line) ? head[0] : line, ''), axes, isSwapped: head[1] !== undefined };
  }
  return { text, axes: null, isSwapped: false };
}

/** Every number, and where each row of them ends. A row is what a bracket holds or, with no brackets, a line. */
interface Rows {
  numbers: number[];
  ends: number[];
}

const [NEW_LINE, MINUS, POINT, ZERO] = [...'\n-.0'].map((sign) => sign.charCodeAt(0));
const [OPENING, CLOSING] = ['([{<', ')]}>'].map((signs) =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(signs.includes(String.fromCharCode(code)))),
);

/** It goes a character at a time, as a pattern takes five times as long over a million squares. */
function rowsOf(text: string, isBracketed: boolean): Rows {
  const [numbers, ends]: number[][] = [[], []];
  const isDigit = (at: number): boolean => (text.charCodeAt(at) - ZERO) >>> 0 < 10 && at >= 0 && at < text.length;
  let isInRow = !isBracketed;
  function endRow(): void {
    if (numbers.length > (ends.at(-1) ?? 0)) ends.push(numbers.length);
    isInRow = !isBracketed;
  }
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isDigit(at)) {
      const sign = text.charCodeAt(at - 1) === MINUS && !isDigit(at - 2) ? -1 : 1;
      let value = code - ZERO;
      while (isDigit(at + 1)) value = 10 * value + text.charCodeAt(++at) - ZERO;
      // Only scores have fractions, so it is enough to know that there is one.
      if (text.charCodeAt(at + 1) === POINT && isDigit(at + 2))
        for (at++; isDigit(at + 1); ) if (text.charCodeAt(++at) !== ZERO) value = Number.NaN;
      if (isInRow) numbers.push(sign * value);
    } else if (isBracketed ? OPENING[code] || CLOSING[code] : code === NEW_LINE) {
      // What stands before an inner bracket is a score, as in (15, (1, 2)).
      if (OPENING[code]) numbers.length = ends.at(-1) ?? 0;
      endRow();
      isInRow ||= OPENING[code] === 1;
    }
  }
  endRow();
  return { numbers, ends };
}

/** Each way to take the numbers two by two. If there is none, the numbers of the first row that does not fit. */
export function pairListings(text: string, { axes, isSwapped }: Naming): Listing[] | { misfit: number[] } {
  const isBracketed = hasBracketedPair(text);
  // A list's own numbers, as in "3. 1,2" and "3: 1 2".
  const { numbers, ends } = rowsOf(
    isBracketed || !/[.):]/.test(text) ? text : text.replace(/^ *\d+[.):]\s/gm, ''),
    isBracketed,
  );
  const widthOf = (row: number): number => ends[row] - (ends[row - 1] ?? 0);
  const listing = (pairs: number[]): Listing => ({
    pairs: isSwapped ? pairs.map((_, at) => pairs[at ^ 1]) : pairs,
    axes,
  });

  // A lone number above or below the rest is a count or a cost.
  let [first, last] = [0, ends.length - 1];
  while (!isBracketed && first <= last && widthOf(first) === 1) first++;
  while (!isBracketed && first <= last && widthOf(last) === 1) last--;
  if (first > last) return [];
  const kept = numbers.slice(ends[first - 1] ?? 0, ends[last]);
  const width = widthOf((first + last) >> 1);
  const widths = ends.slice(first, last + 1).map((_, row) => widthOf(first + row));

  const listings = widths.some(isOdd) ? [] : [listing(kept)];
  if (widths.every((each) => each === width) && width > 2 && last > first) {
    for (let column = 0; column + 1 < width; column++)
      listings.push(listing(kept.filter((_, at) => at % width === column || at % width === column + 1)));
  }
  const whole = listings.filter(({ pairs }) => !(pairs as number[]).includes(Number.NaN));
  if (whole.length > 0) return whole;
  const fraction = numbers.findIndex(Number.isNaN);
  const row = listings.length > 0 ? ends.findIndex((end) => end > fraction) : first + misfitAmong(widths);
  return { misfit: numbers.slice(ends[row] - widthOf(row), ends[row]) };
}

const isOdd = (width: number): boolean => width % 2 === 1;

/** Where most rows are odd, they are a table, and the misfit is the row of another width. Otherwise it is the odd one. */
function misfitAmong(widths: number[]): number {
  const odd = widths.filter(isOdd).sort((one, other) => one - other);
  if (2 * odd.length <= widths.length) return widths.findIndex(isOdd);
  return Math.max(
    0,
    widths.findIndex((width) => width !== odd[odd.length >> 1]),
  );
}
