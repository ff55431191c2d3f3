import { type Bytes, newLayer, type Size, squareAt } from '../maze/maze';
import { oversizeProblem } from '../maze/size';
import { NotAMaze, type Role, type TextPlan } from './reading';
import type { Rows } from './rows';

export interface SheetSymbol {
  text: string;
  count: number;
  /** What to call it, where its text would not do. */
  name?: string;
}

/** A grid of symbols whose meaning is not yet known. Every format is read into one. */
export interface Sheet extends Size {
  /** Laid out as a maze's squares are. Each holds 1 + its symbol's index; the hidden walls hold 0. */
  cells: Bytes;
  symbols: SheetSymbol[];
}

/** What a format's reader makes of a file. */
export interface Parsed {
  sheet: Sheet;
  format: string;
  /** What was tidied on the way. */
  notes: string[];
  /** Why the user must confirm the layout. */
  doubt?: string;
  /** The file is to be taken as it stands, with no ends inferred. */
  verbatim?: boolean;
  /** The format's own legend, if it has one. */
  roles?: Record<string, Role>;
  /** Says where a symbol in some row stands in the file. */
  locate(row: number, col: number, symbol: string): string;
  text: TextPlan | null;
}

export const MAX_SYMBOLS = 40;
export const PROSE = 'It reads like ordinary text, not a maze';

export function emptySheet(size: Size): Sheet {
  const problem = oversizeProblem(size);
  if (problem) throw new NotAMaze(problem);
  return { ...size, cells: newLayer(size), symbols: [] };
}

const PADDING = 1;

/** One character a square. A short row is padded with spaces, and a long one is cut. */
export function sheetOf(rows: Rows, cols: number, textOf: (character: string) => string = String): Sheet {
  const sheet = emptySheet({ rows: rows.count, cols });
  const characters = [' '];
  const idOf = new Uint8Array(2 ** 16);
  const counts = new Int32Array(MAX_SYMBOLS + 1);
  idOf[' '.charCodeAt(0)] = PADDING;

  for (let row = 0; row < rows.count; row++) {
    const text = rows.at(row);
    const first = squareAt(sheet, row, 0);
    const length = Math.min(text.length, cols);
    let col = copyKnown(text, 0, length, idOf, counts, sheet.cells, first);
    while (col < length) {
      if (characters.length === MAX_SYMBOLS) {
        const place = `line ${rows.lineOf(row) + 1}, column ${col + 1}`;
        throw new NotAMaze(`${PROSE}: by ${place} it has used over ${MAX_SYMBOLS} different characters.`);
      }
      idOf[text.charCodeAt(col)] = characters.push(text[col]);
      col = copyKnown(text, col, length, idOf, counts, sheet.cells, first);
    }
    if (length < cols) sheet.cells.fill(PADDING, first + length, first + cols);
    counts[PADDING] += cols - length;
  }
  sheet.symbols = characters.map((character, index) => ({ text: textOf(character), count: counts[index + 1] }));
  return sheet;
}

/** Copies and counts a row's symbols, and returns the column of the first new one, or else `to`. */
function copyKnown(
  text: string,
  from: number,
  to: number,
  idOf: Uint8Array,
  counts: Int32Array,
  cells: Uint8Array,
  first: number,
): number {
  for (let col = from; col < to; col++) {
    const id = idOf[text.charCodeAt(col)];
    if (id === 0) return col;
    cells[first + col] = id;
    counts[id]++;
  }
  return to;
}
