// Decoders draw what they can of a file that is cut short, and a part of a maze would be solved as if it were whole.

import { MAX_SQUARES } from '../../maze/size';
import type { Extent } from '../raster';
import { isWholePng } from './png-pixels';

/** A code of 12 bits stands for 4,096 pixels at most. */
const MOST_GIF_PIXELS_A_BYTE = 2731;
const GIF = { flags: 10, header: 13, extension: 0x21, frame: 0x2c, frameHeader: 10 };
const BMP = { dataStart: 10, headerLength: 14, oldHeader: 12, compression: 30, dataLength: 34 };
const JPEG = { marker: 0xff, startOfScan: 0xda, endOfImage: 0xd9 };
const UNPACKED_BMP = [0, 3, 6];

/** Whether a file holds all the data that its header promises. */
export function isWholePicture(type: string, bytes: Uint8Array, extent: Extent): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    if (type === 'png') return isWholePng(bytes);
    if (type === 'webp') return 8 + view.getUint32(4, true) <= bytes.length;
    if (type === 'jpg') return hasEndOfImage(view, bytes);
    if (type === 'bmp') return lengthOfBmp(view, extent) <= bytes.length;
    return type !== 'gif' || hasWholeFrame(view, extent);
  } catch {
    // The view throws where the file ends too soon.
    return false;
  }
}

/** The segments before the scan are stepped over, since a thumbnail in one has an end marker of its own. */
function hasEndOfImage(view: DataView, bytes: Uint8Array): boolean {
  let at = 2;
  while (view.getUint8(at) !== JPEG.marker || view.getUint8(at + 1) !== JPEG.startOfScan) {
    const isPadding = bytes[at] !== JPEG.marker || bytes[at + 1] === JPEG.marker;
    at += isPadding ? 1 : 2 + view.getUint16(at + 2);
  }
  do at = bytes.indexOf(JPEG.endOfImage, at + 1);
  while (at > 0 && bytes[at - 1] !== JPEG.marker);
  return at > 0;
}

function lengthOfBmp(view: DataView, { width, height }: Extent): number {
  const start = view.getUint32(BMP.dataStart, true);
  const isOld = view.getUint32(BMP.headerLength, true) === BMP.oldHeader;
  if (!isOld && !UNPACKED_BMP.includes(view.getUint32(BMP.compression, true)))
    return start + view.getUint32(BMP.dataLength, true);
  const bitsARow = (isOld ? view.getUint16(18, true) : width) * view.getUint16(isOld ? 24 : 28, true);
  return start + 4 * Math.ceil(bitsARow / 32) * (isOld ? view.getUint16(20, true) : height);
}

/** Only the first frame is read. It may claim to be larger than the picture, and decoders then make room for it. */
function hasWholeFrame(view: DataView, { width, height }: Extent): boolean {
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  function pastBlocks(first: number): number {
    let at = first;
    while (view.getUint8(at) > 0) at += 1 + view.getUint8(at);
    return at + 1;
  }
  let at = GIF.header + paletteLength(view.getUint8(GIF.flags));
  while (view.getUint8(at) === GIF.extension) at = pastBlocks(at + 2);
  if (view.getUint8(at) !== GIF.frame) return false;
  const [left, top, across, down] = [1, 3, 5, 7].map((field) => view.getUint16(at + field, true));
  const end = pastBlocks(at + GIF.frameHeader + paletteLength(view.getUint8(at + GIF.frameHeader - 1)) + 1);
  const pixels = Math.max(width, left + across) * Math.max(height, top + down);
  return pixels <= Math.min(MAX_SQUARES, MOST_GIF_PIXELS_A_BYTE * end);
}
