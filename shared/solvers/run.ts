import { type Direction, type DirectionSet, offsetsOf, only, openAround, zerosAround } from '../maze/directions';
import { type Bytes, type Maze, strideOf } from '../maze/maze';
import { Random } from '../maze/random';
import { Board, type Observers } from '../recording/board';
import { enteredBy, FRONTIER, freshMarks, markOf, PATH, stateOf, UNSEEN, VISITED, withState } from './marks';
import { CLOCKWISE, directionsIn, type NeighbourOrder } from './neighbour-order';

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
  /** The four directions in the order they are tried, and their offsets. */
  readonly order: Int32Array;
  readonly orderedOffsets: Int32Array;
  readonly random: Random;
  visited = 0;
  largestFrontier = 0;
  frontierSize = 0;
  /** Set by the solver: lists a stopped run's frontier in the order it would be taken, and may use it up. */
  listWaiting: () => Iterable<number> = () => [];
  private readonly stride: number;

  constructor(
    readonly maze: Maze,
    options: SolveSettings & Observers,
  ) {
    this.marks = freshMarks(maze);
    this.board = new Board(this.marks, (maze.rows * maze.cols) >> 1, options);
    this.offsets = offsetsOf(maze);
    this.stride = strideOf(maze);
    this.random = new Random(options.seed ?? 1);
    this.order = Int32Array.from(directionsIn(options.order ?? CLOCKWISE));
    this.orderedOffsets = this.order.map((direction) => this.offsets[direction]);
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
    return zerosAround(this.marks, square, this.stride, 1);
  }

  /** The one of these directions that the chosen neighbour order tries first. */
  firstInOrder(directions: DirectionSet): Direction {
    let turn = 0;
    while (turn < 3 && !(directions & only(this.order[turn]))) turn++;
    return this.order[turn];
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

  /** For the two tight loops, which mark squares themselves and count many visits at once. */
  tally(visits: number, frontierSize: number, largestFrontier: number): void {
    this.visited += visits;
    this.frontierSize = frontierSize;
    this.largestFrontier = Math.max(this.largestFrontier, largestFrontier);
    this.board.countSteps(visits);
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
