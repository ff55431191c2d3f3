import type { Side, SideSet } from '../maze/directions';
import { type Graph, graphOf } from '../maze/graph';
import type { Bytes, Maze } from '../maze/maze';
import { isGrid, NOWHERE } from '../maze/maze';
import { Board, type Observers } from '../recording/board';
import { FRONTIER, markOf, PATH, STATE, STATE_BITS, stateOf, UNSEEN, VISITED, withState } from './marks';
import { CLOCKWISE, type Turns, turnsOf } from './neighbour-order';
import type { Rules } from './rules';
import type { Outcome } from './solver';

export interface Task {
  maze: Maze;
  start: number;
  /** The search stops at the first of these that it comes to. */
  ends: number[];
  rules: Rules;
  seed: number;
  isMazeUnchanged: boolean;
  isUntuned: boolean;
}

/** What a solver knows beyond its marks. The path is traced from it, and Study shows it. */
interface Insides {
  cameFrom?(node: number): number;
  /** For a solver whose parents are not neighbours. */
  path?(): Int32Array<ArrayBuffer>;
  /** The nodes of that path at which it landed. */
  jumpPoints?(): number[];
  costTo?(node: number): number;
  bound?(): number;
  /** Holds the frontier in the order it would be taken, among nodes that may have left it. */
  waiting?(): Iterable<number>;
  /** The same from a priority queue, in which a node may have several entries. */
  entries?(): Iterable<[node: number, priority: number]>;
}

const freshMarks = (_maze: Maze, count: number): Bytes => new Uint8Array(count);

/** One solver at work on one maze. It holds the marks and the counts; the maze is never changed. */
export class Run {
  readonly maze: Maze;
  readonly start: number;
  readonly ends: number[];
  /**
   * The end that was reached, and until then the first. It begins as another value to show V8 that it changes.
   * V8 would otherwise throw its compiled search away at the first arrival, and might then settle on a slower one.
   */
  end: number = NOWHERE;
  readonly rules: Rules;
  readonly isMazeUnchanged: boolean;
  readonly isUntuned: boolean;
  readonly graph: Graph;
  readonly marks: Bytes;
  readonly board: Board;
  /** A square's four sides, in the order they are tried. */
  readonly order: Int32Array;
  readonly seed: number;
  visited = 0;
  largestFrontier = 0;
  frontierSize = 0;
  /** Set by a solver that walks instead of keeping a frontier. */
  walked: number | null = null;
  readonly insides: Insides = {};
  private readonly otherEnds: Set<number> | null;
  private readonly lists: Turns['lists'];

  private readonly sideMask: number;

  constructor(task: Task, observers: Observers, marksFor = freshMarks) {
    const { maze, start, ends, rules, seed } = task;
    this.maze = maze;
    // V8 may hold a whole number as a float. One such node would halve the speed of every later search.
    this.start = start | 0;
    this.end = (ends[0] ?? NOWHERE) | 0;
    this.ends = ends;
    this.otherEnds = ends.length > 1 ? new Set(ends) : null;
    this.rules = rules;
    this.isMazeUnchanged = task.isMazeUnchanged;
    this.isUntuned = task.isUntuned;
    this.graph = graphOf(maze, rules.diagonals ? rules.corners : null);
    this.marks = marksFor(maze, this.graph.count);
    this.board = new Board(this.marks, this.graph.count >> 1, observers);
    this.seed = seed;
    ({ order: this.order, lists: this.lists } = turnsOf(isGrid(maze) ? rules.order : CLOCKWISE));
    this.sideMask = this.graph.sides > 4 ? 0b111 : 0b11;
  }

  expose(insides: Insides): void {
    Object.assign(this.insides, insides);
  }

  isEnd(node: number): boolean {
    return this.otherEnds === null ? node === this.end : this.otherEnds.has(node);
  }

  stateAt(node: number): number {
    return stateOf(this.marks[node]);
  }

  /** The side of a marked node that leads to its parent. */
  sideBack(node: number): Side {
    return (this.marks[node] >> STATE_BITS) & this.sideMask;
  }

  cameFrom(node: number): number {
    const { cameFrom } = this.insides;
    return cameFrom ? cameFrom(node) : this.graph.neighbour(node, this.sideBack(node));
  }

  unseenSides(node: number): SideSet {
    return this.graph.unmarkedSides(node, this.marks, STATE);
  }

  /** These sides, in the order that the rules try them. */
  inOrder(sides: SideSet): readonly Side[] {
    return this.lists[sides];
  }

  /** The one of these sides that the neighbour order tries first, or -1 if there are none. */
  firstInOrder(sides: SideSet): Side {
    return this.lists[sides][0] ?? -1;
  }

  /** Puts a node on the frontier, or says that it has been found again. */
  reach(node: number, back: Side = 0): void {
    if (this.marks[node] === UNSEEN) this.frontierSize++;
    this.board.set(node, markOf(FRONTIER, back));
  }

  /** Ends a step by marking a frontier node as visited. */
  visit(node: number): void {
    this.visited++;
    this.largestFrontier = Math.max(this.largestFrontier, --this.frontierSize);
    this.board.step(node, withState(this.marks[node], VISITED));
  }

  /** Ends a step by marking an unseen node as visited. */
  fill(node: number): void {
    this.visited++;
    this.board.step(node, VISITED);
  }

  /** Takes the last step, which visits an end. */
  arrive(end: number): Outcome {
    this.visit(end);
    return this.stopAt(end);
  }

  stopAt(end: number): Outcome {
    this.end = end;
    return 'found';
  }

  /** For the fast paths, which mark nodes themselves and count many visits at once. */
  tally(visits: number, frontierSize: number, largestFrontier: number): void {
    this.visited += visits;
    this.frontierSize = frontierSize;
    this.largestFrontier = Math.max(this.largestFrontier, largestFrontier);
    this.board.countSteps(visits);
  }

  /** For solvers that walk: ends a step by adding a node to the trail behind the walker. */
  advance(node: number, back: Side): void {
    if (this.marks[node] === UNSEEN) this.visited++;
    this.largestFrontier = Math.max(this.largestFrontier, ++this.frontierSize);
    this.board.step(node, markOf(PATH, back));
  }

  /** Lets a walker come to a node again, as if for the first time. */
  forget(node: number): void {
    this.board.set(node, UNSEEN);
  }

  /** The nodes of the trail behind a walker, the nearest first. */
  *trailBehind(walker: number): Iterable<number> {
    for (let node = walker; node !== this.start; node = this.cameFrom(node)) yield this.cameFrom(node);
  }

  /** Takes the trail's last node off it, and returns the one before. */
  retreat(node: number): number {
    this.frontierSize--;
    this.board.set(node, withState(this.marks[node], VISITED));
    return this.graph.neighbour(node, this.sideBack(node));
  }
}
