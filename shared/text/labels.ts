import { indexesWhere, type Rows, rewrite, within } from './rows';

const ROW_LABEL = /^\s*"?([a-z]*\d+|[a-z]{1,2})"?[ ,;\t]/i;
const LABELS_CHECKED = 9;

/** The place of a label in its series: `3`, `V3` and `C` are all 3. */
function placeOf(label: string = ''): number {
  if (/^[a-z]{1,2}$/i.test(label))
    return [...label].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
  return Number(/^[a-z_.]*(\d+)$/i.exec(label)?.[1]);
}

/** Whether a line counts the columns, as a textbook, a spreadsheet or a data frame does. */
function isHeader(line: string, fewest: number): boolean {
  const places = (line.slice(0, 200).match(/[^\s,;"]+/g) ?? []).slice(0, LABELS_CHECKED).map(placeOf);
  return places.length >= fewest && places[0] <= 1 && places.every((place, index) => place === places[0] + index);
}

function withoutRowLabels(rows: Rows): Rows | null {
  const placeOfRow = (line: string): number => placeOf(ROW_LABEL.exec(line)?.[1]);
  const first = placeOfRow(rows.at(0));
  const countsUp = first <= 1 && placeOfRow(rows.at(1)) === first + 1;
  if (!countsUp || indexesWhere(rows, (line, row) => placeOfRow(line) !== first + row).length > 0) return null;
  return rewrite(rows, (line) => line.replace(ROW_LABEL, ''));
}

/** The grid of a table whose columns, or rows and columns, are labelled. Null for any other. */
export function withoutLabels(rows: Rows, lineAbove: string): Rows | null {
  if (rows.count < 3) return null;
  const body = within(rows, { from: 1, to: rows.count });
  // Alone, a short count could as well be a row of costs.
  if (isHeader(rows.at(0), 3)) return withoutRowLabels(body) ?? (isHeader(rows.at(0), 5) ? body : null);
  return isHeader(lineAbove, 3) ? withoutRowLabels(rows) : null;
}
