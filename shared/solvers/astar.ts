import { NO_SIDES, only } from '../maze/directions';
import type { Moves } from '../maze/graph';
import { NOWHERE } from '../maze/maze';
import { canOverestimate, distanceTo } from './heuristics';
import { FRONTIER, UNSEEN, VISITED } from './marks';
import { priorityBy } from './priority';
import type { Rules } from './rules';
import type { Run } from './run';
import { scratchFor } from './scratch';
import type { Outcome, Solver, Strategy } from './solver';

/**
 * A*. It always visits the waiting node with the lowest f = g + h, where g is the cost of the best
 * way found to the node so far, and h is a guess at the cost from there to the end.
 *
 * The other searches are this one with another strategy. Dijkstra leaves out h, greedy search leaves
 * out g, and the stack and the queue leave out both, so that only their rule for ties is left.
 * On a square grid under the default rules, a tuned loop in `fast/` takes the same steps in its place.
 */
export function bestFirst(run: Run, strategy: Strategy, moves: Moves = run.graph): Outcome {
  const { start, end, rules } = run;
  const { gWeight, ties } = strategy;
  const priorityOf = priorityBy(strategy);
  const { offsets, lengths } = moves;
  const costToEnter = run.maze.squares;
  const { frontier, costSoFar, cameFrom } = scratchFor(run.maze, run.graph.count);
  const heuristic = distanceTo(end, run.maze, rules);
  frontier.reset((node) => run.stateAt(node) === FRONTIER);
  run.expose({
    cameFrom: (node) => cameFrom[node],
    costTo: (node) => costSoFar[node],
    waiting: () => frontier.inOrder(),
  });

  // Some courses mark a node only when it is taken, and so add a waiting node again even by a way that is
  // no cheaper. That matters only if the newer entry would be taken first.
  const newerWins = rules.marking === 'taken' && ties === 'last';
  const stopsOnSight = rules.goalTest === 'found';

  let added = 0;
  function addToFrontier(node: number): void {
    const g = costSoFar[node];
    const h = heuristic(node);
    frontier.add(node, priorityOf(g, h), tieKey(ties, ++added, h, node));
    run.reach(node);
  }

  costSoFar[start] = 0;
  cameFrom[start] = NOWHERE;
  addToFrontier(start);
  while (run.frontierSize > 0) {
    const current = frontier.take();
    if (current === end) return run.arrive();

    let untried = moves.unmarkedSides(current, run.marks, VISITED);
    while (untried !== NO_SIDES) {
      const side = run.firstInOrder(untried);
      untried ^= only(side);
      const next = current + offsets[side];
      const g = costSoFar[current] + lengths[side] * costToEnter[next];
      if (run.stateAt(next) === UNSEEN || isBetter(gWeight * g, gWeight * costSoFar[next], newerWins)) {
        costSoFar[next] = g;
        cameFrom[next] = current;
        addToFrontier(next);
      }
      if (next === end && stopsOnSight) break;
    }
    run.visit(current);
    if (stopsOnSight && run.stateAt(end) === FRONTIER) return run.arrive();
  }
  return 'no-path';
}

function isBetter(cost: number, before: number, newerWins: boolean): boolean {
  return cost < before || (newerWins && cost === before);
}

/** Of two nodes with the same priority, the one with the lower key is taken first. */
function tieKey(ties: Strategy['ties'], added: number, h: number, node: number): number {
  if (ties === 'last') return -added;
  if (ties === 'first') return added;
  // A node's number is its place in reading order.
  if (ties === 'reading') return node;
  // By h, to a 4,096th, and then in reading order, since no node's number reaches 2 ** 27.
  return Math.round(h * 4096) * 2 ** 27 + node;
}

export function tiesOf({ ties }: Rules, usual: Strategy['ties']): Strategy['ties'] {
  return ties === 'usual' ? usual : ties;
}

/** With diagonals, the first way found to the end need not be the cheapest. */
export function mayStopTooSoon({ goalTest, diagonals }: Rules): boolean {
  return goalTest === 'found' && diagonals;
}

const strategy = (rules: Rules): Strategy => ({ gWeight: 1, hWeight: rules.weight, ties: tiesOf(rules, 'last') });

export const astar = {
  name: 'A*',
  about:
    'Always visits the square with the lowest f = g + h: its cost so far plus a guess at the cost still to go. ' +
    'It finds the cheapest path, as Dijkstra does, but skips squares that cannot be on it.',
  promise: (rules, shape) => (canOverestimate(shape, rules) || mayStopTooSoon(rules) ? 'a-path' : 'cheapest'),
  frontier: 'priority queue',
  strategy,
  solve: (run) => bestFirst(run, strategy(run.rules)),
} satisfies Solver;
