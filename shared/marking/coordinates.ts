import { geometryOf } from '../maze/geometry';
import type { Maze, Position } from '../maze/maze';

/** The ways to write a position as two numbers. Berkeley's Pac-Man counts y from the bottom. */
export const COORDINATES = {
  'row-col': '(row, column)',
  'x-y': '(x, y)',
  'x-y-up': '(x, y), with y upward',
};
export type Coordinates = keyof typeof COORDINATES;
export const COORDINATE_IDS = Object.keys(COORDINATES) as Coordinates[];

/** How a list of pairs lies on the maze. */
export interface Frame {
  coordinates: Coordinates;
  countsFrom: 0 | 1;
  isReversed: boolean;
}

export function positionAt([one, other]: number[], { coordinates, countsFrom }: Frame, { rows }: Maze): Position {
  const [first, second] = [one - countsFrom, other - countsFrom];
  if (coordinates === 'row-col') return { row: first, col: second };
  return { row: coordinates === 'x-y' ? second : rows - 1 - second, col: first };
}

export function pairOf({ row, col }: Position, { coordinates, countsFrom }: Frame, { rows }: Maze): number[] {
  const pair = coordinates === 'row-col' ? [row, col] : [col, coordinates === 'x-y' ? row : rows - 1 - row];
  return pair.map((number) => number + countsFrom);
}

/** A list of squares. Each is placed only when asked for, as most readings fail at the first. */
export class Squares {
  readonly length: number;
  private readonly nodeOf: (position: Position) => number;

  constructor(
    private readonly maze: Maze,
    private readonly pairs: ArrayLike<number>,
    readonly frame: Frame,
  ) {
    const geometry = geometryOf(maze);
    this.length = pairs.length / 2;
    this.nodeOf = (position) => geometry.nodeOf(position);
  }

  positionAt(index: number): Position {
    const at = 2 * (this.frame.isReversed ? this.length - 1 - index : index);
    return positionAt([this.pairs[at], this.pairs[at + 1]], this.frame, this.maze);
  }

  /** NOWHERE outside the maze. */
  nodeAt(index: number): number {
    return this.nodeOf(this.positionAt(index));
  }

  /** Other pairs in the same frame. */
  with(pairs: ArrayLike<number>): Squares {
    return new Squares(this.maze, pairs, this.frame);
  }

  transposed(): Squares {
    const coordinates = this.frame.coordinates === 'row-col' ? 'x-y' : 'row-col';
    return new Squares(this.maze, this.pairs, { ...this.frame, coordinates });
  }

  /** Writes a position as the student does, so that they can find it in their own list. */
  write(position: Position): string {
    return `(${pairOf(position, this.frame, this.maze).join(', ')})`;
  }

  name(node: number): string {
    return this.write(geometryOf(this.maze).positionOf(node));
  }
}
