import { commonDivisor } from './divisor';
import { every, keep, type Rows, rewrite } from './rows';
import type { Layout } from './separators';

const WIDEST_PITCH = 9;

/** Posts joined by `-` and `|`. Each post, each wall and each cell becomes one square. */
export function lineArt(rows: Rows): Layout | null {
  const top = /^(\s*)([+oO])[^+oO]+\2/.exec(rows.at(0));
  if (!top || !rows.at(0).includes('-') || rows.count < 3) return null;
  const [, { length: indent }, post] = top;
  const drawing = rewrite(rows, (line) => line.slice(indent).trimEnd());
  const isPostLine = (line: string): boolean => line.includes('-') || line[0] === post || line.includes('+');
  const pitch = pitchOf(drawing, (line) => (isPostLine(line) ? `|${post}` : '|'));
  if (pitch < 2 || pitch > WIDEST_PITCH || isPostLine(drawing.at(1))) return null;

  const edgeAndInside = new RegExp(`.{1,${pitch}}`, 'g');
  const piecesOf = (line: string): string[] => line.match(edgeAndInside) ?? [];
  // A frame drawn around some other kind of maze has cells too crowded to be one square each.
  const isOneSquare = (piece: string): boolean => new Set(piece.slice(1).replace(/[-\s]/g, '')).size <= 1;
  if (!every(drawing, (line) => piecesOf(line).every(isOneSquare))) return null;

  const squaresOf = (line: string): string =>
    piecesOf(line)
      .map((piece) => {
        const inside = piece.slice(1).trim();
        const edge = `|-${post}`.includes(piece[0]) ? '#' : piece[0];
        return edge + (/^-+$/.test(inside) ? '#' : (inside.replaceAll('-', '')[0] ?? ' '));
      })
      .join('');
  return { rows: rewrite(oneLineACell(drawing, isPostLine), squaresOf), format: 'line art' };
}

/** The distance from post to post. A drawing may leave out the posts along a straight wall. */
function pitchOf(drawing: Rows, uprightsIn: (line: string) => string): number {
  let pitch = 0;
  for (let row = 0; row < drawing.count; row++) {
    const line = drawing.at(row);
    const uprights = uprightsIn(line);
    for (let col = 0; col < line.length; col++) if (uprights.includes(line[col])) pitch = commonDivisor(col, pitch);
  }
  return pitch;
}

/** Lines between two lines of posts are one row of tall cells if their walls agree. The fullest stands for it. */
function oneLineACell(drawing: Rows, isPostLine: (line: string) => boolean): Rows {
  const wallsOf = (row: number): string => drawing.at(row).replace(/[^|]/g, ' ').trimEnd();
  const inkOf = (row: number): number => drawing.at(row).replaceAll(' ', '').length;
  let fullest = 0;
  let wallsAgree = true;
  return keep(drawing, (line, row) => {
    if (isPostLine(line)) return true;
    if (isPostLine(drawing.at(row - 1))) {
      [fullest, wallsAgree] = [row, true];
      for (let next = row + 1; next < drawing.count && !isPostLine(drawing.at(next)); next++) {
        wallsAgree &&= wallsOf(next) === wallsOf(row);
        if (inkOf(next) > inkOf(fullest)) fullest = next;
      }
    }
    return row === fullest || !wallsAgree;
  });
}
