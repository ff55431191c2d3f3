import { geometryOf, type Line } from '../maze/geometry';
import type { Bytes, Shape, Size } from '../maze/maze';
import { SHAPES } from '../maze/shapes';

/** A silhouette, cropped to its ink: 1 for each pixel inside it. */
export interface Outline {
  width: number;
  height: number;
  inside: Bytes;
  /** Of a word: the same with its letters set apart, which the Puzzle generator fills. */
  spaced?: Outline;
  /** Of that: the bridges that lead through each letter in turn, and to its dots and accents. */
  links?: Line[];
}

const HEIGHT = 400;

/** Fills closed lines, by the nonzero rule that fonts use. */
export function outlineFrom(polygons: Line[], links?: Line[]): Outline {
  const [xs, ys] = [0, 1].map((axis) => polygons.flatMap((line) => line.filter((_, index) => index % 2 === axis)));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = HEIGHT / (Math.max(...ys) - top);
  const width = Math.ceil((Math.max(...xs) - left) * scale);
  const inside = new Uint8Array(width * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) {
    const y = top + (row + 0.5) / scale;
    const windings = new Int8Array(width + 1);
    for (const line of polygons) {
      for (let at = 0; at < line.length; at += 2) {
        const [x0, y0, x1, y1] = [line[at], line[at + 1], line[(at + 2) % line.length], line[(at + 3) % line.length]];
        if (y0 < y !== y1 < y)
          windings[Math.round((x0 + ((y - y0) * (x1 - x0)) / (y1 - y0) - left) * scale)] += Math.sign(y1 - y0);
      }
    }
    for (let col = 0, winding = 0; col < width; col++) {
      winding += windings[col];
      inside[row * width + col] = Number(winding !== 0);
    }
  }
  const placed = links?.map((line) => line.map((value, at) => (value - (at % 2 === 0 ? left : top)) * scale));
  return { width, height: HEIGHT, inside, ...(placed && { links: placed }) };
}

/** The seeds of the other generators must go on giving the letters as close as they have always been. */
export function outlineFor(outline: Outline, isPuzzle: boolean): Outline {
  return (isPuzzle && outline.spaced) || outline;
}

/** The size that keeps an outline's proportions at this height. */
export function sizeForOutline({ width, height }: Outline, shape: Shape, rows: number): Size {
  if (SHAPES[shape].isGrid) return { rows: rows | 1, cols: Math.max(5, Math.round((rows * width) / height) | 1) };
  const square = geometryOf({ shape, rows: 100, cols: 100 });
  return { rows, cols: Math.max(2, Math.round((rows * width * square.height) / (height * square.width))) };
}
