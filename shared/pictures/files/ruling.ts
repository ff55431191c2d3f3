// Finds the squares of a flat picture that has lines between them, as a game's window or a spreadsheet has.

import type { FlatColours, Squares } from './flat-colours';

/** In pixels. A narrower square could not be told from a line. */
const NARROWEST = 4;
/** Of a square's side. A broader line is a wall. */
const BROADEST_LINE = 0.5;
const FEWEST_A_SIDE = 5;

/** The squares along one axis. */
interface Axis {
  /** The first pixel of each. */
  starts: number[];
  side: number;
  pitch: number;
}

/** Null unless the squares are evenly spaced, and the lines between them say nothing, as thin walls would. */
export function ruledSquaresOf(flat: FlatColours): Squares | null {
  const across = squaresAlong(flat, flat.width, 1, flat.height, flat.width);
  const down = across && squaresAlong(flat, flat.height, flat.width, flat.width, 1);
  if (!across || down?.pitch !== across.pitch || !isEvenlyRuled(flat, across, down)) return null;
  const { pitch: scale, side } = across;
  const [left, top] = [across, down].map(({ starts }) => starts[0] - (scale - side) / 2);
  return { left, top, width: across.starts.length * scale, height: down.starts.length * scale, scale };
}

/** Cuts the picture into bands within which no colour changes. The squares are the bands of the usual width. */
function squaresAlong(
  { places }: FlatColours,
  length: number,
  step: number,
  breadth: number,
  sideways: number,
): Axis | null {
  const cuts = [0];
  for (let line = 1; line < length; line++) {
    const end = line * step + breadth * sideways;
    let at = line * step;
    while (at < end && places[at] === places[at - step]) at += sideways;
    if (at < end) cuts.push(line);
  }
  const widthOf = (band: number): number => (cuts[band + 1] ?? length) - cuts[band];
  const middle = cuts.findLastIndex((cut) => cut <= length / 2);
  const side = Math.max(widthOf(middle), middle > 0 ? widthOf(middle - 1) : 0);
  // The picture's edge may cut a pixel off the last square.
  const starts = cuts.filter((_, band) => Math.abs(widthOf(band) - side) <= 1);
  const pitch = starts[2] - starts[1];
  const isEven = starts.every((start, index) => Math.abs(start - starts[1] - (index - 1) * pitch) <= 1);
  const isRuled = side >= NARROWEST && pitch > side && pitch <= (1 + BROADEST_LINE) * side;
  return starts.length >= FEWEST_A_SIDE && isEven && isRuled ? { starts, side, pitch } : null;
}

/** Whether the line between two squares of one colour always looks the same. */
function isEvenlyRuled({ places, width }: FlatColours, across: Axis, down: Axis): boolean {
  const half = across.side >> 1;
  const lineBetween = new Map<number, number>();
  for (const [row, y] of down.starts.entries()) {
    for (const [col, x] of across.starts.entries()) {
      const middle = (y + half) * width + x + half;
      for (const step of [col > 0 && 1, row > 0 && width]) {
        if (!step || places[middle - across.pitch * step] !== places[middle]) continue;
        const line = places[middle - (half + 1) * step];
        if ((lineBetween.get(places[middle]) ?? line) !== line) return false;
        lineBetween.set(places[middle], line);
      }
    }
  }
  return true;
}
