import type { Score } from '../solvers/node-facts';
import type { Frame } from './coordinates';

/** What a student hands in: the way from the start to the end, or every square in the order it was visited. */
export const ANSWER_KINDS = ['path', 'visits'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

/** What a row of a step table says besides its square. Pairs are as in a listing. */
export interface Claim {
  scores: Partial<Record<Score, number>>;
  parent: number[] | null;
  frontier: number[] | null;
}

/** One way to read some lines as a list of squares. */
export interface Listing {
  /** Two numbers for each square. */
  pairs: ArrayLike<number>;
  /** Where moves stand among its squares, the numbers depend on how the student writes a square. */
  pairsIn?(frame: Frame): number[];
  /** `exact`: rows and columns that were worked out, and not written. Null if the text does not name its numbers. */
  axes: 'exact' | 'row-col' | 'x-y' | null;
  /** What it assumes, and how much evidence that is worth. See `evidence.ts`. */
  assumes?: { words: string; doubt: number };
  /** Words among the moves that were not understood. They may be why the path fails. */
  skipped?: string;
  /** What is wrong with it whatever the squares are. */
  fault?: { text: string; node: number };
  claims?: Claim[];
}

/** Lines that make up one list, with each way to read them. */
export interface Passage {
  line: number;
  /** What its label says that it is. */
  kind: AnswerKind | null;
  listings: Listing[];
}

/** Thrown where a part of an answer cannot be read, as leaving it out could change the verdict. */
export class Unreadable extends Error {}

const LONGEST_QUOTE = 60;

export function unreadableLine(line: number, text: string): Unreadable {
  const words = text.trim();
  const quote = words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
  return new Unreadable(`Line ${line} cannot be read: “${quote}”.`);
}
