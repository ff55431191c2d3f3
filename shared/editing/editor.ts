import { distanceBetween, geometryOf, middleOf, type Point } from '../maze/geometry';
import {
  contains,
  END_NAMES,
  type EndName,
  isGrid,
  type Maze,
  NOWHERE,
  OPEN,
  type Position,
  type ShapedMaze,
  squareAt,
  WALL,
} from '../maze/maze';
import { sideIndex, tilingOf } from '../maze/tilings/tiling';
import type { Flippable } from '../recording/replay';

/** Where the ends stand, and what each one covers. */
type Ends = Record<EndName, { node: number; under: number }>;

/** Holds only what changed. Applying it swaps the maze with its other state, so it undoes and redoes alike. */
interface Stroke {
  flips: [square: number, bits: number][];
  otherEnds: Ends;
}

/** Changes a maze in place, a stroke at a time. */
export class Editor {
  /** Goes up whenever the maze changes. */
  changeCount = 0;
  private readonly done: Stroke[] = [];
  private undone: Stroke[] = [];
  private underWay: Stroke | null = null;
  private under: Record<EndName, number> = { start: OPEN, end: OPEN };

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

  /** The squares that the edits so far have changed. */
  get touched(): Set<number> {
    return new Set([...this.done, this.underWay].flatMap((stroke) => stroke?.flips.map(([square]) => square) ?? []));
  }

  /** Paints along a line. In a shaped maze, WALL and OPEN are for the walls that it crosses. */
  paint(from: Point, to: Point, value: number): void {
    if (END_NAMES.some((name) => this.isMoving(name))) this.finishStroke();
    const positionOf = ({ x, y }: Point): Position => ({ row: Math.floor(y), col: Math.floor(x) });
    if (isGrid(this.maze)) this.paintSquares(positionOf(from), positionOf(to), value);
    else this.paintCells(this.maze, from, to, value);
  }

  /** In a shaped maze, opens or closes the wall nearest to a point. Returns what it is now. */
  toggleWall(point: Point): number {
    const { maze } = this;
    if (isGrid(maze)) return WALL;
    const tiling = tilingOf(maze);
    const cell = tiling.nodeAt(point.x, point.y);
    if (cell === NOWHERE || maze.squares[cell] === WALL) return WALL;
    const distanceTo = (side: number): number => distanceBetween(middleOf(tiling.wallOf(cell, side)), point);
    const sides = [...Array(tiling.sides).keys()].filter((side) => tiling.wallOf(cell, side).length > 0);
    const side = sides.reduce((one, other) => (distanceTo(other) < distanceTo(one) ? other : one));
    const value = maze.squares[sideIndex(tiling, cell, side)] === WALL ? OPEN : WALL;
    this.setSide(maze, cell, side, value);
    return value;
  }

  /** Opens the square if need be. What the end covered comes back when it leaves. */
  moveEnd(name: EndName, node: number): void {
    const { maze } = this;
    const isOutside = node === NOWHERE || (!isGrid(maze) && maze.squares[node] === WALL);
    if (isOutside || node === maze.start || node === maze.end) return;
    if (this.underWay && this.isMoving(name)) this.apply(this.underWay);
    else this.finishStroke();
    this.underWay = null;
    this.lift(name);
    this.put(name, node);
  }

  /** Either may go where the other was. */
  placeEnds(start: number, end: number): void {
    this.finishStroke();
    for (const name of END_NAMES) this.lift(name);
    this.put('start', start);
    this.put('end', end);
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
    this.changeCount += Number(this.underWay !== null);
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

  /** Its squares touch side to side, so that no wall leaks and no corridor breaks. */
  private paintSquares(from: Position, to: Position, value: number): void {
    const { maze } = this;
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

  private paintCells(maze: ShapedMaze, from: Point, to: Point, value: number): void {
    const tiling = tilingOf(maze);
    const steps = Math.ceil(8 * distanceBetween(from, to)) || 1;
    for (let step = 0, before = NOWHERE; step <= steps; step++) {
      const cell = geometryOf(maze).nodeAt(
        from.x + ((to.x - from.x) * step) / steps,
        from.y + ((to.y - from.y) * step) / steps,
      );
      if (cell === NOWHERE || maze.squares[cell] === WALL || cell === before) continue;
      if (value !== WALL && cell !== maze.start && cell !== maze.end) this.set(cell, value);
      for (let side = 0; side < tiling.sides && before !== NOWHERE && value <= OPEN; side++)
        if (tiling.across(cell, side) === before) this.setSide(maze, cell, side, value);
      before = cell;
    }
  }

  private setSide(maze: ShapedMaze, cell: number, side: number, value: number): void {
    const tiling = tilingOf(maze);
    const beyond = tiling.across(cell, side);
    this.set(sideIndex(tiling, cell, side), value);
    if (beyond !== NOWHERE && maze.squares[beyond] !== WALL)
      this.set(sideIndex(tiling, beyond, tiling.back(cell, side)), value);
  }

  private lift(name: EndName): void {
    if (this.maze[name] !== NOWHERE) this.set(this.maze[name], this.under[name]);
  }

  private put(name: EndName, node: number): void {
    const covered = this.maze.squares[node];
    this.set(node, OPEN);
    [this.maze[name], this.under[name]] = [node, covered];
    this.changeCount++;
  }

  private get ends(): Ends {
    return {
      start: { node: this.maze.start, under: this.under.start },
      end: { node: this.maze.end, under: this.under.end },
    };
  }

  /** Whether the stroke under way has moved this end. */
  private isMoving(name: EndName): boolean {
    return this.underWay !== null && this.underWay.otherEnds[name].node !== this.maze[name];
  }

  private set(square: number, value: number): void {
    this.underWay ??= { flips: [], otherEnds: this.ends };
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
    const { ends } = this;
    for (const name of END_NAMES)
      [this.maze[name], this.under[name]] = [stroke.otherEnds[name].node, stroke.otherEnds[name].under];
    stroke.otherEnds = ends;
  }
}
