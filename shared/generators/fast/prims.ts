import { DOWN, isZero, LEFT, RIGHT, UP } from '../../maze/directions';
import { OPEN, WALL } from '../../maze/maze';
import { Stack } from '../../structures/stack';
import type { Lattice } from '../lattice';

/** The tight loop carves this many cells at a time, and the board is told of them afterwards. */
const BATCH = 1024;

// A pair is one number: the cell two away, and the direction that leads to it.
const farCellOf = (pair: number): number => pair >> 2;
const directionOf = (pair: number): number => pair & 3;

/** Always writes the pair, but counts it only if its far cell is wall: an `if` would often be mispredicted. */
function addPair(pairs: Int32Array, size: number, squares: Uint8Array, far: number, direction: number): number {
  pairs[size] = (far << 2) | direction;
  return (size + isZero(squares[far])) | 0;
}

function addPairsOf(pairs: Int32Array, size: number, squares: Uint8Array, cell: number, cellStride: number): number {
  let grown = addPair(pairs, size, squares, cell > cellStride ? cell - cellStride : 0, UP);
  grown = addPair(pairs, grown, squares, cell + 2, RIGHT);
  grown = addPair(pairs, grown, squares, cell + cellStride < squares.length ? cell + cellStride : 0, DOWN);
  return addPair(pairs, grown, squares, cell - 2, LEFT);
}

/** Takes random pairs until `opened` is full or the frontier is empty. Returns how many it opened. */
function grow({ random, board, offsets, cellStride }: Lattice, frontier: Stack, opened: Int32Array): number {
  const squares = board.bytes;
  const pairs = frontier.reserve(4 * BATCH);
  let { size } = frontier;
  let count = 0;
  // Drawn one pick ahead, so that the processor has it ready.
  let fraction = random.fraction();
  while (size > 0 && count < BATCH) {
    const index = (fraction * size) | 0;
    fraction = random.fraction();
    const pair = pairs[index];
    pairs[index] = pairs[--size];
    const cell = farCellOf(pair);
    if (squares[cell] !== WALL) continue;
    squares[cell] = OPEN;
    squares[cell - offsets[directionOf(pair)]] = OPEN;
    opened[count++] = pair;
    size = addPairsOf(pairs, size, squares, cell, cellStride);
  }
  frontier.size = size;
  return count;
}

/** `../prims.ts` for a whole rectangle, on the squares themselves. */
export function fastPrims(lattice: Lattice): void {
  lattice.fenced(() => growAll(lattice));
}

function growAll(lattice: Lattice): void {
  const { board, offsets, cellStride } = lattice;
  const frontier = new Stack();
  const opened = new Int32Array(BATCH);
  const first = lattice.randomCell();
  lattice.open(first);
  frontier.size = addPairsOf(frontier.items, 0, board.bytes, first, cellStride);

  while (frontier.size > 0) {
    const count = grow(lattice, frontier, opened);
    board.countSteps(count);
    for (let index = 0; board.watcher && index < count; index++) {
      const cell = farCellOf(opened[index]);
      board.watcher.changed(cell - offsets[directionOf(opened[index])], OPEN, false);
      board.watcher.changed(cell, OPEN, true);
    }
  }
}
