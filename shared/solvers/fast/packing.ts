// A square that lies within 7 rows and columns of the one before takes one byte. Any other takes five.
const REACH = 7;
const FAR = 0xff;

/** The most squares in one pack. */
export const PACK_LENGTH = 256;

const draft = new Uint8Array(5 * PACK_LENGTH);

export function packSquares(squares: Int32Array, cols: number): Uint8Array {
  const bytes = new DataView(draft.buffer);
  let length = 0;
  let before = 0;
  for (const square of squares) {
    const down = Math.round((square - before) / cols);
    const across = square - before - down * cols;
    const isNear = Math.max(Math.abs(down), Math.abs(across)) <= REACH;
    bytes.setUint8(length++, isNear ? ((down + REACH) << 4) | (across + REACH) : FAR);
    if (!isNear) bytes.setInt32(length, square);
    length += isNear ? 0 : 4;
    before = square;
  }
  return draft.slice(0, length);
}

export function unpackSquares(pack: Uint8Array, cols: number): number[] {
  const bytes = new DataView(pack.buffer);
  const squares: number[] = [];
  for (let at = 0, square = 0; at < pack.length; at += pack[at] === FAR ? 5 : 1) {
    square =
      pack[at] === FAR ? bytes.getInt32(at + 1) : square + ((pack[at] >> 4) - REACH) * cols + (pack[at] & 15) - REACH;
    squares.push(square);
  }
  return squares;
}
