// Cuts an answer into clauses, each with its label: `Cost: 37`, `Path: RRDD`, `Visiting (1, 2)`.

import type { AnswerKind } from '../listing';

/** `aside` is no part of the answer, and `end` says where the start or the end is. */
export type Role = AnswerKind | 'aside' | 'end';

export interface Clause {
  line: number;
  text: string;
  /** Empty unless some words stand before a colon or an equals sign, or a word with a role begins the clause. */
  label: string;
  role: Role | null;
  body: string;
}

const ASIDE =
  'frontier|fringe|open|queue|stack|heap|neighbou?rs?|successors?|parent|push\\w*|add(?:ed|ing)?|generat\\w+|enqueu\\w+|cost|length|total|time|size|name|student|signed';
const VISITS = 'visit\\w*|expan[ds]\\w*|explor\\w+|closed|pop\\w*|dequeu\\w+|current';
const PATH = 'path|route|answer|solution';
const END = 'start\\w*|begin\\w*|source|from|end|goal|target|finish|exit|destination';

/** The first that fits a label is its role, so that "Path cost" is an aside and "Path from S" a path. */
const ROLES: [Role, RegExp][] = [
  ['aside', /\b(?:cost|length|size|time|name|student|expected|example|sample)\b|^\W*[fgh]\W*$/i],
  ['path', new RegExp(`\\b(?:${PATH})\\b`, 'i')],
  ['visits', new RegExp(`\\b(?:${VISITS})\\b`, 'i')],
  ['aside', new RegExp(`\\b(?:${ASIDE})\\b`, 'i')],
  ['end', new RegExp(`\\b(?:${END})\\b`, 'i')],
];

const KEYWORD = `\\b(?:(?:${ASIDE}|${VISITS}|${PATH})\\b|(?:${END}|[fgh]|moves|steps)\\W?\\s*[:=])`;
const CLAUSE_START = new RegExp(`(?=${KEYWORD})`, 'i');
const LEADING_KEYWORD = new RegExp(`^\\W*(?:${ASIDE}|${VISITS}|${PATH}|${END})\\b`, 'i');
/** Such as "(12 moves)". */
const TALLY = /[([]\s*\d+\s*(?:moves?|steps?|squares?|cells?|nodes?)\b[^)\]\n]{0,80}[)\]]/gi;
/** Such as "(g=4)", "cost 4," or "of length 9:", after which the answer goes on. */
const SCORE = /\b(?:(?:[Tt]otal |[Pp]ath )?(?:[Cc]ost|[Ll]ength)|[fgh]) ?[:=]? ?\d+(?:\.\d+)?(?=[):]|[,;] ?[^\d\s])/g;
/** Such as "(d)" or "3e)" before the answer to that part of a question. */
const PART = /^(?:[\w .]{0,12}\(|\s*\d*)[a-z]\)(?=\s*[^\s(]|\s*\(\d)/;
/** In "Right: 3" and "DDDD=4" the word is a move. */
const MOVES_AS_LABELS = [
  /^\W*(?:up|down|left|right|north|south|east|west|[UDLRNW])\W*$/i,
  /^\W*(?:[UDLR]{2,}|[NSWE]{2,}) ?=$/,
];
const DRAWN_MAZE = /##|█|^[^#]*#.*#\s*$|[+|]--/;

/** Lines with no letters stay together as one clause, which keeps a million of them quick to read. */
export function* clausesOf(text: string): Iterable<Clause> {
  const letter = /[\p{L}#█+]/gu;
  let [at, line] = [0, 1];
  while (at < text.length) {
    letter.lastIndex = at;
    const found = letter.exec(text)?.index;
    const lineStart = found === undefined ? text.length : text.lastIndexOf('\n', found) + 1;
    if (lineStart > at) {
      const body = text.slice(at, lineStart);
      yield { line, text: body, label: '', role: null, body };
      for (let next = body.indexOf('\n'); next >= 0; next = body.indexOf('\n', next + 1)) line++;
    }
    const lineEnd = text.indexOf('\n', lineStart) + 1 || text.length;
    const whole = text.slice(lineStart, lineEnd);
    if (!DRAWN_MAZE.test(whole)) yield* clausesIn(whole, line);
    [at, line] = [lineEnd, line + 1];
  }
}

function* clausesIn(text: string, line: number): Iterable<Clause> {
  for (const piece of text.replace(TALLY, ' ').replace(SCORE, ' ').replace(PART, ' ').split(CLAUSE_START)) {
    // An equals sign may be the shaft of an arrow.
    const beforeColon = /^[^:=\p{L}]*\p{L}[^:=]*[:=](?!=*>)/u.exec(piece)?.[0];
    const isMove = MOVES_AS_LABELS.some((move) => move.test(beforeColon ?? ''));
    const label = (isMove ? null : beforeColon) ?? LEADING_KEYWORD.exec(piece)?.[0] ?? '';
    const [role = null] = ROLES.find(([, words]) => words.test(label)) ?? [];
    yield { line, text, label, role, body: piece.slice(label.length) };
  }
}
