import { DIRECTION_COUNT, type DirectionSet, NO_DIRECTIONS, only, openAround, RIGHT, sizeOf } from '../maze/directions';
import { OPEN, squareAt, WALL } from '../maze/maze';
import { Stack } from '../structures/stack';
import type { Carver, Generator } from './carver';

function carve(carver: Carver): void {
  const { maze, board, random } = carver;
  maze.start = squareAt(maze, 1 + random.below(maze.rows - 2), 0);
  board.step(maze.start, OPEN);
  // Every border square touches the fence, so the border is never dug.
  carver.fenced(maze.rows, maze.cols, () => wander(carver));
  maze.end = randomExit(carver);
  board.step(maze.end, OPEN);
}

function wander(carver: Carver): void {
  const { maze, board, random, offsets } = carver;
  const moves = new Uint8Array(maze.rows * maze.cols);
  let depth = 0;
  let current = maze.start + offsets[RIGHT];
  board.step(current, OPEN);

  for (;;) {
    const choices = diggableAround(carver, current);
    if (choices !== NO_DIRECTIONS) {
      const direction = random.oneOf(choices);
      moves[depth++] = direction;
      current += offsets[direction];
      board.step(current, OPEN);
    } else if (depth > 0) {
      current -= offsets[moves[--depth]];
    } else {
      return;
    }
  }
}

/** The directions of the walls that touch no open square but this one. */
function diggableAround({ maze: { squares }, offsets, stride }: Carver, square: number): DirectionSet {
  let diggable = NO_DIRECTIONS;
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    const next = square + offsets[direction];
    if (squares[next] === WALL && sizeOf(openAround(squares, next, stride)) === 1) diggable |= only(direction);
  }
  return diggable;
}

/** The last inner column always has an open square: the wall right of the rightmost one could be dug. */
function randomExit({ maze, random }: Carver): number {
  const exits = new Stack();
  for (let row = 1; row < maze.rows - 1; row++) {
    const square = squareAt(maze, row, maze.cols - 2);
    if (maze.squares[square] === OPEN) exits.add(square + 1);
  }
  return exits.items[random.below(exits.size)];
}

export const backtracker: Generator = {
  name: 'Backtracker',
  about:
    'Carves one square at a time from an entrance on the left, never touching an older passage, and backs up when stuck. ' +
    'Its mazes are ragged, with long winding false trails.',
  carve,
};
