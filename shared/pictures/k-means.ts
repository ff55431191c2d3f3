/** Rounds of Lloyd's algorithm. The centres of a picture's colours hardly move after these. */
const ROUNDS = 8;
const MOST_SAMPLES = 4000;

/** Groups pixels into `count` clusters by k-means. Each feature has a value for every pixel. Returns labels from 1. */
export function kMeans(features: ArrayLike<number>[], count: number): Uint8Array {
  const { length } = features[0];
  // An odd step does not fall on the same columns in every row.
  const step = Math.ceil(length / MOST_SAMPLES) | 1;
  const samples = Array.from({ length: Math.floor(length / step) }, (_, index) => index * step);
  const meanOf = (pixels: number[]): number[] =>
    features.map((feature) => pixels.reduce((sum, at) => sum + feature[at], 0) / pixels.length);
  const errorOf = (at: number, centre: number[]): number => {
    let error = 0;
    for (let index = 0; index < centre.length; index++) {
      const difference = features[index][at] - centre[index];
      error += difference * difference;
    }
    return error;
  };
  let centres = [meanOf(samples)];
  function nearestTo(at: number): number {
    let nearest = 0;
    let least = errorOf(at, centres[0]);
    for (let index = 1; index < centres.length; index++) {
      const error = errorOf(at, centres[index]);
      if (error >= least) continue;
      nearest = index;
      least = error;
    }
    return nearest;
  }

  for (let added = 1; added < count; added++) {
    // A new centre starts at a sample that is served badly, but not at the worst, which is a stray pixel.
    const served = samples.map((at) => [errorOf(at, centres[nearestTo(at)]), at]).sort(([one], [other]) => other - one);
    centres.push(meanOf([served[served.length >> 5][1]]));
    for (let round = 0; round < ROUNDS; round++) {
      const members = centres.map((): number[] => []);
      for (const at of samples) members[nearestTo(at)].push(at);
      centres = members.filter((pixels) => pixels.length > 0).map(meanOf);
    }
  }
  const labels = new Uint8Array(length);
  for (let at = 0; at < length; at++) labels[at] = nearestTo(at) + 1;
  return labels;
}
