import type { Maze } from '../../shared/maze/maze';
import type { Overview } from '../../shared/overview/overview';
import { overviewOf } from '../../shared/overview/overview';

/** A maze with all that the screen needs of it, so that the window never has to pass over a large one. */
export interface Drawable {
  maze: Maze;
  overview: Overview;
  hasTerrain: boolean;
}

export const drawable = (maze: Maze, isOnTerrain: boolean): Drawable => ({
  maze,
  overview: overviewOf(maze, null),
  hasTerrain: isOnTerrain,
});
