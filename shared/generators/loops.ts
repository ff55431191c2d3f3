import { DIRECTION_COUNT, DOWN, LEFT, openAround, RIGHT, sizeOf, UP } from '../maze/directions';
import { OPEN, squareAt, WALL } from '../maze/maze';
import type { Carver } from './carver';

/** Opens each dead end, with a chance of `share`, into a passage beside it. */
export function addLoops(carver: Carver, share: number): void {
  const { maze, random, stride } = carver;
  const roomToBorder = new Int32Array(DIRECTION_COUNT);
  for (let row = 1; row < maze.rows - 1; row++) {
    for (let col = 1; col < maze.cols - 1; col++) {
      const square = squareAt(maze, row, col);
      const isDeadEnd = maze.squares[square] !== WALL && sizeOf(openAround(maze.squares, square, stride)) === 1;
      if (!isDeadEnd || !random.chance(share)) continue;
      roomToBorder[UP] = row - 1;
      roomToBorder[RIGHT] = maze.cols - 2 - col;
      roomToBorder[DOWN] = maze.rows - 2 - row;
      roomToBorder[LEFT] = col - 1;
      // An even side has one line of double wall.
      if (!breakThrough(carver, square, 1, roomToBorder)) breakThrough(carver, square, 2, roomToBorder);
    }
  }
}

/** Digs through a wall of this thickness to another passage, if there is such a wall on any side. */
function breakThrough(carver: Carver, deadEnd: number, thickness: number, roomToBorder: Int32Array): boolean {
  const { maze, board, offsets, stride } = carver;
  const firstTried = carver.random.below(DIRECTION_COUNT);
  for (let turn = 0; turn < DIRECTION_COUNT; turn++) {
    const direction = (firstTried + turn) % DIRECTION_COUNT;
    const near = deadEnd + offsets[direction];
    const far = deadEnd + thickness * offsets[direction];
    if (roomToBorder[direction] < thickness || maze.squares[near] !== WALL || maze.squares[far] !== WALL) continue;
    const passagesMet = sizeOf(openAround(maze.squares, far, stride)) - (far === near ? 1 : 0);
    if (passagesMet === 0) continue;
    board.set(near, OPEN);
    board.step(far, OPEN);
    return true;
  }
  return false;
}
