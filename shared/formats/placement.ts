import type { Point } from '../maze/geometry';

/** A projective map, as the rows of a 3 × 3 matrix. */
export type Matrix = number[];

/** Where the points of a maze lie on the picture that it was read from. */
export interface Placement {
  matrix: Matrix;
  /** Where lines are uneven: what each half unit of the maze's x and y comes to, before the matrix. */
  xs?: number[];
  ys?: number[];
}

export function project(matrix: Matrix, x: number, y: number): Point {
  const depth = matrix[6] * x + matrix[7] * y + matrix[8];
  return {
    x: (matrix[0] * x + matrix[1] * y + matrix[2]) / depth,
    y: (matrix[3] * x + matrix[4] * y + matrix[5]) / depth,
  };
}

export function multiply(after: Matrix, before: Matrix): Matrix {
  return after.map((_, at) => {
    const [row, col] = [at - (at % 3), at % 3];
    return after[row] * before[col] + after[row + 1] * before[col + 3] + after[row + 2] * before[col + 6];
  });
}

/** Up to a factor, which makes no difference to a projective map. */
export function invert([a, b, c, d, e, f, g, h, i]: Matrix): Matrix {
  return [
    e * i - f * h,
    c * h - b * i,
    b * f - c * e,
    f * g - d * i,
    a * i - c * g,
    c * d - a * f,
    d * h - e * g,
    b * g - a * h,
    a * e - b * d,
  ];
}

export function scaling(scale: number, x: number = 0, y: number = 0): Matrix {
  return [scale, 0, x, 0, scale, y, 0, 0, 1];
}

/** Takes a rectangle at the origin to four corners, given clockwise from its top left. */
export function onto([p, q, r, s]: Point[], width: number, height: number): Matrix {
  const [sumX, sumY] = [p.x - q.x + r.x - s.x, p.y - q.y + r.y - s.y];
  const determinant = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (sumX * (s.y - r.y) - (s.x - r.x) * sumY) / determinant;
  const h = ((q.x - r.x) * sumY - sumX * (q.y - r.y)) / determinant;
  const unit = [q.x - p.x + g * q.x, s.x - p.x + h * s.x, p.x, q.y - p.y + g * q.y, s.y - p.y + h * s.y, p.y, g, h, 1];
  return multiply(unit, [1 / width, 0, 0, 0, 1 / height, 0, 0, 0, 1]);
}

/** Follows a list of values for 0, ½, 1…, and goes straight on past its ends. */
export function along(stops: number[] | undefined, place: number): number {
  if (!stops) return place;
  const index = Math.min(stops.length - 2, Math.max(0, Math.floor(2 * place)));
  return stops[index] + (stops[index + 1] - stops[index]) * (2 * place - index);
}

function backAlong(stops: number[] | undefined, value: number): number {
  if (!stops) return value;
  const index = Math.min(
    stops.length - 2,
    Math.max(
      0,
      stops.findLastIndex((stop) => stop <= value),
    ),
  );
  return (index + (value - stops[index]) / (stops[index + 1] - stops[index])) / 2;
}

export function toPicture({ matrix, xs, ys }: Placement, x: number, y: number): Point {
  return project(matrix, along(xs, x), along(ys, y));
}

export function fromPicture({ matrix, xs, ys }: Placement, pixel: Point): Point {
  const { x, y } = project(invert(matrix), pixel.x, pixel.y);
  return { x: backAlong(xs, x), y: backAlong(ys, y) };
}
