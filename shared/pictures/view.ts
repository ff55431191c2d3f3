import type { Box } from '../drawing/drawing';
import { type Bitmap, type Platform, SAFE_CANVAS_PIXELS } from '../drawing/platform';
import type { Context } from '../drawing/to-canvas';
import type { Matrix } from '../formats/placement';
import { multiply } from '../formats/placement';
import { groundColourOf } from './files/ground';
import type { Rgba } from './raster';
import { wholeOf } from './raster';

/** A part of a picture, scaled, and laid over its ground. */
export interface View {
  image: Rgba;
  /** From the view to the picture. */
  matrix: Matrix;
  canvas: Bitmap;
}

export function viewOf(bitmap: Bitmap, box: Box, scale: number, platform: Platform): View {
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((length) =>
    Math.max(2, Math.round(length * scale)),
  );
  const context = scaled(bitmap, box, width, height, platform);
  const { data } = context.getImageData(0, 0, width, height);
  const matrix = [(box.right - box.left) / width, 0, box.left, 0, (box.bottom - box.top) / height, box.top, 0, 0, 1];
  return { image: { width, height, data }, matrix, canvas: context.canvas };
}

/** The same part of the picture, at another size. It is quicker than going back to a large photograph. */
export function rescaled({ image, matrix, canvas }: View, scale: number, platform: Platform): View {
  const view = viewOf(canvas, wholeOf(image), scale, platform);
  return { ...view, matrix: multiply(matrix, view.matrix) };
}

/**
 * Shrinks by halves, as a mipmap does. A canvas blends only the four nearest pixels, so one longer step would
 * pass over thin walls.
 */
function scaled(bitmap: Bitmap, box: Box, width: number, height: number, platform: Platform): Context {
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const context = platform.newCanvas(width, height);
  context.fillStyle = groundColourOf(bitmap, platform);
  context.fillRect(0, 0, width, height);
  if (across > 2 * width && 4 * width * height <= SAFE_CANVAS_PIXELS)
    context.drawImage(scaled(bitmap, box, 2 * width, 2 * height, platform).canvas, 0, 0, width, height);
  else context.drawImage(bitmap, box.left, box.top, across, down, 0, 0, width, height);
  return context;
}
