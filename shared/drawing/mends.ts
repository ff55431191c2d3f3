import { geometryOf, type Line } from '../maze/geometry';
import { isGrid, type Maze, WALL } from '../maze/maze';
import { fill, type Item } from './drawing';
import { LIGHT } from './theme';

/** The squares that the user has changed, to paint over a picture that does not show the changes. */
export function mendsOver(maze: Maze, mended: number[], hasLightWalls: boolean): Item[] {
  if (!isGrid(maze)) return [];
  const geometry = geometryOf(maze);
  const outlinesOf = (isWall: boolean): Line[] =>
    mended.filter((square) => (maze.squares[square] === WALL) === isWall).map((square) => geometry.outlineOf(square));
  const [floor, wall] = hasLightWalls ? [LIGHT.wall, LIGHT.floor] : [LIGHT.floor, LIGHT.wall];
  return [fill(floor, outlinesOf(false)), fill(wall, outlinesOf(true))];
}
