// Finds the four corners from which a maze's walls look straight across and straight down.

import { invert, type Matrix, onto } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { distanceBetween, partWay } from '../maze/geometry';
import type { Walls } from './find-walls';
import { enclosingQuad, enclosingRectangle } from './polygons';
import { bilinear, type Extent, newRaster, type Raster } from './raster';

export interface Frame extends Extent {
  corners: Point[];
  /** From the straightened maze to the picture. */
  matrix: Matrix;
}

interface Scored {
  corners: Point[];
  score: number;
}

/** How many of the walls' edge points are sampled: for each line of the grid, and at the least and the most. */
const EDGE_POINTS = { aLine: 150, fewest: 2500, most: 16_000 };
const STRETCHES = 4;

export function frameOf(corners: Point[]): Frame {
  const [p, q, r, s] = corners;
  const width = Math.round(Math.max(distanceBetween(p, q), distanceBetween(s, r)));
  const height = Math.round(Math.max(distanceBetween(p, s), distanceBetween(q, r)));
  return { corners, width, height, matrix: onto(corners, width, height) };
}

/** The outline of the ink suggests the corners, and then each side is turned until the walls line up best. */
export function straighten(walls: Walls): Frame {
  const points = edgePointsOf(walls);
  const grain = Math.max(1, (walls.corridor + walls.thickness) / 16);
  const scored = (corners: Point[], blur: number): Scored => ({
    corners,
    score: sharpness(points, frameOf(corners), grain * blur),
  });
  const better = (one: Scored, other: Scored): Scored => (other.score > one.score * 1.002 ? other : one);
  const best = (quads: Point[][], blur: number): Point[] =>
    quads.map((quad) => scored(quad, blur)).reduce(better).corners;

  const turned = Array.from({ length: 90 }, (_, degrees) => enclosingRectangle(walls.hull, (degrees * Math.PI) / 180));
  const quad = enclosingQuad(walls.hull);
  const longest = Math.max(walls.box.right - walls.box.left, walls.box.bottom - walls.box.top);
  const refine = (from: Point[], firstStep: number): Point[] => {
    let corners = from;
    for (let step = Math.max(grain, firstStep); step > 0.2 * grain; step /= 2) {
      const blur = Math.max(1, step / grain / 2);
      let now = scored(corners, blur);
      for (let tries = 0, before: Scored | null = null; tries < 3 && before !== now; tries++) {
        before = now;
        for (const sides of [[0, 2], [1, 3], [0], [1], [2], [3]])
          now = [step, -step].map((by) => scored(tilted(now.corners, sides, by), blur)).reduce(better, now);
      }
      corners = now.corners;
    }
    return corners;
  };
  const isSane = quad?.every(({ x, y }) => Math.hypot(x - walls.box.left, y - walls.box.top) < 3 * longest);
  const guesses = [best(turned, 2), ...(quad && isSane ? [quad] : [])];
  // A step wider than a corridor is blind to the walls.
  const firstStep = Math.min(longest / 100, (walls.corridor + walls.thickness) / 2);
  return frameOf(
    best(
      guesses.map((guess) => refine(guess, firstStep)),
      1,
    ),
  );
}

/** Turns sides about their middles, each by moving its two corners along the sides next to it. */
function tilted(corners: Point[], sides: number[], by: number): Point[] {
  const moved = [...corners];
  const slide = (index: number, toward: number, distance: number): void => {
    const [from, to] = [moved[index % 4], corners[toward % 4]];
    const share = distance / distanceBetween(from, to);
    moved[index % 4] = partWay(from, to, share);
  };
  for (const side of sides) {
    slide(side, side + 3, by);
    slide(side + 1, side + 2, -by);
  }
  return moved;
}

/** As x, y, x, y… */
function edgePointsOf({ ink: { width, height, data }, box, intricacy, corridor, thickness }: Walls): Float32Array {
  const lines = Math.max(box.right - box.left, box.bottom - box.top) / (corridor + thickness);
  const wanted = Math.min(EDGE_POINTS.most, Math.max(EDGE_POINTS.fewest, EDGE_POINTS.aLine * lines));
  const expected = intricacy * 2 * (box.right - box.left + box.bottom - box.top);
  const points: number[] = [];
  let due = 0;
  for (let y = Math.max(1, Math.floor(box.top)); y < Math.min(height, box.bottom + 1); y++) {
    for (let x = Math.max(1, Math.floor(box.left)); x < Math.min(width, box.right + 1); x++) {
      const at = y * width + x;
      const crossesDown = data[at] !== data[at - width];
      if (!crossesDown && data[at] === data[at - 1]) continue;
      due += wanted / expected;
      if (due < 1) continue;
      due = due % 1;
      points.push(crossesDown ? x + 0.5 : x, crossesDown ? y : y + 0.5);
    }
  }
  return Float32Array.from(points);
}

/** High when the points gather on a few lines, across and down. It does not depend on the frame's size. */
function sharpness(points: Float32Array, { matrix, width, height }: Frame, grain: number): number {
  const [a, b, c, d, e, f, g, h, i] = invert(matrix);
  const [across, down] = [width, height].map((length) => new Float32Array(Math.ceil(length / grain) + 8));
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at];
    const y = points[at + 1];
    const scale = 1 / ((g * x + h * y + i) * grain);
    spread(across, (a * x + b * y + c) * scale + 4);
    spread(down, (d * x + e * y + f) * scale + 4);
  }
  const peakedness = (bins: Float32Array): number => {
    // Against wide stretches, so that the maze's outline, which piles points up when it is askew, does not count.
    const stretches = new Float64Array(STRETCHES);
    let sum = 0;
    for (let bin = 1; bin < bins.length; bin++) {
      sum += (bins[bin] + bins[bin - 1]) ** 2;
      stretches[Math.floor((bin * STRETCHES) / bins.length)] += bins[bin];
    }
    return (sum * bins.length) / (stretches.reduce((total, count) => total + count ** 2, 0) || 1);
  };
  return Math.sqrt(peakedness(across) * peakedness(down));
}

function spread(bins: Float32Array, place: number): void {
  if (!(place >= 0 && place < bins.length - 1)) return;
  const bin = place | 0;
  bins[bin] += 1 - (place - bin);
  bins[bin + 1] += place - bin;
}

/** The picture as seen through a matrix. */
export function warped(picture: Raster, matrix: Matrix, extent: Extent): Raster {
  const raster = newRaster(extent);
  for (let row = 0; row < extent.height; row++)
    warpRow(picture, matrix, row, raster.data.subarray(row * extent.width, (row + 1) * extent.width));
  return raster;
}

function warpRow({ width, height, data }: Raster, matrix: Matrix, row: number, into: Uint8Array): void {
  const [a, b, c, d, e, f, g, h, i] = matrix;
  const v = row + 0.5;
  for (let col = 0; col < into.length; col++) {
    const u = col + 0.5;
    const scale = 1 / (g * u + h * v + i);
    const x = (a * u + b * v + c) * scale;
    const y = (d * u + e * v + f) * scale;
    if (x >= 0 && y >= 0 && x <= width && y <= height) into[col] = bilinear(data, width, height, x, y) + 0.5;
  }
}

/** How much the walls' edges keep to two directions at right angles: near 1 for a square maze, 0 for a round one. */
export function squarenessOf({ ink: { width, height, data }, box, corridor, thickness }: Walls): number {
  const REACH = 3;
  // A few hundred rows tell as much as all of them.
  const rowStep = Math.ceil((box.bottom - box.top) / 200) | 1;
  let [cosines, sines, weights] = [0, 0, 0];
  for (let y = Math.max(REACH, Math.floor(box.top)); y < Math.min(height - REACH, box.bottom); y += rowStep) {
    for (let x = Math.max(REACH, Math.floor(box.left)); x < Math.min(width - REACH, box.right); x++) {
      const at = y * width + x;
      if (data[at] === data[at - 1] && data[at] === data[at - width]) continue;
      // The side on which the ink lies, seen through a round window so that the pixels' own grid does not show.
      let across = 0;
      let down = 0;
      for (let row = -REACH; row <= REACH; row++) {
        for (let col = -REACH; col <= REACH; col++) {
          const weight = data[at + row * width + col] * Math.max(0, REACH * (REACH + 1) - row * row - col * col);
          across += weight * col;
          down += weight * row;
        }
      }
      const angle = 4 * Math.atan2(down, across);
      const strength = Math.sqrt(across * across + down * down);
      cosines += strength * Math.cos(angle);
      sines += strength * Math.sin(angle);
      weights += strength;
    }
  }
  // The window rounds every corner, and a fine maze is mostly corners.
  const straightShare = Math.max(0.5, 1 - (REACH + 1) / (corridor + thickness));
  return Math.hypot(cosines, sines) / (weights || 1) / straightShare;
}
