import { borderOf } from '../maze/border';
import { colOf, type Maze, OPEN, rowOf, WALL } from '../maze/maze';

/** With more of its border open than this, a maze has no border for gaps to be in. */
const MAX_OPEN_SHARE = 0.3;

/** If the border has exactly two gaps, puts the start and the end in their middles, and says so. */
export function placeEndsInGaps(maze: Maze): boolean {
  const border = borderOf(maze);
  const squareAround = (index: number): number => border[index % border.length];
  const isOpen = (index: number): boolean => maze.squares[squareAround(index)] !== WALL;
  const gaps: number[] = [];
  let openCount = 0;
  for (let index = 1; index <= border.length && gaps.length <= 2; index++) {
    if (!isOpen(index) || isOpen(index - 1)) continue;
    let width = 1;
    while (isOpen(index + width)) width++;
    gaps.push(squareAround(index + (width >> 1)));
    openCount += width;
  }
  if (gaps.length !== 2 || openCount > MAX_OPEN_SHARE * border.length) return false;
  if (gaps.some((gap) => maze.squares[gap] !== OPEN)) return false;

  const rank = (gap: number): number => (rowOf(maze, gap) === 0 || colOf(maze, gap) === 0 ? 0 : 1);
  [maze.start, maze.end] = gaps.sort((one, other) => rank(one) - rank(other) || one - other);
  return true;
}
