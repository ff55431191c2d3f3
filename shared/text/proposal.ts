import type { Choices, LineRange, Question, Role } from '../formats/reading';
import type { Rows } from './rows';

/** What a reader is given. */
export interface Source {
  lines: Rows;
  /** The user or the format has said that every one of these lines belongs to the grid. */
  isAllGrid: boolean;
  /** No line is a caption, though a blank one at an edge may be a margin. */
  isAllRows?: boolean;
  emptyLines?: Choices['emptyLines'];
}

/** One way to read a text. */
export interface Proposal {
  /** What the user chooses it by, and what it is called. */
  id: string;
  format: string;
  /** One character a square. Asking for a row that the reader cannot account for throws a `Misfit`. */
  rows: Rows;
  /** Gives back the field that a stand-in character replaced. */
  textOf?(character: string): string;
  /** The lines of the file that it has read, and how many others that are not blank it has set aside as captions. */
  lines: LineRange;
  setAside: number;
  /** How many patterns it explains that hold all through the file, such as a comma after every square. */
  patterns: number;
  /** It leaves out lines that could be rows, so it is a last resort. */
  skipsRows?: boolean;
  /** What it took its empty lines for, if it has any. */
  emptyLines?: Choices['emptyLines'];
  notes?: string[];
  question?: Question;
  /** The file is plainly in this notation, but is wrong in this way. */
  fault?: string;
  roles?: Record<string, Role>;
  isVerbatim?: boolean;
  /** Its symbols are the reader's own, and not the file's. */
  isTranscribed?: boolean;
}

export type Reader = (source: Source) => Proposal[];

/** A line that a reader cannot account for, which ends its proposal. */
export class Misfit extends Error {}

export function unlessMisfit<Value>(work: () => Value[]): Value[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof Misfit) return [];
    throw error;
  }
}
