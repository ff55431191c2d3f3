import type { Maze } from '../maze/maze';
import { formatCount } from '../maze/words';
import type { OnProgress } from '../recording/board';
import { flood } from '../solvers/flood';
import { PATH } from '../solvers/marks';
import { DEFAULT_RULES, type Rules } from '../solvers/rules';
import { scratchFor } from '../solvers/scratch';
import { taskOf } from '../solvers/task';
import { Stack } from '../structures/stack';

/** What is true of a maze whichever solver looks at it. */
export interface Survey {
  /** From 1 at the start to 255 at the dearest node to reach. 0 where there is no way. */
  heat: Uint8Array;
  /** PATH on every node of any cheapest path. */
  marks: Uint8Array;
  /** How many cheapest paths there are, in words, as the number can have thousands of digits. */
  pathCount: string;
}

/** With several ends, the paths are those to the nearest. */
export function survey(maze: Maze, { diagonals, corners }: Rules, onProgress?: OnProgress): Survey {
  const task = taskOf(maze, { rules: { ...DEFAULT_RULES, diagonals, corners } });
  const order = new Stack();
  const watcher = { changed: (node: number, _flipped: number, endsStep: boolean) => endsStep && order.add(node) };
  const { run, costTo } = flood(maze, [task.start], { ...task.rules, watcher, onProgress });
  const { graph } = run;
  const costs = scratchFor(maze, graph.count).costSoFar;
  const farthest = costs[order.items[order.size - 1]];
  const heat = new Uint8Array(graph.count);
  for (const node of order.view()) heat[node] = 1 + (254 * costs[node]) / (farthest || 1);

  // Back from the end, each node hands its count of ways to every neighbour that reaches it at no loss.
  const marks = new Uint8Array(graph.count);
  const lowest = Math.min(...task.ends.map(costTo));
  const nearest = task.ends.filter((end) => costTo(end) === lowest && lowest < Infinity);
  const ways = new Map<number, Count>(nearest.map((end) => [end, { digits: 1, scale: 0 }]));
  for (const end of nearest) marks[end] = PATH;
  for (let index = order.size - 1; index >= 0 && ways.size > 0; index--) {
    const node = order.items[index];
    if (marks[node] !== PATH) continue;
    const count = ways.get(node) as Count;
    if (node !== task.start) ways.delete(node);
    for (let side = 0, open = graph.openSides(node); side < graph.sides; side++) {
      if (!((open >> side) & 1)) continue;
      const before = graph.neighbour(node, side);
      if (costs[before] + graph.cost(before, graph.back(node, side)) !== costs[node]) continue;
      marks[before] = PATH;
      ways.set(before, sum(count, ways.get(before)));
    }
  }
  return { heat, marks, pathCount: describe(ways.get(task.start)) };
}

/** `digits` times ten to the `scale`. */
interface Count {
  digits: number;
  scale: number;
}

function sum(one: Count, other: Count | undefined): Count {
  if (!other) return one;
  const scale = Math.max(one.scale, other.scale);
  const digits = one.digits * 10 ** (one.scale - scale) + other.digits * 10 ** (other.scale - scale);
  return digits > 1e200 ? { digits: digits / 1e100, scale: scale + 100 } : { digits, scale };
}

function describe({ digits, scale }: Count = { digits: 0, scale: 0 }): string {
  if (scale === 0 && Number.isSafeInteger(digits)) return formatCount(digits);
  const [mantissa, exponent] = digits.toExponential(2).split('e');
  return `about ${mantissa} × 10^${Number(exponent) + scale}`;
}
