export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The median of warm runs. `prepare` is not timed. Returns the last answer too, for checking. */
export async function measure(work, { runs = 7, warmUps = 2, prepare = () => undefined } = {}) {
  const times = [];
  let answer = null;
  for (let run = 0; run < warmUps + runs; run++) {
    const input = prepare();
    const began = performance.now();
    answer = await work(input);
    times.push(performance.now() - began);
  }
  return { ms: median(times.slice(warmUps)), answer };
}

/** The best time of each. They take turns, so that a busy spell of the machine falls on all alike. */
export function bestOfTurns(works, rounds) {
  const best = works.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const began = performance.now();
      work();
      best[index] = Math.min(best[index], performance.now() - began);
    }
  }
  return best;
}

export const show = (value) =>
  value >= 100 ? Math.round(value).toLocaleString('en-US') : value.toPrecision(value < 10 ? 2 : 3);

export function printRow(...cells) {
  console.info(`| ${cells.join(' | ')} |`);
}

export function printHead(title, ...columns) {
  console.info(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

/** For a ratio that should be at least `goal`. */
export const goalCells = (ratio, goal) => [`${show(ratio)}×`, goal ? `${goal}×, ${verdict(ratio >= goal)}` : 'none'];
