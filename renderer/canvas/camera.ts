import type { Position, Size } from '../../shared/maze/maze';

export interface Point {
  x: number;
  y: number;
}

/** A canvas's size in device pixels, and how many of those make a CSS pixel. */
export interface View {
  width: number;
  height: number;
  ratio: number;
}

/** The point of the maze at the view's centre, in squares, and the pixels a square. Null fits the maze. */
export type Camera = (Point & { zoom: number }) | null;

/** Where the maze's top left corner falls on the canvas, and the pixels a square. */
export interface Transform extends Point {
  scale: number;
}

/** In CSS pixels, as are the rest. */
export const MIN_SQUARE_FOR_GRID = 28;
const MARGIN = 10;
const MARGIN_WITH_NUMBERS = 20;
const LARGEST_FIT = 56;
const LARGEST_ZOOM = 96;

function fitted(size: Size, { width, height, ratio }: View): NonNullable<Camera> {
  const zoomWithin = (margin: number): number =>
    Math.min(
      Math.max(1, width - 2 * margin * ratio) / size.cols,
      Math.max(1, height - 2 * margin * ratio) / size.rows,
      LARGEST_FIT * ratio,
    );
  const zoom = zoomWithin(zoomWithin(MARGIN) < MIN_SQUARE_FOR_GRID * ratio ? MARGIN : MARGIN_WITH_NUMBERS);
  return { x: size.cols / 2, y: size.rows / 2, zoom };
}

/** Squares get a whole number of pixels each, so that walls are crisp and all equally thick. */
function scaleOf(zoom: number): number {
  return zoom >= 1 ? Math.floor(zoom) : zoom;
}

export function transformOf(camera: Camera, size: Size, view: View): Transform {
  const { x, y, zoom } = camera ?? fitted(size, view);
  const scale = scaleOf(zoom);
  return { scale, x: Math.round(view.width / 2 - x * scale), y: Math.round(view.height / 2 - y * scale) };
}

export function toScreen({ x, y, scale }: Transform, { row, col }: Position): Point {
  return { x: x + col * scale, y: y + row * scale };
}

export function toMaze({ x, y, scale }: Transform, point: Point): Position {
  return { row: Math.floor((point.y - y) / scale), col: Math.floor((point.x - x) / scale) };
}

function keptInSight(size: Size, x: number, y: number, zoom: number): Camera {
  return { zoom, x: Math.min(size.cols, Math.max(0, x)), y: Math.min(size.rows, Math.max(0, y)) };
}

export function panned(camera: Camera, size: Size, view: View, by: Point): Camera {
  const { x, y, zoom } = camera ?? fitted(size, view);
  return keptInSight(size, x - by.x / scaleOf(zoom), y - by.y / scaleOf(zoom), zoom);
}

/** Keeps the square under `anchor` where it is. Zooming right out fits the maze again. */
export function zoomed(camera: Camera, size: Size, view: View, factor: number, anchor: Point): Camera {
  const fit = fitted(size, view);
  const before = camera ?? fit;
  const zoom = Math.min(before.zoom * factor, LARGEST_ZOOM * view.ratio);
  if (zoom <= fit.zoom) return null;
  const shift = 1 / scaleOf(before.zoom) - 1 / scaleOf(zoom);
  return keptInSight(
    size,
    before.x + (anchor.x - view.width / 2) * shift,
    before.y + (anchor.y - view.height / 2) * shift,
    zoom,
  );
}

/** Moves to a square only if it is out of sight. */
export function showing(camera: Camera, size: Size, view: View, position: Position): Camera {
  const transform = transformOf(camera, size, view);
  const { x, y } = toScreen(transform, position);
  const isSeen = x >= 0 && y >= 0 && x + transform.scale <= view.width && y + transform.scale <= view.height;
  return isSeen || !camera ? camera : { ...camera, x: position.col + 0.5, y: position.row + 0.5 };
}
