import { firstOf, NO_SIDES, type Side, withoutFirst } from '../maze/directions';
import type { Cells } from './cells';
import { fastPrims } from './fast/prims';
import type { Generator } from './generator';

// A wall is one number: its cell, and its side in the low three bits.
const wallOf = (cell: number, side: Side): number => (cell << 3) | side;
const cellOf = (wall: number): number => wall >> 3;
const sideOf = (wall: number): Side => wall & 7;

/** The frontier is the walls between the maze and the cells not yet in it. */
function joinCells(cells: Cells): void {
  const frontier: number[] = [];
  function addWallsOf(cell: number): void {
    for (let sides = cells.uncarvedSides(cell); sides !== NO_SIDES; sides = withoutFirst(sides))
      frontier.push(wallOf(cell, firstOf(sides)));
  }

  const first = cells.randomCell();
  cells.carve(first);
  addWallsOf(first);
  while (frontier.length > 0) {
    // Takes a random wall, and puts the last in its place.
    const index = cells.random.below(frontier.length);
    const cell = cellOf(frontier[index]);
    const side = sideOf(frontier[index]);
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    // The cell beyond may have joined the maze since, by another wall.
    if (!cells.isCarved(cells.across(cell, side))) addWallsOf(cells.dig(cell, side));
  }
}

export const prims: Generator = {
  name: "Prim's",
  about:
    'Grows outward from one cell, each time opening a random wall on the edge of what it has carved. ' +
    'Its mazes have many short dead ends and a fairly direct path.',
  joinCells,
  joinRows: fastPrims,
};
