// Reads moves: `RRD`, `R2 D1`, `East, East, South`, `→→↓`, or any of these as a numbered list.

import type { Position } from '../../maze/maze';

/** A number, or one move as its initials among U, D, L and R. A diagonal has two. */
export type Token = number | string;

export interface Spelt {
  tokens: Token[];
  /** The same, with each count after its move. They differ where commas show that counts stand on both sides. */
  countsLast: Token[];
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
const COUNT_FIRST = /(?<=^|[,;]) *(\d+) *x?([\p{L} ]+)(?=\W*$|[,;])/gu;
/** Such as `2(DR)` and `(DR)x2`. */
const GROUPS = [
  /(?<![x×*^\d] ?|\))(?<times>\d+) ?[x×*]?\((?<moves>[UDLRNSWE]{2,})\)/g,
  /\((?<moves>[UDLRNSWE]{2,})\) ?[x×*^]? ?(?<times>\d+)/g,
];
/** Such as `DDDD (4)` and `DDDD=4`. */
const TALLIED = /\b([UDLRNSWE]{2,}) ?[(=] ?(\d+)\)?/g;
/** Whatever else its line says, this is a move. */
const PLAIN_MOVE = new RegExp(
  `\\b(?:(?:${WORDS.join('|')}) \\d|(?:go|going|walk|move|then) (?:${WORDS.join('|')})\\b)`,
  'i',
);
/** No maze that is marked by its moves repeats a group more often, and a mistyped number must not fill the memory. */
const MOST_GROUPS = 1000;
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
const SIGNS: Record<string, string> = {
  ...{ U: '^↑⬆', D: 'vV↓⬇', L: '<←⬅', R: '>→➡' },
  ...{ UL: '↖⬉', UR: '↗⬈', DL: '↙⬋', DR: '↘⬊' },
};
const movesOfSign = (sign: string): string => Object.keys(SIGNS).find((moves) => SIGNS[moves].includes(sign)) ?? '';
const inSigns = (word: string): string => ([...word].every(movesOfSign) ? [...word].map(movesOfSign).join('') : '');
/** It takes in every kind of arrow, so that one which is no move of ours is not passed over. */
const WORD = /\p{L}+|\d+|[\^<>←-⇿▲-◄➔-➾⟰-⟿⬀-⬑]/gu;

const [UPRIGHT, LEVEL] = ['up|down|north|south', 'left|right|west|east'];
/** Two words are one diagonal move if they are joined, or if they stand alone between commas or on a line. */
const DIAGONALS = [
  `(?<![-_])\\b(${UPRIGHT}|${LEVEL})[-_](${UPRIGHT}|${LEVEL})\\b(?![-_])`,
  `(?<=(?:^|[^\\p{L}\\d\\s]) {0,9})(${UPRIGHT}|${LEVEL}) (${UPRIGHT}|${LEVEL})(?= *(?:$|[^\\p{L} ]))`,
].map((pattern) => new RegExp(pattern, 'gimu'));

function withDiagonalsJoined(text: string): string {
  const join = (both: string, one: string, other: string): string =>
    [one + other, other + one].find((word) => COMPOUND.test(word)) ?? both;
  return DIAGONALS.reduce((each, diagonal) => each.replace(diagonal, join), text);
}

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
export function spell(written: string, hasDiagonals: boolean): Spelt | null {
  const text = /[(=]/.test(written) ? writtenOut(written) : written;
  const spelt = spellAsWritten(text, hasDiagonals);
  if (!spelt) return null;
  const turned = text.replace(COUNT_FIRST, ' $2 $1 ');
  return { ...spelt, countsLast: ((turned !== text && spellAsWritten(turned, hasDiagonals)) || spelt).tokens };
}

/** Without groups and tallies. */
function writtenOut(text: string): string {
  const repeat = (...found: unknown[]): string => {
    const { times, moves } = found.at(-1) as Record<string, string>;
    return ` ${moves} `.repeat(Math.min(MOST_GROUPS, Number(times)));
  };
  return GROUPS.reduce((each, group) => each.replace(group, repeat), text).replace(TALLIED, (whole, moves, count) =>
    moves.length === Number(count) ? moves : whole,
  );
}

function spellAsWritten(text: string, hasDiagonals: boolean): Omit<Spelt, 'countsLast'> | null {
  const marks = (text.match(LIST_MARK) ?? []).map((mark) => Number.parseInt(mark, 10));
  const isInlineList = marks.length > 1 && countsUp(marks) && (marks[0] === 1 || /^\W*\d/.test(text));
  const plain = (hasDiagonals ? withDiagonalsJoined(text) : text)
    .replace(isInlineList ? LIST_MARK : /^[^\w\n]*\d+[.):](?!\d)/gm, ' ')
    .replace(/(?<![-=])[-=]+>|(?<=\d ?)x|x(?= ?\d)/gi, ' ');
  const all = (plain.match(WORD) ?? []).filter((word) => !FILLER.test(word));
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
  if (lengthIn(alphabet) <= unknown.length && !PLAIN_MOVE.test(text)) return null;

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
    const isDiagonal =
      /^([UD][LR]|[LR][UD])$/.test(moves) && (COMPOUND.test(word) || word.length === 1 || hasDiagonals);
    return isDiagonal ? [moves] : [...moves];
  });
  return { tokens, skipped: unknown, isMistyped: kept.some(isUnknown) || unknown.some(isNearlyAMove) };
}

function countsUp(numbers: number[]): boolean {
  return numbers.every((number, index) => number === numbers[0] + index);
}

/** Each way to take the numbers: they may count the moves, or number them, or be their total. `longest` is a side of the maze. */
export function movesOf({ tokens, countsLast }: Pick<Spelt, 'tokens' | 'countsLast'>, longest: number): string[][] {
  const numbers = tokens.filter((token) => typeof token === 'number');
  const moves = tokens.filter((token) => typeof token === 'string');
  const isNumbered = numbers.length === moves.length && countsUp(numbers);
  const isTotal =
    numbers.length === 1 && numbers[0] === moves.length && tokens.indexOf(numbers[0]) % moves.length === 0;
  if (numbers.length === 0 || (isNumbered && numbers[0] <= 1 && numbers.length >= SURELY_NUMBERED)) return [moves];
  const isTurned = countsLast.some((token, index) => token !== tokens[index]);
  const counted = [
    ...(isTurned ? repeated(countsLast, false, longest) : []),
    ...[true, false].flatMap((isCountFirst) => repeated(tokens, isCountFirst, longest)),
  ];
  if (isNumbered && numbers[0] > 1) return [...counted, moves];
  return isNumbered || isTotal ? [moves, ...counted] : counted;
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

export function moved({ row, col }: Position, move: string): Position {
  const change = (more: string, less: string): number => Number(move.includes(more)) - Number(move.includes(less));
  return { row: row + change('D', 'U'), col: col + change('R', 'L') };
}

/** The row and the column of each square on the way. */
export function walked(moves: string[], start: Position): number[] {
  const pairs = [start.row, start.col];
  let here = start;
  for (const move of moves) {
    here = moved(here, move);
    pairs.push(here.row, here.col);
  }
  return pairs;
}
