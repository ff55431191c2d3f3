import type { Box } from '../drawing/drawing';
import type { Point } from '../maze/geometry';
import { distanceBetween } from '../maze/geometry';
import type { Raster } from './raster';

function cross(origin: Point, one: Point, other: Point): number {
  return (one.x - origin.x) * (other.y - origin.y) - (one.y - origin.y) * (other.x - origin.x);
}

/** Clockwise on the screen. */
export function hullOf(points: Point[]): Point[] {
  const sorted = points.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return [sorted, sorted.toReversed()].flatMap((side) => {
    const chain: Point[] = [];
    for (const point of side) {
      while (chain.length >= 2 && cross(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

const sides = new WeakMap<Point[], Float64Array>();

/** How far a point lies outside a convex polygon. It is negative inside. */
export function distanceOutside(polygon: Point[], { x, y }: Point): number {
  // Every speck of a page is measured against the same hull.
  if (!sides.has(polygon)) sides.set(polygon, sidesOf(polygon));
  return farthestBeyond(sides.get(polygon) as Float64Array, x, y);
}

/** Each side in Hesse normal form: its outward unit normal, and its distance from the origin. */
function sidesOf(polygon: Point[]): Float64Array {
  return Float64Array.from(
    polygon.flatMap((corner, index) => {
      const next = polygon[(index + 1) % polygon.length];
      const length = distanceBetween(corner, next);
      const [across, down] = [(next.y - corner.y) / length, (corner.x - next.x) / length];
      return [across, down, across * corner.x + down * corner.y];
    }),
  );
}

function farthestBeyond(lines: Float64Array, x: number, y: number): number {
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < lines.length; at += 3) most = Math.max(most, lines[at] * x + lines[at + 1] * y - lines[at + 2]);
  return most;
}

/** For tight loops, in which `distanceBetween` is ten times as slow. */
export function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

/** Drops the side that adds least area when its neighbours are drawn on to meet, until four are left. */
export function enclosingQuad(hull: Point[]): Point[] | null {
  const corners = [...hull];
  while (corners.length > 4) {
    let best = { area: Number.POSITIVE_INFINITY, index: -1, meeting: corners[0] };
    for (const [index, from] of corners.entries()) {
      const [before, to, after] = [-1, 1, 2].map((away) => corners.at((index + away) % corners.length) as Point);
      const turn = (from.x - before.x) * (after.y - to.y) - (from.y - before.y) * (after.x - to.x);
      if (turn <= 0) continue;
      const onward = cross(from, to, after) / turn;
      const meeting = { x: from.x + (from.x - before.x) * onward, y: from.y + (from.y - before.y) * onward };
      const area = Math.abs(cross(from, meeting, to));
      if (area < best.area) best = { area, index, meeting };
    }
    if (best.index < 0) return null;
    corners[best.index] = best.meeting;
    corners.splice((best.index + 1) % corners.length, 1);
  }
  return corners.length === 4 ? upright(corners) : null;
}

/** The smallest rectangle at an angle that holds a polygon. */
export function enclosingRectangle(hull: Point[], angle: number): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [us, vs] = [hull.map(({ x, y }) => x * cos + y * sin), hull.map(({ x, y }) => y * cos - x * sin)];
  const [left, top, right, bottom] = [Math.min(...us), Math.min(...vs), Math.max(...us), Math.max(...vs)];
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return upright(corners.map(([u, v]) => ({ x: u * cos - v * sin, y: u * sin + v * cos })));
}

/** Starts from the corner that makes the top and the bottom run most nearly to the right. */
function upright(quad: Point[]): Point[] {
  const turns = [0, 1, 2, 3].map((first) => [...quad.slice(first), ...quad.slice(0, first)]);
  const rightward = ([p, q, r, s]: Point[]): number =>
    (q.x - p.x) / distanceBetween(p, q) +
    (r.x - s.x) / distanceBetween(r, s) +
    (s.y - p.y) / distanceBetween(p, s) +
    (r.y - q.y) / distanceBetween(q, r);
  return turns.sort((one, other) => rightward(other) - rightward(one))[0];
}

export function areaOf(polygon: Point[]): number {
  const twice = polygon.reduce(
    (sum, corner, index) => sum + cross(polygon[0], polygon.at(index - 1) as Point, corner),
    0,
  );
  return Math.abs(twice) / 2;
}

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [Float64Array.from(points, ({ x }) => x).sort(), Float64Array.from(points, ({ y }) => y).sort()];
  return { left: xs[0], top: ys[0], right: xs[xs.length - 1], bottom: ys[ys.length - 1] };
}

/** A convex polygon with its sides moved outward. */
export function grown(polygon: Point[], by: number): Point[] {
  return hullOf(
    polygon.flatMap(({ x, y }) => [-by, by].flatMap((dx) => [-by, by].map((dy) => ({ x: x + dx, y: y + dy })))),
  );
}

/** Sets the pixels inside a convex polygon. */
export function fillPolygon({ width, height, data }: Raster, polygon: Point[], value: number): void {
  const [lefts, rights] = [width, 0].map((edge) => new Float32Array(height).fill(edge));
  for (const [index, from] of polygon.entries()) {
    const to = polygon[(index + 1) % polygon.length];
    for (let y = Math.max(0, Math.ceil(Math.min(from.y, to.y))); y < Math.min(height, Math.max(from.y, to.y)); y++) {
      const x = from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
      lefts[y] = Math.min(lefts[y], Math.max(0, x));
      rights[y] = Math.max(rights[y], Math.min(width, x));
    }
  }
  for (let y = 0; y < height; y++) data.fill(value, y * width + lefts[y], y * width + rights[y]);
}
