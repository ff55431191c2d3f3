import type { Maze, Position, ShapedMaze, Size } from './maze';
import { isGrid, NOWHERE, WALL } from './maze';
import { RowsAndColumns } from './tilings/rows-and-columns';
import { tilingOf } from './tilings/tiling';
import { formatPosition } from './words';

export interface Point {
  x: number;
  y: number;
}

/** Points joined in order, as x, y, x, y… */
export type Line = number[];

/** Where a maze's nodes lie on the page. A square is 1 wide, and a cell of another shape about 2, walls included. */
export interface Geometry {
  readonly count: number;
  readonly width: number;
  readonly height: number;
  centreOf(node: number): Point;
  /** Clockwise. */
  outlineOf(node: number): Line;
  /** NOWHERE outside the maze. */
  nodeAt(x: number, y: number): number;
  /** In a round maze, the row is the ring, and the column counts clockwise from the top. */
  positionOf(node: number): Position;
  nodeOf(position: Position): number;
}

type Plan = Size & Pick<Maze, 'shape'>;

export function geometryOf(plan: Plan): Geometry {
  return isGrid(plan as Maze) ? new GridGeometry(plan) : tilingOf(plan as ShapedMaze);
}

/** The length of a maze's `squares`. */
export function byteCountOf(plan: Plan): number {
  const { count } = geometryOf(plan);
  return isGrid(plan as Maze) ? count : count * (1 + tilingOf(plan as ShapedMaze).sides);
}

/** A maze of any shape that is all wall. */
export function solidShape({ shape, rows, cols }: Plan): Maze {
  return {
    shape,
    rows,
    cols,
    squares: new Uint8Array(byteCountOf({ shape, rows, cols })),
    start: NOWHERE,
    end: NOWHERE,
  };
}

export function positionOf(maze: Maze, node: number): Position {
  return geometryOf(maze).positionOf(node);
}

/** Why an end cannot stand at a position, or null if it can. */
export function positionProblem(maze: Maze, name: string, position: Position): string | null {
  const isWhole = Number.isInteger(position.row) && Number.isInteger(position.col);
  const node = isWhole ? geometryOf(maze).nodeOf(position) : NOWHERE;
  if (node !== NOWHERE && maze.squares[node] !== WALL) return null;
  return `The ${name}, ${formatPosition(position)}, is ${node === NOWHERE ? 'outside the maze' : 'a wall'}.`;
}

class GridGeometry extends RowsAndColumns implements Geometry {
  readonly width = this.cols;
  readonly height = this.rows;

  centreOf(node: number): Point {
    const { row, col } = this.positionOf(node);
    return { x: col + 0.5, y: row + 0.5 };
  }

  outlineOf(node: number): Line {
    const { row, col } = this.positionOf(node);
    return [col, row, col + 1, row, col + 1, row + 1, col, row + 1];
  }

  nodeAt(x: number, y: number): number {
    return this.nodeOf({ row: Math.floor(y), col: Math.floor(x) });
  }
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function middleOf(line: Line): Point {
  const last = line.length / 2 - 1;
  const [before, after] = [2 * Math.floor(last / 2), 2 * Math.ceil(last / 2)];
  return { x: (line[before] + line[after]) / 2, y: (line[before + 1] + line[after + 1]) / 2 };
}
