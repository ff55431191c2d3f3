import { geometryOf } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { formatCount, formatPosition } from '../maze/words';

const MAX_COPIED = 1_000_000;

/** One `(row, column)` a line. */
export function pathAsCoordinates(maze: Maze, path: Int32Array): string {
  if (path.length > MAX_COPIED) {
    throw new RangeError(
      `The path has ${formatCount(path.length)} squares, and the limit is 1 million. Export it as text.`,
    );
  }
  const geometry = geometryOf(maze);
  return Array.from(path, (node) => formatPosition(geometry.positionOf(node))).join('\n');
}
