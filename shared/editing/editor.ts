import type { Point } from '../maze/geometry';
import { distanceBetween, geometryOf } from '../maze/geometry';
import { endsOf, isMarked, MAX_GOALS, setEnds } from '../maze/goals';
import type { EndName, GoalRule, Maze } from '../maze/maze';
import { isGrid, NOWHERE, OPEN, WALL } from '../maze/maze';
import type { Flippable } from '../recording/replay';
import { squaresPainted, wallNearest } from './brush';

/** The start and the ends, with what each one covers. */
interface Markers {
  start: number;
  ends: number[];
  goals: GoalRule;
  under: Map<number, number>;
}

/** Holds only what changed. Applying it swaps the maze with its other state, so it undoes and redoes alike. */
interface Stroke {
  flips: [square: number, bits: number][];
  otherMarkers: Markers;
  /** The marker that it drags, if it drags one. */
  moving?: EndName;
}

/** Changes a maze in place, a stroke at a time. */
export class Editor {
  /** Goes up whenever the maze changes. */
  changeCount = 0;
  private readonly done: Stroke[] = [];
  private undone: Stroke[] = [];
  private underWay: Stroke | null = null;
  private under = new Map<number, number>();

  /** `layer` must flip the maze's own squares. */
  constructor(
    private readonly maze: Maze,
    private readonly layer: Flippable,
  ) {}

  /** Equal for two moments only if the maze is the same at both, once any stroke under way is finished. */
  get version(): object {
    return this.underWay && this.hasChangedAnything() ? this.underWay : (this.done.at(-1) ?? this);
  }

  get canUndo(): boolean {
    return this.version !== this;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Paints along a line. In a shaped maze, WALL and OPEN are for the walls that it crosses. */
  paint(from: Point, to: Point, value: number): void {
    if (this.underWay?.moving) this.finishStroke();
    for (const square of squaresPainted(this.maze, from, to, value)) this.set(square, value);
  }

  /** In a shaped maze, opens or closes the wall nearest to a point. Returns what it is now. */
  toggleWall(point: Point): number {
    const sides = isGrid(this.maze) ? [] : wallNearest(this.maze, point);
    const value = this.maze.squares[sides[0]] === WALL ? OPEN : WALL;
    for (const side of sides) this.set(side, value);
    return value;
  }

  /**
   * Opens the square if need be. What the marker covered comes back when it leaves. Of several ends, it moves the one
   * that stood nearest to `grabbed` when the stroke began.
   */
  moveEnd(name: EndName, node: number, grabbed: number = node): void {
    const { maze } = this;
    if (!this.canHoldMarker(node)) return;
    if (this.underWay?.moving === name) this.cancelStroke();
    else this.finishStroke();
    const ends = endsOf(maze);
    if (name === 'start') this.place(node, ends);
    else this.place(maze.start, [node, ...ends.filter((end) => end !== nearestOf(maze, ends, grabbed))]);
    if (this.underWay) this.underWay.moving = name;
  }

  /** Adds an end, or takes away one of several. */
  toggleGoal(node: number): void {
    const { maze } = this;
    const ends = endsOf(maze);
    this.finishStroke();
    if (ends.length > 1 && ends.includes(node))
      this.place(
        maze.start,
        ends.filter((end) => end !== node),
      );
    else if (ends.length < MAX_GOALS && this.canHoldMarker(node)) this.place(maze.start, [...ends, node]);
    this.finishStroke();
  }

  setGoalRule(goals: GoalRule): void {
    this.finishStroke();
    this.place(this.maze.start, endsOf(this.maze), goals);
    this.finishStroke();
  }

  /** Either may go where the other was. */
  placeEnds(start: number, end: number): void {
    this.finishStroke();
    this.place(start, [end]);
  }

  finishStroke(): void {
    if (this.underWay && this.hasChangedAnything()) {
      this.done.push(this.underWay);
      this.undone = [];
    }
    this.underWay = null;
  }

  /** Takes back the stroke under way, and leaves nothing to redo. */
  cancelStroke(): void {
    if (this.underWay) this.apply(this.underWay);
    this.underWay = null;
  }

  undo(): void {
    this.finishStroke();
    this.move(this.done, this.undone);
  }

  redo(): void {
    this.finishStroke();
    this.move(this.undone, this.done);
  }

  private canHoldMarker(node: number): boolean {
    const { maze } = this;
    return node !== NOWHERE && (isGrid(maze) || maze.squares[node] !== WALL) && !isMarked(maze, node);
  }

  /** Lifts every marker, and puts them down where they are to be. */
  private place(start: number, ends: number[], goals: GoalRule = this.markers.goals): void {
    const { maze } = this;
    this.beginStroke();
    const nodes = start === NOWHERE ? ends : [start, ...ends];
    const under = new Map(nodes.map((node) => [node, this.under.get(node) ?? maze.squares[node]]));
    for (const [node, covered] of this.under) if (!under.has(node)) this.set(node, covered);
    for (const node of nodes) this.set(node, OPEN);
    this.markers = { start, ends, goals, under };
  }

  private get markers(): Markers {
    const { maze, under } = this;
    return { start: maze.start, ends: endsOf(maze), goals: maze.goals ?? 'any', under };
  }

  private set markers({ start, ends, goals, under }: Markers) {
    this.maze.start = start;
    setEnds(this.maze, ends, goals);
    this.under = under;
    this.changeCount++;
  }

  private beginStroke(): Stroke {
    this.underWay ??= { flips: [], otherMarkers: this.markers };
    return this.underWay;
  }

  private set(square: number, value: number): void {
    const stroke = this.beginStroke();
    const bits = this.maze.squares[square] ^ value;
    if (bits === 0) return;
    this.layer.flip(square, bits);
    stroke.flips.push([square, bits]);
    this.changeCount++;
  }

  private hasChangedAnything(): boolean {
    const keyOf = ({ start, ends, goals }: Markers): string => [start, goals, ends].join();
    return (
      this.underWay !== null &&
      (this.underWay.flips.length > 0 || keyOf(this.underWay.otherMarkers) !== keyOf(this.markers))
    );
  }

  private move(from: Stroke[], to: Stroke[]): void {
    const stroke = from.pop();
    if (!stroke) return;
    this.apply(stroke);
    to.push(stroke);
  }

  private apply(stroke: Stroke): void {
    for (const [square, bits] of stroke.flips) this.layer.flip(square, bits);
    [this.markers, stroke.otherMarkers] = [stroke.otherMarkers, this.markers];
  }
}

function nearestOf(maze: Maze, nodes: number[], to: number): number {
  const geometry = geometryOf(maze);
  const gapOf = (node: number): number => distanceBetween(geometry.centreOf(node), geometry.centreOf(to));
  return nodes.reduce((one, other) => (gapOf(other) < gapOf(one) ? other : one), nodes[0]);
}
