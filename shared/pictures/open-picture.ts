import type { Bitmap, Platform } from '../drawing/platform';
import { SAFE_CANVAS_PIXELS } from '../drawing/platform';
import type { PictureChoices } from '../formats/picture-reading';
import { invert, multiply } from '../formats/placement';
import { type Choices, NotAMaze, type Opened, type Unopened } from '../formats/reading';
import type { Bytes } from '../maze/maze';
import { MAX_SQUARES } from '../maze/size';
import { backdropFor, LARGEST_BACKDROP } from './backdrop';
import { carriesMaze } from './files/embedded';
import { readExactPicture, readFlatPixels } from './files/exact';
import { MAX_COLOURS } from './files/flat-colours';
import { pixelSampleOf } from './files/ground';
import { isWholePicture } from './files/picture-data';
import { pictureTypeOf } from './files/picture-type';
import { hasPalette } from './files/png-pixels';
import type { Extent } from './raster';
import { packedPixels, wholeOf } from './raster';
import { readPicture } from './read-picture';
import { viewOf } from './view';

/** A larger picture is never one pixel a square, unless it is a PNG. */
const MOST_FLAT_PIXELS = 4_000_000;
/** In pixels a square. Wide rooms in squares this large are drawn so on purpose. */
const PLAINLY_SQUARES = 4;
/** In pixels. A smaller PNG is unpacked in less time than Node takes to load its canvas. */
const QUICK_TO_UNPACK = 200_000;
const NOT_FLAT: Unopened = { problem: 'It has too many colours to be flat.', isPicture: true };

/** Refuses a picture that is too large by its header, before any memory is set aside for it. */
export async function decodePicture(bytes: Bytes, platform: Platform): Promise<Bitmap> {
  const header = pictureTypeOf(bytes);
  if (!header) throw new NotAMaze('It is not a PNG, JPEG, WebP, GIF, BMP or SVG picture.');
  const { type, width, height } = header;
  if (width * height > MAX_SQUARES)
    throw new NotAMaze(`This picture has ${width} by ${height} pixels. The limit is ${MAX_SQUARES / 1e6} million.`);
  const damaged = new NotAMaze(`This ${type.replace('jpg', 'jpeg').toUpperCase()} picture is damaged or cut short.`);
  if (!isWholePicture(type, bytes, header)) throw damaged;
  return platform.decode(bytes).catch(() => Promise.reject(damaged));
}

/** The platform decodes a large PNG far sooner than we do. Only we can read its palette, or a maze that it carries. */
function isForPlatform(bytes: Bytes, { width, height }: Extent, { hasTruePixels }: Platform): boolean {
  const isLarge = width * height > QUICK_TO_UNPACK && width * height <= SAFE_CANVAS_PIXELS;
  return Boolean(hasTruePixels) && isLarge && !hasPalette(bytes) && !carriesMaze(bytes);
}

/** Reads a decoded picture as one flat colour a square. A sample of its pixels rules out most photographs. */
function readFlatBitmap(bitmap: Bitmap, platform: Platform, choices: Choices): Opened | Unopened {
  const sample = platform.hasTruePixels && packedPixels(pixelSampleOf(bitmap, platform));
  if (sample && new Set(sample).size > MAX_COLOURS) return NOT_FLAT;
  return readFlatPixels(viewOf(bitmap, wholeOf(bitmap), 1, platform).image, choices);
}

/** Takes a picture as exact where it is, and otherwise looks for a maze in it. It never rejects on bad input. */
export async function openPicture(
  bytes: Bytes,
  platform: Platform,
  choices: Choices,
  wantsBackdrop: boolean,
): Promise<Opened | Unopened> {
  const { picture: wishes = {} } = choices;
  const { kind, isInverted, threshold, corners } = wishes;
  const isChosen = [kind, isInverted, threshold, corners].some((value) => value !== undefined) && kind !== 'pixels';
  const header = pictureTypeOf(bytes);
  const isDecodedFirst = header?.type === 'png' && isForPlatform(bytes, header, platform);
  const decoded = isDecodedFirst ? await decodePicture(bytes, platform).catch(() => null) : null;
  let exact = decoded ? readFlatBitmap(decoded, platform, choices) : readExactPicture(bytes, choices);
  if (!header || ('maze' in exact ? !isChosen || !exact.reading.placement : !exact.isPicture)) return exact;
  const bitmap = decoded ?? (await decodePicture(bytes, platform).catch((error: NotAMaze) => error));
  if (bitmap instanceof NotAMaze) return { problem: bitmap.message };
  const { width, height } = bitmap;
  if (header.type !== 'png' && header.type !== 'svg' && width * height <= MOST_FLAT_PIXELS) {
    exact = readFlatBitmap(bitmap, platform, choices);
    if (!isChosen && ('maze' in exact || !exact.isPicture)) return exact;
  }

  const flat = 'maze' in exact ? exact : exact.guess;
  if (flat && wishes.kind === 'pixels') return flat;
  const isPlainlySquares = flat && !isChosen && (flat.reading.placement?.matrix[0] ?? 0) >= PLAINLY_SQUARES;
  const read = openBitmap(bitmap, wishes, platform, wantsBackdrop);
  if (isPlainlySquares && !('maze' in read && read.reading.picture?.kind !== 'free-form'))
    return 'question' in exact && exact.question ? { ...exact.question, guess: flat } : flat;
  return 'maze' in read ? read : { ...read, guess: isChosen ? undefined : flat };
}

/** Looks for a maze in a picture that is decoded or drawn already. It never throws on bad input. */
export function openBitmap(
  bitmap: Bitmap,
  choices: PictureChoices,
  platform: Platform,
  wantsBackdrop: boolean,
): Opened | Unopened {
  try {
    return readPicture(bitmap, choices, platform, wantsBackdrop);
  } catch (error) {
    if (!(error instanceof NotAMaze)) throw error;
    return { problem: error.message, isPicture: true };
  }
}

/** Lays a maze that was saved with its picture on that picture again. */
export async function withBackdrop(opened: Opened | Unopened, platform: Platform): Promise<Opened | Unopened> {
  if (!('maze' in opened)) return opened;
  const { saved, picture, placement } = opened.reading;
  if (!saved || !picture || !placement) return opened;
  const bitmap = await decodePicture(saved.picture, platform).catch((error: NotAMaze) => error);
  if (bitmap instanceof NotAMaze) return { problem: bitmap.message };
  const { width, height } = bitmap;
  // Twice the backdrop's size, as the maze may fill only a part of the picture.
  const scale = Math.min(1, (2 * LARGEST_BACKDROP) / Math.max(width, height));
  const view = viewOf(bitmap, wholeOf(bitmap), scale, platform);
  const onView = { matrix: multiply(invert(view.matrix), placement.matrix) };
  const backdrop = backdropFor(opened.maze, onView, picture.kind, view.image);
  return { ...opened, reading: { ...opened.reading, picture: { ...picture, backdrop } } };
}
