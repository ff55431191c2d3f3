import { isGrid, type Maze, OPEN, WALL } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { UNSEEN } from '../solvers/marks';
import type { Box } from './drawing';
import { boxOf, type Drawing, type Item, stroke } from './drawing';
import { ARROW_REACH, endMarks, hasOpening } from './ends';
import { ground, NO_COLOUR } from './ground';
import { patches, SOFT_COLOURS, softFloor, softWalls, USUAL_RIM, widePaths, widestRimOf } from './looks';
import { routeOf } from './route';
import { EXPORTED, groundColour, type Theme } from './theme';
import { isThin, outsideOf, THIN_WALL, thinWalls, type WallStyle } from './walls';

export interface DrawOptions {
  style?: WallStyle;
  /** As `solve` gives it. */
  path?: ArrayLike<number> | null;
  /** False draws the walls alone, with no start and no end. */
  marks?: boolean;
  theme?: Theme;
  /** In place of the look's own. The gaps between wide paths are then a tint of it, and not green. */
  wallColour?: number;
  /** Of a line, and of the route. A cell is about 2 wide. */
  wallWidth?: number;
  routeWidth?: number;
}

/** The largest `wallWidth` that leaves every corridor open. */
export function heaviestLineOf(maze: Maze, style: WallStyle): number {
  return style === 'paths' ? widestRimOf(maze) : SHAPES[maze.shape].heaviestLine;
}

/** Between thin walls a marker has room to be larger than a square. */
export function markerRadius(maze: Maze, style: WallStyle): number {
  return isThin(maze, style) ? SHAPES[maze.shape].markerRadius : 0.5;
}

function arrowSizeOf(maze: Maze): number {
  const { right, bottom } = boxOf(maze);
  return hasOpening(maze) ? Math.max(0.8, Math.min(right, bottom) / 70) : 0;
}

/** The box that `drawMaze` fills. */
export function roomFor(maze: Maze, marks: boolean): Box {
  return boxOf(maze, Math.max(isGrid(maze) ? 0.5 : 1, marks ? ARROW_REACH * arrowSizeOf(maze) : 0));
}

/** A whole maze, for a file or a page. It has no background. */
export function drawMaze(maze: Maze, options: DrawOptions = {}): Required<Drawing> {
  const { style = 'blocks', path, marks = true, theme = EXPORTED } = options;
  const {
    wallWidth = style === 'paths' ? USUAL_RIM : THIN_WALL,
    wallColour = style === 'colour' ? SOFT_COLOURS[0] : theme.line,
    routeWidth = isThin(maze, style) ? 0.55 : 0.5,
  } = options;
  const whole = boxOf(maze);
  const terrainColourOf = (node: number): number =>
    maze.squares[node] > OPEN ? groundColour(theme, maze.squares[node], UNSEEN) : NO_COLOUR;
  const terrain = (): Item[] => ground(maze, whole, terrainColourOf);
  const isOutside = outsideOf(maze);
  const lines = (): Item[] => thinWalls(maze, whole, wallColour, wallWidth);
  const looks: Record<WallStyle, () => Record<string, Item[]>> = {
    blocks: () => ({
      terrain: terrain(),
      walls: isGrid(maze)
        ? ground(maze, whole, (node) => (maze.squares[node] === WALL && !isOutside?.(node) ? wallColour : NO_COLOUR))
        : lines(),
    }),
    thin: () => ({ terrain: terrain(), walls: lines() }),
    paths() {
      const colours = { line: wallColour, floor: theme.floor, grassColour: options.wallColour };
      const rim = Math.min(wallWidth, widestRimOf(maze));
      const { grass, edges, floor } = widePaths(maze, whole, colours, rim);
      return { floor: grass, walls: [edges, floor], terrain: patches(maze, rim, terrainColourOf) };
    },
    colour: () => ({
      floor: softFloor(maze, whole, wallColour),
      terrain: terrain(),
      walls: softWalls(maze, whole, wallColour, 0),
    }),
  };

  const layers = {
    ...looks[style](),
    solution: path ? [stroke(theme.path, routeWidth, [routeOf(maze, path)])] : [],
    ends: marks ? endMarks(maze, theme, markerRadius(maze, style), arrowSizeOf(maze)) : [],
  };
  return { box: roomFor(maze, marks), items: Object.values(layers).flat(), layers };
}
