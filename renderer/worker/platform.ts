import type { Platform } from '../../shared/drawing/platform';
import { SAFE_CANVAS_PIXELS } from '../../shared/drawing/platform';

/** A worker cannot decode SVG, so the window does that and sends the result along as `decoded`. */
export function workerPlatform(decoded?: ImageBitmap | null): Platform {
  return {
    mostPixels: SAFE_CANVAS_PIXELS,
    newCanvas(width, height) {
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      if (!context) throw new RangeError(`This browser cannot make a picture of ${width} by ${height} pixels.`);
      return context;
    },
    encodePng: async ({ canvas }) =>
      new Uint8Array(await (await (canvas as OffscreenCanvas).convertToBlob()).arrayBuffer()),
    decode: async (bytes) => decoded ?? createImageBitmap(new Blob([bytes])),
  };
}
