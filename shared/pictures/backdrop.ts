import { type Box, boxOf } from '../drawing/drawing';
import type { Backdrop, PictureReading } from '../formats/picture-reading';
import { along, fromPicture, type Placement, toPicture } from '../formats/placement';
import { distanceBetween, geometryOf } from '../maze/geometry';
import type { Maze } from '../maze/maze';
import type { Rgba } from './raster';
import { packedPixels } from './raster';

/** The longer side of the picture that is shown under the maze, in pixels. */
export const LARGEST_BACKDROP = 1500;

/** `placement` leads from the maze to the image. Cells get a margin, which free-form corridors have already. */
export function backdropFor(maze: Maze, placement: Placement, kind: PictureReading['kind'], image: Rgba): Backdrop {
  const { width, height } = geometryOf(maze);
  const box =
    kind === 'grid' ? boxOf(maze, Math.max(1.5, Math.min(width, height) / 20)) : partOnImage(maze, placement, image);
  const sharpest = distanceBetween(toPicture(placement, 0, 0), toPicture(placement, width, 0)) / width;
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  return backdropOf(image, placement, box, Math.min(sharpest, Math.max(3, LARGEST_BACKDROP / longest)));
}

/** The margin of free-form corridors may reach past the picture, and there is nothing to show there. */
function partOnImage(maze: Maze, placement: Placement, { width, height }: Rgba): Box {
  const whole = boxOf(maze, 0);
  const [first, last] = [fromPicture(placement, { x: 0, y: 0 }), fromPicture(placement, { x: width, y: height })];
  const [left, top] = [Math.max(whole.left, first.x), Math.max(whole.top, first.y)];
  const [right, bottom] = [Math.min(whole.right, last.x), Math.min(whole.bottom, last.y)];
  return left < right && top < bottom ? { left, top, right, bottom } : whole;
}

/** `scale` is the pixels a unit. What lies off the picture is left clear. */
export function backdropOf(source: Rgba, { matrix, xs, ys }: Placement, box: Box, scale: number): Backdrop {
  const [a, b, c, d, e, f, g, h, i] = matrix;
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((length) => Math.ceil(length * scale));
  const from = packedPixels(source);
  const pixels = new Int32Array(width * height);
  const across = Float64Array.from({ length: width }, (_, col) =>
    along(xs, box.left + ((col + 0.5) / width) * (box.right - box.left)),
  );
  for (let row = 0; row < height; row++) {
    const v = along(ys, box.top + ((row + 0.5) / height) * (box.bottom - box.top));
    for (let col = 0; col < width; col++) {
      const u = across[col];
      const nearness = 1 / (g * u + h * v + i);
      pixels[row * width + col] = pixelAt(
        from,
        source.width,
        source.height,
        (a * u + b * v + c) * nearness,
        (d * u + e * v + f) * nearness,
      );
    }
  }
  return { image: { width, height, data: new Uint8ClampedArray(pixels.buffer) }, box };
}

function pixelAt(pixels: Int32Array, width: number, height: number, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < width && y < height)) return 0;
  const across = (Math.min(width - 1.01, Math.max(0, x - 0.5)) * 256) | 0;
  const down = (Math.min(height - 1.01, Math.max(0, y - 0.5)) * 256) | 0;
  const at = (down >> 8) * width + (across >> 8);
  return blend(
    blend(pixels[at], pixels[at + 1], across & 255),
    blend(pixels[at + width], pixels[at + width + 1], across & 255),
    down & 255,
  );
}

/** Two channels at a time, by a share in 256ths. */
function blend(one: number, other: number, share: number): number {
  const even = (Math.imul(one & 0xff00ff, 256 - share) + Math.imul(other & 0xff00ff, share)) >>> 8;
  const odd = Math.imul((one >>> 8) & 0xff00ff, 256 - share) + Math.imul((other >>> 8) & 0xff00ff, share);
  return (even & 0xff00ff) | (odd & 0xff00ff00);
}
