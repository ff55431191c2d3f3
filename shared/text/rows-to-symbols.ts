import { NotAMaze, Prose } from '../formats/reading';
import type { SymbolGrid } from '../formats/symbol-grid';
import { CODES, emptySymbolGrid, MAX_SYMBOLS, TOO_MANY_SYMBOLS } from '../formats/symbol-grid';
import { squareAt } from '../maze/maze';
import type { Rows } from './rows';
import { isFramed, rewrite } from './rows';

const NULL_CHARACTER = 0;
const SPACE = 32;
const FIRST_WIDE_CODE = 128;
/** Shorter rows are quicker to copy a character at a time. */
const LONG_ROW = 48;
const encoder = new TextEncoder();

/** One character a square. A short row is padded with spaces, and a long one is cut. */
export function symbolGridOf(rows: Rows, cols: number, textOf: (character: string) => string = String): SymbolGrid {
  const grid = emptySymbolGrid({ rows: rows.count, cols });
  const { cells } = grid;
  // ASCII characters are their own codes. Any others take the codes above, in order of appearance.
  const wide: number[] = [];
  const wideCode = (character: number): number => {
    if (!wide.includes(character) && wide.push(character) > MAX_SYMBOLS) throw new Prose(TOO_MANY_SYMBOLS);
    return FIRST_WIDE_CODE + wide.indexOf(character);
  };

  for (let row = 0; row < rows.count; row++) {
    const text = rows.at(row).slice(0, cols);
    const first = squareAt(grid, row, 0);
    const copied =
      text.length >= LONG_ROW &&
      encoder.encodeInto(text, cells.subarray(first, first + text.length)).read === text.length;
    for (let col = copied ? text.length : 0; col < cols; col++) {
      const character = col < text.length ? text.charCodeAt(col) : SPACE;
      cells[first + col] = character < FIRST_WIDE_CODE ? character : wideCode(character);
    }
  }
  const counts = countCodes(cells);
  if (counts[NULL_CHARACTER] > 0) throw new NotAMaze('It holds binary data.');

  counts.forEach((count, code) => {
    const character = String.fromCharCode(wide[code - FIRST_WIDE_CODE] ?? code);
    if (count > 0) grid.symbols.push({ code, text: textOf(character), count });
  });
  if (grid.symbols.length > MAX_SYMBOLS) throw new Prose(TOO_MANY_SYMBOLS);
  return grid;
}

/** Four tallies are kept side by side, since adding to one count again and again waits on each addition. */
function countCodes(cells: Uint8Array): Int32Array {
  const tallies = new Int32Array(4 * CODES);
  const fours = new Int32Array(cells.buffer, 0, cells.length >> 2);
  for (let index = 0; index < fours.length; index++) {
    const four = fours[index];
    tallies[four & 255]++;
    tallies[256 | ((four >> 8) & 255)]++;
    tallies[512 | ((four >> 16) & 255)]++;
    tallies[768 | (four >>> 24)]++;
  }
  for (const code of cells.subarray(4 * fours.length)) tallies[code]++;
  for (let at = CODES; at < tallies.length; at++) tallies[at % CODES] += tallies[at];
  return tallies.subarray(0, CODES);
}

/** The columns that belong to the grid: stray spaces after a row and margins around a frame do not. */
export function cropped(rows: Rows, keepsAll: boolean): { rows: Rows; cols: number } {
  let [left, right, shortest, longest] = [Number.POSITIVE_INFINITY, 0, Number.POSITIVE_INFINITY, 0];
  for (let row = 0; row < rows.count; row++) {
    const line = rows.at(row);
    if (line.length > right) right = Math.max(right, line.trimEnd().length);
    if (left > 0 && line.trim() !== '') left = Math.min(left, line.length - line.trimStart().length);
    shortest = Math.min(shortest, line.length);
    longest = Math.max(longest, line.length);
  }
  if (longest === 0) throw new NotAMaze('Those lines are empty.');
  if (keepsAll || right === 0) return { rows, cols: longest };
  if (!isFramed(rows)) return { rows, cols: Math.max(right, shortest) };
  return { rows: left === 0 ? rows : rewrite(rows, (line) => line.slice(left)), cols: right - left };
}
