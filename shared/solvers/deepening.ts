import { NO_SIDES, only, type Side } from '../maze/directions';
import { formatCount } from '../maze/words';
import { Stack } from '../structures/stack';
import { UNSEEN } from './marks';
import type { Run } from './run';
import type { Outcome, Situation } from './solver';

/** Every round begins afresh, so the work can grow with the square of the size. */
export const MAX_DEEPENED = 50_000;

export function deepeningProblem({ nodes }: Pick<Situation, 'nodes'>): string | null {
  return nodes > MAX_DEEPENED
    ? `Iterative deepening and IDA* start afresh for every bound, so they take mazes of up to ${formatCount(MAX_DEEPENED)} squares.`
    : null;
}

export const DEEPENING_BY_HAND = [
  'Each round walks depth-first from the start, and turns back where a square is over the bound. The next round has the lowest bound that would have let it go further.',
  'Skip a square that an earlier round reached with a lower g, or this round with a g as low. Stop on moving to the end.',
];

/** What is held to the bound. */
interface Measure {
  /** What a move adds to g. */
  costOf(node: number, side: Side): number;
  scoreOf(node: number, g: number): number;
}

/**
 * A depth-first search that turns back wherever a node's score is over a bound. If it finds no end, it starts again
 * with the lowest score that it turned back at, so no end with a lower score can be missed.
 *
 * The textbook remembers only its trail, and in an open room tries millions of ways to one square. This one also keeps
 * the lowest g that it has seen for each node, as a transposition table, and drops any way that is worse.
 */
export function deepen(run: Run, { costOf, scoreOf }: Measure): Outcome {
  const { start, graph } = run;
  const problem = deepeningProblem({ nodes: graph.count });
  if (problem) throw new RangeError(problem);
  const lowestG = new Float64Array(graph.count).fill(Infinity);
  const untried = new Uint8Array(graph.count);
  const entered = new Stack();
  let bound = scoreOf(start, 0);
  let current = start;
  run.expose({ costTo: (node) => lowestG[node], bound: () => bound, waiting: () => run.trailBehind(current) });

  function enter(node: number, g: number, back: Side): void {
    if (run.stateAt(node) === UNSEEN) entered.add(node);
    else run.forget(node);
    lowestG[node] = g;
    untried[node] = graph.openSides(node);
    current = node;
    run.advance(node, back);
  }

  /** Stops at an end, or back at the start. Returns the lowest score that was over the bound. */
  function searchWithinBound(): number {
    let nextBound = Infinity;
    enter(start, 0, 0);
    while (!run.isEnd(current)) {
      if (untried[current] === NO_SIDES) {
        const before = run.retreat(current);
        if (current === start) break;
        current = before;
        continue;
      }
      const side = run.firstInOrder(untried[current]);
      untried[current] ^= only(side);
      const next = graph.neighbour(current, side);
      const g = lowestG[current] + costOf(current, side);
      const isNoBetter = run.stateAt(next) === UNSEEN ? g > lowestG[next] : g >= lowestG[next];
      if (isNoBetter) continue;
      const score = scoreOf(next, g);
      if (score <= bound) enter(next, g, graph.back(current, side));
      else nextBound = Math.min(nextBound, score);
    }
    return nextBound;
  }

  for (;;) {
    const nextBound = searchWithinBound();
    if (run.isEnd(current)) return run.stopAt(current);
    if (nextBound === Infinity) break;
    bound = nextBound;
    for (const node of entered.view()) run.forget(node);
    entered.size = 0;
  }
  run.board.stepTo(start);
  return 'no-path';
}
