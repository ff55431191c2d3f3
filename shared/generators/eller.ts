import { DOWN, RIGHT } from '../maze/directions';
import { NOWHERE } from '../maze/maze';
import { DisjointSets } from '../structures/disjoint-sets';
import type { Generator } from './generator';
import type { Lattice } from './lattice';

function joinRows(lattice: Lattice): void {
  const { rows, cols, random } = lattice;
  // Which columns are already connected, in this row and in the next.
  let sets = new DisjointSets(cols);
  let setsBelow = new DisjointSets(cols);
  const cellsLeft = new Int32Array(cols);
  const firstWayDown = new Int32Array(cols);

  for (let row = 0; row < rows; row++) {
    const isLast = row === rows - 1;
    for (let col = 0; col < cols; col++) {
      const cell = lattice.cellAt(row, col);
      if (!lattice.isCarved(cell)) lattice.open(cell);
      if (col < cols - 1 && (isLast || random.chance(0.5)) && sets.join(col, col + 1)) lattice.dig(cell, RIGHT);
    }
    if (isLast) return;

    for (let col = 0; col < cols; col++) cellsLeft[sets.rootOf(col)]++;
    firstWayDown.fill(NOWHERE);
    setsBelow.separateAll();
    for (let col = 0; col < cols; col++) {
      const set = sets.rootOf(col);
      const isLastChance = --cellsLeft[set] === 0 && firstWayDown[set] === NOWHERE;
      if (!isLastChance && random.chance(0.6)) continue;
      lattice.dig(lattice.cellAt(row, col), DOWN);
      if (firstWayDown[set] === NOWHERE) firstWayDown[set] = col;
      else setsBelow.join(firstWayDown[set], col);
    }
    [sets, setsBelow] = [setsBelow, sets];
  }
}

export const eller: Generator = {
  name: 'Eller',
  about:
    'Works down one row at a time, joining neighbours at random and giving every region at least one way down. ' +
    'It remembers only one row, so it could go on for ever.',
  joinRows,
};
