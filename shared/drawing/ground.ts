import { geometryOf, type Line } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import { isGrid, WALL } from '../maze/maze';
import { FRONTIER, PATH, stateOf, UNSEEN, VISITED } from '../solvers/marks';
import { type Box, fill, type Item, nodesIn, rectangle, squaresIn } from './drawing';
import type { Scene } from './scene';
import type { Theme } from './theme';
import { groundColour, heatColour } from './theme';
import { isThin } from './walls';

export const NO_COLOUR = -1;

/** Fills the nodes in a box, with one item for each colour. */
export function ground(maze: Maze, box: Box, colourOf: (node: number) => number): Item[] {
  const areas = new Map<number, Line[]>();
  function add(colour: number, area: () => Line): void {
    if (colour === NO_COLOUR) return;
    if (!areas.has(colour)) areas.set(colour, []);
    areas.get(colour)?.push(area());
  }

  if (isGrid(maze)) {
    const { left, top, right, bottom } = squaresIn(maze, box);
    for (let row = top; row < bottom; row++) {
      for (let from = left, to = left; from < right; from = to) {
        const colour = colourOf(row * maze.cols + from);
        while (++to < right && colourOf(row * maze.cols + to) === colour);
        add(colour, () => rectangle({ left: from, top: row, right: to, bottom: row + 1 }));
      }
    }
  } else {
    const geometry = geometryOf(maze);
    for (const cell of nodesIn(maze, box)) add(colourOf(cell), () => geometry.outlineOf(cell));
  }
  return [...areas].map(([colour, lines]) => fill(colour, lines));
}

export function colourOfNode({ maze, marks, heat, route, style }: Scene, theme: Theme, node: number): number {
  const value = maze.squares[node];
  if (value === WALL) return isThin(maze, style) ? NO_COLOUR : theme.wall;
  const state = marks ? stateOf(marks[node]) : UNSEEN;
  const shown = state === PATH && route ? VISITED : state;
  return heat?.[node] && shown !== PATH && shown !== FRONTIER
    ? heatColour(heat[node])
    : groundColour(theme, value, shown);
}
