import { END_NAMES, type EndName, type Maze, NOWHERE, positionOf } from '../../../shared/maze/maze';
import type { Drag } from '../../state/mode';
import { type Point, panned, toScreen } from '../camera';
import { MIN_MARKER_RADIUS } from '../overlays';
import { viewOf } from '../use-canvas';
import { viewpoint } from '../viewpoint';
import type { Pane } from './pane';

/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

function endUnder({ maze, transform }: Pane, point: Point): EndName | undefined {
  const half = transform.scale / 2;
  const reach = Math.max(half, MIN_MARKER_RADIUS * devicePixelRatio);
  return END_NAMES.find((name) => {
    const { x, y } = toScreen(transform, positionOf(maze, maze[name]));
    return maze[name] !== NOWHERE && Math.max(Math.abs(x + half - point.x), Math.abs(y + half - point.y)) < reach;
  });
}

/** A drag pans and a click places a missing end, unless the open tab takes the press. */
export function listenToPointer(pane: Pane): void {
  const { store, canvas } = pane;
  let held: { drag: Drag | null; maze: Maze; began: Point; last: Point } | null = null;

  pane.on('contextmenu', (event) => event.preventDefault());

  pane.on('pointerdown', (event) => {
    if (!event.isPrimary) return;
    const state = store.getState();
    const point = pane.pointOf(event);
    const position = pane.positionAt(point);
    const press = { position, isRightButton: event.button === RIGHT_BUTTON, end: endUnder(pane, point) };
    const drag = event.button === MIDDLE_BUTTON ? null : (state.mode.input?.press(state, press) ?? null);
    held = { drag, maze: pane.maze, began: point, last: point };
    canvas.setPointerCapture(event.pointerId);
    pane.pointAt(position);
  });

  pane.on('pointermove', (event) => {
    if (!event.isPrimary) return;
    if (held?.maze !== pane.maze) held = null;
    const point = pane.pointOf(event);
    if (held && !held.drag) {
      const by = { x: point.x - held.last.x, y: point.y - held.last.y };
      viewpoint.setState(({ camera }) => ({ camera: panned(camera, pane.maze, viewOf(canvas), by) }));
    } else {
      held?.drag?.(pane.positionAt(held.last), pane.positionAt(point));
      pane.pointAt(pane.positionAt(point));
    }
    if (held) held.last = point;
  });

  pane.on('lostpointercapture', () => {
    if (!held) return;
    const { drag, began, last } = held;
    held = null;
    const isClick = Math.hypot(last.x - began.x, last.y - began.y) < CLICK_SLACK * devicePixelRatio;
    if (drag) store.getState().finishStroke();
    else if (isClick) store.getState().placeMissingEnd(pane.positionAt(last));
  });

  pane.on('pointerleave', (event) => event.pointerType === 'mouse' && pane.pointAt(null));
}
