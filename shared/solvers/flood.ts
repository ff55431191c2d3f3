import type { Point } from '../maze/geometry';
import { distanceBetween, geometryOf } from '../maze/geometry';
import type { Maze, Position } from '../maze/maze';
import { isGrid, NOWHERE } from '../maze/maze';
import type { Observers } from '../recording/board';
import { bestFirst } from './best-first';
import { VISITED } from './marks';
import { Neighbours } from './neighbours';
import type { Rules } from './rules';
import { DEFAULT_RULES } from './rules';
import { Run } from './run';
import { scratchFor } from './scratch';
import type { SolveOptions } from './task';
import { taskOf } from './task';

interface Flooding extends Pick<Rules, 'diagonals' | 'corners'>, Observers {
  /** Gives the cost from each node to the sources, and not the cost from them. */
  isBackward?: boolean;
  /** Finds the ways of fewest moves, and not the cheapest. */
  isByMoves?: boolean;
}

export interface Flood {
  run: Run;
  /** Infinity where there is no way. It holds only until the maze's next search. */
  costTo(node: number): number;
}

/** Dijkstra's search with no end to stop at. */
export function flood(maze: Maze, sources: number[], flooding: Flooding): Flood {
  const { diagonals, corners, isBackward, isByMoves } = flooding;
  const rules = { ...DEFAULT_RULES, diagonals: diagonals && isGrid(maze), corners };
  const run = new Run(
    { maze, start: sources[0], ends: [], rules, seed: 1, isMazeUnchanged: false, isUntuned: true },
    flooding,
  );
  const strategy = { gWeight: isByMoves ? 0 : 1, hWeight: 0, ties: 'first' } as const;
  bestFirst(run, strategy, new Neighbours(run, run.graph, isBackward), sources);
  const { costSoFar } = scratchFor(maze, run.graph.count);
  return { run, costTo: (node) => (run.stateAt(node) === VISITED ? costSoFar[node] : Infinity) };
}

export interface FlowField {
  /** For each square, the cost of the cheapest way to an end. Infinity on a wall, and where there is no way. */
  distance: Float64Array;
  /** For each square, the next on that way. It is -1 at an end, and where there is no way. */
  next: Int32Array;
}

/** One search that tells every square its way to the nearest end, for any number of walkers to follow. */
export function flowField(maze: Maze, options: Pick<SolveOptions, 'end' | 'rules' | 'diagonals'> = {}): FlowField {
  // It needs no start.
  const { ends, rules } = taskOf({ ...maze, start: 0 }, options);
  const { run, costTo } = flood(maze, ends, { ...rules, isBackward: true });
  const field = { distance: new Float64Array(run.graph.count), next: new Int32Array(run.graph.count) };
  for (let node = 0; node < run.graph.count; node++) {
    field.distance[node] = costTo(node);
    field.next[node] = field.distance[node] < Infinity ? run.cameFrom(node) : NOWHERE;
  }
  return field;
}

/**
 * Of the squares that can be reached from the start, the one nearest to a place as the crow flies, and of two as near
 * the cheaper to reach. The place is the maze's end unless it is given. It may be a wall, or lie outside the maze.
 */
export function nearestReachable(
  maze: Maze,
  { end, ...options }: Pick<SolveOptions, 'start' | 'end' | 'rules' | 'diagonals'> = {},
): Position {
  const geometry = geometryOf(maze);
  const { start, ends, rules } = taskOf(end ? { ...maze, end: 0 } : maze, options);
  const places = end ? [placeOf(maze, end)] : ends.map((node) => geometry.centreOf(node));
  const { costTo } = flood(maze, [start], rules);
  let [nearest, least] = [start, Infinity];
  for (let node = 0; node < geometry.count; node++) {
    if (costTo(node) === Infinity) continue;
    const centre = geometry.centreOf(node);
    const gap = places.reduce((lowest, place) => Math.min(lowest, distanceBetween(centre, place)), Infinity);
    if (gap < least || (gap === least && costTo(node) < costTo(nearest))) [nearest, least] = [node, gap];
  }
  return geometry.positionOf(nearest);
}

function placeOf(maze: Maze, { row, col }: Position): Point {
  const geometry = geometryOf(maze);
  if (isGrid(maze) && Number.isFinite(row + col)) return { x: col + 0.5, y: row + 0.5 };
  const node = geometry.nodeOf({ row, col });
  if (!Number.isInteger(node) || node === NOWHERE)
    throw new RangeError(`The end, (${row}, ${col}), is outside the maze.`);
  return geometry.centreOf(node);
}
