// Reads moves: `RRD`, `R2 D1`, `East, East, South`, `→→↓`, or any of these as a numbered list.

import type { Position } from '../../maze/maze';
import type { Listing } from '../listing';

/** A number, or one move as its initials among U, D, L and R. A diagonal has two. */
export type Token = number | string;

export interface Spelt {
  tokens: Token[];
  /** Words that are no moves, before the first move or after the last. */
  skipped: string[];
  /** A word among the moves, or one that is nearly a move, was not understood. */
  isMistyped: boolean;
}

const WORDS = ['up', 'down', 'left', 'right', 'north', 'south', 'west', 'east'];
const NUMBERS = [
  'once',
  'twice',
  'thrice',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];
const FILLER =
  /^(?:then|and|go|goes|went|walk|moves?|steps?|times?|squares?|cells?|by|next|first|finally|directions?|actions?)$/i;
const COMPOUND = /^(up|down|north|south)(left|right|west|east)$/i;
const LIST_MARK = /(?<![\d(])\d+[.):](?= *\D)/g;
/** Fewer numbers than this may count up by chance. */
const SURELY_NUMBERED = 5;
const MAX_MOVES = 10_000_000;

const initialOf = (word: string): string => 'UDLR'[WORDS.indexOf(word.toLowerCase()) % 4] ?? '';

/** "Rudd" and "Wes" are names: moves are written in one case, unless there are too many for a name. */
function inLetters(letters: string): (word: string) => string {
  const pattern = new RegExp(
    `^(?:[${letters}]+|[${letters.toLowerCase()}]+|[${letters}][${letters.toLowerCase()}]{6,})$`,
  );
  return (word) =>
    pattern.test(word) ? word.toUpperCase().replace(/./g, (letter) => 'UDLR'[letters.indexOf(letter)]) : '';
}

/** Each gives a word's moves, or nothing. */
const ALPHABETS: ((word: string) => string)[] = [
  (word) => initialOf(word) || (COMPOUND.exec(word)?.slice(1).map(initialOf).join('') ?? ''),
  inLetters('UDLR'),
  inLetters('NSWE'),
];
const inSigns = (word: string): string =>
  /^[\^vV<>↑↓←→⬆⬇⬅➡]+$/.test(word) ? word.replace(/./g, (sign) => 'UDDLRUDLRUDLR'['^vV<>↑↓←→⬆⬇⬅➡'.indexOf(sign)]) : '';

/** One slip of the keys from a move's word, or a run of move letters with a stranger in it. */
export function isNearlyAMove(word: string): boolean {
  if (FILLER.test(word)) return false;
  const lower = word.toLowerCase();
  const isSlip = (move: string): boolean =>
    Math.abs(move.length - lower.length) <= 1 &&
    [...lower].filter((letter) => !move.includes(letter)).length +
      [...move].filter((letter) => !lower.includes(letter)).length <=
      (move.length > 2 ? 2 : 0);
  const strangers = Math.min(lower.replace(/[udlr]/g, '').length, lower.replace(/[nswe]/g, '').length);
  const isOneCase = word === lower || word === word.toUpperCase();
  return WORDS.some(isSlip) || (isOneCase && word.length >= 5 && strangers <= word.length / 5);
}

/** Null for prose, in which a word such as "right" may stand by chance. */
export function spell(text: string, hasDiagonals: boolean): Spelt | null {
  const marks = text.match(LIST_MARK) ?? [];
  const isInlineList = marks.length > 1 && marks.every((mark, index) => Number.parseInt(mark, 10) === index + 1);
  const plain = text
    .replace(isInlineList ? LIST_MARK : /^\W*\d+[.):](?!\d)/gm, ' ')
    .replace(/[-=]+>|(?<=\d ?)x|x(?= ?\d)/gi, ' ')
    .replace(/(?<!-)\b(up|down|north|south)[-_](left|right|west|east)\b(?!-)/gi, hasDiagonals ? '$1$2' : '$&');
  const all = (plain.match(/\p{L}+|\d+|[\^<>↑↓←→⬆⬇⬅➡]/gu) ?? []).filter((word) => !FILLER.test(word));
  const lengthIn = (alphabet: (word: string) => string): number =>
    all.reduce((sum, word) => sum + alphabet(word).length, 0);
  const [likeliest] = ALPHABETS.toSorted((one, other) => lengthIn(other) - lengthIn(one));
  // Between words or letters, an arrow only points to the next.
  const alphabet = lengthIn(likeliest) > 0 ? likeliest : inSigns;
  const words = alphabet === inSigns ? all : all.filter((word) => /[\p{L}\d]/u.test(word));

  const numberOf = (word: string): number => {
    const index = NUMBERS.indexOf(word.toLowerCase());
    return index < 0 ? Number(word) : index < 3 ? index + 1 : index - 2;
  };
  const isUnknown = (word: string): boolean => !alphabet(word) && Number.isNaN(numberOf(word));
  const unknown = words.filter(isUnknown);
  if (lengthIn(alphabet) <= unknown.length) return null;

  const [first, last] = [words.findIndex(alphabet), words.findLastIndex(alphabet)];
  // A number belongs to the moves only if no other word parts it from them.
  const from = words.findLastIndex((word, index) => index < first && isUnknown(word)) + 1;
  const to = words.findIndex((word, index) => index > last && isUnknown(word));
  const kept = words.slice(from, to < 0 ? undefined : to);
  const tokens = kept.flatMap((word, index): Token[] => {
    const moves = alphabet(word);
    if (!moves)
      return alphabet(kept[index - 1] ?? '').length > 2 &&
        index === kept.length - 1 &&
        !plain.includes(kept[index - 1] + word)
        ? []
        : [numberOf(word)];
    const isDiagonal = /^([UD][LR]|[LR][UD])$/.test(moves) && (COMPOUND.test(word) || hasDiagonals);
    return isDiagonal ? [moves] : [...moves];
  });
  return { tokens, skipped: unknown, isMistyped: kept.some(isUnknown) || unknown.some(isNearlyAMove) };
}

/** The numbers may count the moves, or number them, or the last may be their total. `longest` is a side of the maze. */
export function moveListings(tokens: Token[], start: Position, longest: number): Listing[] {
  const numbers = tokens.filter((token) => typeof token === 'number');
  const moves = tokens.filter((token) => typeof token === 'string');
  const isNumbered =
    numbers.length === moves.length &&
    numbers.every((number, index) => number === numbers[0] + index) &&
    numbers[0] <= 1;
  const isTotal =
    numbers.length === 1 && numbers[0] === moves.length && tokens.indexOf(numbers[0]) % moves.length === 0;
  const uncounted = numbers.length === 0 || isNumbered || isTotal ? [moves] : [];
  const isSure = numbers.length === 0 || (isNumbered && numbers.length >= SURELY_NUMBERED);
  const counted = isSure ? [] : [true, false].flatMap((isCountFirst) => repeated(tokens, isCountFirst, longest));
  return [...uncounted, ...counted].map((each) => ({ pairs: walked(each, start), axes: 'exact' }));
}

/** The moves with their counts applied. There are none if some number then counts no move. */
function repeated(tokens: Token[], isCountFirst: boolean, longest: number): string[][] {
  const [toMove, moves] = [isCountFirst ? 1 : -1, [] as string[]];
  for (const [index, token] of tokens.entries()) {
    if (typeof token === 'number') {
      if (typeof tokens[index + toMove] !== 'string') return [];
      continue;
    }
    const count = tokens[index - toMove];
    const times = typeof count === 'number' ? Math.min(count, longest) : 1;
    for (let done = 0; done < times && moves.length < MAX_MOVES; done++) moves.push(token);
  }
  return [moves];
}

function walked(moves: string[], { row, col }: Position): number[] {
  const pairs = [row, col];
  for (const move of moves) {
    const change = (more: string, less: string): number => Number(move.includes(more)) - Number(move.includes(less));
    pairs.push(pairs[pairs.length - 2] + change('D', 'U'), pairs[pairs.length - 1] + change('R', 'L'));
  }
  return pairs;
}
