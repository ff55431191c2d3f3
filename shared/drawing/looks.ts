// The two looks that are more than walls: wide rounded paths, and soft colour.

import { geometryOf, type Line } from '../maze/geometry';
import { markersOf } from '../maze/goals';
import { graphOf, neighboursOf } from '../maze/graph';
import { isGrid, type Maze, WALL } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { type Box, closed, type Item, nodesIn, placed, stroke } from './drawing';
import { beyond, openingOf } from './ends';
import { ground, NO_COLOUR } from './ground';
import { middleOfBend, routeOf } from './route';
import { mix } from './theme';
import { isLattice, outsideOf, thinWalls } from './walls';

/** A book takes them in turn. Each is dark enough to be a clear line when it is printed in grey. */
export const SOFT_COLOURS = [0x2f8f83, 0xd0655a, 0x5a7fc4, 0xb9822b, 0x9468b8];
const SOFT_WALL = 0.5;
/** How much of a wall's colour its floor has. */
const TINT = 0.12;
/** Without it, the gap between two paths would look like a third. It lies along a grid's paths, and round other shapes' cells. */
const GRASS = { colour: 0x5cb85c, strength: 0.35, width: 2.9, verge: 0.45 };
/** Where corridors lie side by side with no wall between, they must run together. */
const PATH_ON_ANY_GRID = 1.02;
/** The rim of a wide path leaves a gap between it and the next only up to this width. A wider one grows inward. */
export const USUAL_RIM = 0.17;
/** The most of a path's width that each rim may take. */
const MOST_UNDER_A_RIM = 0.25;
/** The share of a path's floor that a patch of terrain spans. */
const PATCH = 0.6;

const isFreeGrid = (maze: Maze): boolean => isGrid(maze) && !isLattice(maze);
const pathWidthOf = (maze: Maze): number => (isFreeGrid(maze) ? PATH_ON_ANY_GRID : SHAPES[maze.shape].pathWidth);
const floorWidthOf = (maze: Maze, rim: number): number => pathWidthOf(maze) - 2 * Math.max(0, rim - USUAL_RIM);

export function widestRimOf(maze: Maze): number {
  return USUAL_RIM + (isFreeGrid(maze) ? 0 : MOST_UNDER_A_RIM * pathWidthOf(maze));
}

/** The nodes of each corridor, from a junction or a dead end to the next. */
function corridorsIn(maze: Maze, box: Box): number[][] {
  const graph = graphOf(maze);
  const inSight = nodesIn(maze, { left: box.left - 2, top: box.top - 2, right: box.right + 2, bottom: box.bottom + 2 });
  const ways = new Map(
    inSight.filter((node) => maze.squares[node] !== WALL).map((node) => [node, neighboursOf(graph, node)]),
  );
  const passed = new Set<number>();
  const corridors: number[][] = [];
  function follow(from: number, first: number): void {
    const corridor = [from];
    for (let node: number | undefined = first; node !== undefined; ) {
      const [before, onward]: [number, number[] | undefined] = [corridor[corridor.length - 1], ways.get(node)];
      corridor.push(node);
      if (onward?.length !== 2 || passed.has(node)) break;
      passed.add(node);
      node = onward.find((next) => next !== before);
    }
    corridors.push(corridor);
  }
  for (const [node, onward] of ways) {
    if (onward.length !== 2)
      for (const next of onward)
        if (!passed.has(next) && !(next < node && ways.has(next) && ways.get(next)?.length !== 2)) follow(node, next);
  }
  // What is left are rings, and corridors that only cross the box.
  for (const [node, onward] of ways) {
    if (onward.length !== 2 || passed.has(node)) continue;
    passed.add(node);
    for (const next of onward) follow(node, next);
  }
  return corridors;
}

/** The grass between the paths, their edges, and their floor, which covers all of the edges' stroke but a rim. */
export function widePaths(
  maze: Maze,
  box: Box,
  { line, floor, grassColour = GRASS.colour }: { line: number; floor: number; grassColour?: number },
  rim: number,
): { grass: Item[]; edges: Item; floor: Item } {
  const width = floorWidthOf(maze, rim);
  const geometry = geometryOf(maze);
  const nodes = corridorsIn(maze, box);
  const corridors = nodes.map((corridor) => routeOf(maze, corridor));
  // Along the rounded corridors, the grass would leave a hole where four bends turn away from one post.
  const squarely = (corridor: number[]): Line =>
    corridor
      .filter((node, at) => node - corridor[at - 1] !== corridor[at + 1] - node)
      .map((node) => geometry.centreOf(node))
      .flatMap(({ x, y }) => [x, y]);
  // Round an opening, it would stand out from the border like two horns.
  const openings = markersOf(maze).flatMap(([, node]) => (!isFreeGrid(maze) && openingOf(maze, node) ? node : []));
  const inner = nodes.map((corridor) => corridor.filter((node) => !openings.includes(node)));
  const green = mix(floor, grassColour, GRASS.strength);
  const grass = isGrid(maze)
    ? [stroke(green, GRASS.width, inner.map(squarely))]
    : [
        ...ground(maze, box, (node) => (maze.squares[node] === WALL ? NO_COLOUR : green)),
        ...thinWalls(maze, box, green, 2 * GRASS.verge),
        stroke(
          green,
          2 * GRASS.verge,
          markersOf(maze).map(([, node]) => closed(geometry.outlineOf(node))),
        ),
      ];
  const mouths = (reach: number): Line[] =>
    markersOf(maze).flatMap(([, node]) => {
      const opening = openingOf(maze, node);
      const [centre, outside] = [geometry.centreOf(node), opening && beyond(opening, reach)];
      return outside ? [[centre.x, centre.y, outside.x, outside.y]] : [];
    });
  // At an opening the floor runs on past the edge, and so takes off its round end.
  const reach = 0.01;
  return {
    grass,
    edges: stroke(line, width + 2 * rim, [...corridors, ...mouths(reach)]),
    floor: stroke(floor, width, [...corridors, ...mouths(reach + 1.2)]),
  };
}

/** A whole node would cover the rim of a wide path, so its colour goes on a round patch in the middle of the path. */
export function patches(maze: Maze, rim: number, colourOf: (node: number) => number): Item[] {
  const [geometry, graph] = [geometryOf(maze), graphOf(maze)];
  const dots = new Map<number, Line[]>();
  for (let node = 0; node < geometry.count; node++) {
    const colour = colourOf(node);
    if (colour === NO_COLOUR) continue;
    const ways = neighboursOf(graph, node);
    const centre = ways.length === 2 ? middleOfBend(maze, ways[0], node, ways[1]) : geometry.centreOf(node);
    if (!dots.has(colour)) dots.set(colour, []);
    // A line of almost no length is all round ends, and takes far less room in a file than a circle.
    dots.get(colour)?.push([centre.x, centre.y, centre.x + 0.01, centre.y]);
  }
  return [...dots].map(([colour, lines]) => stroke(colour, PATCH * floorWidthOf(maze, rim), lines));
}

export function softFloor(maze: Maze, box: Box, colour: number): Item[] {
  if (!isGrid(maze))
    return ground(maze, box, (node) => (maze.squares[node] === WALL ? NO_COLOUR : colour)).map((item) => ({
      ...item,
      opacity: TINT,
    }));
  // A wall is drawn through the middle of its squares, so the floor reaches from one middle to the next.
  const { rows, cols, squares } = maze;
  const isOutlined = outsideOf(maze) !== null;
  const isFloor = (square: number): boolean => {
    const [row, col] = [Math.floor(square / cols), square % cols];
    return row < rows - 1 && col < cols - 1 && (!isOutlined || squares[(row | 1) * cols + (col | 1)] !== WALL);
  };
  const wider = { ...box, left: box.left - 1, top: box.top - 1 };
  return placed(
    ground(maze, wider, (square) => (isFloor(square) ? colour : NO_COLOUR)),
    1,
    { x: 0.5, y: 0.5 },
  ).map((item) => ({ ...item, opacity: TINT }));
}

export function softWalls(maze: Maze, box: Box, colour: number, least: number): Item[] {
  return thinWalls(
    maze,
    box,
    colour,
    Math.max(least, SOFT_WALL * Math.min(1, SHAPES[maze.shape].pathWidth / 1.3)),
    'round',
  );
}
