import { keep, type Rows, rewrite } from './rows';
import type { Layout } from './separators';

/** Posts joined by `-` and `|`. Each post, each wall and each cell becomes one square. */
export function lineArt(rows: Rows): Layout | null {
  const top = rows.at(0);
  const start = /^(\s*)([+oO])([^+oO]{1,8})\2/.exec(top);
  if (!start || !top.includes('-') || rows.count < 3) return null;
  const [, { length: indent }, post, { length: cellWidth }] = start;
  const pitch = cellWidth + 1;
  const isPostLine = (line: string): boolean => line[indent] === post;
  if (isPostLine(rows.at(1))) return null;

  const squaresOf = (line: string): string => {
    let squares = '';
    for (let at = indent; at < line.trimEnd().length; at += pitch) {
      const inside = line.slice(at + 1, at + pitch).trim();
      squares += line[at] === '|' || line[at] === post ? '#' : line[at];
      squares += /^-+$/.test(inside) ? '#' : (inside.replaceAll('-', '')[0] ?? ' ');
    }
    return squares;
  };

  // A cell drawn several lines tall is read from its fullest line.
  const ink = (row: number): number => rows.at(row).replaceAll(' ', '').length;
  let fullest = 0;
  const oneLineACell = keep(rows, (line, row) => {
    if (isPostLine(line)) return true;
    if (isPostLine(rows.at(row - 1))) {
      fullest = row;
      for (let next = row + 1; next < rows.count && !isPostLine(rows.at(next)); next++) {
        if (ink(next) > ink(fullest)) fullest = next;
      }
    }
    return row === fullest;
  });
  return { rows: rewrite(oneLineACell, squaresOf), format: 'line art' };
}
