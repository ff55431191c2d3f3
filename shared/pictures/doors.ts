// Settles the doors of a thin-walled grid that are neither plainly wall nor plainly open.
import { type GridMaze, OPEN, type Size, WALL } from '../maze/maze';
import { DisjointSets } from '../structures/disjoint-sets';

/** With more loops than this for each cell, the maze was drawn to have them, and a loop tells nothing. */
const MOST_LOOPS = 0.005;

export function isInner({ rows, cols }: Size, square: number): boolean {
  return square > cols && square < (rows - 1) * cols && square % cols > 0 && square % cols < cols - 1;
}

/**
 * Where the plain doors form a forest, the `unsure` ones are opened as Kruskal's algorithm would, the palest first and
 * only to join what is apart. So a pale wall stays a wall, and a smudge across the only way does not become one.
 */
export function settleDoors(
  { rows, cols, squares }: GridMaze,
  unsure: number[],
  scoreOf: (door: number) => number,
): void {
  const cells = new DisjointSets(squares.length);
  function join(door: number): boolean {
    const step = (door % cols) % 2 === 0 ? 1 : cols;
    const wereApart = !cells.areConnected(door - step, door + step);
    cells.connect(door - step, door + step);
    return wereApart;
  }

  const isUnsure = new Set(unsure);
  let loops = 0;
  for (let row = 1; row < rows - 1; row++)
    for (let door = row * cols + 1 + (row % 2); door < (row + 1) * cols - 1; door += 2)
      if (squares[door] !== WALL && !isUnsure.has(door) && !join(door)) loops++;
  if (loops > (MOST_LOOPS * squares.length) / 4) return;
  for (const door of unsure
    .filter((each) => isInner({ rows, cols }, each))
    .sort((one, other) => scoreOf(one) - scoreOf(other)))
    squares[door] = join(door) ? OPEN : WALL;
}
