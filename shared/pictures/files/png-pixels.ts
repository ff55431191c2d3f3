import crc32 from 'crc-32';
import { type DecodedPng, decode } from 'fast-png';
import { Unzlib } from 'fflate';
import { NotAMaze, NotFlat } from '../../formats/reading';
import type { Bytes } from '../../maze/maze';
import { MAX_SQUARES, SQUARE_LIMIT } from '../../maze/size';
import { messageOf } from '../../maze/words';
import { type ColourAt, type Ground, groundFor, laidOver, WHITE } from './ground';

export interface Pixels {
  width: number;
  height: number;
  /** Empty unless the file lists its colours. */
  palette: number[];
  /** As 0xRRGGBB, laid over its ground. */
  colourAt: ColourAt;
}

const HEADER = { width: 16, height: 20, depth: 24, colourType: 25, interlace: 28, length: 33 };
const INDEXED = 3;
/** Deflate cannot pack data more tightly than this. */
const BEST_COMPRESSION = 1032;
/** A picture in a few flat colours never needs so many bits a pixel. */
const PHOTO_BITS = 6;
const SIGNATURE_LENGTH = 8;
/** A chunk's length, name and checksum. */
const CHUNK_FRAME = 12;
const HARMLESS_BYTES = 2 ** 24;
const PIECE = 2 ** 14;
const DAMAGED = 'This PNG picture is damaged or cut short';

export function pixelsOf(bytes: Uint8Array): Pixels {
  checkHeader(bytes);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  // Unpacking a photograph here would take seconds, only to find that it is one.
  const isDense =
    bytes.length > 2 ** 18 &&
    8 * bytes.length > PHOTO_BITS * header.getUint32(HEADER.width) * header.getUint32(HEADER.height);
  if (isDense && bytes[HEADER.depth] >= 8 && !isStored(bytes)) throw new NotFlat('It is packed like a photograph.');
  try {
    checkUnpackedLength(bytes);
    const png = decode(bytes, { checkCrc: true });
    const hasAlpha = png.channels % 2 === 0 || png.transparency || png.palette?.[0]?.length === 4;
    const ground = hasAlpha ? groundFor(png, (each) => colourReader(png, each)) : WHITE;
    const palette = (png.palette ?? []).map(([red, green, blue]) => laidOver(ground, red, green, blue));
    return { width: png.width, height: png.height, palette, colourAt: colourReader(png, ground) };
  } catch (error) {
    throw new NotAMaze(`${DAMAGED} (${messageOf(error)}).`);
  }
}

/** Refuses what the header already gives away, before any memory is set aside for it. */
function checkHeader(bytes: Uint8Array): void {
  if (bytes.length < HEADER.length) throw new NotAMaze(`${DAMAGED}.`);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(HEADER.width), header.getUint32(HEADER.height)];
  if (width * height > MAX_SQUARES)
    throw new NotAMaze(`This picture claims ${width} by ${height} pixels. ${SQUARE_LIMIT}`);
  const leastData = (width * height * bytes[HEADER.depth]) / 8;
  if (leastData === 0 || leastData > bytes.length * BEST_COMPRESSION) throw new NotAMaze(`${DAMAGED}.`);
  // The decoder would misread these.
  if (bytes[HEADER.interlace] !== 0 && bytes[HEADER.depth] < 8) {
    throw new NotFlat('This PNG picture is interlaced and has under 8 bits a pixel.');
  }
}

/** The decoder would unpack all the data, however little the header asks for, so much more than that is refused. */
function checkUnpackedLength(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(HEADER.width), view.getUint32(HEADER.height)];
  // Four channels, and a filter byte on each line of an interlaced picture's passes.
  let room = (width * height * bytes[HEADER.depth]) / 2 + 4 * height + HARMLESS_BYTES;
  if (bytes.length * BEST_COMPRESSION < 4 * room) return;
  function count(piece: Uint8Array): void {
    room -= piece.length;
    if (room < 0) throw new Error(`it holds more data than ${width} by ${height} pixels`);
  }
  const pixels = new Unzlib(count);
  for (const { name, data } of chunksOf(bytes)) {
    if (name !== 'IDAT' && name !== 'iCCP') continue;
    // A colour profile is packed too, after its name.
    const [inflater, start] = name === 'IDAT' ? [pixels, 0] : [new Unzlib(count), data.indexOf(0) + 2];
    for (let at = start; at < data.length; at += PIECE) inflater.push(data.subarray(at, at + PIECE));
  }
}

/** Whether the data was written with no packing at all, so that its length says nothing of it. */
function isStored(bytes: Uint8Array): boolean {
  for (const { name, data } of chunksOf(bytes)) if (name === 'IDAT') return (data[2] & 0b110) === 0;
  return false;
}

/** Whether it goes on to its last chunk, with every checksum right. */
export function isWholePng(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const { name, data } of chunksOf(bytes)) {
    const from = data.byteOffset - bytes.byteOffset;
    const to = from + data.length;
    if (to + 4 > bytes.length || crc32.buf(bytes.subarray(from - 4, to)) !== view.getInt32(to)) return false;
    if (name === 'IEND') return true;
  }
  return false;
}

/** With a palette, a PNG is small when unpacked, and is most likely flat. */
export function hasPalette(bytes: Uint8Array): boolean {
  return bytes[HEADER.colourType] === INDEXED;
}

export function* chunksOf(bytes: Uint8Array): Iterable<{ name: string; data: Uint8Array }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = SIGNATURE_LENGTH; at + CHUNK_FRAME <= bytes.length; at += view.getUint32(at) + CHUNK_FRAME) {
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    yield { name, data: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) };
  }
}

/** Puts a chunk in at a byte between two others. */
export function withChunk(png: Uint8Array, at: number, name: string, data: Uint8Array): Bytes {
  const bytes = new Uint8Array(png.length + data.length + CHUNK_FRAME);
  const view = new DataView(bytes.buffer);
  const dataEnd = at + 8 + data.length;
  bytes.set(png.subarray(0, at));
  view.setUint32(at, data.length);
  bytes.set(new TextEncoder().encode(name), at + 4);
  bytes.set(data, at + 8);
  view.setInt32(dataEnd, crc32.buf(bytes.subarray(at + 4, dataEnd)));
  bytes.set(png.subarray(at), dataEnd + 4);
  return bytes;
}

function colourReader({ data, width, depth, channels, palette, transparency }: DecodedPng, ground: Ground): ColourAt {
  const brightest = 2 ** depth - 1;
  if (channels === 1 && depth <= 8) {
    const colours = Int32Array.from({ length: brightest + 1 }, (_, sample) => {
      const grey = sample === transparency?.[0] ? ground : (sample * 255) / brightest;
      const [red, green, blue, alpha] = palette?.[sample] ?? [grey, grey, grey];
      return laidOver(ground, red, green, blue, alpha);
    });
    // Small samples are packed several to a byte, the first in the high bits.
    const rowLength = Math.ceil((width * depth) / 8);
    return (x, y) =>
      colours[(data[y * rowLength + ((x * depth) >>> 3)] >> (8 - depth - ((x * depth) & 7))) & brightest];
  }

  const toByte = depth - 8;
  const next = channels >= 3 ? 1 : 0;
  return (x, y) => {
    const at = (y * width + x) * channels;
    if (transparency?.every((sample, channel) => sample === data[at + channel])) return ground * 0x010101;
    const alpha = channels % 2 === 0 ? data[at + channels - 1] >> toByte : 255;
    return laidOver(ground, data[at] >> toByte, data[at + next] >> toByte, data[at + 2 * next] >> toByte, alpha);
  };
}
