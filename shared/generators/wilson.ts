import type { Cells } from './cells';
import type { Generator } from './generator';

function joinCells(cells: Cells): void {
  const lastExits = new Uint8Array(cells.count);
  cells.inSections((section) => {
    for (const cell of section) {
      if (!cells.has(cell)) continue;
      wander(cells, lastExits, cell);
      retrace(cells, lastExits, cell);
    }
  });
}

/** Walks at random until it meets the maze. Keeping only the last exit from each cell erases the loops. */
function wander(cells: Cells, lastExits: Uint8Array, from: number): void {
  for (let cell = from; !cells.isCarved(cell); ) {
    const side = cells.random.below(cells.sides);
    lastExits[cell] = side;
    // A move off the edge stays put, which is only the shortest of loops.
    if ((cells.sidesOf(cell) >> side) & 1) cell = cells.across(cell, side);
  }
}

function retrace(cells: Cells, lastExits: Uint8Array, from: number): void {
  for (let cell = from; !cells.isCarved(cell); cell = cells.across(cell, lastExits[cell])) {
    cells.join(cell, lastExits[cell]);
  }
}

export const wilson: Generator = {
  name: 'Wilson',
  about:
    'Walks at random from a new cell until it meets the maze, then carves that walk without its loops. ' +
    'It has no bias: every possible maze is equally likely, unless the maze is very long and thin.',
  joinCells,
};
