import type { Platform } from '../drawing/platform';
import { borderOf } from '../maze/border';
import type { Bytes } from '../maze/maze';
import type { Outline } from '../outlines/outline';
import { greyOf } from './ink';
import { decodePicture } from './open-picture';
import { percentile, regionsOf } from './raster';
import { viewOf } from './view';

const SIDE = 600;
const LEAST_CONTRAST = 30;
/** A part with less than this share of the largest one's area is a speck or a caption. */
const SMALLEST_PART = 0.01;

/** Whatever stands out from the colour round the edge of a picture. */
export async function silhouetteOf(bytes: Bytes, platform: Platform): Promise<Outline> {
  const bitmap = await decodePicture(bytes, platform);
  const whole = { left: 0, top: 0, right: bitmap.width, bottom: bitmap.height };
  const grey = greyOf(viewOf(bitmap, whole, SIDE / Math.max(bitmap.width, bitmap.height), platform).image, false);
  const page = percentile(
    borderOf({ rows: grey.height, cols: grey.width }).map((at) => grey.data[at]),
    0.5,
  );
  const contrasts = grey.data.map((value) => Math.abs(value - page));
  const least = Math.max(LEAST_CONTRAST, percentile(contrasts, 0.995) / 3);
  const { labels, regions } = regionsOf({ ...grey, data: contrasts.map((contrast) => Number(contrast > least)) }, true);
  const largest = regions.reduce((most, { area }) => Math.max(most, area), 0);
  const parts = regions.filter(({ area }) => area >= SMALLEST_PART * largest);
  if (parts.length === 0) throw new RangeError('This picture has no shape that stands out from its background.');

  const [left, top] = [Math.min(...parts.map((part) => part.left)), Math.min(...parts.map((part) => part.top))];
  const [width, height] = [
    Math.max(...parts.map((part) => part.right)) - left,
    Math.max(...parts.map((part) => part.bottom)) - top,
  ];
  const labelAt = (at: number): number => labels[(top + Math.floor(at / width)) * grey.width + left + (at % width)];
  return {
    width,
    height,
    inside: new Uint8Array(width * height).map((_, at) =>
      Number(regions[labelAt(at) - 1]?.area >= SMALLEST_PART * largest),
    ),
  };
}
