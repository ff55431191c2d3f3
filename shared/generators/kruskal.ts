import { DOWN, RIGHT } from '../maze/directions';
import { OPEN } from '../maze/maze';
import type { Random } from '../maze/random';
import { DisjointSets } from '../structures/disjoint-sets';
import { Stack } from '../structures/stack';
import type { Generator } from './carver';
import { type Lattice, onLattice } from './lattice';

/** Cells are numbered in reading order. Wall 2n is right of cell n, and wall 2n + 1 is below it. */
function joinCells(lattice: Lattice): void {
  const { rows, cols, random, board } = lattice;
  const regions = new DisjointSets(rows * cols);
  inRandomOrder(2 * rows * cols, random, (wall) => {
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
  });
}

const PILES = 16;

/** Deals the numbers below `count` into random piles and shuffles one at a time: as fair as one shuffle, in a third of the memory. */
function inRandomOrder(count: number, random: Random, each: (number: number) => void): void {
  const pileOf = new Uint8Array(count);
  for (let number = 0; number < count; number++) pileOf[number] = random.below(PILES);
  const shuffled = new Stack();
  for (let pile = 0; pile < PILES; pile++) {
    shuffled.size = 0;
    for (let number = pileOf.indexOf(pile); number >= 0; number = pileOf.indexOf(pile, number + 1)) {
      const place = random.below(shuffled.size + 1);
      shuffled.add(shuffled.items[place]);
      shuffled.items[place] = number;
    }
    for (const number of shuffled.view()) each(number);
  }
}

export const kruskal: Generator = {
  name: 'Kruskal',
  about:
    'Takes the walls in random order, and opens each one that parts two regions not yet joined. ' +
    'Its mazes grow everywhere at once and have many short dead ends.',
  carve: onLattice(joinCells),
};
