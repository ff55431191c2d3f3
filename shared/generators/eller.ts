import { DOWN, RIGHT } from '../maze/directions';
import { RowSets } from '../structures/row-sets';
import type { Generator } from './generator';
import type { Lattice } from './lattice';

function joinRows(lattice: Lattice): void {
  // Which columns of the current row are already connected.
  const sets = new RowSets(lattice.cols);
  for (let row = 0; row < lattice.rows; row++) {
    const isLast = row === lattice.rows - 1;
    joinAcross(lattice, sets, row, isLast);
    if (!isLast) digDown(lattice, sets, row);
  }
}

/** Joins neighbours from different sets at random, or in the last row all of them. */
function joinAcross(lattice: Lattice, sets: RowSets, row: number, isLast: boolean): void {
  const { cols, random } = lattice;
  for (let col = 0; col < cols; col++) {
    const cell = lattice.cellAt(row, col);
    lattice.openIfWall(cell);
    if (col < cols - 1 && (isLast || random.toss()) && sets.joinToNext(col)) lattice.dig(cell, RIGHT);
  }
}

/** A column that does not go down leaves its set, so the last one left in a set must go down. */
function digDown(lattice: Lattice, sets: RowSets, row: number): void {
  const { cols, random } = lattice;
  for (let col = 0; col < cols; col++) {
    if (!sets.isAlone(col) && random.chance(0.6)) sets.separate(col);
    else lattice.dig(lattice.cellAt(row, col), DOWN);
  }
}

export const eller: Generator = {
  name: 'Eller',
  about:
    'Works down one row at a time, joining neighbours at random and giving every region at least one way down. ' +
    'It remembers only one row, so it could go on for ever.',
  joinRows,
};
