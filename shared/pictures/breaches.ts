// An opening in a grid's border may be narrower than a cell, or lie across a corner.
import { borderOf } from '../maze/border';
import { colOf, type GridMaze, OPEN, rowOf, WALL } from '../maze/maze';
import type { Flat } from './wall-scores';

/** Of a cell's side. A shorter blank is a flaw in the print. */
const NARROWEST = 0.35;
/** Of a cell's side: how far a wall may lie from its line. */
const STRAY = 0.25;
const SAMPLES = 20;
const ENDS = 2;

/** Where a thin-walled maze lacks two gaps, opens the border's doors that are most blank. `xs` and `ys` are its squares' middles. */
export function openBreaches(maze: GridMaze, { darkness, covered, threshold }: Flat, xs: number[], ys: number[]): void {
  const { rows, cols, squares } = maze;
  const doors = [...borderOf(maze)].filter((door) => (rowOf(maze, door) + colOf(maze, door)) % 2 === 1);
  const cellOf = (door: number): number =>
    Math.min(rows - 2, Math.max(1, rowOf(maze, door))) * cols + Math.min(cols - 2, Math.max(1, colOf(maze, door)));
  const entered = new Set(doors.filter((door) => squares[door] !== WALL).map(cellOf));
  if (entered.size >= ENDS) return;

  function blankShareOf(door: number): number {
    const [row, col] = [rowOf(maze, door), colOf(maze, door)];
    const isUpright = row % 2 === 1;
    const side = isUpright ? ys[row + 1] - ys[row - 1] : xs[col + 1] - xs[col - 1];
    let blank = 0;
    for (let index = 0; index < SAMPLES; index++) {
      const along = side * ((index + 0.5) / SAMPLES - 0.5);
      let darkest = 0;
      for (let aside = -STRAY * side; aside <= STRAY * side; aside++) {
        const [x, y] = isUpright ? [xs[col] + aside, ys[row] + along] : [xs[col] + along, ys[row] + aside];
        darkest = Math.max(darkest, darkness.at(x, y), covered.at(x, y));
      }
      if (darkest < threshold / 2) blank++;
    }
    return blank / SAMPLES;
  }
  const breaches = doors
    .map((door) => ({ door, blank: blankShareOf(door) }))
    .filter(({ blank }) => blank >= NARROWEST)
    .sort((one, other) => other.blank - one.blank);
  for (const { door } of breaches) {
    if (entered.size >= ENDS || entered.has(cellOf(door))) continue;
    entered.add(cellOf(door));
    squares[door] = OPEN;
  }
}
