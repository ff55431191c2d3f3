import type { LineRange } from '../formats/reading';
import type { Rows } from './rows';

const FEWEST_ROWS = 3;
const MOST_SYMBOLS = 8;
const LINES_SEARCHED = 10_000;

/** The longest run of lines that look like the rows of a maze: equally long, and made of a few symbols. */
export function findStrayGrid(lines: Rows): LineRange | null {
  const lengthIfRow = (line: number): number => {
    const text = lines.at(line).trimEnd();
    const symbols = new Set(text.slice(0, 1000)).size;
    return symbols <= MOST_SYMBOLS && text.length > Math.max(2, symbols) ? text.length : 0;
  };
  let longest = { from: 0, to: 0 };
  for (let from = 0, to = 1; from < Math.min(lines.count, LINES_SEARCHED); from = to++) {
    const length = lengthIfRow(from);
    while (length > 0 && to < lines.count && Math.abs(lengthIfRow(to) - length) <= 1) to++;
    if (to - from > longest.to - longest.from) longest = { from, to };
  }
  return longest.to - longest.from >= FEWEST_ROWS ? longest : null;
}
