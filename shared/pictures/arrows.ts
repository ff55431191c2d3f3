import type { Point } from '../maze/geometry';

/** An arrow is at least this many times as long as it is wide. */
const LEAST_ELONGATION = 1.3;
/** Its head is at least this many times as wide as its shaft and its tip. */
const LEAST_FLARE = 1.7;
const SLICES = 8;

/** The way that a shape points, as a unit vector, or null if it is no arrow. */
export function directionOf(pixels: Point[]): Point | null {
  const mean = (value: (pixel: Point) => number): number =>
    pixels.reduce((sum, pixel) => sum + value(pixel), 0) / pixels.length;
  const [middleX, middleY] = [mean(({ x }) => x), mean(({ y }) => y)];
  // The principal axis, from the second moments.
  const angle =
    Math.atan2(
      mean(({ x, y }) => 2 * (x - middleX) * (y - middleY)),
      mean(({ x, y }) => (x - middleX) ** 2 - (y - middleY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = pixels.map(({ x, y }) => (x - middleX) * cos + (y - middleY) * sin);
  const first = along.reduce((one, other) => Math.min(one, other));
  const length = along.reduce((one, other) => Math.max(one, other)) - first + 1;
  const widths = new Array<number>(SLICES).fill(0);
  for (const [index, { x, y }] of pixels.entries()) {
    const slice = Math.floor((SLICES * (along[index] - first)) / length);
    widths[slice] = Math.max(widths[slice], 2 * Math.abs((y - middleY) * cos - (x - middleX) * sin) + 1);
  }

  const head = Math.max(...widths);
  if (length < LEAST_ELONGATION * head) return null;
  const pointsToLast = (slices: number[]): boolean =>
    slices.indexOf(head) >= SLICES / 2 && head > LEAST_FLARE * Math.max(slices[1], slices[2], slices[SLICES - 1]);
  if (pointsToLast(widths)) return { x: cos, y: sin };
  return pointsToLast(widths.toReversed()) ? { x: -cos, y: -sin } : null;
}
