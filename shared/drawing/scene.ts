import { geometryOf, type Line } from '../maze/geometry';
import { isMarked } from '../maze/goals';
import { END_NAMES, type EndName, isGrid, type Maze, NOWHERE } from '../maze/maze';
import type { NodeFacts } from '../solvers/node-facts';
import { markerRadius } from './draw-maze';
import { type Box, boxOf, closed, fill, type Item, rectangle, roundedSquare, stroke } from './drawing';
import { endMarks, markerOutline } from './ends';
import { colourOfNode, ground, NO_COLOUR } from './ground';
import { gridLines, type Labels, labelsIn } from './labels';
import { softFloor, softWalls } from './looks';
import { piecesIn } from './route';
import type { Theme } from './theme';
import { isThin, outsideOf, THIN_WALL, thinWalls, type WallStyle } from './walls';

/** All that a view shows of a maze and of a run on it. */
export interface Scene {
  maze: Maze;
  style: WallStyle;
  marks?: Uint8Array | null;
  /** A level for `heatColour` on each node that can be reached, else 0. It takes the place of the visited colour. */
  heat?: Uint8Array | null;
  /** A path drawn as a line. Without one, the nodes marked as the path are filled. */
  route?: Line | null;
  /** How many squares wide the corridors are, in a maze that was traced from a picture. */
  corridor?: number;
  /** Openings in the border get arrows, for which the view must leave room. */
  hasArrows?: boolean;
  jumpPoints?: number[] | null;
  /** Its marks are paths that no search is shown to find, so it has no frontier and no visited nodes. */
  hasOnlyPaths?: boolean;
  labels?: Labels;
  facts?: Map<number, NodeFacts> | null;
  /** The node that a paused run stands on, and the one under the pointer. */
  current?: number;
  pointed?: number;
  /** Nodes that the file marked, for an end still to be placed. */
  candidates?: Record<EndName, number[]>;
  /** Drawn over the route and under the ends, and over everything. */
  extras?: Item[];
  topmost?: Item[];
}

/** In CSS pixels. The ends never shrink below this, however far out the view is. */
export const MIN_MARKER_RADIUS = 8;
/** In CSS pixels a unit. Farther out, thin walls would run together. */
export const MIN_SCALE_FOR_LINES = 3;

export const ARROW_SIZE = 0.7;

export function groundOf(scene: Scene, box: Box, theme: Theme): Item[] {
  return ground(scene.maze, box, (node) => colourOfNode(scene, theme, node));
}

/** Wide paths hide what lies under them, so over a run's colours they are drawn as lines. */
export function wallsOf({ maze, style }: Scene, box: Box, theme: Theme, pixel: number): Item[] {
  if (style === 'colour') return [...softFloor(maze, box, theme.soft), ...softWalls(maze, box, theme.soft, pixel)];
  if (!isThin(maze, style)) {
    const isOutside = 1 / pixel >= MIN_SCALE_FOR_LINES ? outsideOf(maze) : null;
    const page = isOutside ? ground(maze, box, (node) => (isOutside(node) ? theme.page : NO_COLOUR)) : [];
    // The rim hides what the ground's last pixels leave of the rectangle.
    const rim = isOutside ? [stroke(theme.page, 2 * pixel, [closed(rectangle(boxOf(maze)))], 'square')] : [];
    return [...gridLines(maze, box, theme, pixel), ...page, ...rim];
  }
  return thinWalls(maze, box, theme.line, Math.max(pixel, Math.min(THIN_WALL, 5 * pixel)));
}

/** All that lies over the ground and the walls. `pixel` is a CSS pixel's size in the maze's units. */
export function overlayOf(scene: Scene, box: Box, theme: Theme, pixel: number): Item[] {
  const { maze, style, route, corridor = 1, current = NOWHERE, pointed = NOWHERE } = scene;
  const geometry = geometryOf(maze);
  const items: Item[] = [];
  const labels = labelsIn(scene, box, theme, pixel);
  const hasNumbers = Boolean(scene.facts && (scene.labels?.scores || scene.labels?.visits)) && labels.length > 0;
  if (route) {
    const width = Math.max(
      2.2 * pixel,
      Math.min(Math.max(isThin(maze, style) ? 0.6 : 0.45, 0.4 * corridor), 14 * pixel),
    );
    const near = { left: box.left - 2, top: box.top - 2, right: box.right + 2, bottom: box.bottom + 2 };
    items.push(stroke(theme.path, width, piecesIn(route, near, pixel)));
  }
  const dot = Math.max(0.2, 3 * pixel);
  const jumps = (scene.jumpPoints ?? []).map((node) => roundedSquare(geometry.centreOf(node), dot, dot));
  items.push(fill(theme.frontier, hasNumbers ? [] : jumps), ...(scene.extras ?? []));

  // The rings come first, so that they never hide an end.
  for (const [node, colour, width] of [
    [current, theme.current, 3],
    [pointed, theme.pointer, 2],
  ]) {
    if (node === NOWHERE) continue;
    const isEnd = isMarked(maze, node);
    const half = Math.max(0.5 + pixel, (isEnd ? MIN_MARKER_RADIUS + 4 : 5) * pixel);
    const isOutlined = !isGrid(maze) && half < 1;
    const ring = isOutlined
      ? closed(geometry.outlineOf(node))
      : roundedSquare(geometry.centreOf(node), half, 3 * pixel);
    items.push(stroke(theme.floor, (width + 2) * pixel, [ring]), stroke(colour, width * pixel, [ring]));
  }

  const radius = Math.max(markerRadius(maze, style) * (hasNumbers ? 0.42 : 0.9), MIN_MARKER_RADIUS * pixel);
  for (const name of END_NAMES.filter((each) => maze[each] === NOWHERE)) {
    const outlines = (scene.candidates?.[name] ?? []).map((node) =>
      markerOutline(name, geometry.centreOf(node), radius),
    );
    items.push(stroke(theme[name], 2 * pixel, outlines));
  }
  return [
    ...items,
    ...endMarks(maze, theme, radius, scene.hasArrows ? ARROW_SIZE : 0),
    ...labels,
    ...(scene.topmost ?? []),
  ];
}

/** What a legend should name, in order. */
export function legendOf(
  { maze, style, heat, hasOnlyPaths }: Scene,
  hasTerrain: boolean,
  hasCurrent: boolean,
): [name: string, colour: keyof Theme | 'heat'][] {
  const entries: ([string, keyof Theme | 'heat'] | false)[] = [
    ['Start', 'start'],
    ['End', 'end'],
    ['Wall', style === 'colour' ? 'soft' : isThin(maze, style) ? 'line' : 'wall'],
    ['Path', 'path'],
    !hasOnlyPaths && ['Frontier', 'frontier'],
    heat ? ['Near to far', 'heat'] : !hasOnlyPaths && ['Visited', 'visited'],
    hasCurrent && ['Current', 'current'],
    hasTerrain && ['Terrain', 'terrain'],
  ];
  return entries.filter((entry) => entry !== false);
}
