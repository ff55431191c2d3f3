// Reads a list of squares that begins or finishes with the name of an end: `S, (1, 2), (1, 3), E`.

import { positionOf } from '../../maze/geometry';
import { endsOf } from '../../maze/goals';
import type { Maze } from '../../maze/maze';
import { pairOf } from '../coordinates';
import type { Listing } from '../listing';
import { cutAtPairs } from './pairs';
import { LEAVES_UNCLEAR } from './senses';

const NAME =
  /(?<![\p{L}\d_])(?:[SEG]|[Ss]tart|START|[Ee]nd|END|[Gg]oal|GOAL|[Ff]inish|FINISH|[Ee]xit|EXIT)(?![\p{L}\d_])/gu;
/** The only words that may stand between two items of a list. */
const JOINING = /\b(?:(?:then|and|finally|from|go|to|the|step|visit(?:ing|ed)?)\b|[fgh] ?=)/gi;
/** Such as "Goal: (3, 7)" on the line above, which is no item of the list. */
const LABELLED_END = /\b(?:start|goal|end)[ :=(]+\d+\D+\d+\D*\n\D*$/i;
/** A name's neighbours are looked for within so many characters. */
const REACH = 60;
/** A text with more names is using them as moves or as headings. */
const MOST_NAMES = 12;

/** A name with a square on one side of it, or on both. */
interface Name {
  word: string;
  at: number;
  before: Beside | null;
  after: Beside | null;
}

interface Beside {
  pair: number[];
  gap: string;
}

export interface NamedEnds {
  /** The text without the names, which would otherwise pass for south and east. */
  text: string;
  /** The readings of a list in which the names beside it are squares. */
  withEnds(listing: Listing): Listing[];
}

const isStart = ({ word }: Name): boolean => /^s/i.test(word);

export function namedEndsIn(text: string, maze: Maze): NamedEnds {
  const all = endsOf(maze).length === 1 ? namesIn(text) : [];
  // Between two squares, a letter is a move. So is a last S, unless the list runs backward.
  const isBackward = all.some((name) => name.after && !isStart(name));
  const areMoves = all.some((name) => name.before && (name.after || (isStart(name) && !isBackward)));
  const names = areMoves ? [] : all;

  function withEnds(listing: Listing): Listing[] {
    const pairs = Array.from(listing.pairs);
    const first = names.find(({ after }) => String(after?.pair) === String(pairs.slice(0, 2)));
    const last = names.find(({ before }) => String(before?.pair) === String(pairs.slice(-2)));
    function between(head: Name | undefined, tail: Name | undefined, isDoubtful: boolean): Listing {
      const squareOf = (name: Name): number => (isStart(name) ? maze.start : maze.end);
      return {
        ...listing,
        pairsIn(frame) {
          const [from, to] = [head, tail].map((name) =>
            name ? pairOf(positionOf(maze, squareOf(name)), frame, maze) : [],
          );
          // A program may print "Start" and "End" round its whole list.
          return String(from) === String(pairs.slice(0, 2)) ? pairs : from.concat(pairs, to);
        },
        ...(isDoubtful && { assumes: { words: `with “${tail?.word}” as its last square`, doubt: LEAVES_UNCLEAR } }),
      };
    }
    // Set off by nothing but space and words, a last name may only be a remark on the square before it.
    const isRemark = !first && /^[ \n]*$/.test(last?.before?.gap.replace(JOINING, '') ?? '');
    return [
      ...(first || last ? [between(first, last, isRemark)] : []),
      ...(first && last ? [between(undefined, last, true)] : []),
    ];
  }

  return {
    text: names.reduceRight((rest, { word, at }) => rest.slice(0, at) + rest.slice(at + word.length), text),
    withEnds: (listing) => (names.length === 0 || listing.pairsIn || listing.axes === 'exact' ? [] : withEnds(listing)),
  };
}

/** Those that are items beside a square, and not its label or a part of a sentence. */
function namesIn(text: string): Name[] {
  const names: Name[] = [];
  let seen = 0;
  for (const { 0: word, index: at } of text.matchAll(NAME)) {
    if (++seen > MOST_NAMES) return [];
    const [earlier, later] = [text.slice(Math.max(0, at - REACH), at), text.slice(at + word.length).slice(0, REACH)];
    const before = LABELLED_END.test(earlier) ? null : nearest(piecesOf(earlier).reverse());
    const after = nearest(piecesOf(later));
    const headsALine = cutAtPairs(later.split('\n')[0]).length > 3;
    const isLabel = /^ *(?::|=(?!>))/.test(later) || (after?.gap.replaceAll(' ', '') === '' && !headsALine);
    const isInSentence =
      /^ +\p{L}/u.test(later.replace(JOINING, '')) ||
      (word.length > 1 && /\p{L} +$/u.test(earlier.replace(JOINING, '')));
    if ((before || after) && !isLabel && !isInSentence) names.push({ word, at, before, after });
  }
  return names;
}

/** A line of just two numbers is a square too. */
const piecesOf = (text: string): (string | number[])[] => cutAtPairs(text.replace(/^(\d+)[ \t]+(\d+)$/gm, '$1,$2'));

function nearest([gap, pair]: (string | number[])[]): Beside | null {
  return pair && !/\p{L}/u.test(String(gap).replace(JOINING, '')) ? { pair: pair as number[], gap: String(gap) } : null;
}
