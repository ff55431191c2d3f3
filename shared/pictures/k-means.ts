import { percentile } from './raster';

/** Rounds of Lloyd's algorithm. The centres of a picture's colours hardly move after these. */
const ROUNDS = 8;
const MOST_SAMPLES = 4000;
/** The quantile of the errors at which a new centre starts. The very worst served is a stray pixel. */
const BADLY_SERVED = 0.97;
const SIZE = 4;

/** Four numbers for each pixel, or for each centre, in turn. */
export type Features = Float32Array;

/** Groups pixels into `count` clusters by k-means. Returns labels from 1. */
export function kMeans(features: Features, count: number): Uint8Array {
  const length = features.length / SIZE;
  // An odd step does not fall on the same columns in every row.
  const step = Math.ceil(length / MOST_SAMPLES) | 1;
  const samples = Array.from({ length: Math.floor(length / step) }, (_, index) => index * step);
  let centres = meansOf(features, [samples]);
  for (let added = 1; added < count; added++) {
    const errors = samples.map((at) => Math.fround(errorOf(features, at, centres, nearestTo(features, at, centres))));
    const badlyServed = samples[errors.indexOf(percentile(errors, BADLY_SERVED))];
    centres = new Float32Array([...centres, ...meansOf(features, [[badlyServed]])]);
    for (let round = 0; round < ROUNDS; round++) centres = meansOf(features, clustersOf(features, samples, centres));
  }
  return labelsOf(features, centres);
}

/** Without any that is empty. */
function clustersOf(features: Features, pixels: number[], centres: Features): number[][] {
  const clusters = Array.from({ length: centres.length / SIZE }, (): number[] => []);
  for (const at of pixels) clusters[nearestTo(features, at, centres)].push(at);
  return clusters.filter((members) => members.length > 0);
}

function meansOf(features: Features, clusters: number[][]): Features {
  return new Float32Array(SIZE * clusters.length).map((_, index) => {
    const members = clusters[Math.floor(index / SIZE)];
    return members.reduce((sum, at) => sum + features[SIZE * at + (index % SIZE)], 0) / members.length;
  });
}

function labelsOf(features: Features, centres: Features): Uint8Array {
  const labels = new Uint8Array(features.length / SIZE);
  for (let at = 0; at < labels.length; at++) labels[at] = nearestTo(features, at, centres) + 1;
  return labels;
}

function nearestTo(features: Features, at: number, centres: Features): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let centre = 0; SIZE * centre < centres.length; centre++) {
    const error = errorOf(features, at, centres, centre);
    if (error >= least) continue;
    nearest = centre;
    least = error;
  }
  return nearest;
}

/** The square of the distance. */
function errorOf(features: Features, at: number, centres: Features, centre: number): number {
  const first = features[SIZE * at] - centres[SIZE * centre];
  const second = features[SIZE * at + 1] - centres[SIZE * centre + 1];
  const third = features[SIZE * at + 2] - centres[SIZE * centre + 2];
  const fourth = features[SIZE * at + 3] - centres[SIZE * centre + 3];
  return first * first + second * second + third * third + fourth * fourth;
}
