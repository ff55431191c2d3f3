// A textbook, a spreadsheet or a data frame numbers its columns, and often its rows.

import type { Reader } from './proposal';
import type { Rows } from './rows';
import { within } from './rows';

const ROW_LABEL = /^\s*"?([a-z]*\d+|[a-z]{1,2})"?[ ,;\t]/i;
const LABELS_CHECKED = 9;
const LINES_SEARCHED = 20;
/** Without labels on the rows too, a shorter count could as well be a row of costs. */
const FEWEST_LABELS = { withRows: 3, alone: 5 };

/** The place of a label in its series: `3`, `V3` and `C` are all 3. */
function placeOf(label: string = ''): number {
  if (/^[a-z]{1,2}$/i.test(label))
    return [...label].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
  return Number(/^[a-z_.]*(\d+)$/i.exec(label)?.[1]);
}

function countsColumns(line: string, fewest: number): boolean {
  const places = (line.slice(0, 200).match(/[^\s,;"]+/g) ?? []).slice(0, LABELS_CHECKED).map(placeOf);
  return places.length >= fewest && places[0] <= 1 && places.every((place, index) => place === places[0] + index);
}

/** The lines after a header, without the labels of those that count up. Null if the first two do not. */
function withoutRowLabels(rows: Rows): Rows | null {
  const placeOfRow = (row: number): number => placeOf(ROW_LABEL.exec(rows.at(row))?.[1]);
  const first = rows.count > 1 ? placeOfRow(0) : Number.NaN;
  if (!(first <= 1 && placeOfRow(1) === first + 1)) return null;
  return {
    ...rows,
    at: (row) => (placeOfRow(row) === first + row ? rows.at(row).replace(ROW_LABEL, '') : rows.at(row)),
  };
}

/** Adds what a reader makes of the text without its labels, if it has any. */
export function withOrWithoutLabels(read: Reader): Reader {
  return (source) => {
    const { lines } = source;
    const head = Array.from({ length: Math.min(lines.count, LINES_SEARCHED) }, (_, line) => lines.at(line));
    const header = head.findIndex((line) => countsColumns(line, FEWEST_LABELS.withRows));
    const proposals = read(source);
    // A count that comes after some rows is a row itself.
    if (header < 0 || head.slice(0, header).some((line) => line.length === head[header].length)) return proposals;
    const below = within(lines, { from: header + 1, to: lines.count });
    const bare = withoutRowLabels(below) ?? (countsColumns(head[header], FEWEST_LABELS.alone) ? below : null);
    if (!bare?.count) return proposals;
    const labelled = read({ ...source, lines: bare }).map((proposal) => ({
      ...proposal,
      lines: { ...proposal.lines, from: lines.lineOf(header) },
      patterns: proposal.patterns + (bare === below ? 1 : 2),
      notes: [...(proposal.notes ?? []), 'labels skipped'],
    }));
    return [...proposals, ...labelled];
  };
}
