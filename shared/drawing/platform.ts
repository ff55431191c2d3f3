import type { Bytes } from '../maze/maze';
import type { Drawing } from './drawing';
import { cssColour } from './theme';
import { type Context, toCanvas } from './to-canvas';

/** A decoded picture, turned the way its camera was held. */
export type Bitmap = CanvasImageSource & { width: number; height: number };

/** iOS makes no larger canvas. */
export const SAFE_CANVAS_PIXELS = 4096 * 4096;

/** What the engine needs of a browser or of Node to draw and to decode. */
export interface Platform {
  /** Throws if it cannot make one so large. */
  newCanvas(width: number, height: number): Context;
  /** Where it is given, a larger photograph is scaled down to be drawn on. */
  mostPixels?: number;
  /** Its canvas gives back the very pixels that were drawn. A browser may add noise to them, against fingerprinting. */
  hasTruePixels?: boolean;
  /** Where a canvas does not turn to the system's other fonts by itself: their names, each after a comma. */
  moreFonts?(): string;
  encodePng(context: Context): Promise<Bytes>;
  decode(bytes: Bytes): Promise<Bitmap>;
}

export function painted(
  { box, items }: Drawing,
  background: number | null,
  scale: number,
  platform: Platform,
): Context {
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const context = platform.newCanvas(width, height);
  context.fillStyle = background === null ? 'transparent' : cssColour(background);
  context.fillRect(0, 0, width, height);
  toCanvas(context, items, { x: -box.left * scale, y: -box.top * scale, scale });
  return context;
}
