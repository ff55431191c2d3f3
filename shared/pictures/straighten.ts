// Finds the four corners from which a maze's walls look straight across and straight down.

import { invert, type Matrix, multiply, onto, scaling } from '../formats/placement';
import type { Point } from '../maze/geometry';
import { distanceBetween, partWay } from '../maze/geometry';
import type { Directions } from './directions';
import type { Walls } from './find-walls';
import { enclosingQuad, enclosingRectangle } from './polygons';
import type { Extent } from './raster';

export interface Frame extends Extent {
  corners: Point[];
  /** From the straightened maze to the picture. */
  matrix: Matrix;
}

interface Scored {
  corners: Point[];
  score: number;
}

/** In degrees to each side of the walls' mean direction: the turns that are tried first. */
const WIDEST_TURN = 10;
/** In distances from wall to wall. First guesses whose corners are nearer than this come to the same. */
const SAME_GUESS = 0.05;
/** A grain is the finest shift that matters: so many make the distance from wall to wall. */
const GRAINS_A_PITCH = 16;
/** In grains: the step at which the search for the corners ends. */
const LAST_STEP = 0.2;
/** Of the maze's longer side: the step at which it begins. */
const FIRST_STEP = 1 / 100;
const TRIES_A_STEP = 3;
/** How many times sharper other corners must be to be taken. A smaller gain is noise. */
const LEAST_GAIN = 1.002;
/** In lengths of the maze. A corner farther off comes from two sides that are nearly parallel. */
const FARTHEST_CORNER = 3;
const STRETCHES = 4;
/** At each end of a profile, for the points that lie just outside the frame. */
const SPARE_BINS = 4;

export function frameOf(corners: Point[]): Frame {
  const [p, q, r, s] = corners;
  const width = Math.round(Math.max(distanceBetween(p, q), distanceBetween(s, r)));
  const height = Math.round(Math.max(distanceBetween(p, s), distanceBetween(q, r)));
  return { corners, width, height, matrix: onto(corners, width, height) };
}

/** The outline of the ink suggests the corners, and then each side is turned until the walls line up best. */
export function straighten(walls: Walls, { points, angle }: Directions): Frame {
  const grain = Math.max(1, (walls.corridor + walls.thickness) / GRAINS_A_PITCH);
  const scored = (corners: Point[], blur: number): Scored => ({
    corners,
    score: sharpness(points, frameOf(corners), grain * blur),
  });
  const better = (one: Scored, other: Scored): Scored => (other.score > one.score * LEAST_GAIN ? other : one);
  const best = (quads: Point[][], blur: number): Point[] =>
    quads.map((quad) => scored(quad, blur)).reduce(better).corners;

  const firstTurn = Math.round((angle * 180) / Math.PI) - WIDEST_TURN;
  const turns = Array.from({ length: 2 * WIDEST_TURN + 1 }, (_, degrees) => ((firstTurn + degrees) * Math.PI) / 180);
  const rectangle = best(
    turns.map((turn) => enclosingRectangle(walls.hull, turn)),
    2,
  );
  const quad = enclosingQuad(walls.hull);
  const longest = Math.max(walls.box.right - walls.box.left, walls.box.bottom - walls.box.top);
  const refine = (from: Point[], firstStep: number): Point[] => {
    let corners = from;
    for (let step = Math.max(grain, firstStep); step > LAST_STEP * grain; step /= 2) {
      const blur = Math.max(1, step / grain / 2);
      let now = scored(corners, blur);
      for (let tries = 0, before: Scored | null = null; tries < TRIES_A_STEP && before !== now; tries++) {
        before = now;
        for (const sides of [[0, 2], [1, 3], [0], [1], [2], [3]])
          now = [step, -step].map((by) => scored(tilted(now.corners, sides, by), blur)).reduce(better, now);
      }
      corners = now.corners;
    }
    return corners;
  };
  const isSane = quad?.every(
    ({ x, y }) => Math.hypot(x - walls.box.left, y - walls.box.top) < FARTHEST_CORNER * longest,
  );
  const isNew = quad?.some(
    (corner, index) => distanceBetween(corner, rectangle[index]) > SAME_GUESS * (walls.corridor + walls.thickness),
  );
  const guesses = quad && isSane && isNew ? [rectangle, quad] : [rectangle];
  // A step wider than a corridor is blind to the walls.
  const firstStep = Math.min(FIRST_STEP * longest, (walls.corridor + walls.thickness) / 2);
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

/** High when the points gather on a few lines, across and down. It does not depend on the frame's size. */
function sharpness(points: Float32Array, { matrix, width, height }: Frame, grain: number): number {
  const [across, down] = [width, height].map((length) => new Float32Array(Math.ceil(length / grain) + 2 * SPARE_BINS));
  const toBins = multiply(scaling(1 / grain, SPARE_BINS, SPARE_BINS), invert(matrix));
  vote(points, new Float64Array(toBins), across, down);
  return Math.sqrt(peakedness(across) * peakedness(down));
}

/** Makes the projection profiles of the points. */
function vote(points: Float32Array, matrix: Float64Array, across: Float32Array, down: Float32Array): void {
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at];
    const y = points[at + 1];
    const nearness = 1 / (matrix[6] * x + matrix[7] * y + matrix[8]);
    spread(across, (matrix[0] * x + matrix[1] * y + matrix[2]) * nearness);
    spread(down, (matrix[3] * x + matrix[4] * y + matrix[5]) * nearness);
  }
}

/** Against wide stretches, so that the maze's outline, which piles points up when it is askew, does not count. */
function peakedness(bins: Float32Array): number {
  const stretches = new Float64Array(STRETCHES);
  let sum = 0;
  for (let bin = 1; bin < bins.length; bin++) {
    const pair = bins[bin] + bins[bin - 1];
    sum += pair * pair;
    stretches[Math.floor((bin * STRETCHES) / bins.length)] += bins[bin];
  }
  return (sum * bins.length) / (stretches.reduce((total, count) => total + count ** 2, 0) || 1);
}

function spread(bins: Float32Array, place: number): void {
  if (!(place >= 0 && place < bins.length - 1)) return;
  const bin = place | 0;
  bins[bin] += 1 - (place - bin);
  bins[bin + 1] += place - bin;
}
