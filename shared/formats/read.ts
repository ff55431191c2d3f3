import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hasPngSignature } from 'fast-png';
import { interpret } from './interpret';
import { parseMovingAi } from './moving-ai';
import { parsePng } from './png';
import { type Choices, NotAMaze, type Opened, type Unopened } from './reading';
import { every, linesOf, type Rows } from './rows';
import type { Parsed } from './sheet';
import { parseText } from './text';

const OTHER_KINDS: [signature: RegExp, kind: string][] = [
  [/^\ufffd{3}/, 'a JPEG picture'],
  [/^GIF8[79]a/, 'a GIF picture'],
  [/^%PDF-/, 'a PDF document'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or an office document'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^\s*<(\?xml|svg|!doctype|html)/i, 'an SVG, XML or web page'],
];
/** Control characters, less the tab, the line ends, the page break and the end mark of a DOS file. */
const BINARY = /[^\P{Cc}\t-\r\cZ]/u;
const HEAD_LENGTH = 8192;

/** Goes by content alone, and never throws on bad input. */
export function readMaze(bytes: Uint8Array, choices: Choices = {}): Opened | Unopened {
  try {
    return interpret(
      hasPngSignature(bytes) ? parsePng(bytes) : parseAnyText(legacyHookDecode(bytes), choices),
      choices,
    );
  } catch (error) {
    if (error instanceof NotAMaze) return { problem: error.message };
    throw error;
  }
}

function parseAnyText(text: string, choices: Choices): Parsed {
  refuseOtherKinds(text.slice(0, HEAD_LENGTH));
  const lines = linesOf(text);
  const exactly = isMarkedExact(text, lines) ? { lines: { from: 0, to: lines.count }, verbatim: true } : {};
  return parseMovingAi(lines) ?? parseText(lines, { ...exactly, ...choices });
}

/** See `writeMaze`. */
function isMarkedExact(text: string, lines: Rows): boolean {
  if (!text.includes('?') || !/^[#SE2-9\r\n]*\?[# SE2-9\r\n]*$/.test(text)) return false;
  const { length } = lines.at(0);
  return every(lines, (line) => line.length === length);
}

function refuseOtherKinds(head: string): void {
  const binaryAt = head.search(BINARY);
  const [, kind] = OTHER_KINDS.find(([signature]) => signature.test(head)) ?? [];
  // Text in an old encoding can begin as a JPEG does, but has no control characters.
  if (kind && (binaryAt >= 0 || !head.startsWith('\ufffd'))) {
    throw new NotAMaze(`It is ${kind}. A maze must be plain text or a PNG picture.`);
  }
  if (binaryAt < 0) return;
  const before = head.slice(0, binaryAt).split('\n');
  const place = `line ${before.length}, column ${before[before.length - 1].length + 1}`;
  throw new NotAMaze(`It holds binary data at ${place}. A maze must be plain text or a PNG picture.`);
}
