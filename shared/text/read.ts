import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { DAT, DAT_ROLES, MOVES_LABEL } from '../formats/alphabet';
import { interpret } from '../formats/interpret';
import { isOurJson, readJson } from '../formats/json';
import {
  type Choices,
  type LineRange,
  NotAMaze,
  type Opened,
  orProblem,
  Prose,
  type Unopened,
} from '../formats/reading';
import type { Parsed } from '../formats/symbol-grid';
import { withRowsOnLines } from './literals';
import { parseMovingAi } from './moving-ai';
import { every, linesOf, type Rows, within } from './rows';
import { findStrayGrid } from './stray-grid';
import { parseText } from './text';

const OTHER_KINDS: [signature: RegExp, kind: string][] = [
  [/^%PDF-/, 'a PDF document'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or an office document'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^\s*<(\?xml|!doctype|html)/i, 'an XML file or a web page'],
  [/^.{4}ftyp/s, 'a HEIC or AVIF picture, or a video'],
];
const WHAT_OPENS = 'A maze must be plain text, or a PNG, JPEG, WebP, GIF, BMP or SVG picture.';
/** Control characters, less the tab, the line ends, the page break and the end mark of a DOS file. */
const BINARY = /[^\P{Cc}\t-\r\cZ]/u;
const HEAD_LENGTH = 8192;
const LONGEST_LONE_LINE = 16_000_000;
/** Any character that `writeMaze` and `writeSolved` keep out of the grid. */
const NOT_WRITTEN = new RegExp(`[^${DAT.squares}${DAT.start}${DAT.end}${DAT.path}${DAT.exact}]`);

/** Goes by content alone, and never throws on bad input. */
export function readText(bytes: Uint8Array, choices: Choices): Opened | Unopened {
  return orProblem(() => {
    refuseOtherKinds(legacyHookDecode(bytes.subarray(0, HEAD_LENGTH)));
    return readDecoded(legacyHookDecode(bytes), choices);
  });
}

function readDecoded(file: string, choices: Choices): Opened | Unopened {
  if (isOurJson(file)) return readJson(file);
  const text = choices.verbatim ? file : withRowsOnLines(file);
  refuseLongLine(text);
  const lines = linesOf(text);
  const exact = exactLines(text, lines);
  const parse = (more: Choices): Parsed => parseText(lines, { ...more, ...choices });
  try {
    const parsed = exact
      ? { ...parse({ lines: exact, verbatim: true }), roles: DAT_ROLES }
      : (parseMovingAi(lines) ?? parse({}));
    return interpret(parsed, choices);
  } catch (error) {
    const stray = error instanceof Prose && !choices.lines && findStrayGrid(lines);
    if (!stray) throw error;
    const problem = `Only lines ${stray.from + 1} to ${stray.to} look like the rows of a maze.`;
    return interpret({ ...parse({ lines: stray }), question: { problem, settledBy: 'lines' } }, choices);
  }
}

/** The grid of a file that `writeMaze` marked to be taken as it stands. */
function exactLines(text: string, lines: Rows): LineRange | null {
  const hasMoves = lines.count > 2 && lines.at(lines.count - 1).startsWith(MOVES_LABEL);
  const range = { from: 0, to: hasMoves ? lines.count - 2 : lines.count };
  // The mark stands in place of the first space.
  const mark = text.indexOf(DAT.exact);
  if (mark < 0 || mark !== text.lastIndexOf(DAT.exact) || text.lastIndexOf(' ', mark) >= 0) return null;
  const { length } = lines.at(0);
  const isRow = (line: string): boolean => line.length === length && !NOT_WRITTEN.test(line);
  return every(within(lines, range), isRow) ? range : null;
}

function refuseLongLine(text: string): void {
  if (text.length > LONGEST_LONE_LINE && !/[\r\n]/.test(text.slice(0, LONGEST_LONE_LINE))) {
    // A maze of the least height is the widest, and plain rows that long are quick to read.
    if (!/[\r\n]./.test(text) || NOT_WRITTEN.test(text.slice(0, HEAD_LENGTH)))
      throw new NotAMaze(`Its first line has over ${LONGEST_LONE_LINE / 1e6} million characters, and is no .dat row.`);
  }
}

function refuseOtherKinds(head: string): void {
  const binaryAt = head.search(BINARY);
  const [, kind] = OTHER_KINDS.find(([signature]) => signature.test(head)) ?? [];
  if (kind) throw new NotAMaze(`It is ${kind}. ${WHAT_OPENS}`);
  if (binaryAt < 0) return;
  const before = head.slice(0, binaryAt).split('\n');
  const place = `line ${before.length}, column ${before[before.length - 1].length + 1}`;
  throw new NotAMaze(`It holds binary data at ${place}. ${WHAT_OPENS}`);
}
