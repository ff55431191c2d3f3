import { DOWN, RIGHT } from '../maze/directions';
import { OPEN } from '../maze/maze';
import { DisjointSets } from '../structures/disjoint-sets';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

/** Cells are numbered in reading order. Wall 2n is right of cell n, and wall 2n + 1 is below it. */
function joinCells(lattice: Lattice): void {
  const { rows, cols, random, board } = lattice;
  const regions = new DisjointSets(rows * cols);
  const walls = new Int32Array(2 * rows * cols);
  for (let index = 0; index < walls.length; index++) {
    const place = random.below(index + 1);
    walls[index] = walls[place];
    walls[place] = index;
  }

  for (const wall of walls) {
    const number = wall >> 1;
    const row = (number / cols) | 0;
    const col = number % cols;
    const isBelow = wall % 2 === 1;
    const isBorder = isBelow ? row === rows - 1 : col === cols - 1;
    if (!isBorder && regions.join(number, number + (isBelow ? cols : 1))) {
      const cell = lattice.cellAt(row, col);
      board.set(cell, OPEN);
      lattice.dig(cell, isBelow ? DOWN : RIGHT);
    }
  }
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  carve: onLattice(joinCells),
};
