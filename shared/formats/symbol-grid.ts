import { type Bytes, type Size, squareAt } from '../maze/maze';
import { oversizeProblem } from '../maze/size';
import type { Placement } from '../pictures/placement';
import type { Choices } from './reading';
import { NotAMaze, Prose, type Question, type Role, type TextPlan } from './reading';
import type { Rows } from './rows';

export interface GridSymbol {
  /** The byte that stands for it in the grid's cells. */
  code: number;
  text: string;
  count: number;
  /** What to call it, where its text would not do. */
  name?: string;
}

/** A grid of symbols whose meaning is not yet known. Every format is read into one. */
export interface SymbolGrid extends Size {
  /** Laid out as a maze's squares are. Each holds its symbol's code. */
  cells: Bytes;
  symbols: GridSymbol[];
}

/** What a format's reader makes of a file. */
export interface Parsed {
  grid: SymbolGrid;
  format: string;
  /** What was tidied on the way. */
  notes: string[];
  /** Why the user must confirm the layout. */
  question?: Question;
  /** The file is to be taken as it stands, with no ends inferred. */
  verbatim?: boolean;
  /** The format's own legend, if it has one. */
  roles?: Record<string, Role>;
  /** Says where a symbol in some row stands in the file. */
  locate(row: number, col: number, symbol: string): string;
  text: TextPlan | null;
  placement?: Placement;
  onWater?: Choices;
  /** A picture whose corridors are many of these squares wide. */
  isDrawing?: boolean;
}

export const MAX_SYMBOLS = 40;
export const TOO_MANY_SYMBOLS = `It has over ${MAX_SYMBOLS} different symbols.`;
export const CODES = 256;
const NULL_CHARACTER = 0;

export function hasSymbol({ symbols }: SymbolGrid, text: string): boolean {
  return symbols.some((symbol) => symbol.text === text);
}

export function emptySymbolGrid(size: Size): SymbolGrid {
  const problem = oversizeProblem(size);
  if (problem) throw new NotAMaze(problem);
  return { ...size, cells: new Uint8Array(size.rows * size.cols), symbols: [] };
}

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
  const counts = new Int32Array(CODES);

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
    countCodes(cells, first, first + cols, counts);
  }
  if (counts[NULL_CHARACTER] > 0) throw new NotAMaze('It holds binary data.');

  counts.forEach((count, code) => {
    const character = String.fromCharCode(wide[code - FIRST_WIDE_CODE] ?? code);
    if (count > 0) grid.symbols.push({ code, text: textOf(character), count });
  });
  if (grid.symbols.length > MAX_SYMBOLS) throw new Prose(TOO_MANY_SYMBOLS);
  return grid;
}

function countCodes(cells: Uint8Array, from: number, to: number, counts: Int32Array): void {
  for (let square = from; square < to; square++) counts[cells[square]]++;
}
