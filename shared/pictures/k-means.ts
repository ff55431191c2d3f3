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
  const sample = sampleOf(features);
  let centres = meansOf(sample, new Uint8Array(sample.length / SIZE).fill(1), 1);
  for (let added = 1; added < count; added++) {
    const errors = Float32Array.from(labelsOf(sample, centres), (own, at) =>
      errorOf(sample, SIZE * at, centres, SIZE * (own - 1)),
    );
    const badlyServed = SIZE * errors.indexOf(percentile(errors, BADLY_SERVED));
    centres = new Float32Array([...centres, ...sample.subarray(badlyServed, badlyServed + SIZE)]);
    for (let round = 0; round < ROUNDS; round++) centres = meansOf(sample, labelsOf(sample, centres), count);
  }
  return labelsOf(features, centres);
}

function sampleOf(features: Features): Features {
  const length = features.length / SIZE;
  // An odd step does not fall on the same columns in every row.
  const step = Math.ceil(length / MOST_SAMPLES) | 1;
  return new Float32Array(SIZE * Math.floor(length / step)).map(
    (_, at) => features[(at - (at % SIZE)) * step + (at % SIZE)],
  );
}

/** Of the `count` clusters, less any that is empty. */
function meansOf(features: Features, labels: Uint8Array, count: number): Features {
  const [sums, sizes] = [0, 1].map(() => new Float64Array(SIZE * count));
  addUp(features, labels, sums, sizes);
  return new Float32Array(sums.map((sum, at) => sum / sizes[at]).filter((_, at) => sizes[at] > 0));
}

function addUp(features: Features, labels: Uint8Array, sums: Float64Array, sizes: Float64Array): void {
  for (let at = 0; at < features.length; at++) {
    const place = SIZE * (labels[(at / SIZE) | 0] - 1) + (at % SIZE);
    sums[place] += features[at];
    sizes[place]++;
  }
}

function labelsOf(features: Features, centres: Features): Uint8Array {
  const labels = new Uint8Array(features.length / SIZE);
  label(features, centres, labels);
  return labels;
}

function label(features: Features, centres: Features, labels: Uint8Array): void {
  for (let at = 0; at < labels.length; at++) {
    let least = Number.POSITIVE_INFINITY;
    let nearest = 0;
    for (let centre = 0; centre < centres.length; centre += SIZE) {
      const error = errorOf(features, SIZE * at, centres, centre);
      nearest = error < least ? centre : nearest;
      least = Math.min(least, error);
    }
    labels[at] = nearest / SIZE + 1;
  }
}

/** The square of the distance between the four numbers from `at` on and those from `centre` on. */
function errorOf(features: Features, at: number, centres: Features, centre: number): number {
  const first = features[at] - centres[centre];
  const second = features[at + 1] - centres[centre + 1];
  const third = features[at + 2] - centres[centre + 2];
  const fourth = features[at + 3] - centres[centre + 3];
  return first * first + second * second + third * third + fourth * fourth;
}
