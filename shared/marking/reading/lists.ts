// Gathers an answer's clauses into lists. Each clause joins one, or is set aside as a label, a name or a remark.

import { positionOf } from '../../maze/geometry';
import { endsOf } from '../../maze/goals';
import { isGrid, type Maze } from '../../maze/maze';
import { type Listing, type Passage, Unreadable, unreadableLine } from '../listing';
import { type Clause, clausesOf, type Role } from './clauses';
import { columnListings } from './columns';
import { readMixed } from './mixed';
import { isNearlyAMove, movesOf, type Spelt, spell, walked } from './moves';
import { namedEndsIn } from './named-ends';
import { countPairs, hasBracketedPair, type Naming, pairListings, withoutNames, withPlainPairs } from './pairs';
import { LEAVES_UNCLEAR, sensesOf } from './senses';

interface Entry extends Clause {
  /** Null for numbers. */
  spelt: Spelt | null;
  /** Its place among all the clauses. */
  place: number;
}

interface List {
  role: Role | null;
  entries: Entry[];
  /** A line after its last entry that was neither a label nor an entry. */
  stray?: Clause;
  /** A "Start: (1, 1)" on the line before its first entry, which may be its first square. */
  header?: Clause;
  /** An "End: (3, 4)" after its last entry, which may be its last square. */
  footer?: Clause;
}

/** A label before this many squares heads a list. Before fewer, it is a line of a log, as "Visiting (1, 2)" is. */
const LEAST_LISTED = 3;
/** Beside a square, these do not make a remark of it. */
const PLAIN_WORDS = /\b(?:steps?|moves?|start|end|goal|up|down|left|right|north|south|east|west|\p{L})\b/giu;

export function readLists(written: string, maze: Maze, hasDiagonals: boolean): Passage[] {
  const { text: plain, ...naming } = withoutNames(withPlainPairs(written));
  const { text, withEnds } = namedEndsIn(plain, maze);
  const lists = gather(text, hasDiagonals);
  const passages = lists.map(({ role, entries }, index): Passage => {
    const listings = entries[0].spelt
      ? listingsOfMoves(lists[index], maze)
      : listingsOfPairs(lists[index], naming, text);
    // A list may have been broken by its labels, as into "First half" and "Second half".
    const rest = lists
      .slice(index + 1)
      .filter((each) => each.role === role && !each.entries[0].spelt === !entries[0].spelt);
    const whole = { role, entries: [entries, ...rest.map((each) => each.entries)].flat() };
    const joined =
      index > 0 || rest.length === 0
        ? []
        : entries[0].spelt
          ? listingsOfMoves(whole, maze)
          : listingsOfPairs(whole, naming, text);
    const assumes = { words: 'with all its lists as one', doubt: 1 };
    return {
      line: entries[0].line,
      // "My answer" may head either kind.
      kind: role === 'visits' || (role === 'path' && !/answer|solution/i.test(entries[0].label)) ? role : null,
      listings: [...listings, ...listings.flatMap(withEnds), ...joined.map((listing) => ({ ...listing, assumes }))],
    };
  });
  // These two readings take in several lists, and go with the first of them.
  const unvisited = lists.filter(({ role }) => role !== 'visits');
  const mayMix = isGrid(maze) && unvisited.some(({ entries }) => !entries[0].spelt);
  const { listing, skipped } = mayMix ? readMixed(bodiesOf(unvisited), naming.axes, maze, hasDiagonals) : {};
  if (listing) passages[lists.indexOf(unvisited[0])].listings.push(listing);
  const ofSquares = lists.filter(({ entries, role }) => !entries[0].spelt && role === lists[0].role);
  if (ofSquares.length > 0 && !naming.isSwapped)
    passages[lists.indexOf(ofSquares[0])].listings.push(...columnListings(bodiesOf(ofSquares), naming.axes));
  for (const each of passages.flatMap(({ listings }) => listings)) each.skipped ??= skipped;
  return passages.filter(({ listings }) => listings.length > 0);
}

/** In the order that they were written. */
function bodiesOf(lists: List[]): string[] {
  const entries = lists.flatMap(({ entries }) => entries);
  return entries.sort((one, other) => one.place - other.place).map(({ body }) => body);
}

function gather(text: string, hasDiagonals: boolean): List[] {
  const lists = new Map<string, List>();
  let heading: { key: string; role: Role | null } = { key: '', role: null };
  let last: List | undefined;
  let mistyped: Clause | undefined;
  let header: Clause | undefined;

  let clauses = 0;

  for (const clause of clausesOf(text)) {
    const { label, body, line } = clause;
    // Two lists may be headed on one line.
    const place = clauses++;
    const pairs = hasCountsMeeting(body) ? 0 : countPairs(body, LEAST_LISTED);
    const spelt = pairs > 0 ? null : spell(body, hasDiagonals);
    const isNumbers = pairs > 0 || (/\d[\s|;]+\d/.test(body) && !/\p{L}/u.test(body) && !spelt);
    const size = spelt?.tokens.length ?? pairs;
    // "Start (1, 1) -> (1, 2) -> …" is a path all the same.
    const role = clause.role === 'end' && size >= LEAST_LISTED ? null : clause.role;

    if (!spelt && !isNumbers) {
      const words = body.match(/\p{L}+/gu) ?? [];
      if (label && !/[\p{L}\d]/u.test(body)) heading = { key: `${place}`, role: role === 'end' ? null : role };
      else if (role === null && last && words.length > 0 && line > (last.entries.at(-1)?.line ?? 0))
        last.stray ??= clause;
      if (role !== 'aside' && words.length === 1 && isNearlyAMove(words[0]) && !ALWAYS_A_WORD.test(words[0]))
        mistyped ??= clause;
      continue;
    }
    if (role === 'end' && last) last.footer = clause;
    if (role === 'end') header = /start|begin/i.test(label) ? clause : undefined;
    if (role === 'end' || role === 'aside' || (!label && heading.role === 'aside')) continue;

    // A square in a sentence goes with others in the same sentence, and so a remark is a list of its own.
    const words = label || (spelt || size >= LEAST_LISTED ? '' : body);
    const name = (role ? words : words.replace(PLAIN_WORDS, '')).replace(/\P{L}/gu, '').toLowerCase();
    // A log goes on, however many squares one of its lines has.
    const isLog = size < LEAST_LISTED || (!role && lists.has(`${name} ${spelt ? 'moves' : 'numbers'}`));
    if (name && !isLog) heading = { key: `${place}`, role };
    const own = name && isLog && !(role && role === heading.role) ? { key: name, role } : heading;
    const key = `${own.key} ${spelt ? 'moves' : 'numbers'}`;
    if (last && last !== lists.get(key) && !spelt && !label && name) {
      last.footer ??= clause;
      last.stray ??= clause;
    }
    last = lists.get(key) ?? {
      role: own.role,
      entries: [],
      header: !label && header?.line === line - 1 ? header : undefined,
    };
    const fault = spelt?.isMistyped ? clause : last.stray;
    if (fault) throw unreadableLine(fault.line, fault.text);
    last.entries.push({ ...clause, spelt, place });
    last.footer = undefined;
    lists.set(key, last);
  }

  const found = [...lists.values()];
  const isBeside = ({ entries }: List, { line }: Clause): boolean =>
    entries.length > 1 &&
    entries[0].spelt !== null &&
    (entries[0].line === line + 1 || entries.at(-1)?.line === line - 1);
  if (mistyped && (found.length === 0 || found.some((list) => isBeside(list, mistyped))))
    throw unreadableLine(mistyped.line, mistyped.text);
  return found;
}

/** Two counts can meet among moves, as in "down 2, 3 right", and they are no square. */
function hasCountsMeeting(body: string): boolean {
  const spelt = /\p{L}/u.test(body) && /\d ?, ?\d/.test(body) && !hasBracketedPair(body) && spell(body, false);
  return Boolean(spelt && spelt.skipped.length === 0 && movesOf(spelt, 1).length > 0);
}

/** They are a slip away from "down" or "west", and are far likelier to be meant. */
const ALWAYS_A_WORD = /^(done|best|test)$/i;

function listingsOfMoves({ entries }: List, maze: Maze): Listing[] {
  if (!isGrid(maze)) throw new Unreadable('Moves need a square maze. Give coordinates.');
  function waysIn(some: Entry[]): string[][] {
    const all = (part: 'tokens' | 'countsLast'): Spelt['tokens'] => some.flatMap(({ spelt }) => spelt?.[part] ?? []);
    return movesOf({ tokens: all('tokens'), countsLast: all('countsLast') }, maze.rows + maze.cols);
  }
  const read = (ways: string[][]): Listing[] =>
    ways.flatMap((moves) => [
      { pairs: walked(moves, positionOf(maze, maze.start)), axes: 'exact' },
      ...(endsOf(maze).length === 1 ? [fromTheEnd(moves, maze)] : []),
    ]);
  const without = (words: string, ways: string[][]): Listing[] =>
    read(ways).map((listing) => ({ ...listing, assumes: { words: `without ${words}`, doubt: LEAVES_UNCLEAR } }));
  const ways = waysIn(entries);
  const listings = read(ways);
  if (listings.length === 0) throw unreadableLine(entries[0].line, entries[0].text);

  const signature =
    entries.length > 1 ? [entries[0], entries.at(-1)].find((entry) => entry && isLikeAName(entry, entries)) : undefined;
  if (signature)
    listings.push(...without(`“${signature.body.trim()}”`, waysIn(entries.filter((entry) => entry !== signature))));
  // The names of the ends are compass points too.
  if (/^\W*S\b.*\bE\W*$/s.test(entries.map(({ body }) => body).join(' '))) {
    const between = ways.map((moves) => moves.slice(1, -1));
    listings.push(...without('its first S and its last E', between));
  }
  const skipped = entries.flatMap(({ spelt }) => spelt?.skipped ?? []).join(' ') || undefined;
  return listings.map((listing) => ({ ...listing, skipped }));
}

function fromTheEnd(moves: string[], maze: Maze): Listing {
  const backward = walked(moves, positionOf(maze, maze.end));
  const pairs = backward.map((_, at) => backward[(backward.length - 1 - at) ^ 1]);
  return { pairs, axes: 'exact', assumes: { words: 'from the end', doubt: 1 } };
}

/** RUDD, or West above a string of letters: initials, or a short word with a vowel, on a line unlike the others. */
function isLikeAName(entry: Entry, entries: Entry[]): boolean {
  const isShortWord = ({ label, body }: Entry): boolean =>
    !label && /^\s*(?:(?=\w*[aeiou])\p{L}{2,6}|(?:\p{L}\.\s*){2,3})\s*$/iu.test(body);
  return isShortWord(entry) && entries.filter(isShortWord).length === 1;
}

function listingsOfPairs({ entries, header, footer }: List, naming: Naming, text: string): Listing[] {
  const bodies = entries.map(({ body }) => body).join('\n');

  const listings = pairListings(bodies, naming);
  if ('misfit' in listings) {
    const numbers = new RegExp(
      `(?:^|[([{<])[^\\d\\n]*${listings.misfit.slice(0, 9).join('[^\\d\\n]+').replaceAll('NaN', '\\d+\\.\\d+')}(?![,; ]*\\d)`,
    );
    const lines = text.split('\n');
    const index = Math.max(
      entries[0].line - 1,
      lines.findIndex((line, at) => at + 1 >= entries[0].line && numbers.test(line)),
    );
    throw unreadableLine(index + 1, lines[index]);
  }
  if (
    listings.some(
      ({ pairs }) =>
        pairs.length > 6 && (pairs as number[]).every((value) => Math.abs(value) <= 1) && isRepeating(pairs),
    )
  )
    throw new Unreadable('Its pairs look like steps, and not like squares. Give the squares, or moves such as RRD.');
  // An ellipsis may stand for squares, and so may an E that was not read, as among several goals.
  const skipped = /\.\.\.|…|(?<=(?:^|[)>\]]) *)\b(?:S|E|G|End|Goal)\b(?= *(?:$|-+>|→|\())/m.exec(
    entries.length === 1 ? bodies : '',
  )?.[0];
  function within(first: Clause | undefined, last: Clause | undefined): Listing[] {
    const widened = pairListings([first?.body, bodies, last?.body].join('\n'), naming);
    const words = [first && `line ${first.line} as its first square`, last && `line ${last.line} as its last square`];
    const assumes = { words: `with ${words.filter(Boolean).join(' and ')}`, doubt: LEAVES_UNCLEAR };
    return 'misfit' in widened ? [] : widened.map((listing) => ({ ...listing, assumes }));
  }
  const widened = [footer && within(undefined, footer), header && within(header, footer)].flatMap((each) => each ?? []);
  return [...listings.flatMap(sensesOf), ...widened].map((listing) => ({ ...listing, skipped }));
}

function isRepeating(pairs: ArrayLike<number>): boolean {
  return (
    new Set(Array.from({ length: pairs.length / 2 }, (_, index) => `${pairs[2 * index]} ${pairs[2 * index + 1]}`))
      .size <
    pairs.length / 2
  );
}
