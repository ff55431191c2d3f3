import { imageMeta } from 'image-meta';
import { SVG_START } from '../../drawing/svg-size';

const RASTER_TYPES = ['png', 'jpg', 'webp', 'gif', 'bmp'];
/** An SVG can have a whole licence before its own tag. */
const SVG_HEAD_BYTES = 2 ** 16;
/** A JPEG can have much before its size. */
const HEAD_BYTES = 2 ** 22;

/** From the header alone. Null for anything but a picture of a type that opens. A drawing's size is given as 0. */
export function pictureTypeOf(bytes: Uint8Array): { type: string; width: number; height: number } | null {
  if (SVG_START.test(new TextDecoder().decode(bytes.subarray(0, SVG_HEAD_BYTES))))
    return { type: 'svg', width: 0, height: 0 };
  // Text has no control characters but these.
  if (bytes.subarray(0, 64).every((byte) => byte >= 32 || (byte >= 9 && byte <= 13))) return null;
  try {
    const { type = '', width = 0, height = 0 } = imageMeta(bytes.subarray(0, HEAD_BYTES));
    return RASTER_TYPES.includes(type) ? { type, width, height } : null;
  } catch {
    return null;
  }
}

export function isPdf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';
}
