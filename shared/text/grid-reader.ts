import type { LineRange } from '../formats/reading';
import { plural } from '../maze/words';
import type { Found } from './captions';
import { findGrids, linesOutside, trimmed } from './captions';
import type { Layout } from './layouts';
import type { Proposal, Reader, Source } from './proposal';
import { Misfit, unlessMisfit } from './proposal';
import type { Rows } from './rows';
import { every, indexesWhere, isFramed, keep, rewrite, samplesOf, within } from './rows';
import { StandIns } from './stand-ins';

/** A spreadsheet writes an empty row as its separators alone. */
const EMPTY = /^[\s,;]*$/;

/** Reads a text that has a line for each row, in some layout. */
export function gridReader(layout: Layout): Reader {
  return (source) => {
    const { lines, isAllGrid, isAllRows } = source;
    const standIns = new StandIns();
    const squaresOf = (line: string): string | null => {
      const squares = layout.split(line);
      return Array.isArray(squares) ? standIns.join(squares) : squares;
    };
    const squaresIn = (rows: Rows): Rows => rewrite(rows, (line) => squaresOf(line) ?? blankOrMisfit(line));

    function propose({ skipsRows, ...found }: Found): Proposal {
      const range =
        isAllGrid || isFramed(rewrite(within(lines, found), (line) => squaresOf(line) ?? line))
          ? found
          : withOpenEdges(lines, found);
      const { rows: filled, ...gaps } = settleEmptyLines(within(lines, range), source.emptyLines);
      const rows = squaresIn(layout.isPlain && !isAllGrid ? withFirstIndent(filled) : filled);
      if (layout.holds?.(rows) === false) throw new Misfit();
      const read = { from: lines.lineOf(range.from), to: lines.lineOf(range.to - 1) + 1 };
      const problem = `Only lines ${read.from + 1} to ${read.to} look like the rows of a maze.`;
      return {
        ...gaps,
        ...(skipsRows && { skipsRows, question: { problem, settledBy: 'lines' } }),
        id: layout.id,
        format: layout.format,
        rows,
        textOf: standIns.textOf,
        lines: read,
        setAside: linesOutside(lines, range),
        patterns: layout.isPlain ? 0 : 1,
      };
    }

    const whole = { from: 0, to: lines.count };
    const inked = isAllRows && !isAllGrid ? trimmed(whole, (line) => lines.at(line).trim() === '') : whole;
    const ranges =
      isAllGrid || isAllRows
        ? [{ ...(inked.from < inked.to ? inked : whole), skipsRows: false }]
        : findGrids(lines, squaresOf, layout.alphabet);
    return ranges.flatMap((range) => unlessMisfit(() => [propose(range)]));
  };
}

function blankOrMisfit(line: string): string {
  if (line.trim() !== '') throw new Misfit();
  return '';
}

/** In a maze with no border, a line of spaces or of empty fields as wide as the grid belongs to it. */
function withOpenEdges(lines: Rows, grid: LineRange): LineRange {
  const first = lines.at(grid.from);
  const widthOf = (line: string): number => line.replace(/[^,;\t]/g, '').length || -line.length;
  const isOpenRow = (line: string): boolean => EMPTY.test(line) && widthOf(line) === widthOf(first);
  let { from, to } = grid;
  while (from > 0 && isOpenRow(lines.at(from - 1))) from--;
  while (to < lines.count && isOpenRow(lines.at(to))) to++;
  return { from, to };
}

/** An empty line inside a grid may be a corridor whose spaces were stripped, or no row at all. */
function settleEmptyLines(
  rows: Rows,
  chosen: Source['emptyLines'],
): Pick<Proposal, 'rows' | 'emptyLines' | 'notes' | 'question'> {
  // A line of spaces as wide as the grid is plainly a corridor.
  const width = Math.max(1, rows.at(0).trimEnd().length);
  const gaps = indexesWhere(rows, (line) => EMPTY.test(line) && (line.length < width || line.trim() !== ''));
  if (gaps.length === 0) return { rows };
  const isDoubleSpaced = gaps.length >= 3 && rows.count === 2 * gaps.length + 1 && gaps.every((row) => row % 2 === 1);
  const settled = chosen ?? (isDoubleSpaced ? 'skip' : undefined);
  // Where no square is blank, a blank line can hardly be a row of them.
  const hasBlankSquares = (line: string): boolean => /[,;\t] *[,;\t]|^[^,;\t]*( {2}|[^\d. ] [^\d. ])/.test(line.trim());
  const isCorridorLikely = samplesOf(rows).some((line) => !EMPTY.test(line) && hasBlankSquares(line));
  const emptyLines = settled ?? (isCorridorLikely ? 'corridor' : 'skip');
  const problem = `Line ${rows.lineOf(gaps[0]) + 1} is empty. It could be a corridor, or only a gap, as between two mazes.`;
  return {
    rows: emptyLines === 'skip' ? keep(rows, (line) => !EMPTY.test(line)) : rows,
    emptyLines,
    notes: [`${plural(gaps.length, 'empty line')} ${emptyLines === 'skip' ? 'skipped' : 'as corridor'}`],
    question: settled ? undefined : { problem, settledBy: 'emptyLines' },
  };
}

/** A selection that begins at the grid's first square leaves that row's indentation behind. */
function withFirstIndent(rows: Rows): Rows {
  if (rows.count < 3) return rows;
  const [first, last] = [rows.at(0), rows.at(rows.count - 1)];
  const indent = last.slice(0, Math.max(0, last.trimEnd().length - first.trimEnd().length));
  if (!/^\s+$/.test(indent) || !isFramed(rows)) return rows;
  const isIndented = every(within(rows, { from: 1, to: rows.count }), (line) => line.startsWith(indent));
  return isIndented ? { ...rows, at: (row) => (row === 0 ? indent + first : rows.at(row)) } : rows;
}
