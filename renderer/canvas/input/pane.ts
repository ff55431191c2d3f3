import type { Transform } from '../../../shared/drawing/to-canvas';
import { type Geometry, geometryOf, type Point } from '../../../shared/maze/geometry';
import { NOWHERE } from '../../../shared/maze/maze';
import type { Doc } from '../../state/doc-slice';
import type { AppStore } from '../../state/store';
import { toMaze, transformOf } from '../camera';
import { viewOf } from '../use-canvas';
import { pointAt, viewpoint, wholeOf } from '../viewpoint';

/** One canvas on the stage, as its listeners see it. They stop when `signal` says so. */
export class Pane {
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly index: number,
    readonly store: AppStore,
    private readonly signal: AbortSignal,
  ) {}

  get doc(): Doc {
    return this.store.getState().doc;
  }

  get geometry(): Geometry {
    return geometryOf(this.doc.maze);
  }

  get transform(): Transform {
    return transformOf(viewpoint.getState().camera, wholeOf(this.doc), viewOf(this.canvas));
  }

  on<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void): void {
    this.canvas.addEventListener(name, listener, { signal: this.signal, passive: false });
  }

  /** In the canvas's own pixels. */
  pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) * this.canvas.width) / width, y: ((clientY - top) * this.canvas.height) / height };
  }

  /** In the maze's units. */
  pointUnder(pixel: Point): Point {
    return toMaze(this.transform, pixel);
  }

  /** While it is held, the canvas keeps its size, though a bar beside it may come or go. */
  hold(isHeld: boolean): void {
    const frame = this.canvas.parentElement as HTMLElement;
    frame.style.flex = isHeld ? `0 0 ${frame.getBoundingClientRect().height}px` : '';
    viewpoint.setState({ isHeld });
  }

  /** Rings the node at a point, and shows its facts. */
  pointAt(point: Point | null): void {
    pointAt(point ? this.geometry.nodeAt(point.x, point.y) : NOWHERE, this.index);
  }
}
