import type { Size } from '../maze/maze';
import { formatCount, formatPosition } from '../maze/words';

const MAX_COPIED = 1_000_000;

/** One `(row, column)` a line. */
export function pathAsCoordinates({ cols }: Size, path: Int32Array): string {
  if (path.length > MAX_COPIED) {
    throw new RangeError(
      `The path has ${formatCount(path.length)} squares, and the limit is 1 million. Export it as text.`,
    );
  }
  return Array.from(path, (number) => formatPosition({ row: Math.floor(number / cols), col: number % cols })).join(
    '\n',
  );
}
