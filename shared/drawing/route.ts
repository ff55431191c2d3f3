import { geometryOf, type Line, middleOf, type Point } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { tilingOf } from '../maze/tilings/tiling';
import type { Solution } from '../solvers/solution';
import type { Box } from './drawing';

/** A longer path is too fine for its bends to be seen. */
const LONGEST_ROUNDED = 20_000;
const BEND_PIECES = 4;

/** A path as one smooth line, which passes through the middle of each door and bends inside each cell. */
export function routeOf(maze: Maze, path: ArrayLike<number>): Line {
  const geometry = geometryOf(maze);
  function doorOf(from: number, to: number): Point {
    if (!isGrid(maze)) {
      const tiling = tilingOf(maze);
      for (let side = 0; side < tiling.sides; side++)
        if (tiling.across(from, side) === to) return middleOf(tiling.wallOf(from, side));
    }
    const [one, other] = [geometry.centreOf(from), geometry.centreOf(to)];
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  }

  const line: Line = [];
  for (let index = 0; index < path.length; index++) {
    const [before, node, after] = [path[index - 1], path[index], path[index + 1]];
    const isEnd = index === 0 || index === path.length - 1;
    if (!isEnd && isGrid(maze) && node - before === after - node) continue;
    const centre = geometry.centreOf(node);
    if (isEnd || path.length > LONGEST_ROUNDED) {
      line.push(centre.x, centre.y);
      continue;
    }
    const [entry, exit] = [doorOf(before, node), doorOf(node, after)];
    for (let piece = 0; piece <= BEND_PIECES; piece++) {
      const along = piece / BEND_PIECES;
      const [first, middle, last] = [(1 - along) ** 2, 2 * along * (1 - along), along ** 2];
      line.push(
        first * entry.x + middle * centre.x + last * exit.x,
        first * entry.y + middle * centre.y + last * exit.y,
      );
    }
  }
  return line;
}

/** The legs of a tour that are done by some step. Null before the first is, and for any other run. */
export function routeSoFar(maze: Maze, { path, tour }: Pick<Solution, 'path' | 'tour'>, step: number): Line | null {
  const done = tour?.legs.findLast(({ steps }) => steps <= step);
  return path && done ? routeOf(maze, path.subarray(0, done.moves + 1)) : null;
}

/** The pieces of a line that may show in a box, with no two points closer than `grain`. */
export function piecesIn(line: Line, box: Box, grain: number): Line[] {
  const pieces: Line[] = [];
  let piece: Line | null = null;
  for (let at = 2; at < line.length; at += 2) {
    const [x0, y0, x, y] = [line[at - 2], line[at - 1], line[at], line[at + 1]];
    const isOut =
      Math.max(x0, x) < box.left ||
      Math.min(x0, x) > box.right ||
      Math.max(y0, y) < box.top ||
      Math.min(y0, y) > box.bottom;
    if (isOut) {
      piece?.push(x0, y0);
      piece = null;
      continue;
    }
    if (!piece) piece = pieces[pieces.push([x0, y0]) - 1];
    const gap = Math.abs(x - piece[piece.length - 2]) + Math.abs(y - piece[piece.length - 1]);
    if (gap >= grain || at === line.length - 2) piece.push(x, y);
  }
  return pieces;
}
