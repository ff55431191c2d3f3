import type { Sprite } from '../drawing/drawing';
import type { Platform } from '../drawing/platform';
import type { Bytes } from '../maze/maze';
import type { Outline } from '../outlines/outline';
import { Components } from '../pictures/components';
import { withHolesFilled } from '../pictures/morphology';
import { decodePicture } from '../pictures/open-picture';
import type { Raster } from '../pictures/raster';
import { newRaster } from '../pictures/raster';

const SIDE = 600;
const LEAST_CONTRAST = 30;
/** A part with less than this share of the largest one's area is a speck or a caption. */
const SMALLEST_PART = 0.01;

/** A drawing whose ink is less than this share of all that it encloses is a line round a shape. */
const LINE_DRAWING = 0.35;
const HALF_CLEAR = 128;
/** A picture with less than this share clear has only rounded corners or a faint edge. */
const LEAST_CLEAR = 0.05;

/** What is not clear or, in a picture with no clear part, whatever stands out from the colour of its corners. */
function inkOf({ width, height, data }: Sprite): Uint8Array<ArrayBuffer> {
  const pixels = new Uint8Array(width * height);
  const opaque = pixels.map((_, at) => Number(data[4 * at + 3] >= HALF_CLEAR));
  if (opaque.reduce((sum, each) => sum + each, 0) < (1 - LEAST_CLEAR) * pixels.length) return opaque;

  const contrastOf = (one: number, other: number): number =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(data[4 * one + channel] - data[4 * other + channel])));
  // A shape that is cropped tight may fill most of the border and two of the corners, so a tie goes to the lightest.
  const corners = [0, width - 1, pixels.length - width, pixels.length - 1].filter((at) => opaque[at]);
  const rankOf = (at: number): number =>
    1000 * corners.filter((other) => contrastOf(at, other) < LEAST_CONTRAST).length +
    data[4 * at] +
    data[4 * at + 1] +
    data[4 * at + 2];
  const [page = opaque.indexOf(1)] = corners.sort((one, other) => rankOf(other) - rankOf(one));
  const contrasts = pixels.map((_, at) => opaque[at] * contrastOf(at, page));
  const least = Math.max(LEAST_CONTRAST, contrasts.toSorted()[Math.floor(0.995 * contrasts.length)] / 3);
  return contrasts.map((contrast) => Number(contrast > least));
}

/** Fills a line drawing. The holes of a ring or of a letter stay. */
function filled(ink: Raster): Raster {
  const whole = withHolesFilled(ink);
  const areaOf = ({ data }: Raster): number => data.reduce((sum, each) => sum + each, 0);
  return areaOf(ink) < LINE_DRAWING * areaOf(whole) ? whole : ink;
}

/** The picture, with its clear parts kept, no larger than `side` along its longer side. */
export async function spriteOf(bytes: Bytes, side: number, platform: Platform): Promise<Sprite> {
  const bitmap = await decodePicture(bytes, platform);
  const [width, height] = [bitmap.width, bitmap.height].map((length) =>
    Math.max(2, Math.round((length * side) / Math.max(bitmap.width, bitmap.height))),
  );
  const context = platform.newCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

export async function silhouetteOf(bytes: Bytes, platform: Platform): Promise<Outline> {
  const picture = await spriteOf(bytes, SIDE, platform);
  const shapes = new Components(filled(newRaster(picture, inkOf(picture))), true);
  const { regions } = shapes;
  const largest = regions.reduce((most, { area }) => Math.max(most, area), 0);
  const parts = regions.filter(({ area }) => area >= SMALLEST_PART * largest);
  if (parts.length === 0) throw new RangeError('This picture has no shape that stands out from its background.');

  const [left, top] = [Math.min(...parts.map((part) => part.left)), Math.min(...parts.map((part) => part.top))];
  const [width, height] = [
    Math.max(...parts.map((part) => part.right)) - left,
    Math.max(...parts.map((part) => part.bottom)) - top,
  ];
  const labelAt = (at: number): number =>
    shapes.labelAt((top + Math.floor(at / width)) * picture.width + left + (at % width));
  return {
    width,
    height,
    inside: new Uint8Array(width * height).map((_, at) =>
      Number(regions[labelAt(at) - 1]?.area >= SMALLEST_PART * largest),
    ),
  };
}
