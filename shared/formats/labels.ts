import { indexesWhere, type Rows, rewrite, within } from './rows';

const ROW_LABEL = /^\s*"?(\d+)"?[ ,;\t]/;
const COLUMN_LABELS = /^[\s,;"]*(0[\s,;"]+1[\s,;"]+2|1[\s,;"]+2[\s,;"]+3)\b/;

/** The grid of a table whose rows and columns are numbered, as in a textbook or a data frame. Null for any other. */
export function withoutLabels(rows: Rows, lineAbove: string): Rows | null {
  const hasOwnHeader = COLUMN_LABELS.test(rows.at(0));
  if (rows.count < 3 || !(hasOwnHeader || COLUMN_LABELS.test(lineAbove))) return null;
  const body = within(rows, { from: hasOwnHeader ? 1 : 0, to: rows.count });
  const labelOf = (line: string): number => Number(ROW_LABEL.exec(line)?.[1]);
  const first = labelOf(body.at(0));
  if (!(first <= 1) || indexesWhere(body, (line, row) => labelOf(line) !== first + row).length > 0) return null;
  return rewrite(body, (line) => line.replace(ROW_LABEL, ''));
}
