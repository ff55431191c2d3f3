import {
  type Direction,
  type DirectionSet,
  DOWN,
  LEFT,
  offsetsOf,
  openAround,
  RIGHT,
  UP,
  zerosAround,
} from '../maze/directions';
import { type Bytes, type Maze, newLayer, strideOf } from '../maze/maze';
import { Random } from '../maze/random';
import { Board, type Observers } from '../recording/board';
import { enteredBy, FRONTIER, isFrontier, markOf, PATH, stateOf, UNSEEN, VISITED, withState } from './marks';
import { CLOCKWISE, firstChoices, type NeighbourOrder } from './neighbour-order';

export interface SolveSettings {
  order?: NeighbourOrder;
  /** For the solvers that choose at random. */
  seed?: number;
}

/** One solver at work on one maze. It holds the marks and the counts; the maze is never changed. */
export class Run {
  readonly marks: Bytes;
  readonly board: Board;
  readonly offsets: Int32Array;
  readonly random: Random;
  visited = 0;
  largestFrontier = 0;
  /** A solver puts its frontier here, so that a paused run can list what is waiting. */
  waiting: { take(): number } | null = null;
  private frontierSize = 0;
  private readonly stride: number;
  private readonly firstChoice: Uint8Array;

  constructor(
    readonly maze: Maze,
    options: SolveSettings & Observers,
  ) {
    this.marks = newLayer(maze);
    this.board = new Board(this.marks, (maze.rows * maze.cols) >> 1, options);
    this.offsets = offsetsOf(maze);
    this.stride = strideOf(maze);
    this.random = new Random(options.seed ?? 1);
    this.firstChoice = firstChoices(options.order ?? CLOCKWISE);
  }

  stateAt(square: number): number {
    return stateOf(this.marks[square]);
  }

  cameFrom(square: number): number {
    return square - this.offsets[enteredBy(this.marks[square])];
  }

  openAround(square: number): DirectionSet {
    return openAround(this.maze.squares, square, this.stride);
  }

  /** The directions of the open neighbours that have no mark yet. */
  unseenAround(square: number): DirectionSet {
    return this.openAround(square) & zerosAround(this.marks, square, this.stride, 1);
  }

  frontierAround(square: number): DirectionSet {
    const { marks, stride } = this;
    return (
      (isFrontier(marks[square - stride]) << UP) |
      (isFrontier(marks[square + 1]) << RIGHT) |
      (isFrontier(marks[square + stride]) << DOWN) |
      (isFrontier(marks[square - 1]) << LEFT)
    );
  }

  /** The one of these directions that the chosen neighbour order tries first. */
  firstOf(directions: DirectionSet): Direction {
    return this.firstChoice[directions];
  }

  /** Marks an unseen square as on the frontier, and remembers the way it was entered. */
  reach(square: number, direction: Direction): void {
    this.frontierSize++;
    this.board.set(square, markOf(FRONTIER, direction));
  }

  /** Changes the way that a marked square was entered. */
  redirect(square: number, direction: Direction): void {
    this.board.set(square, markOf(this.stateAt(square), direction));
  }

  /** Ends a step by marking a frontier square as visited. */
  visit(square: number): void {
    this.visited++;
    this.largestFrontier = Math.max(this.largestFrontier, --this.frontierSize);
    this.board.step(square, withState(this.marks[square], VISITED));
  }

  /** For solvers that walk: ends a step by adding a square to the trail behind the walker. */
  advance(square: number, direction: Direction): void {
    if (this.marks[square] === UNSEEN) this.visited++;
    this.largestFrontier = Math.max(this.largestFrontier, ++this.frontierSize);
    this.board.step(square, markOf(PATH, direction));
  }

  /** Takes the trail's last square off it, and returns the one before. */
  retreat(square: number): number {
    this.frontierSize--;
    this.board.set(square, withState(this.marks[square], VISITED));
    return this.cameFrom(square);
  }
}
