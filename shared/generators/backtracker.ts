import { borderOf } from '../maze/border';
import { isZero, NO_SIDES, offsetsOf, RIGHT, type Side, type SideSet } from '../maze/directions';
import { OPEN, squareAt } from '../maze/maze';
import { Stack } from '../structures/stack';
import { depthFirst } from './depth-first';
import type { Carver, Generator } from './generator';

// Each square has a tally of its open neighbours, and can be dug only while that is exactly 1.
// The border and the dug squares are put out of reach, and a dug one notes the way it was entered above that.
const OUT_OF_REACH = 8;
const ENTERED_SHIFT = 4;

function carveSquares(carver: Carver): void {
  const { maze, board, random } = carver;
  maze.start = squareAt(maze, 1 + random.below(maze.rows - 2), 0);
  board.step(maze.start, OPEN);
  wander(carver);
  maze.end = randomExit(carver);
  board.step(maze.end, OPEN);
}

function wander({ maze, board, random }: Carver): void {
  const { cols } = maze;
  // V8 may hold a whole number as a float, and would then count every square in floats.
  const start = maze.start | 0;
  const offsets = offsetsOf(maze);
  const tallies = new Uint8Array(maze.squares.length);
  for (const square of borderOf(maze)) tallies[square] = OUT_OF_REACH;

  for (let square = start + 1, side = RIGHT; ; square += offsets[side]) {
    board.step(square, OPEN);
    noteDug(tallies, square, cols, side);
    let choices = diggableAround(tallies, square, cols);
    while (choices === NO_SIDES) {
      square -= offsets[tallies[square] >> ENTERED_SHIFT];
      if (square === start) return;
      choices = diggableAround(tallies, square, cols);
    }
    side = random.oneOf(choices);
  }
}

function noteDug(tallies: Uint8Array, square: number, cols: number, entered: Side): void {
  tallies[square] = OUT_OF_REACH | (entered << ENTERED_SHIFT);
  tallies[square - cols]++;
  tallies[square + 1]++;
  tallies[square + cols]++;
  tallies[square - 1]++;
}

function diggableAround(tallies: Uint8Array, square: number, cols: number): SideSet {
  return (
    isZero(tallies[square - cols] ^ 1) |
    (isZero(tallies[square + 1] ^ 1) << 1) |
    (isZero(tallies[square + cols] ^ 1) << 2) |
    (isZero(tallies[square - 1] ^ 1) << 3)
  );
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
    'Its mazes are ragged, with long winding false trails. In other shapes and in outlines, it is Depth-first.',
  // Where walls are only lines, this is all that is left of it.
  joinCells: depthFirst.joinCells,
  carveSquares,
  hasOwnOpenings: true,
};
