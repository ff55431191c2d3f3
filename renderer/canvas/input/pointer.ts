import { MIN_MARKER_RADIUS } from '../../../shared/drawing/scene';
import type { Point } from '../../../shared/maze/geometry';
import { distanceBetween } from '../../../shared/maze/geometry';
import { markersOf } from '../../../shared/maze/goals';
import type { EndName, Maze } from '../../../shared/maze/maze';
import type { Drag, Press } from '../../state/mode';
import type { AppState } from '../../state/store';
import { panned } from '../camera';
import { viewOf } from '../use-canvas';
import { viewpoint, wholeOf, zoomBy } from '../viewpoint';
import type { Pane } from './pane';

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;
/** A finger that has moved less than this may still be the first of two. */
const FINGER_SLACK = 10;
/** A second finger that lands this soon makes a pinch of what the first has begun. */
const PINCH_MS = 300;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

function endUnder({ doc: { maze, reading }, geometry, transform }: Pane, point: Point): EndName | undefined {
  const reach = Math.max(
    0.6 * (reading?.picture?.corridor ?? 0),
    0.5,
    (MIN_MARKER_RADIUS * devicePixelRatio) / transform.scale,
  );
  const isUnder = ([, node]: [EndName, number]): boolean => {
    const centre = geometry.centreOf(node);
    return Math.max(Math.abs(centre.x - point.x), Math.abs(centre.y - point.y)) < reach;
  };
  return markersOf(maze).find(isUnder)?.[0];
}

/** A picture's ends can be dragged on any tab that has no other use for the press. */
function dragOfEnd({ doc, moveEnd }: AppState, { end, point, isRightButton }: Press): Drag | null {
  return doc.reading?.picture && end && !isRightButton ? (_from, to) => moveEnd(end, to, point) : null;
}

/** What the pointers that are down are doing. */
interface Gesture {
  kind: 'undecided' | 'drag' | 'pan' | 'pinch';
  drag: Drag | null;
  maze: Maze;
  began: PointerEvent;
}

/** A drag pans and a click places a missing end, unless the open tab takes the press. Two fingers pinch. */
export function listenToPointer(pane: Pane): void {
  const { store, canvas } = pane;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | null = null;

  function pan(from: Point, to: Point, share: number): void {
    const by = { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
    viewpoint.setState(({ camera }) => ({ camera: panned(camera, wholeOf(pane.doc), viewOf(canvas), by) }));
  }

  function pinch(from: Point, to: Point, other: Point): void {
    pan(from, to, 0.5);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    zoomBy(pane.doc, (distanceBetween(to, other) + 1) / (distanceBetween(from, other) + 1), middle);
  }

  /** Offers the press to the open tab. */
  function decide(held: Gesture): void {
    const state = store.getState();
    const { button } = held.began;
    const point = pane.pointUnder(pane.pixelOf(held.began));
    const press = { point, isRightButton: button === RIGHT_BUTTON, end: endUnder(pane, point) };
    held.drag = button === MIDDLE_BUTTON ? null : (state.mode.input?.press(state, press) ?? dragOfEnd(state, press));
    held.kind = held.drag ? 'drag' : 'pan';
    pane.pointAt(point);
  }

  pane.on('contextmenu', (event) => event.preventDefault());

  pane.on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pane.pixelOf(event));
    if (gesture && pointers.size > 1) {
      const { cancelStroke, finishStroke } = store.getState();
      (event.timeStamp - gesture.began.timeStamp < PINCH_MS ? cancelStroke : finishStroke)();
      gesture.kind = 'pinch';
      return;
    }
    pane.hold(true);
    gesture = { kind: 'undecided', drag: null, maze: pane.doc.maze, began: event };
    if (event.pointerType !== 'touch') decide(gesture);
  });

  pane.on('pointermove', (event) => {
    if (gesture?.maze !== pane.doc.maze) gesture = null;
    const pixel = pane.pixelOf(event);
    const last = pointers.get(event.pointerId);
    if (!gesture || !last) return pane.pointAt(pane.pointUnder(pixel));
    if (gesture.kind === 'undecided') {
      if (distanceBetween(event, gesture.began) < FINGER_SLACK) return;
      decide(gesture);
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, pixel);
    if (other) return pinch(last, pixel, other);
    if (gesture.kind !== 'drag') return pan(last, pixel, 1);
    gesture.drag?.(pane.pointUnder(last), pane.pointUnder(pixel));
    pane.pointAt(pane.pointUnder(pixel));
  });

  pane.on('lostpointercapture', (event) => {
    const last = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!last || pointers.size > 0) return;
    if (gesture?.kind === 'undecided') decide(gesture);
    if (gesture?.kind === 'drag') store.getState().finishStroke();
    if (gesture?.kind === 'pan' && distanceBetween(last, pane.pixelOf(gesture.began)) < CLICK_SLACK * devicePixelRatio)
      store.getState().placeMissingEnd(pane.pointUnder(last));
    gesture = null;
    pane.hold(false);
  });

  pane.on('pointerleave', (event) => event.pointerType === 'mouse' && pane.pointAt(null));
}
