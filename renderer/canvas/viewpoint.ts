import { createStore } from 'zustand';
import { NOWHERE, type Size } from '../../shared/maze/maze';
import { type Camera, type Point, type View, zoomed } from './camera';

interface Viewpoint {
  camera: Camera;
  /** The square under the pointer or the keyboard's cursor, and the pane it is in. */
  pointed: number;
  pane: number;
  /** The panes' size, for the commands that zoom with no pointer. */
  view: View;
}

/** Changes with every move of the pointer, so it is kept out of the app's store. All panes share it. */
export const viewpoint = createStore<Viewpoint>(() => ({
  camera: null,
  pointed: NOWHERE,
  pane: 0,
  view: { width: 1, height: 1, ratio: 1 },
}));

export function fit(): void {
  viewpoint.setState({ camera: null });
}

export function zoomBy(size: Size, factor: number, anchor?: Point): void {
  const { camera, view } = viewpoint.getState();
  viewpoint.setState({
    camera: zoomed(camera, size, view, factor, anchor ?? { x: view.width / 2, y: view.height / 2 }),
  });
}

export function pointAt(pointed: number, pane: number): void {
  const before = viewpoint.getState();
  if (before.pointed !== pointed || before.pane !== pane) viewpoint.setState({ pointed, pane });
}
