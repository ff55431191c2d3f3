import { MAX_SQUARES, SQUARE_LIMIT } from '../maze/size';
import { formatCount } from '../maze/words';

/** The tallest maze, 5 squares wide, with CRLF after every row. */
export const MAX_FILE_BYTES = 360_000_000;
export const HEAD_BYTES = 2 ** 20;

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Judges from a file's length and its first lines whether it is too large, so that it need not be read. */
export function fileSizeProblem(byteLength: number, head: Uint8Array): string | null {
  if (byteLength <= MAX_SQUARES) return null;
  const wholeLines = head.subarray(0, head.lastIndexOf(LINE_FEED) + 1);
  const characters = wholeLines.filter((byte) => byte !== LINE_FEED && byte !== CARRIAGE_RETURN).length;
  const squares = Math.floor((byteLength * characters) / wholeLines.length);
  if (byteLength <= MAX_FILE_BYTES && !(squares > MAX_SQUARES)) return null;
  return `It is too large, at ${formatCount(byteLength)} bytes. ${SQUARE_LIMIT}`;
}
