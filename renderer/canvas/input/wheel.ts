import { zoomBy } from '../viewpoint';
import type { Pane } from './pane';

const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;

export function listenToWheel(pane: Pane): void {
  pane.on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const point = pane.pointOf(event);
    zoomBy(pane.maze, Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), point);
    pane.pointAt(pane.positionAt(point));
  });
}
