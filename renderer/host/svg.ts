import { enlargedSvg } from '../../shared/drawing/svg-size';
import type { Bytes } from '../../shared/maze/maze';
import { pictureTypeOf } from '../../shared/pictures/files/picture-type';

/** A picture as the engine sees it. */
export function pictureBlob(bytes: Bytes): Blob {
  return pictureTypeOf(bytes)?.type === 'svg'
    ? new Blob([enlargedSvg(bytes)], { type: 'image/svg+xml' })
    : new Blob([bytes]);
}

/** Null unless the bytes are an SVG drawing that can be decoded. As an image, it runs no script and fetches nothing. */
export async function decodeIfSvg(bytes: Bytes): Promise<ImageBitmap | null> {
  if (pictureTypeOf(bytes)?.type !== 'svg') return null;
  const image = new Image();
  try {
    image.src = URL.createObjectURL(pictureBlob(bytes));
    await image.decode();
    return await createImageBitmap(image);
  } catch {
    // The engine then fails to decode it too, and says so.
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
