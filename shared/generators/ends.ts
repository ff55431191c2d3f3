import { breadthFirst } from '../maze/breadth-first';
import { geometryOf, type Point, positionOf } from '../maze/geometry';
import { type Graph, graphOf } from '../maze/graph';
import { contains, END_NAMES, isGrid, type Maze, missingEnds, NOWHERE, OPEN, squareAt, WALL } from '../maze/maze';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';
import type { Board } from '../recording/board';

export const END_PLACES = {
  corners: 'Corners',
  border: 'Openings',
  varied: 'Varied',
  centre: 'Centre',
  farthest: 'Farthest',
};
export type EndPlaces = keyof typeof END_PLACES;

/** A maze this many times as wide as high, such as a word, is crossed from left to right. */
export const WIDE = 2;

export function placeEnds(maze: Maze, board: Board, places: EndPlaces): void {
  const { width, height } = geometryOf(maze);
  const hadEnds = missingEnds(maze).length === 0;
  const across = !hadEnds && width > WIDE * height ? { x: 1, y: 0 } : { x: 0, y: 1 };
  if (!hadEnds) {
    // Among cells equally far out, a slight lean picks the corner.
    const { lowest, highest } = extremesOf(maze, ({ x, y }) => x * across.x + y * across.y + (x + y) * 1e-5);
    [maze.start, maze.end] = [lowest, highest];
  }
  const wereOnBorder = hadEnds && maze.start % maze.cols === 0;
  // An exit that is no longer the end would be a hole.
  const oldEnds = END_NAMES.map((name) => maze[name]);
  if (wereOnBorder && (places === 'centre' || places === 'farthest')) board.set(oldEnds[1], WALL);

  if (places === 'farthest') {
    if (wereOnBorder) board.set(oldEnds[0], WALL);
    const graph = graphOf(maze);
    maze.start = farthestFrom(graph, wereOnBorder ? oldEnds[0] + 1 : maze.start);
    maze.end = farthestFrom(graph, maze.start);
  } else if (places === 'centre') {
    const start = maze.start;
    maze.end = extremesOf(maze, ({ x, y }, node) =>
      node === start ? Infinity : Math.hypot(x - width / 2, y - height / 2),
    ).lowest;
  }
  if (wereOnBorder || places === 'corners' || places === 'farthest') return;
  maze.start = openBorder(maze, board, maze.start, { x: -across.x, y: -across.y });
  if (places === 'border') maze.end = openBorder(maze, board, maze.end, across);
}

/** The open nodes with the lowest and the highest score. */
function extremesOf(maze: Maze, scoreOf: (centre: Point, node: number) => number): { lowest: number; highest: number } {
  const geometry = geometryOf(maze);
  const nodes = { lowest: NOWHERE, highest: NOWHERE };
  const scores = { lowest: Infinity, highest: -Infinity };
  for (let node = 0; node < geometry.count; node++) {
    if (maze.squares[node] === WALL) continue;
    const score = scoreOf(geometry.centreOf(node), node);
    if (score < scores.lowest) [nodes.lowest, scores.lowest] = [node, score];
    if (score > scores.highest) [nodes.highest, scores.highest] = [node, score];
  }
  return nodes;
}

/** The last node that a breadth-first search reaches. From there, the last again ends a longest path of a perfect maze. */
function farthestFrom(graph: Graph, from: number): number {
  let last = from;
  breadthFirst(graph, from, (node) => {
    last = node;
  });
  return last;
}

/** Opens the border beside an outermost node, and returns the node that is then the end. */
export function openBorder(maze: Maze, board: Board, node: number, outward: Point): number {
  if (isGrid(maze)) {
    // The tip of an outline can be too fine for a cell, and then the border is several squares thick.
    let { row, col } = positionOf(maze, node);
    while (contains(maze, { row: row + outward.y, col: col + outward.x })) {
      [row, col] = [row + outward.y, col + outward.x];
      board.set(squareAt(maze, row, col), OPEN);
    }
    return squareAt(maze, row, col) | 0;
  }
  const tiling = tilingOf(maze);
  const reachOf = (side: number): number => {
    const wall = tiling.wallOf(node, side);
    const isBorder = wall.length > 0 && (maze.squares[tiling.across(node, side)] ?? WALL) === WALL;
    return isBorder
      ? (wall[0] + wall[wall.length - 2]) * outward.x + (wall[1] + wall[wall.length - 1]) * outward.y
      : -Infinity;
  };
  const [side] = [...Array(tiling.sides).keys()].sort((one, other) => reachOf(other) - reachOf(one) || 0);
  board.set(sideIndex(tiling, node, side), OPEN);
  return node;
}
