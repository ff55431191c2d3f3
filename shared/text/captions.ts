import type { LineRange } from '../formats/reading';
import { isFramed, type Rows, samplesOf, within } from './rows';
import { separated } from './separators';

/** A caption shows what it is in its first characters. */
const CAPTION_LENGTH = 200;
const MAZE_LETTERS = /[XOSEGFABP]/;
/** Nothing, a spreadsheet's empty row, the brackets around a list, or the end mark of a DOS file. */
const FILLER = /^[\s,;[\]{}()`"'\p{Cc}]*$/u;
/** Too short to pass for words: such as `n = 5`, `No. 2`, `EOF`, or a spreadsheet's `sep=;`. */
const LABEL = /^\s*(\p{L}+ ?(= ?\d|=[,;\t]\s*$|: \S)|N[or]\.? ?\d|EOF\s*$)/u;
const LETTERS = /^[A-Z]+$|^[a-z]+$/;
const RULE = /^\s*([=~_*-])\1{2,}\s*$/;
/** Such as `5 7`, `# 5x7`, `S 1 1` or `-1`. */
const NUMBERS = /^(?:[SE] (?=\d+\D+\d)|# (?=\d+x))?[\s("-]*\d[\d\s,;x×()"]*$/;

export function hasWords(line: string): boolean {
  if (LABEL.test(line.slice(0, CAPTION_LENGTH))) return true;
  const words = line.slice(0, CAPTION_LENGTH).match(/\p{L}{2,}/gu) ?? [];
  return words.some((word) => {
    const letters = new Set(word.toUpperCase());
    const foreign = [...letters].filter((letter) => !MAZE_LETTERS.test(letter)).length;
    return !/(.)\1\1/.test(word) && (foreign >= 2 || (foreign === 1 && letters.size >= 3));
  });
}

/** A line of numbers, such as a size, that does not have the shape of the grid's rows. */
function isStrayNumbers(line: string, gridRow: string): boolean {
  if (line.length > CAPTION_LENGTH || !NUMBERS.test(line)) return false;
  const fieldsOf = (text: string): number => text.split(/[\s,;]+/).filter(Boolean).length;
  const cellsOf = (text: string): number => text.trim().split(/\s*[,;]\s*|\s+/).length;
  if (/\d/.test(gridRow) && !gridRow.includes('#') && fieldsOf(gridRow) > 1)
    return fieldsOf(line) !== fieldsOf(gridRow) && fieldsOf(line) !== cellsOf(gridRow);
  const givesWidth = fieldsOf(line) > 1 && line.split(/\D+/).includes(String(gridRow.length));
  return givesWidth || (line.length !== gridRow.length && line.trim().length !== gridRow.trim().length);
}

function trimmed(range: LineRange, isCaption: (line: number) => boolean): LineRange {
  let { from, to } = range;
  while (from < to && isCaption(from)) from++;
  while (from < to && isCaption(to - 1)) to--;
  return { from, to };
}

/** The lines of the grid, without the titles, sizes, trailers and blank lines around it. */
export function findGrid(lines: Rows, range: LineRange): LineRange {
  const isText = (line: number): boolean => FILLER.test(lines.at(line)) || hasWords(lines.at(line));
  const rough = trimmed(range, isText);
  if (rough.from === rough.to) return openRows(lines, range) ?? rough;

  let middle = (rough.from + rough.to) >> 1;
  while (isText(middle)) middle++;
  const gridRow = lines.at(middle);
  const inside = samplesOf(within(lines, rough)).filter((text) => !RULE.test(text));
  const isRule = (line: number): boolean =>
    RULE.test(lines.at(line)) && !inside.some((text) => !hasWords(text) && text.includes(lines.at(line).trim()[0]));
  // Where the squares are letters, a row can look like a word.
  const isLetterRow = (text: string): boolean => text.length === gridRow.length && LETTERS.test(text + gridRow);
  const isCaption = (line: number): boolean =>
    line !== middle &&
    !isLetterRow(lines.at(line)) &&
    (isText(line) || isRule(line) || isStrayNumbers(lines.at(line), gridRow));
  return withOpenEdges(lines, range, trimmed(range, isCaption));
}

/** In a maze with no border, a line of spaces or of empty fields as wide as the grid belongs to it. */
function withOpenEdges(lines: Rows, range: LineRange, grid: LineRange): LineRange {
  const rows = within(lines, grid);
  if (isFramed(separated(rows)?.rows ?? rows)) return grid;
  const openRow = rows.at(0).replace(/[^,;\t]/g, '') || ' '.repeat(rows.at(0).length);
  let { from, to } = grid;
  while (from > range.from && lines.at(from - 1) === openRow) from--;
  while (to < range.to && lines.at(to) === openRow) to++;
  return { from, to };
}

/** A whole rectangle of spaces is a maze with nothing in it. */
function openRows(lines: Rows, range: LineRange): LineRange | null {
  if (range.to - range.from < 2 || !/^ {2,}$/.test(lines.at(range.from))) return null;
  const first = lines.at(range.from);
  for (let line = range.from; line < range.to; line++) if (lines.at(line) !== first) return null;
  return range;
}
