import { scaling } from '../../shared/formats/placement';
import { Warped } from '../../shared/pictures/warped';

/** A digit is a pixel's value, and any other sign is 0. */
export const rasterOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from(rows.join(''), (sign) => Number(sign) || 0),
});

export const rowsOf = ({ width, data }) =>
  data
    .join('')
    .replaceAll('0', '.')
    .match(new RegExp(`.{${width}}`, 'g'));

/** Each box is a value, then its left, top, width and height. Later ones cover earlier ones. */
export function painted(width, height, ...boxes) {
  const data = new Uint8Array(width * height);
  for (const [value, left, top, across, down] of boxes)
    for (let y = top; y < top + down; y++) data.fill(value, y * width + left, y * width + left + across);
  return { width, height, data };
}

/** The same in colour, on white. */
export function paintedInColour(width, height, ...boxes) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (const [colour, left, top, across, down] of boxes)
    for (let y = top; y < top + down; y++)
      for (let x = left; x < left + across; x++)
        data.set([colour >> 16, (colour >> 8) & 255, colour & 255], 4 * (y * width + x));
  return { width, height, data };
}

export const valueAt = ({ width, data }, x, y) => data[y * width + x];

/** A maze with no ends, in which `#` is wall. */
export const gridFrom = (...rows) => ({
  shape: 'square',
  rows: rows.length,
  cols: rows[0].length,
  squares: Uint8Array.from(rows.join(''), (sign) => Number(sign !== '#')),
  start: -1,
  end: -1,
});

export const drawingOf = ({ cols, squares }) =>
  Array.from(squares, (square) => (square ? ' ' : '#'))
    .join('')
    .match(new RegExp(`.{${cols}}`, 'g'));

export const cornersOf = (left, top, right, bottom) => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

/** A picture that needs no straightening. */
export const flat = (raster) => new Warped(raster, scaling(1), raster);
