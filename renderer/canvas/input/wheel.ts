import { zoomBy } from '../viewpoint';
import type { Pane } from './pane';

const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;
/** A pinch on a touchpad comes as a wheel with Ctrl held, in far smaller steps. */
const PINCH_GAIN = 5;
const LARGEST_PINCH_STEP = 30;

export function listenToWheel(pane: Pane): void {
  pane.on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const gain = event.ctrlKey && Math.abs(pixels) < LARGEST_PINCH_STEP ? PINCH_GAIN : 1;
    const pixel = pane.pixelOf(event);
    zoomBy(pane.doc, Math.exp(-pixels * gain * ZOOM_PER_WHEEL_PIXEL), pixel);
    pane.pointAt(pane.pointUnder(pixel));
  });
}
