import type { Bitmap, Platform } from '../drawing/platform';
import { invert, multiply } from '../formats/placement';
import { type Choices, NotAMaze, type Opened, type Unopened } from '../formats/reading';
import type { Bytes } from '../maze/maze';
import { MAX_SQUARES } from '../maze/size';
import { backdropFor, LARGEST_BACKDROP } from './backdrop';
import { readExactPicture, readFlatPixels } from './files/exact';
import { isWholePicture } from './files/picture-data';
import { pictureTypeOf } from './files/picture-type';
import { readPicture } from './read-picture';
import { viewOf } from './view';

/** A larger picture is never one pixel a square, unless it is a PNG. */
const MOST_FLAT_PIXELS = 4_000_000;
/** In pixels a square. Wide rooms in squares this large are drawn so on purpose. */
const PLAINLY_SQUARES = 4;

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
  let exact = readExactPicture(bytes, choices);
  if ('maze' in exact ? !isChosen || !exact.reading.placement : !exact.isPicture) return exact;
  const header = pictureTypeOf(bytes);
  if (!header) return exact;
  const bitmap = await decodePicture(bytes, platform).catch((error: NotAMaze) => error);
  if (bitmap instanceof NotAMaze) return { problem: bitmap.message };
  const { width, height } = bitmap;
  if (header.type !== 'png' && header.type !== 'svg' && width * height <= MOST_FLAT_PIXELS) {
    exact = readFlatPixels(
      viewOf(bitmap, { left: 0, top: 0, right: width, bottom: height }, 1, platform).image,
      choices,
    );
    if (!isChosen && ('maze' in exact || !exact.isPicture)) return exact;
  }

  const flat = 'maze' in exact ? exact : exact.guess;
  if (flat && wishes.kind === 'pixels') return flat;
  const isPlainlySquares = flat && !isChosen && (flat.reading.placement?.matrix[0] ?? 0) >= PLAINLY_SQUARES;
  try {
    const opened = readPicture(bitmap, wishes, platform, wantsBackdrop);
    return isPlainlySquares && opened.reading.picture?.kind === 'free-form' ? flat : opened;
  } catch (error) {
    if (!(error instanceof NotAMaze)) throw error;
    if (isPlainlySquares) return flat;
    return { problem: error.message, isPicture: true, guess: isChosen ? undefined : flat };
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
  const view = viewOf(bitmap, { left: 0, top: 0, right: width, bottom: height }, scale, platform);
  const onView = { matrix: multiply(invert(view.matrix), placement.matrix) };
  const backdrop = backdropFor(opened.maze, onView, picture.kind, view.image);
  return { ...opened, reading: { ...opened.reading, picture: { ...picture, backdrop } } };
}
