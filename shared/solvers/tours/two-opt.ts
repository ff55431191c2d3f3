/** A saving smaller than this is rounding. */
const LEAST_SAVING = 1e-6;

/**
 * A good order for many goals. It always goes on to the nearest, and then turns round any stretch of the tour that is
 * shorter so (2-opt), until none is.
 *
 * `distances[from][to]` has the goals first and the start last.
 */
export function quickOrder(distances: number[][]): number[] {
  const start = distances.length - 1;
  const left = new Set(distances.slice(0, -1).keys());
  const tour = [start];
  while (left.size > 0) {
    const from = distances[tour[tour.length - 1]];
    const nearest = [...left].reduce((one, other) => (from[other] < from[one] ? other : one));
    left.delete(nearest);
    tour.push(nearest);
  }

  // Terrain can make a leg dearer one way than the other, so both ways are counted. Past the last goal, all is free.
  const gap = (one: number, other: number): number =>
    other === tour.length ? 0 : distances[tour[one]][tour[other]] + distances[tour[other]][tour[one]];
  for (let isImproving = true; isImproving; ) {
    isImproving = false;
    for (let first = 1; first < tour.length; first++) {
      for (let last = first + 1; last < tour.length; last++) {
        const saving = gap(first - 1, first) + gap(last, last + 1) - gap(first - 1, last) - gap(first, last + 1);
        if (saving < LEAST_SAVING) continue;
        tour.splice(first, last - first + 1, ...tour.slice(first, last + 1).reverse());
        isImproving = true;
      }
    }
  }
  return tour.slice(1);
}
