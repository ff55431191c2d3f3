import { geometryOf, type Point } from '../maze/geometry';
import { isMarked } from '../maze/goals';
import { type Maze, NOWHERE, WALL } from '../maze/maze';

/** The open node nearest to a point, other than the start and the end. NOWHERE if there is none. */
export function nearestOpen(maze: Maze, from: Point): number {
  const geometry = geometryOf(maze);
  const { width, height } = geometry;
  const [middleX, middleY] = [Math.min(width, Math.max(0, from.x)), Math.min(height, Math.max(0, from.y))];
  let [nearest, least] = [NOWHERE, Number.POSITIVE_INFINITY];
  // Looks in a box that doubles, until the nearest in it is nearer than anything outside could be.
  for (let reach = 1; least > reach / 2 && reach < 2 * Math.max(width, height); reach *= 2) {
    for (let y = Math.max(0, middleY - reach); y <= Math.min(height, middleY + reach); y++) {
      for (let x = Math.max(0, middleX - reach); x <= Math.min(width, middleX + reach); x++) {
        const node = geometry.nodeAt(x, y);
        if (node === NOWHERE || maze.squares[node] === WALL || isMarked(maze, node)) continue;
        const centre = geometry.centreOf(node);
        const distance =
          node === geometry.nodeAt(from.x, from.y) ? 0 : Math.hypot(centre.x - middleX, centre.y - middleY);
        if (distance < least) [nearest, least] = [node, distance];
      }
    }
  }
  return nearest;
}
