// Tells the rows of a grid from the titles, sizes and notes around it, by how like the grid's own rows a line is.

import { isEndMark } from '../formats/legends';
import type { LineRange } from '../formats/reading';
import type { Rows } from './rows';
import { indexesWhere, within } from './rows';

/** A line's squares, one character each. Null if it does not fit the layout. */
export type SquaresOf = (line: string) => string | null;

/** A run of lines that are equally wide. The rest of the file is held against it. */
interface Body extends LineRange {
  /** Its first row. */
  first: string;
  rows: Map<number, string>;
}

/** A body is looked for in so many lines or characters, whichever is reached first, and in a dozen lines at least. */
const SEARCHED = { lines: 300, characters: 100_000, least: 12 };
/** A caption shows what it is in its first characters. */
const JUDGED_LENGTH = 2000;
const MOST_BLOCKS = 50;
/** Such as `5 7`, `S 1 1` or `-1`. */
const FIGURES = /^\s*\p{L}?[\s("-]*\d[\d\s,;x×()"]*$/u;

const RULE = /^\s*([-=~_*])\1{2,}\s*$/;

/** Nothing, a spreadsheet's empty row, the brackets around a list, or the end mark of a DOS file. */
export function isFiller(line: string): boolean {
  return /^[\s,;[\]{}()`"'\p{Cc}]*$/u.test(line) && !line.includes('[]');
}

const LABELLED = /^.{0,80}\p{L}.{0,40}[:=][ \t]?(.{3,})$/u;
/** With nothing between its squares, or with the same between each two. */
const SOLID_WALL = /^\s*[#%X█*+]([ ,\t]?)(?:[#%X█*+-]\1)+[#%X█*+]\s*$/;

interface Unlabelled {
  lines: Rows;
  /** The line that had the label. */
  line: number;
  /** What follows the label is the top wall that the maze lacked. Anything else may be a caption's own words. */
  isSure: boolean;
}

/** A chat or a program may put a label on the line of the first row. Null if no line ends in what could be one. */
export function withoutLabel(lines: Rows): Unlabelled | null {
  const ahead = Array.from({ length: Math.min(lines.count, SEARCHED.least) }, (_, line) => lines.at(line));
  for (const [line, next] of ahead.slice(1).entries()) {
    const rest = LABELLED.exec(ahead[line])?.[1];
    if (!rest) continue;
    const below = ahead.slice(line + 1).filter((each) => isAsWide(each, next));
    if (below.length < 2) continue;
    const indent = Math.min(...below.map((each) => each.length - each.trimStart().length));
    const row = indent > 0 ? next.slice(0, indent) + rest.trimStart() : rest;
    if (!mayLieAbove(row, below)) continue;
    const isSure = SOLID_WALL.test(row) && below.every((each) => /^\s*[#%X█*+|S]/.test(each));
    return { lines: { ...lines, at: (each) => (each === line ? row : lines.at(each)) }, line, isSure };
  }
  return null;
}

/** It is as wide as the rows and made of their symbols, and is no second start, end or top wall. */
function mayLieAbove(row: string, below: string[]): boolean {
  const mayBeSquare = (symbol: string): boolean =>
    below.some((each) => each.includes(symbol)) ? !/[SE]/.test(symbol) : isEndMark(symbol) || /[# .]/.test(symbol);
  const isSecondWall = SOLID_WALL.test(row) && SOLID_WALL.test(below[0]);
  return isAsWide(row, below[0]) && [...new Set(row)].every(mayBeSquare) && !isSecondWall;
}

/** The two likeliest. More rows count for more than longer ones, since a sentence is long too. */
function bodiesIn(lines: Rows, squaresOf: SquaresOf): Body[] {
  const bodies: Body[] = [];
  let open: Body | undefined;
  for (let line = 0, read = 0; line < Math.min(lines.count, SEARCHED.lines); line++) {
    const text = lines.at(line);
    read += text.length;
    if (line >= SEARCHED.least && read > SEARCHED.characters) break;
    if (isFiller(text)) continue;
    const row = squaresOf(text);
    if (row === null) {
      open = undefined;
      continue;
    }
    if (!open || !isAsWide(row, open.first)) {
      open = { from: line, to: line, first: row, rows: new Map() };
      bodies.push(open);
    }
    open.to = line + 1;
    open.rows.set(line, row.slice(0, JUDGED_LENGTH));
  }
  const weightOf = ({ rows, first }: Body): number => rows.size ** 2 * Math.min(first.length, 20);
  return bodies.sort((one, other) => weightOf(other) - weightOf(one)).slice(0, 2);
}

/** Spaces after a row may be squares, or may be stray. */
function isAsWide(row: string, other: string): boolean {
  return row.length === other.length || row.trimEnd().length === other.trimEnd().length;
}

/** Gives what tells whether a line is a caption to this body. */
function judgeBy(body: Body, lines: Rows, squaresOf: SquaresOf, alphabet?: RegExp): (line: number) => boolean {
  const counts = new Map<string, number>();
  for (const row of body.rows.values()) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);

  function isCaption(line: number): boolean {
    const text = lines.at(line);
    if (isFiller(text)) return true;
    const row = squaresOf(text) ?? text;
    const fits = isAsWide(row, body.first);
    const own = body.rows.get(line) ?? '';
    const symbols = [...row.slice(0, Math.min(JUDGED_LENGTH, Math.max(body.first.length, 8)))];
    const inOtherRows = (symbol: string): number => (counts.get(symbol) ?? 0) - own.split(symbol).length + 1;
    const others = new Map([...new Set(symbols)].map((symbol) => [symbol, inOtherRows(symbol)]));
    // These mean something in any grid, and so does either of 0 and 1 beside the other.
    const meaningful = inOtherRows('0') + inOtherRows('1') > 0 ? /[#%X█.\d]/ : /[#%X█.2-9]/;
    const isUsual = (symbol: string): boolean =>
      alphabet?.test(symbol) || (others.get(symbol) ?? 0) > (isEndMark(symbol) ? 1 : 0);
    const ink = symbols.filter((symbol) => symbol.trim() !== '');
    const usual = ink.filter(isUsual).length;
    const strange = ink.filter((symbol) => !isUsual(symbol) && !isEndMark(symbol) && !meaningful.test(symbol)).length;

    const hasWord = symbols
      .map((symbol) => (/\p{L}/u.test(symbol) && !isUsual(symbol) && !meaningful.test(symbol) ? 'a' : ' '))
      .join('')
      .includes('aaa');
    const holdsLoneEnd = fits && ink.some((symbol) => isEndMark(symbol) && others.get(symbol) === 0);
    const isUnderline =
      Math.abs(row.trim().length - body.first.trim().length) > 2 && line > 0 && RULE.test(text) && isWords(line - 1);
    const isOverline = line < body.from && RULE.test(text) && isWords(line + 1);
    return (
      hasWord ||
      (strange >= Math.max(1, usual) && !holdsLoneEnd) ||
      (!fits && text.length < JUDGED_LENGTH && FIGURES.test(text)) ||
      isUnderline ||
      isOverline
    );
  }
  const isWords = (line: number): boolean => /\p{L}/u.test(lines.at(line)) && isCaption(line);
  return isCaption;
}

export interface Found extends LineRange {
  /** Lines like its rows lie outside it. */
  skipsRows: boolean;
}

/** Where a grid may lie: from the first line that is like a body's rows to the last, or else in the body alone. */
export function findGrids(lines: Rows, squaresOf: SquaresOf, alphabet?: RegExp): Found[] {
  const found = new Map<string, Found>();
  for (const body of bodiesIn(lines, squaresOf)) {
    const isCaption = judgeBy(body, lines, squaresOf, alphabet);
    const [whole, own] = [{ from: 0, to: lines.count }, body].map((range) => trimmed(range, isCaption));
    if (own.from === own.to) continue;
    found.set(`${whole.from} ${whole.to}`, { ...whole, skipsRows: false });
    const key = `${own.from} ${own.to}`;
    if (!found.has(key) && own.to - own.from >= 3) found.set(key, { ...own, skipsRows: true });
  }
  return [...found.values()];
}

export function trimmed({ from: first, to: last }: LineRange, isCaption: (line: number) => boolean): LineRange {
  let [from, to] = [first, last];
  while (from < to && isCaption(from)) from++;
  while (from < to && isCaption(to - 1)) to--;
  return { from, to };
}

/** How many lines that are not blank lie outside a range. */
export function linesOutside(lines: Rows, { from, to }: LineRange): number {
  const sides = [
    { from: 0, to: from },
    { from: Math.min(to, lines.count), to: lines.count },
  ];
  return sides.reduce((sum, side) => sum + indexesWhere(within(lines, side), (line) => line.trim() !== '').length, 0);
}

/** The first few grids that empty lines part. */
export function blocksIn(lines: Rows): LineRange[] {
  const cuts = [-1, ...indexesWhere(lines, isFiller).subarray(0, 4 * MOST_BLOCKS), lines.count];
  const blocks = cuts.slice(1).flatMap((to, index) => {
    const from = cuts[index] + 1;
    const [grid] = findGrids(within(lines, { from, to }), String);
    return grid ? [{ from: from + grid.from, to: from + grid.to }] : [];
  });
  return blocks.slice(0, MOST_BLOCKS);
}
