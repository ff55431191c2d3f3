import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { NotAMaze } from '../formats/reading';
import { NOT_DAT } from './dat';

const OTHER_KINDS: [signature: RegExp, kind: string][] = [
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or an office document'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^\s*<(\?xml|!doctype|html)/i, 'an XML file or a web page'],
  [/^.{4}ftyp/s, 'a HEIC or AVIF picture, or a video'],
  [/^\s*\{.*"(tilewidth|tilesets)"/s, 'a Tiled map, which MazeSolve writes but does not read'],
];
const WHAT_OPENS = 'A maze must be plain text, a PDF, or a PNG, JPEG, WebP, GIF, BMP or SVG picture.';
/** Control characters, less the tab, the line ends, the page break and the end mark of a DOS file. */
const BINARY = /[^\P{Cc}\t-\r\cZ]/u;
const HEAD_LENGTH = 8192;
const LONGEST_LONE_LINE = 16_000_000;

/** Throws, saying what the file is, if it is no text that a maze could be in. */
export function decodeText(bytes: Uint8Array): string {
  refuseOtherKinds(legacyHookDecode(bytes.subarray(0, HEAD_LENGTH)));
  const text = legacyHookDecode(bytes);
  refuseLongLine(text);
  return text;
}

function refuseOtherKinds(head: string): void {
  const binaryAt = head.search(BINARY);
  const [, kind] = OTHER_KINDS.find(([signature]) => signature.test(head)) ?? [];
  if (head.startsWith('%PDF-'))
    throw new NotAMaze('It is a PDF document. Open it as a maze in the window, or with the command.');
  if (kind) throw new NotAMaze(`It is ${kind}. ${WHAT_OPENS}`);
  if (binaryAt < 0) return;
  const before = head.slice(0, binaryAt).split('\n');
  const place = `line ${before.length}, column ${before[before.length - 1].length + 1}`;
  throw new NotAMaze(`It holds binary data at ${place}. ${WHAT_OPENS}`);
}

/** A maze of the least height is the widest, and plain rows that long are quick to read. A list has rows within its line. */
function refuseLongLine(text: string): void {
  if (text.length <= LONGEST_LONE_LINE || /[\r\n\]]/.test(text.slice(0, LONGEST_LONE_LINE))) return;
  if (!/[\r\n]./.test(text) || NOT_DAT.test(text.slice(0, HEAD_LENGTH)))
    throw new NotAMaze(`Its first line has over ${LONGEST_LONE_LINE / 1e6} million characters, and is no .dat row.`);
}
