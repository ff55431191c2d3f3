import { contains, END_NAMES, type EndName, type Maze, OPEN, type Position, squareAt } from '../maze/maze';
import type { Flippable } from '../recording/replay';

/** Holds only what changed. Applying it swaps the maze with its other state, so it undoes and redoes alike. */
interface Stroke {
  flips: [square: number, bits: number][];
  otherEnds: Record<EndName, number>;
}

/** Changes a maze in place, a stroke at a time. */
export class Editor {
  /** Goes up whenever the maze changes. */
  changeCount = 0;
  private readonly done: Stroke[] = [];
  private undone: Stroke[] = [];
  private underWay: Stroke | null = null;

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

  /** Paints a line whose squares touch side to side, so that no wall leaks and no corridor breaks. */
  paint(from: Position, to: Position, value: number): void {
    const { maze } = this;
    if (END_NAMES.some((name) => this.isMoving(name))) this.finishStroke();
    const [rows, cols] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
    for (let down = 0, across = 0; down <= rows && across <= cols; ) {
      const row = from.row + down * Math.sign(to.row - from.row);
      const col = from.col + across * Math.sign(to.col - from.col);
      const square = squareAt(maze, row, col);
      if (contains(maze, { row, col }) && square !== maze.start && square !== maze.end) this.set(square, value);
      if ((2 * across + 1) * rows < (2 * down + 1) * cols) across++;
      else down++;
    }
  }

  /** Opens the square if need be. Squares that the same stroke dragged the end over get back what they were. */
  moveEnd(name: EndName, to: Position): void {
    const { maze } = this;
    const square = squareAt(maze, to.row, to.col);
    if (!contains(maze, to) || square === maze.start || square === maze.end) return;
    if (this.underWay && this.isMoving(name)) this.apply(this.underWay);
    else this.finishStroke();
    this.underWay = null;
    this.set(square, OPEN);
    maze[name] = square;
    this.changeCount++;
  }

  finishStroke(): void {
    if (this.underWay && this.hasChangedAnything()) {
      this.done.push(this.underWay);
      this.undone = [];
    }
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

  /** Whether the stroke under way has moved this end. */
  private isMoving(name: EndName): boolean {
    return this.underWay !== null && this.underWay.otherEnds[name] !== this.maze[name];
  }

  private set(square: number, value: number): void {
    this.underWay ??= { flips: [], otherEnds: { start: this.maze.start, end: this.maze.end } };
    const bits = this.maze.squares[square] ^ value;
    if (bits === 0) return;
    this.layer.flip(square, bits);
    this.underWay.flips.push([square, bits]);
    this.changeCount++;
  }

  private hasChangedAnything(): boolean {
    return Boolean(this.underWay?.flips.length) || END_NAMES.some((name) => this.isMoving(name));
  }

  private move(from: Stroke[], to: Stroke[]): void {
    const stroke = from.pop();
    if (!stroke) return;
    this.apply(stroke);
    to.push(stroke);
    this.changeCount++;
  }

  private apply(stroke: Stroke): void {
    for (const [square, bits] of stroke.flips) this.layer.flip(square, bits);
    const { start, end } = this.maze;
    Object.assign(this.maze, stroke.otherEnds);
    stroke.otherEnds = { start, end };
  }
}
