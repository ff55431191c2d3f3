import { DIRECTION_COUNT, DOWN, isZero, LEFT, RIGHT, UP } from '../maze/directions';
import { OPEN, WALL } from '../maze/maze';
import { doubled, FIRST_CAPACITY } from '../structures/stack';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

/**
 * Adds a pair, packed as the cell two away and the direction it lies in, and returns the new size.
 * It always writes, but counts only a cell that is wall: an `if` would often be mispredicted.
 */
function addPair(frontier: Int32Array, size: number, squares: Uint8Array, far: number, direction: number): number {
  frontier[size] = (far << 2) | direction;
  return (size + isZero(squares[far])) | 0;
}

function joinCells(lattice: Lattice): void {
  const { random, board, offsets, cellStride } = lattice;
  const squares = board.bytes;
  let frontier: Int32Array = new Int32Array(FIRST_CAPACITY);
  let size = 0;
  let cell = lattice.randomCell();
  // Drawn one pick ahead, so that the processor has it ready.
  let fraction = random.fraction();
  lattice.open(cell);

  for (;;) {
    if (size + DIRECTION_COUNT > frontier.length) frontier = doubled(frontier);
    size = addPair(frontier, size, squares, cell - cellStride, UP);
    size = addPair(frontier, size, squares, cell + 2, RIGHT);
    size = addPair(frontier, size, squares, cell + cellStride, DOWN);
    size = addPair(frontier, size, squares, cell - 2, LEFT);

    let pair: number;
    do {
      if (size === 0) return;
      const index = (fraction * size) | 0;
      fraction = random.fraction();
      pair = frontier[index];
      frontier[index] = frontier[--size];
      cell = pair >> 2;
    } while (squares[cell] !== WALL);
    board.set(cell - offsets[pair & 3], OPEN);
    board.step(cell, OPEN);
  }
}

export const prims: Generator = {
  name: "Prim's",
  about:
    'Grows outward from one cell, each time opening a random wall on the edge of what it has carved. ' +
    'Its mazes have many short dead ends and a fairly direct path.',
  carve: onLattice(joinCells),
};
