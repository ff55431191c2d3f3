import { COL_CHANGE, ROW_CHANGE } from '../maze/directions';
import { distanceBetween, geometryOf, type Line, middleOf, type Point } from '../maze/geometry';
import { markersOf } from '../maze/goals';
import { contains, type EndName, isGrid, type Maze, WALL } from '../maze/maze';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';
import { fill, type Item, mapLine, roundedSquare, stroke } from './drawing';
import type { Theme } from './theme';

/** Drawn as lines, in a marker of radius 1, so that they need no font. */
const LETTERS: Record<EndName, Line[]> = {
  start: [[...arc(-0.24, -0.12, -0.75), ...arc(0.24, -0.25, 0.38)]],
  end: [
    [0.28, -0.46, -0.24, -0.46, -0.24, 0.46, 0.28, 0.46],
    [-0.24, 0, 0.22, 0],
  ],
};

function arc(y: number, fromTurns: number, toTurns: number): Line {
  return Array.from(
    { length: 13 },
    (_, piece) => 2 * Math.PI * (fromTurns + ((toTurns - fromTurns) * piece) / 12),
  ).flatMap((angle) => [0.3 * Math.cos(angle), y + 0.24 * Math.sin(angle)]);
}

/** The start's is round and the end's is square. */
export function markerOutline(name: EndName, centre: Point, radius: number): Line {
  return name === 'start' ? roundedSquare(centre, radius, radius) : roundedSquare(centre, 0.94 * radius, radius / 4);
}

export function marker(name: EndName, centre: Point, radius: number, theme: Theme): Item[] {
  const letter = LETTERS[name].map((line) =>
    mapLine(line, (x, y) => ({ x: centre.x + x * radius, y: centre.y + y * radius })),
  );
  return [
    fill(theme.floor, [markerOutline(name, centre, radius * 1.12)]),
    fill(theme[name], [markerOutline(name, centre, radius)]),
    stroke(theme.onEnds, 0.19 * radius, letter),
  ];
}

export function arrow(tail: Point, tip: Point, head: number): Line[] {
  const length = distanceBetween(tip, tail);
  const [x, y] = [((tip.x - tail.x) / length) * head, ((tip.y - tail.y) / length) * head];
  return [
    [tail.x, tail.y, tip.x, tip.y],
    [tip.x - x - y, tip.y - y + x, tip.x, tip.y, tip.x - x + y, tip.y - y - x],
  ];
}

export interface Opening {
  door: Point;
  /** Of length 1. */
  outward: Point;
}

/** Where a node opens to the outside of the maze, if it does. */
export function openingOf(maze: Maze, node: number): Opening | null {
  const geometry = geometryOf(maze);
  const centre = geometry.centreOf(node);
  if (isGrid(maze)) {
    const { row, col } = geometry.positionOf(node);
    const isWall = (down: number, across: number): boolean => {
      const position = { row: row + down, col: col + across };
      return !contains(maze, position) || maze.squares[geometry.nodeOf(position)] === WALL;
    };
    for (let side = 0; side < 4; side++) {
      const [y, x] = [ROW_CHANGE[side], COL_CHANGE[side]];
      // Inside an outline, a gap is a wall square of the lattice with no cell beyond it.
      const isInWall = !contains(maze, { row: row + y, col: col + x }) || (row + col) % 2 === 1;
      const isGap = isInWall && !isWall(-y, -x) && isWall(x, y) && isWall(-x, -y);
      if (isGap && [-1, 0, 1].every((aside) => isWall(y + aside * x, x + aside * y) && isWall(2 * y, 2 * x)))
        return { door: centre, outward: { x, y } };
    }
    return null;
  }
  const tiling = tilingOf(maze);
  for (let side = 0; side < tiling.sides; side++) {
    if (maze.squares[sideIndex(tiling, node, side)] === WALL || maze.squares[tiling.across(node, side)] > WALL)
      continue;
    const door = middleOf(tiling.wallOf(node, side));
    const reach = distanceBetween(door, centre);
    return { door, outward: { x: (door.x - centre.x) / reach, y: (door.y - centre.y) / reach } };
  }
  return null;
}

/** In twelfths of a turn, the slightest first. */
const SWERVES = [0, 1, -1, 2, -2];
/** The distances from a door at which an arrow must be clear of cells. */
const ARROW_SAMPLES = [1, 1.5, 2, 2.5, 3];
/** To each side of its shaft. */
const ARROW_ROOM = 0.3;

/** An opening, turned to where there is room for an arrow. In the notch of an outline, a door can face other cells. */
export function wayOutOf(maze: Maze, node: number): Opening | null {
  const opening = openingOf(maze, node);
  if (!opening || isGrid(maze)) return opening;
  const geometry = geometryOf(maze);
  const { door, outward } = opening;
  const swerves = SWERVES.map((twelfths): Opening => {
    const angle = Math.atan2(outward.y, outward.x) + (twelfths * Math.PI) / 6;
    return { door, outward: { x: Math.cos(angle), y: Math.sin(angle) } };
  });
  const isClear = (way: Opening): boolean =>
    ARROW_SAMPLES.map((distance) => beyond(way, distance)).every(({ x, y }) =>
      [-ARROW_ROOM, ARROW_ROOM].every(
        (aside) => !(maze.squares[geometry.nodeAt(x - aside * way.outward.y, y + aside * way.outward.x)] > WALL),
      ),
    );
  return swerves.find(isClear) ?? opening;
}

export function hasOpening(maze: Maze): boolean {
  return markersOf(maze).some(([, node]) => openingOf(maze, node) !== null);
}

export function beyond({ door, outward }: Opening, distance: number): Point {
  return { x: door.x + outward.x * distance, y: door.y + outward.y * distance };
}

/** How far an arrow reaches out from its door, in its own sizes. */
export const ARROW_REACH = 3.6;

/** The markers and, unless `arrowSize` is 0, an arrow into or out of each opening. */
export function endMarks(maze: Maze, theme: Theme, radius: number, arrowSize: number): Item[] {
  return markersOf(maze).flatMap(([name, node]) => {
    const items = marker(name, geometryOf(maze).centreOf(node), radius, theme);
    const opening = arrowSize > 0 && wayOutOf(maze, node);
    if (!opening) return items;
    const [near, far] = [beyond(opening, 1.4 * arrowSize), beyond(opening, (ARROW_REACH - 0.3) * arrowSize)];
    const lines = name === 'start' ? arrow(far, near, 0.6 * arrowSize) : arrow(near, far, 0.6 * arrowSize);
    return [stroke(theme[name], 0.36 * arrowSize, lines), ...items];
  });
}
