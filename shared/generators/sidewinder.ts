import { RIGHT, UP } from '../maze/directions';
import type { Generator } from './generator';
import type { Lattice } from './lattice';

function joinRows(lattice: Lattice): void {
  const { rows, cols, random } = lattice;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const runStart = col;
      lattice.open(lattice.cellAt(row, col));
      while (col < cols - 1 && (row === 0 || random.toss())) lattice.dig(lattice.cellAt(row, col++), RIGHT);
      if (row === 0) continue;
      const chosen = lattice.cellAt(row, runStart + random.below(col - runStart + 1));
      lattice.open(lattice.wallBeside(chosen, UP));
    }
  }
}

export const sidewinder: Generator = {
  name: 'Sidewinder',
  about:
    'Carves each row as short runs to the right, and opens one way up from each run. ' +
    'The top row is one long corridor, and the way to it never leads down.',
  joinRows,
};
