import { isZero, withoutFirst } from '../../maze/directions';
import type { Lattice } from '../lattice';

/** `../depth-first.ts` for a whole rectangle, on the squares themselves. */
export function fastDepthFirst(lattice: Lattice): void {
  lattice.fenced(() => dig(lattice));
}

function dig(lattice: Lattice): void {
  const { random } = lattice;
  // With `| 0`, V8 keeps this and `cell` as plain integers, which it need not unpack at each step.
  const cellStride = lattice.cellStride | 0;
  const squares = lattice.board.bytes;
  const last = squares.length - 1;
  // A stack of the cells that were left with a way untried. Pages of it that are never used cost nothing.
  const forks = new Int32Array(lattice.rows * lattice.cols);
  let depth = 0;
  let cell = lattice.randomCell() | 0;
  lattice.open(cell);

  for (;;) {
    const choices =
      isZero(squares[cell > cellStride ? cell - cellStride : 0]) |
      (isZero(squares[cell + 2]) << 1) |
      (isZero(squares[cell + cellStride < last ? cell + cellStride : 0]) << 2) |
      (isZero(squares[cell - 2]) << 3);
    if (choices !== 0) {
      // Always written, but kept only if there is a second choice: an `if` would often be mispredicted.
      forks[depth] = cell;
      depth += 1 - isZero(withoutFirst(choices));
      cell = lattice.dig(cell, random.oneOf(choices));
    } else if (depth > 0) {
      cell = forks[--depth];
    } else {
      return;
    }
  }
}
