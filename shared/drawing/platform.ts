import type { Bytes } from '../maze/maze';
import type { Drawing } from './drawing';
import { cssColour } from './theme';
import { type Context, toCanvas } from './to-canvas';

/** A decoded picture, turned the way its camera was held. */
export type Bitmap = CanvasImageSource & { width: number; height: number };

/** What the engine needs of a browser or of Node to draw and to decode. */
export interface Platform {
  newCanvas(width: number, height: number): Context;
  encodePng(context: Context): Promise<Bytes>;
  decode(bytes: Bytes): Promise<Bitmap>;
}

export function painted({ box, items }: Drawing, background: number, scale: number, platform: Platform): Context {
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const context = platform.newCanvas(width, height);
  context.fillStyle = cssColour(background);
  context.fillRect(0, 0, width, height);
  toCanvas(context, items, { x: -box.left * scale, y: -box.top * scale, scale });
  return context;
}
