import { borderOf } from '../maze/border';
import { isMarked } from '../maze/goals';
import { colOf, type GridMaze, missingEnds, OPEN, rowOf, WALL } from '../maze/maze';

/** With more of its border open than this, a maze has no border for gaps to be in. */
const MAX_OPEN_SHARE = 0.3;

/** The middles of the border's gaps, less those that hold an end. Those on the top or the left come first. */
export function gapsIn(maze: GridMaze): number[] {
  const border = borderOf(maze);
  const squareAround = (index: number): number => border[index % border.length];
  const isOpen = (index: number): boolean => maze.squares[squareAround(index)] !== WALL;
  const gaps: number[] = [];
  let openCount = 0;
  for (let index = 1; index <= border.length; index++) {
    if (!isOpen(index) || isOpen(index - 1)) continue;
    let width = 0;
    let isTaken = false;
    for (; isOpen(index + width); width++) isTaken ||= isMarked(maze, squareAround(index + width));
    if (!isTaken) gaps.push(squareAround(index + (width >> 1)));
    openCount += width;
  }
  const rank = (gap: number): number => (rowOf(maze, gap) === 0 || colOf(maze, gap) === 0 ? 0 : 1);
  if (openCount > MAX_OPEN_SHARE * border.length) return [];
  return gaps.sort((one, other) => rank(one) - rank(other) || one - other);
}

/** If the border has as many free gaps as the maze lacks ends, puts those ends there. Returns how many it placed. */
export function placeEndsInGaps(maze: GridMaze): number {
  const missing = missingEnds(maze);
  const gaps = missing.length > 0 ? gapsIn(maze) : [];
  if (gaps.length !== missing.length || gaps.some((gap) => maze.squares[gap] !== OPEN)) return 0;
  for (const [index, name] of missing.entries()) maze[name] = gaps[index];
  return gaps.length;
}
