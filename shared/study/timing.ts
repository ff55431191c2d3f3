/** A browser's clock ticks every 0.1 ms, so quicker work is timed in batches. */
const BATCH_MS = 2;
const BUDGET_MS = 200;

/** The milliseconds that one call takes: the best of a few batches, which leaves out the warm-up. */
export function timeFairly(work: () => unknown, batches: number): number {
  const deadline = performance.now() + BUDGET_MS;
  let best = Number.POSITIVE_INFINITY;
  for (let batch = 0; batch < batches && performance.now() < deadline; batch++) {
    const began = performance.now();
    let calls = 0;
    do {
      work();
      calls++;
    } while (performance.now() - began < BATCH_MS);
    best = Math.min(best, (performance.now() - began) / calls);
  }
  return best;
}
