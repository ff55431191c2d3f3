import { firstOf, NO_SIDES, withoutFirst } from '../maze/directions';
import { type Graph, graphOf } from '../maze/graph';
import type { Maze } from '../maze/maze';
import { SHAPES } from '../maze/shapes';
import { solve } from '../solvers/solve';
import { Queue } from '../structures/queue';

/** Lengths are in cells. On a square grid, a cell and its wall are two squares. */
export interface Difficulty {
  /** 1 is for a small child, and each level is 1.6 times the work of the last. */
  level: number;
  length: number;
  /** The false trails that leave the path and are too long to rule out at a glance. */
  decisions: number;
  deepest: number;
}

const AT_A_GLANCE = 2;
/** A person gives up on a trail, or sees where it ends, after about this far. */
const PATIENCE = 20;
const EFFORT_OF_LEVEL_1 = 12;
const GROWTH = 1.6;

/** Null if there is no path. `cell` is how many moves cross one, if that is not the usual for its shape. */
export function difficultyOf(maze: Maze, cell: number = SHAPES[maze.shape].nodesPerCell): Difficulty | null {
  const { path } = solve('queue', maze);
  if (!path) return null;
  const graph = graphOf(maze);
  const seen = new Uint8Array(graph.count);
  const queue = new Queue();
  for (const node of path) seen[node] = 1;

  const length = (path.length - 1) / cell;
  let [effort, decisions, deepest] = [length, 0, 0];
  for (const node of path.subarray(0, -1)) {
    for (
      let sides = graph.unmarkedSides(node, seen, 1);
      sides !== NO_SIDES;
      sides = graph.unmarkedSides(node, seen, 1)
    ) {
      const depth = depthFrom(graph.neighbour(node, firstOf(sides)), graph, seen, queue) / cell;
      if (depth < AT_A_GLANCE) continue;
      decisions++;
      effort += Math.min(PATIENCE, depth);
      deepest = Math.max(deepest, depth);
    }
  }
  const level = 1 + Math.log(effort / EFFORT_OF_LEVEL_1) / Math.log(GROWTH);
  return { level, length: Math.round(length), decisions, deepest: Math.round(deepest) };
}

/** Marks a false trail, and returns how far its farthest node is from the path. */
function depthFrom(first: number, graph: Graph, seen: Uint8Array, queue: Queue): number {
  let depth = 0;
  seen[first] = 1;
  for (queue.add(first); queue.size > 0; depth++) {
    for (let left = queue.size; left > 0; left--) {
      const node = queue.take();
      for (let sides = graph.unmarkedSides(node, seen, 1); sides !== NO_SIDES; sides = withoutFirst(sides)) {
        const next = graph.neighbour(node, firstOf(sides));
        seen[next] = 1;
        queue.add(next);
      }
    }
  }
  return depth;
}

export function shownLevel(level: number): number {
  return Math.max(1, Math.round(level));
}

export function nameOfLevel(level: number): string {
  return ['Easy', 'Medium', 'Hard', 'Expert'][[3, 5, 7].filter((top) => shownLevel(level) > top).length];
}
