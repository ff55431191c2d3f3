import type { Bytes, EndName, Maze } from '../maze/maze';
import type { PictureChoices, PictureReading } from './picture-reading';
import type { Placement } from './placement';

export type Role = 'wall' | 'open' | 'terrain' | EndName;

/** Lines of a text, counted from 0; `to` lies just past the last. */
export interface LineRange {
  from: number;
  to: number;
}

/** The user's answers, which overrule what the reader would decide. */
export interface Choices {
  roles?: Record<string, Role>;
  lines?: LineRange;
  emptyLines?: 'corridor' | 'skip';
  /** One of the `notations` of a text. */
  notation?: string;
  /** Every character is a square: no separators, no line art and no margins. */
  verbatim?: boolean;
  picture?: PictureChoices;
  /** Of a PDF, counted from 1. */
  page?: number;
  /** Asks for the reading's `starred`. */
  findsPath?: boolean;
}

export interface SymbolReading {
  text: string;
  name: string;
  count: number;
  role: Role;
}

/** Where the grid lies in a text. */
export interface TextPlan {
  lineCount: number;
  lines: LineRange;
  emptyLines: 'corridor' | 'skip';
  /** The first few grids that empty lines part; none if there are no empty lines. */
  blocks: LineRange[];
  /** How it was read, and every way that it can be, the likeliest first. */
  notation: string;
  notations: [id: string, name: string][];
}

/** How a file was read. */
export interface Reading {
  summary: string;
  /** The part of a picture's summary that says where its ends were found. */
  endsFound?: string | null;
  /** Saving over the file as .dat would lose nothing of it. */
  isNative: boolean;
  symbols: SymbolReading[];
  /** Squares where a start or an end was marked, if it was marked more often than a maze can have it. */
  candidates: Record<EndName, number[]>;
  text: TextPlan | null;
  /** The squares marked `*`. */
  starred?: number[];
  /** For a map with water: the choices under which the water is the floor, and the land is wall. */
  onWater?: Choices;
  /** For a picture. */
  placement?: Placement;
  /** For one that is not simply a colour a square. */
  picture?: PictureReading;
  /** For a maze that was saved with its picture: the picture's own file, and what the user had changed and chosen. */
  saved?: { picture: Bytes; mended: number[]; choices: PictureChoices };
}

export interface Opened {
  maze: Maze;
  reading: Reading;
}

/** What a reader cannot decide, and which of the user's choices would settle it. */
export interface Question {
  problem: string;
  settledBy: 'roles' | 'lines' | 'emptyLines' | 'notation';
}

/** With a `guess`, the file has more than one meaning and the user must choose. */
export interface Unopened extends Partial<Question> {
  problem: string;
  guess?: Opened;
  /** It is a picture that only `openMaze` can read. */
  isPicture?: boolean;
  /** What to ask, should that find no better maze than the guess. */
  question?: Unopened;
}

/** Thrown inside the readers; `orProblem` turns it into a problem. */
export class NotAMaze extends Error {}

/** A picture that is not one flat colour a square. */
export class NotFlat extends NotAMaze {}

/** Text that is no maze as a whole, though some of its lines may be. */
export class Prose extends NotAMaze {
  constructor(sign: string) {
    super(`It reads like ordinary text, not a maze. ${sign}`);
  }
}

export function orProblem(read: () => Opened | Unopened): Opened | Unopened {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotFlat) return { problem: error.message, isPicture: true };
    if (error instanceof NotAMaze) return { problem: error.message };
    throw error;
  }
}

/** For a file that leaves nothing to choose. */
export function plainReading(summary: string): Reading {
  return { summary, isNative: false, symbols: [], candidates: { start: [], end: [] }, text: null };
}
