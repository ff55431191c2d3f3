// A program holds a maze's rows as lists or as strings, on as many lines as it likes, with code around them.

import { PLAIN_TEXT } from '../formats/symbol-grid';
import { isFiller, linesOutside } from './captions';
import { gridReader } from './grid-reader';
import type { Layout } from './layouts';
import { COMMAS, LAYOUTS } from './layouts';
import type { Proposal, Reader } from './proposal';
import type { Rows } from './rows';
import { rewrite, rowsOf, samplesOf, textOfLines } from './rows';
import { readWallDigits } from './wall-digits';

const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
const LONG_QUOTE = /"{3}|'{3}|(?<!`)`(?!`)/;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;

/** The pieces of a text that a pattern's group catches, each as a line. */
function piecesOf(
  lines: Rows,
  pattern: RegExp,
  isRow: (piece: string) => boolean,
): Rows & { ends: Map<number, number> } {
  const text = textOfLines(lines);
  const [pieces, starts]: [string[], number[]] = [[], []];
  // From the line after a piece's first to the line after its last.
  const ends = new Map<number, number>();
  let [line, lineEnd] = [0, text.indexOf('\n')];
  for (const { 1: piece, 2: other, index } of text.matchAll(pattern)) {
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    const row = (piece ?? other).replace(/\s*\n\s*/g, ' ');
    if (!isRow(row)) continue;
    pieces.push(row);
    starts.push(lines.lineOf(line));
    ends.set(lines.lineOf(line) + 1, lines.lineOf(line) + (piece ?? other).split('\n').length);
  }
  return { ...rowsOf(pieces), lineOf: (row) => starts[row], ends };
}

/** How many lines lie outside a grid. Where each square has a line to itself, all of them are the code's. */
function captionsAround(file: Rows, { lines: { from, to }, rows }: Proposal): number {
  if (to - from > 2 * rows.count) return 0;
  const first = file.lineOf(0);
  return linesOutside(
    rewrite(file, (line) => (isFiller(line) ? '' : line)),
    { from: from - first, to: to - first },
  );
}

function piecesReader(opener: RegExp, pattern: RegExp, isRow: (piece: string) => boolean, layouts: Layout[]): Reader {
  return (source) => {
    if (!samplesOf(source.lines).some((line) => opener.test(line))) return [];
    const lines = piecesOf(source.lines, pattern, isRow);
    if (lines.count < 2) return [];
    const proposals = [...layouts.map(gridReader), readWallDigits].flatMap((read) =>
      read({ lines, isAllGrid: false, emptyLines: 'corridor' }),
    );
    return proposals.map((proposal) => ({
      ...proposal,
      id: `code-${proposal.id}`,
      lines: { ...proposal.lines, to: lines.ends.get(proposal.lines.to) ?? proposal.lines.to },
      format: proposal.format === PLAIN_TEXT ? 'a list of rows' : proposal.format,
      setAside: proposal.setAside + captionsAround(source.lines, proposal),
      // The brackets or the quotes are a pattern too.
      patterns: proposal.patterns + 0.5,
    }));
  };
}

/** `g[0] = [1, 0, 1],` holds the row `1, 0, 1`. */
export const readLists = piecesReader(/[[\]{}()]/, INNERMOST_LIST, (list) => /[,;\t].*[^,;]|\S +\S/.test(list), [
  { ...COMMAS, split: (list) => COMMAS.split(list.replace(/,\s*$/, '')) },
  ...LAYOUTS.filter((layout) => layout !== COMMAS && !layout.isPlain),
]);

/** A string of many lines may hold its first and last rows on the lines of its quotes. */
export const readLongString: Reader = (source) => {
  if (!samplesOf(source.lines).some((line) => LONG_QUOTE.test(line))) return [];
  const [before, text, ...after] = textOfLines(source.lines).split(LONG_QUOTE);
  if (after.length !== 1) return [];
  const first = before.split('\n').length - 1;
  const lines = {
    ...rowsOf(text.replace(/^\\(?=\n)/, '').split('\n')),
    lineOf: (row: number) => source.lines.lineOf(first) + row,
  };
  return LAYOUTS.flatMap((layout) => gridReader(layout)({ ...source, lines })).map((proposal) => ({
    ...proposal,
    id: `code-${proposal.id}`,
    // The quotes are a pattern too.
    patterns: proposal.patterns + 1,
  }));
};

/** `rows.add("# #");` holds the row `# #`. */
export const readStrings = piecesReader(/["']/, STRING, (row) => row.length >= 2, LAYOUTS);
