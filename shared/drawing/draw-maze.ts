import { isGrid, type Maze, OPEN, WALL } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { UNSEEN } from '../solvers/marks';
import { boxOf, type Drawing, type Item, stroke } from './drawing';
import { ARROW_REACH, endMarks, hasOpening } from './ends';
import { ground, NO_COLOUR } from './ground';
import { routeOf } from './route';
import { EXPORTED, groundColour, type Theme } from './theme';
import { isThin, THIN_WALL, thinWalls, type WallStyle } from './walls';

export interface DrawOptions {
  /** Only a square maze can be drawn in blocks. */
  style?: WallStyle;
  /** As `solve` gives it. */
  path?: ArrayLike<number> | null;
  /** False draws the walls alone, with no start and no end. */
  marks?: boolean;
  theme?: Theme;
  /** Of a thin wall. A cell is about 2 wide. */
  wallWidth?: number;
}

/** Between thin walls a marker has room to be larger than a square. */
export function markerRadius(maze: Maze, style: WallStyle): number {
  return isThin(maze, style) ? SHAPES[maze.shape].markerRadius : 0.5;
}

/** A whole maze, for a file or a page. It has no background. */
export function drawMaze(maze: Maze, options: DrawOptions = {}): Drawing {
  const { style = 'blocks', path, marks = true, theme = EXPORTED, wallWidth = THIN_WALL } = options;
  const whole = boxOf(maze);
  const thin = isThin(maze, style);
  const colours = Array.from({ length: 10 }, (_, value) =>
    value > OPEN ? groundColour(theme, value, UNSEEN) : value === WALL && !thin ? theme.wall : NO_COLOUR,
  );
  const items: Item[] = ground(maze, whole, (node) => colours[maze.squares[node]]);
  if (thin) items.push(...thinWalls(maze, whole, theme.line, wallWidth));
  if (path) items.push(stroke(theme.path, thin ? 0.55 : 0.5, [routeOf(maze, path)]));

  const hasArrows = marks && hasOpening(maze);
  const arrowSize = hasArrows ? Math.max(0.8, Math.min(whole.right, whole.bottom) / 70) : 0;
  if (marks) items.push(...endMarks(maze, theme, markerRadius(maze, style), arrowSize));
  return { box: boxOf(maze, Math.max(isGrid(maze) ? 0.5 : 1, ARROW_REACH * arrowSize)), items };
}
