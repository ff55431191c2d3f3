// Our own text format comes before any other reading.

import { DAT, EVERY_GOAL_LINE, MOVES_LABEL } from '../formats/alphabet';
import type { GoalRule } from '../maze/maze';
import type { Rows } from './rows';
import { every } from './rows';

/** Any character that `writeMaze` and `writeSolved` keep out of the grid. */
export const NOT_DAT = new RegExp(`[^${Object.values(DAT).join('')}\r\n]`);
const TRAILER = new RegExp(`(?:[\r\n]+(${EVERY_GOAL_LINE}) *)?(?:[\r\n]+(${MOVES_LABEL})[URDL ]*)?[\r\n]*$`, 'y');

/** What our files say below their grid. */
export interface Trailer {
  goals?: GoalRule;
  hasMoves?: boolean;
}

export function withoutTrailer(text: string): Trailer & { text: string } {
  const at = [EVERY_GOAL_LINE, MOVES_LABEL].map((words) => text.indexOf(words)).find((index) => index > 0);
  if (at === undefined) return { text };
  const grid = text.slice(0, at).replace(/[\r\n]{1,4}$/, '');
  TRAILER.lastIndex = grid.length;
  const [isWhole, everyGoal, moves] = TRAILER.exec(text) ?? [];
  return isWhole ? { text: grid, goals: everyGoal ? 'all' : undefined, hasMoves: Boolean(moves) } : { text };
}

/**
 * Null unless the text is a rectangle of .dat characters. It is `exact` if it is to be taken just as it stands: where
 * it is walled all round, or `writeMaze` has marked it so. Any other may have margins, or gaps that are its ends.
 */
export function datKindOf(text: string, lines: Rows): 'exact' | 'open-edged' | null {
  const width = lines.count > 0 ? lines.at(0).length : 0;
  if (width === 0 || NOT_DAT.test(text)) return null;
  let isWalled = ![0, lines.count - 1].some((row) => /[ .*]/.test(lines.at(row)));
  for (let row = 0; row < lines.count; row++) {
    const line = lines.at(row);
    if (line.length !== width) return null;
    isWalled &&= !' .*'.includes(line[0]) && !' .*'.includes(line[width - 1]);
  }
  // The mark stands in place of the first space.
  const mark = text.indexOf(DAT.exact);
  const isMarked = mark >= 0 && mark === text.lastIndexOf(DAT.exact) && text.lastIndexOf(' ', mark) < 0;
  return isWalled || isMarked ? 'exact' : 'open-edged';
}

/** Whether the text is a table as `writeCsv` gives it: a full rectangle of .dat characters, with commas between. */
export function isOurCsv(text: string, lines: Rows): boolean {
  const width = lines.count > 0 ? lines.at(0).length : 0;
  const isSpoilt = /[^#.2-9SE,\r\n]|,,|^,|,$|[^,\r\n]{2}/m.test(text);
  return width > 1 && !isSpoilt && every(lines, (line) => line.length === width);
}
