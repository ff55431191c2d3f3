import { createStore } from 'zustand';
import { type Box, boxOf } from '../../shared/drawing/drawing';
import { ARROW_REACH } from '../../shared/drawing/ends';
import { ARROW_SIZE } from '../../shared/drawing/scene';
import type { Point } from '../../shared/maze/geometry';
import { NOWHERE } from '../../shared/maze/maze';
import type { Doc } from '../state/doc-slice';
import { boxInSight, type Camera, transformOf, type View, zoomed } from './camera';

interface Viewpoint {
  camera: Camera;
  /** The node under the pointer or the keyboard's cursor, and the pane it is in. */
  pointed: number;
  pane: number;
  /** The panes' size, for the commands that zoom with no pointer. */
  view: View;
  /** A pointer is down on the maze, so nothing may move the view but that pointer. */
  isHeld: boolean;
}

/** Changes with every move of the pointer, so it is kept out of the app's store. All panes share it. */
export const viewpoint = createStore<Viewpoint>(() => ({
  camera: null,
  pointed: NOWHERE,
  pane: 0,
  view: { width: 1, height: 1, ratio: 1 },
  isHeld: false,
}));

/** All that Fit shows. */
export function wholeOf({ maze, reading, hasArrows }: Doc): Box {
  return reading?.picture?.backdrop?.box ?? boxOf(maze, hasArrows ? ARROW_REACH * ARROW_SIZE : 0);
}

/** What the panes show, and its size in CSS pixels a unit. */
export function sightOf(doc: Doc): { box: Box; scale: number } {
  const { camera, view } = viewpoint.getState();
  const transform = transformOf(camera, wholeOf(doc), view);
  return { box: boxInSight(transform, view), scale: transform.scale / view.ratio };
}

export function fit(): void {
  viewpoint.setState({ camera: null });
}

export function zoomBy(doc: Doc, factor: number, anchor?: Point): void {
  const { camera, view } = viewpoint.getState();
  viewpoint.setState({
    camera: zoomed(camera, wholeOf(doc), view, factor, anchor ?? { x: view.width / 2, y: view.height / 2 }),
  });
}

/** Centres a point as nearly as the maze's edges allow, at no fewer CSS pixels a unit than `scale`. */
export function closeIn(doc: Doc, { x, y }: Point, scale: number): void {
  const { width, height, ratio } = viewpoint.getState().view;
  const zoom = Math.max(scale, sightOf(doc).scale) * ratio;
  const { left, top, right, bottom } = wholeOf(doc);
  function within(value: number, from: number, to: number, pixels: number): number {
    const reach = Math.min((0.45 * pixels) / zoom, (to - from) / 2);
    return Math.min(to - reach, Math.max(from + reach, value));
  }
  viewpoint.setState({ camera: { x: within(x, left, right, width), y: within(y, top, bottom, height), zoom } });
}

export function pointAt(pointed: number, pane: number): void {
  const before = viewpoint.getState();
  if (before.pointed !== pointed || before.pane !== pane) viewpoint.setState({ pointed, pane });
}
