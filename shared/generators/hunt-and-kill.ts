import { firstOf, NO_SIDES, only, type SideSet, withoutFirst } from '../maze/directions';
import type { Cells } from './cells';
import type { Generator } from './generator';

/** The hunt never starts over. In a whole rectangle, each cell that it comes to has a carved neighbour behind it. */
function joinCells(cells: Cells): void {
  let first = 0;
  while (!cells.has(first)) first++;
  cells.carve(first);
  walkUntilStuck(cells, first);

  let passedOver: number[] = [];
  for (let cell = first; cell < cells.count; cell++) {
    if (!cells.isCarved(cell) && cells.has(cell) && !tryFrom(cells, cell, sidesBehind(cells, cell)))
      passedOver.push(cell);
  }
  // An outline can hide cells from the hunt, so it goes back and forth over those.
  while (passedOver.length > 0)
    passedOver = passedOver
      .reverse()
      .filter((cell) => !cells.isCarved(cell) && !tryFrom(cells, cell, cells.sidesOf(cell)));
}

function sidesBehind(cells: Cells, cell: number): SideSet {
  let behind = NO_SIDES;
  for (let sides = cells.sidesOf(cell); sides !== NO_SIDES; sides = withoutFirst(sides))
    if (cells.across(cell, firstOf(sides)) < cell) behind |= only(firstOf(sides));
  return behind;
}

/** If the maze lies on one of these sides, joins the cell to it and walks on. */
function tryFrom(cells: Cells, cell: number, sides: SideSet): boolean {
  const carved = sides & ~cells.uncarvedSides(cell);
  if (carved === NO_SIDES) return false;
  cells.join(cell, cells.random.oneOf(carved));
  walkUntilStuck(cells, cell);
  return true;
}

function walkUntilStuck(cells: Cells, from: number): void {
  let cell = from;
  for (let ways = cells.uncarvedSides(cell); ways !== NO_SIDES; ways = cells.uncarvedSides(cell)) {
    cell = cells.dig(cell, cells.random.oneOf(ways));
  }
}

export const huntAndKill: Generator = {
  name: 'Hunt-and-kill',
  about:
    'Digs a random walk until it is stuck, then hunts row by row for a new cell beside the maze and walks on from there. ' +
    'Its mazes have long corridors and few dead ends.',
  joinCells,
};
