import { MIN_MARKER_RADIUS } from '../../../shared/drawing/scene';
import type { Point } from '../../../shared/maze/geometry';
import { distanceBetween } from '../../../shared/maze/geometry';
import { END_NAMES, type EndName, type Maze, NOWHERE } from '../../../shared/maze/maze';
import type { Drag } from '../../state/mode';
import { panned } from '../camera';
import { viewOf } from '../use-canvas';
import { viewpoint, wholeOf, zoomBy } from '../viewpoint';
import type { Pane } from './pane';

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

function endUnder({ doc: { maze }, geometry, transform }: Pane, point: Point): EndName | undefined {
  const reach = Math.max(0.5, (MIN_MARKER_RADIUS * devicePixelRatio) / transform.scale);
  return END_NAMES.find((name) => {
    const centre = maze[name] === NOWHERE ? null : geometry.centreOf(maze[name]);
    return centre && Math.max(Math.abs(centre.x - point.x), Math.abs(centre.y - point.y)) < reach;
  });
}

/** A drag pans and a click places a missing end, unless the open tab takes the press. Two fingers pinch. */
export function listenToPointer(pane: Pane): void {
  const { store, canvas } = pane;
  const pointers = new Map<number, Point>();
  let held: { drag: Drag | null; maze: Maze; began: Point | null } | null = null;

  function pan(from: Point, to: Point, share: number): void {
    const by = { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
    viewpoint.setState(({ camera }) => ({ camera: panned(camera, wholeOf(pane.doc), viewOf(canvas), by) }));
  }

  pane.on('contextmenu', (event) => event.preventDefault());

  pane.on('pointerdown', (event) => {
    const state = store.getState();
    const pixel = pane.pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    if (pointers.set(event.pointerId, pixel).size > 1) {
      state.finishStroke();
      held = { drag: null, maze: state.doc.maze, began: null };
      return;
    }
    const point = pane.pointUnder(pixel);
    const press = { point, isRightButton: event.button === RIGHT_BUTTON, end: endUnder(pane, point) };
    const drag = event.button === MIDDLE_BUTTON ? null : (state.mode.input?.press(state, press) ?? null);
    held = { drag, maze: state.doc.maze, began: pixel };
    pane.pointAt(point);
  });

  pane.on('pointermove', (event) => {
    if (held?.maze !== pane.doc.maze) held = null;
    const pixel = pane.pixelOf(event);
    const last = held && pointers.get(event.pointerId);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (last && other) {
      pan(last, pixel, 0.5);
      const middle = { x: (pixel.x + other.x) / 2, y: (pixel.y + other.y) / 2 };
      zoomBy(pane.doc, (distanceBetween(pixel, other) + 1) / (distanceBetween(last, other) + 1), middle);
    } else if (last && !held?.drag) {
      pan(last, pixel, 1);
    } else {
      if (last) held?.drag?.(pane.pointUnder(last), pane.pointUnder(pixel));
      pane.pointAt(pane.pointUnder(pixel));
    }
    if (last) pointers.set(event.pointerId, pixel);
  });

  pane.on('lostpointercapture', (event) => {
    const last = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!held || !last || pointers.size > 0) return;
    const { drag, began } = held;
    held = null;
    if (drag) store.getState().finishStroke();
    else if (began && distanceBetween(last, began) < CLICK_SLACK * devicePixelRatio)
      store.getState().placeMissingEnd(pane.pointUnder(last));
  });

  pane.on('pointerleave', (event) => event.pointerType === 'mouse' && pane.pointAt(null));
}
