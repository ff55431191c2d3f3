import type { Box } from '../../shared/drawing/drawing';
import { MIN_SIZE_FOR_GRID, numberSizeAt } from '../../shared/drawing/labels';
import type { Transform } from '../../shared/drawing/to-canvas';
import type { Point } from '../../shared/maze/geometry';

/** A canvas's size in device pixels, and how many of those make a CSS pixel. */
export interface View {
  width: number;
  height: number;
  ratio: number;
}

/** The point of the maze at the view's centre, and the pixels a unit. Null fits the maze. */
export type Camera = (Point & { zoom: number }) | null;

/** In CSS pixels, as are the rest. */
const MARGIN = 12;
const LARGEST_FIT = 160;
const LARGEST_ZOOM = 200;
/** Fit gives up this much of the room to make every square a whole number of pixels, and so all walls alike. */
const WORTH_CRISPNESS = 0.9;

function fitted({ left, top, right, bottom }: Box, { width, height, ratio }: View): NonNullable<Camera> {
  const zoomWithin = (margin: number): number =>
    Math.min(
      Math.max(1, width - 2 * margin * ratio) / (right - left),
      Math.max(1, height - 2 * margin * ratio) / (bottom - top),
      LARGEST_FIT * ratio,
    );
  const bare = zoomWithin(MARGIN) / ratio;
  const zoom = zoomWithin(bare < MIN_SIZE_FOR_GRID ? MARGIN : 1.9 * numberSizeAt(1 / bare) * bare);
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    zoom: Math.floor(zoom) >= WORTH_CRISPNESS * zoom ? Math.floor(zoom) : zoom,
  };
}

export function transformOf(camera: Camera, whole: Box, view: View): Transform {
  const { x, y, zoom } = camera ?? fitted(whole, view);
  return { scale: zoom, x: Math.round(view.width / 2 - x * zoom), y: Math.round(view.height / 2 - y * zoom) };
}

export function toMaze({ x, y, scale }: Transform, pixel: Point): Point {
  return { x: (pixel.x - x) / scale, y: (pixel.y - y) / scale };
}

export function boxInSight({ x, y, scale }: Transform, { width, height }: View): Box {
  return { left: -x / scale, top: -y / scale, right: (width - x) / scale, bottom: (height - y) / scale };
}

function keptInSight({ left, top, right, bottom }: Box, x: number, y: number, zoom: number): Camera {
  return { zoom, x: Math.min(right, Math.max(left, x)), y: Math.min(bottom, Math.max(top, y)) };
}

export function panned(camera: Camera, whole: Box, view: View, by: Point): Camera {
  const { x, y, zoom } = camera ?? fitted(whole, view);
  return keptInSight(whole, x - by.x / zoom, y - by.y / zoom, zoom);
}

/** Keeps the point under `anchor` where it is. Zooming right out fits the maze again. */
export function zoomed(camera: Camera, whole: Box, view: View, factor: number, anchor: Point): Camera {
  const fit = fitted(whole, view);
  const before = camera ?? fit;
  const zoom = Math.min(before.zoom * factor, Math.max(LARGEST_ZOOM * view.ratio, 2 * fit.zoom));
  if (zoom <= fit.zoom) return null;
  const shift = 1 / before.zoom - 1 / zoom;
  return keptInSight(
    whole,
    before.x + (anchor.x - view.width / 2) * shift,
    before.y + (anchor.y - view.height / 2) * shift,
    zoom,
  );
}

/** Moves to a point only if it is out of sight. */
export function showing(camera: Camera, whole: Box, view: View, { x, y }: Point): Camera {
  const { left, top, right, bottom } = boxInSight(transformOf(camera, whole, view), view);
  const isSeen = x > left + 0.5 && y > top + 0.5 && x < right - 0.5 && y < bottom - 0.5;
  return isSeen || !camera ? camera : { ...camera, x, y };
}
