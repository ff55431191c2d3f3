import type { Platform } from '../../shared/drawing/platform';

/** A worker cannot decode SVG, so the window does that and sends the result along as `decoded`. */
export function workerPlatform(decoded?: ImageBitmap | null): Platform {
  return {
    newCanvas: (width, height) =>
      new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      }) as OffscreenCanvasRenderingContext2D,
    encodePng: async ({ canvas }) =>
      new Uint8Array(await (await (canvas as OffscreenCanvas).convertToBlob()).arrayBuffer()),
    decode: async (bytes) => decoded ?? createImageBitmap(new Blob([bytes])),
  };
}
