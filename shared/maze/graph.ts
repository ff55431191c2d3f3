import type { Side, SideSet } from './directions';
import { GridGraph } from './grid-graph';
import type { Maze } from './maze';
import { ShapedGraph } from './shaped-graph';

/** All that a solver, a player or a measure of difficulty sees of a maze. A node is a square or a cell. */
export interface Graph {
  readonly count: number;
  /** The most moves that can lead from a node. */
  readonly sides: number;
  /** The sides by which a node can be left. */
  openSides(node: number): SideSet;
  /** Those of them that lead to a node whose mark has none of these bits. */
  unmarkedSides(node: number, marks: Uint8Array, bits: number): SideSet;
  neighbour(node: number, side: Side): number;
  /** The side of that neighbour which leads back. */
  back(node: number, side: Side): Side;
  cost(node: number, side: Side): number;
}

/** What a best-first search needs of a graph. */
export type Moves = Pick<Graph, 'unmarkedSides' | 'neighbour' | 'cost'>;

/** Of the two squares beside a diagonal move, `avoid` needs both open, `cut` one, and `squeeze` neither. */
export const CORNER_RULES = ['avoid', 'cut', 'squeeze'] as const;
export type Corners = (typeof CORNER_RULES)[number];

/** With `corners`, a square grid has diagonal moves too. */
export function graphOf(maze: Maze, corners: Corners | null = null): Graph {
  return maze.shape === 'square' ? new GridGraph(maze, corners) : new ShapedGraph(maze);
}

export function neighboursOf(graph: Graph, node: number): number[] {
  const open = graph.openSides(node);
  const neighbours: number[] = [];
  for (let side = 0; side < graph.sides; side++) if ((open >> side) & 1) neighbours.push(graph.neighbour(node, side));
  return neighbours;
}
