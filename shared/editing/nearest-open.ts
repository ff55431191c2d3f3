import { type Maze, type Position, squareAt, WALL } from '../maze/maze';

/** The open square nearest to a position, other than the start and the end. Null if there is none. */
export function nearestOpen(maze: Maze, from: Position): Position | null {
  let nearest: Position | null = null;
  let least = Number.POSITIVE_INFINITY;
  // Looks in a box that doubles, until the nearest in it is nearer than anything outside could be.
  for (let reach = 1; least > reach / 2 && reach < 2 * Math.max(maze.rows, maze.cols); reach *= 2) {
    for (let row = Math.max(0, from.row - reach); row <= Math.min(maze.rows - 1, from.row + reach); row++) {
      for (let col = Math.max(0, from.col - reach); col <= Math.min(maze.cols - 1, from.col + reach); col++) {
        const square = squareAt(maze, row, col);
        if (maze.squares[square] === WALL || square === maze.start || square === maze.end) continue;
        const distance = Math.hypot(row - from.row, col - from.col);
        if (distance < least) [nearest, least] = [{ row, col }, distance];
      }
    }
  }
  return nearest;
}
