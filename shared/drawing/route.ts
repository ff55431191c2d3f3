import { distanceBetween, geometryOf, type Line, middleOf, type Point } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { isGrid } from '../maze/maze';
import { tilingOf } from '../maze/tilings/tiling';
import type { Solution } from '../solvers/solution';
import type { Box } from './drawing';

/** A longer path is too fine for its bends to be seen. */
const LONGEST_ROUNDED = 20_000;
/** A small maze is drawn large, where the straight pieces of a bend would show. */
const BEND_PIECES = { fine: 12, coarse: 4, mostSquaresForFine: 5000 };

/** A place that a route passes, and its direction there, of length 1. */
interface Waypoint extends Point {
  ahead: Point;
}

/** The middle of the door between two cells, which a route crosses squarely. */
function doorOf(maze: Maze, from: number, to: number): Waypoint {
  const geometry = geometryOf(maze);
  const [one, other] = [geometry.centreOf(from), geometry.centreOf(to)];
  let door = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  let [x, y] = [other.x - one.x, other.y - one.y];
  const tiling = isGrid(maze) ? null : tilingOf(maze);
  for (let side = 0; tiling && side < tiling.sides; side++) {
    if (tiling.across(from, side) !== to) continue;
    const wall = tiling.wallOf(from, side);
    door = middleOf(wall);
    // A cell's walls run clockwise, so out of it is to their left.
    [x, y] = [wall[wall.length - 1] - wall[1], wall[0] - wall[wall.length - 2]];
  }
  const length = Math.sqrt(x * x + y * y) || 1; // A path that is pieced together may repeat a square.
  return { x: door.x, y: door.y, ahead: { x: x / length, y: y / length } };
}

/** Adds a cubic Bézier curve that is drawn towards a cell's centre. */
function addBend(line: Line, entry: Waypoint, centre: Point, exit: Waypoint, pieces: number): void {
  const [lead, lag] = [(2 / 3) * distanceBetween(entry, centre), (2 / 3) * distanceBetween(exit, centre)];
  for (let piece = 0; piece <= pieces; piece++) {
    const [done, left] = [piece / pieces, 1 - piece / pieces];
    const [early, late] = [3 * left * left * done, 3 * left * done * done];
    const [ofEntry, ofExit] = [left * left * left + early, done * done * done + late];
    line.push(
      ofEntry * entry.x + ofExit * exit.x + early * lead * entry.ahead.x - late * lag * exit.ahead.x,
      ofEntry * entry.y + ofExit * exit.y + early * lead * entry.ahead.y - late * lag * exit.ahead.y,
    );
  }
}

/** Where a route is when it is half-way through a node. */
export function middleOfBend(maze: Maze, before: number, node: number, after: number): Point {
  const halves: Line = [];
  addBend(halves, doorOf(maze, before, node), geometryOf(maze).centreOf(node), doorOf(maze, node, after), 2);
  return { x: halves[2], y: halves[3] };
}

/** A path as one smooth line, which passes through the middle of each door and bends inside each cell. */
export function routeOf(maze: Maze, path: ArrayLike<number>): Line {
  const geometry = geometryOf(maze);
  const pieces = maze.squares.length <= BEND_PIECES.mostSquaresForFine ? BEND_PIECES.fine : BEND_PIECES.coarse;
  const line: Line = [];
  for (let index = 0; index < path.length; index++) {
    const [before, node, after] = [path[index - 1], path[index], path[index + 1]];
    const isEnd = index === 0 || index === path.length - 1;
    if (!isEnd && isGrid(maze) && node - before === after - node) continue;
    const centre = geometry.centreOf(node);
    if ((isEnd && isGrid(maze)) || path.length > LONGEST_ROUNDED) {
      line.push(centre.x, centre.y);
      continue;
    }
    const atRest = { x: centre.x, y: centre.y, ahead: { x: 0, y: 0 } };
    const entry = index === 0 ? atRest : doorOf(maze, before, node);
    const exit = index === path.length - 1 ? atRest : doorOf(maze, node, after);
    addBend(line, entry, centre, exit, pieces);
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
