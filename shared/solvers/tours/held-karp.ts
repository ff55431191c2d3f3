import { firstOf, only, withoutFirst } from '../../maze/directions';

/** Each goal more doubles the time and the memory. */
export const MAX_EXACT_GOALS = 20;

/**
 * The order of the shortest tour, by the dynamic programming of Held and Karp. The best way to have visited a set of
 * goals and to stand on one of them is the best way to have visited the others, and then one more leg.
 *
 * `distances[from][to]` has the goals first and the start last.
 */
export function shortestOrder(distances: number[][]): number[] {
  const count = distances.length - 1;
  const everyGoal = 2 ** count - 1;
  // A set has a bit for each goal. The best way round it, ending at `last`, is at `set * count + last`.
  const best = new Float64Array((everyGoal + 1) * count);
  const into = Float64Array.from({ length: count * count }, (_, at) => distances[at % count][Math.floor(at / count)]);
  for (let goal = 0; goal < count; goal++) best[only(goal) * count + goal] = distances[count][goal];

  const members = new Int32Array(count);
  const costs = new Float64Array(count);
  for (let set = 1; set < everyGoal; set++) {
    let size = 0;
    for (let rest = set; rest !== 0; rest = withoutFirst(rest), size++) {
      members[size] = firstOf(rest);
      costs[size] = best[set * count + members[size]];
    }
    for (let rest = everyGoal ^ set; rest !== 0; rest = withoutFirst(rest)) {
      const next = firstOf(rest);
      let lowest = Infinity;
      for (let index = 0; index < size; index++)
        lowest = Math.min(lowest, costs[index] + into[next * count + members[index]]);
      best[(set | only(next)) * count + next] = lowest;
    }
  }

  // Back from the whole set, each goal is the one from which the rest of the tour is cheapest.
  const order: number[] = [];
  for (let set = everyGoal; set !== 0; set ^= only(order[0])) {
    const totalBy = (goal: number): number => best[set * count + goal] + (distances[goal][order[0]] ?? 0);
    const left = [...members.keys()].filter((goal) => set & only(goal));
    order.unshift(left.reduce((one, other) => (totalBy(other) < totalBy(one) ? other : one)));
  }
  return order;
}
