import { COL_CHANGE, DOWN, LEFT, NO_SIDES, openAround, RIGHT, ROW_CHANGE, sizeOf, UP } from '../maze/directions';
import { graphOf } from '../maze/graph';
import { OPEN, type ShapedMaze, squareAt, WALL } from '../maze/maze';
import type { Cells } from './cells';
import type { Carver } from './generator';

export function addShapedLoops(maze: ShapedMaze, cells: Cells, share: number): void {
  const graph = graphOf(maze);
  for (let cell = 0; cell < cells.count; cell++) {
    const open = graph.openSides(cell);
    const closed = cells.sidesOf(cell) & ~open;
    if (sizeOf(open) === 1 && closed !== NO_SIDES && cells.random.chance(share))
      cells.dig(cell, cells.random.oneOf(closed));
  }
}

/** Opens each dead end, with a chance of `share`, into a passage beside it. */
export function addLoops(carver: Carver, share: number): void {
  const { maze, random } = carver;
  const roomToBorder = new Int32Array(4);
  for (let row = 1; row < maze.rows - 1; row++) {
    for (let col = 1; col < maze.cols - 1; col++) {
      const square = squareAt(maze, row, col);
      const isDeadEnd = maze.squares[square] !== WALL && sizeOf(openAround(maze.squares, square, maze.cols)) === 1;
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
  const { maze, board } = carver;
  const firstTried = carver.random.below(4);
  for (let turn = 0; turn < 4; turn++) {
    const direction = (firstTried + turn) % 4;
    const offset = ROW_CHANGE[direction] * maze.cols + COL_CHANGE[direction];
    const near = deadEnd + offset;
    const far = deadEnd + thickness * offset;
    if (roomToBorder[direction] < thickness || maze.squares[near] !== WALL || maze.squares[far] !== WALL) continue;
    const passagesMet = sizeOf(openAround(maze.squares, far, maze.cols)) - (far === near ? 1 : 0);
    if (passagesMet === 0) continue;
    board.set(near, OPEN);
    board.step(far, OPEN);
    return true;
  }
  return false;
}
