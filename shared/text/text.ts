import { type Choices, type LineRange, NotAMaze, Prose, type Question } from '../formats/reading';
import type { Parsed } from '../formats/symbol-grid';
import { PLAIN_TEXT } from '../formats/symbol-grid';
import { plural } from '../maze/words';
import { findGrid, hasWords } from './captions';
import { withoutLabels } from './labels';
import { lineArt } from './line-art';
import { withoutCode } from './literals';
import { every, indexesWhere, isFramed, keep, type Rows, rewrite, samplesOf, within } from './rows';
import { symbolGridOf } from './rows-to-symbols';
import { type Layout, separated } from './separators';

const MAX_BLOCKS = 50;
/** A spreadsheet writes an empty row as its separators alone. */
const EMPTY = /^[\s,;]*$/;

export function parseText(fileLines: Rows, choices: Choices): Parsed {
  const listed = choices.verbatim ? null : withoutCode(fileLines);
  const lines = listed ?? fileLines;
  const whole = { from: 0, to: lines.count };
  const found = findGrid(lines, whole);
  const range = choices.lines ?? found;
  if (range.from >= range.to || range.from < 0 || range.to > lines.count) {
    if (choices.lines) throw new NotAMaze(`Choose lines from 1 to ${lines.count}, the first not after the last.`);
    throw indexesWhere(lines, hasWords).length > 0
      ? new Prose('No line of it is a row of squares.')
      : new NotAMaze('It is empty.');
  }

  const notes: string[] = [];
  const skipped = [
    { from: 0, to: range.from },
    { from: range.to, to: lines.count },
  ].reduce((sum, side) => sum + indexesWhere(within(lines, side), (line) => line.trim() !== '').length, 0);
  if (skipped > 0) notes.push(`${plural(skipped, 'line')} around the grid skipped`);

  let rows = within(lines, range);
  const gaps = emptyRowsIn(rows);
  const isDoubleSpaced = gaps.length >= 3 && rows.count === 2 * gaps.length + 1 && gaps.every((row) => row % 2 === 1);
  const emptyLines = choices.emptyLines ?? (isDoubleSpaced ? 'skip' : undefined);
  // Where no square is blank, a blank line can hardly be a row of them.
  const hasBlankSquares = (line: string): boolean => /[,;\t] *[,;\t]|^[^,;\t]*( {2}|[^\d. ] [^\d. ])/.test(line.trim());
  const isCorridorLikely = samplesOf(rows).some((line) => !EMPTY.test(line) && hasBlankSquares(line));
  const taken = emptyLines ?? (isCorridorLikely ? 'corridor' : 'skip');
  const question = gaps.length > 0 && !emptyLines ? emptyLineQuestion(rows.lineOf(gaps[0])) : undefined;
  if (gaps.length > 0) {
    notes.push(`${plural(gaps.length, 'empty line')} ${taken === 'skip' ? 'skipped' : 'as corridor'}`);
    if (taken === 'skip') rows = keep(rows, (line) => !EMPTY.test(line));
  }

  let layout: Layout = { rows, format: PLAIN_TEXT };
  if (!choices.verbatim) {
    const unlabelled = withoutLabels(rows, range.from > 0 ? lines.at(range.from - 1) : '');
    if (unlabelled) notes.push('labels skipped');
    const tidied = unlabelled ?? withFirstIndent(rows);
    layout = lineArt(tidied) ?? separated(tidied) ?? { rows: tidied, format: listed ? 'a list of rows' : PLAIN_TEXT };
  }
  const { left, right } = inkedColumns(layout.rows, choices.verbatim === true);
  const cropped = left === 0 ? layout.rows : rewrite(layout.rows, (line) => line.slice(left));
  return {
    grid: symbolGridOf(cropped, right - left, layout.textOf),
    format: layout.format,
    notes,
    question,
    verbatim: choices.verbatim,
    locate: (row, col, symbol) => placeOf(fileLines, cropped.lineOf(row), col, symbol),
    text: {
      lineCount: lines.count,
      lines: range,
      emptyLines: taken,
      blocks: choices.lines || gaps.length > 0 ? blocksOf(lines, found) : [],
    },
  };
}

function emptyLineQuestion(line: number): Question {
  const problem = `Line ${line + 1} is empty. It could be a corridor, or only a gap, as between two mazes.`;
  return { problem, settledBy: 'emptyLines' };
}

export function placeOf(lines: Rows, line: number, col: number, symbol: string): string {
  return `Line ${line + 1}, column ${Math.max(col, lines.at(line).indexOf(symbol)) + 1}`;
}

/** A line of spaces as wide as the grid is plainly a corridor, and so is not among these. */
function emptyRowsIn(rows: Rows): Int32Array {
  const width = Math.max(1, rows.at(0).trimEnd().length);
  return indexesWhere(rows, (line) => EMPTY.test(line) && (line.length < width || line.trim() !== ''));
}

/** A selection that begins at the grid's first square leaves that row's indentation behind. */
function withFirstIndent(rows: Rows): Rows {
  const [first, last] = [rows.at(0), rows.at(rows.count - 1)];
  const indent = last.slice(0, Math.max(0, last.trimEnd().length - first.trimEnd().length));
  if (!/^\s+$/.test(indent) || rows.count < 3 || !isFramed(rows)) return rows;
  const isIndented = every(within(rows, { from: 1, to: rows.count }), (line) => line.startsWith(indent));
  return isIndented ? { ...rows, at: (row) => (row === 0 ? indent + first : rows.at(row)) } : rows;
}

function blocksOf(lines: Rows, grid: LineRange): LineRange[] {
  const gaps = emptyRowsIn(within(lines, grid));
  if (gaps.length === 0) return [];
  const cuts = [-1, ...gaps.subarray(0, MAX_BLOCKS), gaps[MAX_BLOCKS] ?? grid.to - grid.from];
  return cuts
    .slice(1)
    .map((cut, index) => findGrid(lines, { from: grid.from + cuts[index] + 1, to: grid.from + cut }))
    .filter((block) => block.from < block.to);
}

/** The columns that belong to the grid: stray spaces after a row and margins around a frame do not. */
function inkedColumns(rows: Rows, keepAll: boolean): { left: number; right: number } {
  let [left, right, shortest, longest] = [Number.POSITIVE_INFINITY, 0, Number.POSITIVE_INFINITY, 0];
  for (let row = 0; row < rows.count; row++) {
    const line = rows.at(row);
    if (line.length > right) right = Math.max(right, line.trimEnd().length);
    if (left > 0 && line.trim() !== '') left = Math.min(left, line.length - line.trimStart().length);
    shortest = Math.min(shortest, line.length);
    longest = Math.max(longest, line.length);
  }
  if (longest === 0) throw new NotAMaze('Those lines are empty.');
  if (keepAll || right === 0) return { left: 0, right: longest };
  return isFramed(rows) ? { left, right } : { left: 0, right: Math.max(right, shortest) };
}
