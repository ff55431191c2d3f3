import type { Bytes, GoalRule, Size } from '../maze/maze';
import { oversizeProblem } from '../maze/size';
import type { Placement } from './placement';
import type { Choices } from './reading';
import { NotAMaze, type Question, type Role, type TextPlan } from './reading';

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
  /** Its symbols are the reader's own, so they are not worth naming to the user. */
  isTranscribed?: boolean;
  /** What several ends mean. Without it they are taken for one end that is in doubt. */
  goals?: GoalRule;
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

/** The format of a text with one character a square. */
export const PLAIN_TEXT = 'text';
export const MAX_SYMBOLS = 40;
export const TOO_MANY_SYMBOLS = `It has over ${MAX_SYMBOLS} different symbols.`;
export const CODES = 256;

export function hasSymbol({ symbols }: SymbolGrid, text: string): boolean {
  return symbols.some((symbol) => symbol.text === text);
}

export function emptySymbolGrid(size: Size): SymbolGrid {
  const problem = oversizeProblem(size);
  if (problem) throw new NotAMaze(problem);
  return { ...size, cells: new Uint8Array(size.rows * size.cols), symbols: [] };
}
