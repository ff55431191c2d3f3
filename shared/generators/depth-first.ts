import { NO_SIDES } from '../maze/directions';
import type { Cells } from './cells';
import { fastDepthFirst } from './fast/depth-first';
import type { Generator } from './generator';

function joinCells(cells: Cells): void {
  const trail = [cells.randomCell()];
  cells.carve(trail[0]);
  while (trail.length > 0) {
    const cell = trail[trail.length - 1];
    const choices = cells.uncarvedSides(cell);
    if (choices === NO_SIDES) trail.pop();
    else trail.push(cells.dig(cell, cells.random.oneOf(choices)));
  }
}

export const depthFirst: Generator = {
  name: 'Depth-first',
  about:
    'Digs on to a random new cell for as long as it can, then backs up to the last cell with a way left. ' +
    'Its mazes have long winding corridors and few dead ends.',
  joinCells,
  joinRows: fastDepthFirst,
};
