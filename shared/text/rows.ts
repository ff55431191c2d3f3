import type { LineRange } from '../formats/reading';
import { Stack } from '../structures/stack';

/** Rows of text, cut on demand: a tall maze has tens of millions, too many to keep as strings. */
export interface Rows {
  readonly count: number;
  at(row: number): string;
  /** The line of the file that a row came from, counted from 0. */
  lineOf(row: number): number;
}

const CARRIAGE_RETURN = 13;

export function linesOf(text: string): Rows {
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  const found = new Stack();
  let start = 0;
  while (start < text.length) {
    found.add(start);
    start = text.indexOf(lineEnd, start) + 1 || text.length + 1;
  }
  found.add(start);
  const starts = found.view();
  return {
    count: starts.length - 1,
    lineOf: (row) => row,
    at(row: number): string {
      let end = starts[row + 1] - 1;
      while (end > starts[row] && text.charCodeAt(end - 1) === CARRIAGE_RETURN) end--;
      return text.slice(starts[row], end);
    },
  };
}

export function rowsOf(texts: string[]): Rows {
  return { count: texts.length, at: (row) => texts[row], lineOf: (row) => row };
}

export function textOfLines(rows: Rows): string {
  return Array.from({ length: rows.count }, (_, row) => rows.at(row)).join('\n');
}

export function placeOf(lines: Rows, line: number, col: number, symbol: string): string {
  return `Line ${line + 1}, column ${Math.max(col, lines.at(line).indexOf(symbol)) + 1}`;
}

export function within(rows: Rows, { from, to }: LineRange): Rows {
  return { count: to - from, at: (row) => rows.at(from + row), lineOf: (row) => rows.lineOf(from + row) };
}

export function indexesWhere(rows: Rows, holds: (text: string, row: number) => boolean): Int32Array {
  const indexes = new Stack();
  for (let row = 0; row < rows.count; row++) if (holds(rows.at(row), row)) indexes.add(row);
  return indexes.view();
}

export function keep(rows: Rows, holds: (text: string, row: number) => boolean): Rows {
  const kept = indexesWhere(rows, holds);
  return { count: kept.length, at: (row) => rows.at(kept[row]), lineOf: (row) => rows.lineOf(kept[row]) };
}

export function rewrite(rows: Rows, change: (text: string) => string): Rows {
  return { ...rows, at: (row) => change(rows.at(row)) };
}

export function every(rows: Rows, holds: (text: string) => boolean): boolean {
  for (let row = 0; row < rows.count; row++) if (!holds(rows.at(row))) return false;
  return true;
}

/** A few rows, spread evenly from the first to the last. */
export function samplesOf(rows: Rows, most: number = 15): string[] {
  const count = Math.min(rows.count, most);
  return Array.from({ length: count }, (_, index) =>
    rows.at(Math.round((index * (rows.count - 1)) / (count - 1 || 1))),
  );
}

const SOLID_SHARE = 0.7;

/** Whether the first and last rows are mostly ink. Space around such a grid is margin, not floor. */
export function isFramed(rows: Rows): boolean {
  return [0, rows.count - 1].every((row) => {
    const edge = rows.at(row).trim().slice(0, 1000);
    return edge.length >= 3 && edge.replaceAll(' ', '').length >= SOLID_SHARE * edge.length;
  });
}
