import { DIRECTION_COUNT, DOWN, RIGHT } from '../maze/directions';
import { OPEN } from '../maze/maze';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

/** A block of cells; `bottom` and `right` lie just outside it. */
interface Section {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const ROW_CHANGE = Int32Array.of(-1, 0, 1, 0);
const COL_CHANGE = Int32Array.of(0, 1, 0, -1);

// A random walk needs n² steps to cover a strip of length n, so a long thin maze is made in sections.
const SHORTEST_SECTION = 64;
const SECTION_ASPECT = 8;

function joinCells(lattice: Lattice): void {
  const { rows, cols, random } = lattice;
  const lastExits = new Uint8Array(rows * cols);
  const length = Math.max(SHORTEST_SECTION, SECTION_ASPECT * Math.min(rows, cols));

  for (let top = 0; top < rows; top += length) {
    for (let left = 0; left < cols; left += length) {
      const section = { top, left, bottom: Math.min(rows, top + length), right: Math.min(cols, left + length) };
      if (left > 0) lattice.dig(lattice.cellAt(random.below(rows), left - 1), RIGHT);
      else if (top > 0) lattice.dig(lattice.cellAt(top - 1, random.below(cols)), DOWN);
      else lattice.open(lattice.cellAt(section.bottom >> 1, section.right >> 1));

      for (let row = top; row < section.bottom; row++) {
        for (let col = left; col < section.right; col++) {
          wander(lattice, section, lastExits, row, col);
          retrace(lattice, lastExits, row, col);
        }
      }
    }
  }
}

/** Walks at random until it meets the maze. Keeping only the last exit from each cell erases the loops. */
function wander(lattice: Lattice, section: Section, lastExits: Uint8Array, fromRow: number, fromCol: number): void {
  for (let row = fromRow, col = fromCol; !lattice.isCarved(lattice.cellAt(row, col)); ) {
    const direction = lattice.random.below(DIRECTION_COUNT);
    lastExits[row * lattice.cols + col] = direction;
    // A move out of the section stays put, which is only the shortest of loops.
    row = Math.min(section.bottom - 1, Math.max(section.top, row + ROW_CHANGE[direction]));
    col = Math.min(section.right - 1, Math.max(section.left, col + COL_CHANGE[direction]));
  }
}

function retrace(lattice: Lattice, lastExits: Uint8Array, fromRow: number, fromCol: number): void {
  for (let row = fromRow, col = fromCol; !lattice.isCarved(lattice.cellAt(row, col)); ) {
    const cell = lattice.cellAt(row, col);
    const direction = lastExits[row * lattice.cols + col];
    lattice.board.set(lattice.wallBeside(cell, direction), OPEN);
    lattice.open(cell);
    row += ROW_CHANGE[direction];
    col += COL_CHANGE[direction];
  }
}

export const wilson: Generator = {
  name: 'Wilson',
  about:
    'Walks at random from a new cell until it meets the maze, then carves that walk without its loops. ' +
    'It has no bias: every possible maze is equally likely, unless the maze is very long and thin.',
  carve: onLattice(joinCells),
};
