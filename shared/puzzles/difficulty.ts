import { breadthFirst } from '../maze/breadth-first';
import { type Temptation, type Trails, temptationOf } from '../maze/false-trails';
import { distanceBetween, geometryOf } from '../maze/geometry';
import { type Graph, graphOf } from '../maze/graph';
import { isGrid, type Maze } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { solve } from '../solvers/solve';

/** Lengths are in cells. On a square grid, a cell and its wall are two squares. */
export interface Difficulty {
  /** 1 is for a small child, and each level is 1.75 times the work of the last. */
  level: number;
  length: number;
  /** The false trails that leave the path and are too long to rule out at a glance. */
  decisions: number;
  deepest: number;
  /** How many cells a person can expect to enter in vain, from the easier end. */
  waste: number;
}

/** A cell of the route that leads no nearer to the goal is this share of the work of one entered in vain. */
const WINDING = 0.3;
const EFFORT_OF_LEVEL_1 = 7;
export const GROWTH = 1.75;
/** Each of the first few decisions is as much work as a cell. In a small maze, they are most of it. */
const DECISIONS_COUNTED = 4;

/** Null if there is no path. `cell` is how many moves cross one, if that is not the usual for its shape. */
export function difficultyOf(maze: Maze, cell: number = SHAPES[maze.shape].nodesPerCell): Difficulty | null {
  const { path } = solve('queue', maze);
  if (!path) return null;
  const [graph, geometry] = [graphOf(maze), geometryOf(maze)];
  const gapTo = (goal: number): ((node: number) => number) => {
    const centre = geometry.centreOf(goal);
    return (node) => distanceBetween(geometry.centreOf(node), centre) / (isGrid(maze) ? cell : 2);
  };
  const from = (route: Int32Array): Temptation =>
    temptationOf(trailsOf(graph, route), gapTo(route[route.length - 1]), cell);
  const [forward, backward] = [from(path), from(path.toReversed())];

  const length = (path.length - 1) / cell;
  const waste = Math.min(forward.waste, backward.waste) / cell;
  const effort =
    waste +
    Math.min(DECISIONS_COUNTED, forward.decisions) +
    WINDING * Math.max(0, length - Math.SQRT2 * gapTo(path[0])(path[path.length - 1]));
  const level = 1 + Math.log(Math.max(1, effort) / EFFORT_OF_LEVEL_1) / Math.log(GROWTH);
  return {
    level,
    length: Math.round(length),
    decisions: forward.decisions,
    deepest: Math.round(forward.deepest / cell),
    waste: Math.round(waste),
  };
}

/**
 * Each node hangs on its shortest way to the goal, so where there are loops, a way that is as good as the route is no
 * false trail. Nodes whose way joins the route only at the goal hang there, where they tempt nobody.
 */
function trailsOf(graph: Graph, route: Int32Array): Trails {
  const isOnRoute = new Uint8Array(graph.count);
  const [parents, others] = [new Int32Array(graph.count), new Int32Array(graph.count)];
  for (const node of route) isOnRoute[node] = 1;
  let count = 0;
  breadthFirst(graph, route[route.length - 1], (node, parent) => {
    parents[node] = parent;
    if (!isOnRoute[node]) others[count++] = node;
  });
  return { route, parents, others: others.subarray(0, count) };
}

export function shownLevel(level: number): number {
  return Math.max(1, Math.round(level));
}

export function nameOfLevel(level: number): string {
  return ['Easy', 'Medium', 'Hard', 'Expert'][[3, 5, 7].filter((top) => shownLevel(level) > top).length];
}
