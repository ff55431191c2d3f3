import {
  contains,
  END_NAMES,
  type EndName,
  type Maze,
  missingEnds,
  NOWHERE,
  type Position,
  positionOf,
  squareAt,
} from '../../shared/maze/maze';
import type { Tool } from '../state/edit-slice';
import type { AppStore } from '../state/store';
import { type Point, panned, showing, toMaze, toScreen, transformOf } from './camera';
import { MIN_MARKER_RADIUS } from './overlays';
import { viewOf } from './use-canvas';
import { pointAt, viewpoint, zoomBy } from './viewpoint';

const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;
/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;
const ARROWS: Record<string, Position> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
};
const END_KEYS: Record<string, EndName> = { s: 'start', e: 'end' };

/** Turns the pointer, the wheel and the keys on one pane into pans, zooms and edits, until `signal` ends it. */
export function listenToGestures(canvas: HTMLCanvasElement, pane: number, store: AppStore, signal: AbortSignal): void {
  let drag: { tool: Tool; maze: Maze; began: Point; last: Point } | null = null;
  const mazeNow = (): Maze => store.getState().doc.maze;
  const toolNow = (): Tool => (store.getState().tab === 'edit' ? store.getState().tool : 'pan');
  const transformNow = (): ReturnType<typeof transformOf> =>
    transformOf(viewpoint.getState().camera, mazeNow(), viewOf(canvas));
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * canvas.width) / box.width,
      y: ((clientY - box.top) * canvas.height) / box.height,
    };
  }

  function hover(position: Position): void {
    const maze = mazeNow();
    pointAt(contains(maze, position) ? squareAt(maze, position.row, position.col) : NOWHERE, pane);
  }

  function endUnder(point: Point): EndName | undefined {
    const transform = transformNow();
    const reach = Math.max(transform.scale / 2, MIN_MARKER_RADIUS * devicePixelRatio);
    return END_NAMES.find((name) => {
      const { x, y } = toScreen(transform, positionOf(mazeNow(), mazeNow()[name]));
      const distance = Math.max(
        Math.abs(x + transform.scale / 2 - point.x),
        Math.abs(y + transform.scale / 2 - point.y),
      );
      return mazeNow()[name] !== NOWHERE && distance < reach;
    });
  }

  function tap(tool: Tool, position: Position): void {
    const { applyTool, finishStroke } = store.getState();
    applyTool(tool === 'pan' ? (missingEnds(mazeNow())[0] ?? 'pan') : tool, position, position);
    finishStroke();
  }

  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    zoomBy(mazeNow(), Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), pointOf(event));
    hover(toMaze(transformNow(), pointOf(event)));
  });

  on('contextmenu', (event) => event.preventDefault());

  on('pointerdown', (event) => {
    if (!event.isPrimary) return;
    const point = pointOf(event);
    const position = toMaze(transformNow(), point);
    const isEditing = toolNow() !== 'pan' && event.button !== 1;
    const tool = !isEditing ? 'pan' : event.button === 2 ? 'erase' : (endUnder(point) ?? toolNow());
    drag = { tool, maze: mazeNow(), began: point, last: point };
    canvas.setPointerCapture(event.pointerId);
    hover(position);
    // An end that is grabbed stays put until it is dragged.
    if (tool !== endUnder(point)) store.getState().applyTool(tool, position, position);
  });

  on('pointermove', (event) => {
    if (!event.isPrimary) return;
    if (drag?.maze !== mazeNow()) drag = null;
    const point = pointOf(event);
    if (drag?.tool === 'pan') {
      const by = { x: point.x - drag.last.x, y: point.y - drag.last.y };
      viewpoint.setState(({ camera }) => ({ camera: panned(camera, mazeNow(), viewOf(canvas), by) }));
    } else {
      if (drag) store.getState().applyTool(drag.tool, toMaze(transformNow(), drag.last), toMaze(transformNow(), point));
      hover(toMaze(transformNow(), point));
    }
    if (drag) drag.last = point;
  });

  on('lostpointercapture', () => {
    if (!drag) return;
    const { tool, began, last } = drag;
    drag = null;
    const isClick = Math.hypot(last.x - began.x, last.y - began.y) < CLICK_SLACK * devicePixelRatio;
    if (tool === 'pan' && isClick) tap(tool, toMaze(transformNow(), last));
    else store.getState().finishStroke();
  });

  on('pointerleave', (event) => event.pointerType === 'mouse' && pointAt(NOWHERE, pane));
  on('blur', () => {
    store.getState().finishStroke();
    pointAt(NOWHERE, pane);
  });

  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const maze = mazeNow();
    const { pointed } = viewpoint.getState();
    const from = positionOf(
      maze,
      [pointed, maze.start, squareAt(maze, 0, 0)].find((square) => square !== NOWHERE) as number,
    );
    const arrow = ARROWS[event.key];
    const end = store.getState().tab === 'edit' ? END_KEYS[event.key.toLowerCase()] : undefined;
    if (arrow) {
      const moved = { row: from.row + arrow.row, col: from.col + arrow.col };
      const to = contains(maze, moved) ? moved : from;
      if (event.shiftKey) store.getState().applyTool(toolNow(), from, to);
      hover(to);
      viewpoint.setState(({ camera }) => ({ camera: showing(camera, maze, viewOf(canvas), to) }));
    } else if (end || event.key === 'Enter' || event.key === ' ') {
      tap(end ?? toolNow(), from);
    } else {
      return;
    }
    event.preventDefault();
  });

  on('keyup', (event) => event.key === 'Shift' && !drag && store.getState().finishStroke());
}
