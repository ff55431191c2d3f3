import type { Side, SideSet } from './directions';
import { GridGraph } from './grid-graph';
import type { Maze } from './maze';
import { isGrid } from './maze';
import { ShapedGraph } from './shaped-graph';

/**
 * What a best-first search needs of a graph. The moves are tables, not methods: with three kinds of graph
 * behind each call, methods make the search a third slower.
 */
export interface Moves {
  /** The sides that lead from a node to one whose mark has none of these bits. */
  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet;
  /** For each of the sides last given: what its move adds to the node's number. */
  readonly offsets: Int32Array;
  /** And how long that move is. It costs this times what the node that it enters costs. */
  readonly lengths: Float64Array;
}

/** All that a solver, a player or a measure of difficulty sees of a maze. A node is a square or a cell. */
export interface Graph extends Moves {
  readonly count: number;
  /** The most moves that can lead from a node. */
  readonly sides: number;
  /** It is a square grid whose moves go past corners too. */
  readonly hasDiagonals: boolean;
  /** The sides by which a node can be left. */
  openSides(node: number): SideSet;
  neighbour(node: number, side: Side): number;
  /** The side of that neighbour which leads back. */
  back(node: number, side: Side): Side;
  cost(node: number, side: Side): number;
}

/** Of the two squares beside a diagonal move, `avoid` needs both open, `cut` one, and `squeeze` neither. */
export const CORNER_RULES = ['avoid', 'cut', 'squeeze'] as const;
export type Corners = (typeof CORNER_RULES)[number];

/** With `corners`, a square grid has diagonal moves too. */
export function graphOf(maze: Maze, corners: Corners | null = null): Graph {
  return isGrid(maze) ? new GridGraph(maze, corners) : new ShapedGraph(maze);
}

export function neighboursOf(graph: Graph, node: number): number[] {
  const open = graph.openSides(node);
  const neighbours: number[] = [];
  for (let side = 0; side < graph.sides; side++) if ((open >> side) & 1) neighbours.push(graph.neighbour(node, side));
  return neighbours;
}
