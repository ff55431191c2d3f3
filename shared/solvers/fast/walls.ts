import { WALL } from '../../maze/maze';
import { aligned } from '../../structures/aligned';
import { VISITED } from '../marks';
import type { Run } from '../run';

/** Marks the walls as visited, so that one look at a mark rules out both. */
export function markWalls({ maze, marks, visited }: Run): void {
  const squares = aligned(maze.squares);
  const fourSquares = new Int32Array(squares.buffer, squares.byteOffset, marks.length >> 2);
  const fourMarks = new Int32Array(marks.buffer, 0, marks.length >> 2);
  const fourVisited = VISITED * 0x01010101;
  for (let index = 0; index < fourMarks.length; index++) {
    // Adding 15 to a byte carries into its fifth bit unless it is a wall's 0.
    const walls = (~(fourSquares[index] + 0x0f0f0f0f) >> 3) & fourVisited;
    // Fresh memory that is read before it is written costs two page faults.
    fourMarks[index] = visited > 0 ? fourMarks[index] | walls : walls;
  }
  for (let square = 4 * fourMarks.length; square < marks.length; square++)
    if (squares[square] === WALL) marks[square] = VISITED;
}
