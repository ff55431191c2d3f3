import { contains, type Maze, NOWHERE, type Position, squareAt } from '../../../shared/maze/maze';
import type { AppStore } from '../../state/store';
import { type Point, type Transform, toMaze, transformOf } from '../camera';
import { viewOf } from '../use-canvas';
import { pointAt, viewpoint } from '../viewpoint';

/** One canvas on the stage, as its listeners see it. They stop when `signal` says so. */
export class Pane {
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly index: number,
    readonly store: AppStore,
    private readonly signal: AbortSignal,
  ) {}

  get maze(): Maze {
    return this.store.getState().doc.maze;
  }

  get transform(): Transform {
    return transformOf(viewpoint.getState().camera, this.maze, viewOf(this.canvas));
  }

  on<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void): void {
    this.canvas.addEventListener(name, listener, { signal: this.signal, passive: false });
  }

  /** In the canvas's own pixels. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) * this.canvas.width) / width, y: ((clientY - top) * this.canvas.height) / height };
  }

  positionAt(point: Point): Position {
    return toMaze(this.transform, point);
  }

  /** Rings a square, and shows its facts. */
  pointAt(position: Position | null): void {
    const { maze } = this;
    pointAt(position && contains(maze, position) ? squareAt(maze, position.row, position.col) : NOWHERE, this.index);
  }
}
