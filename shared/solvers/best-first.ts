import { NOWHERE } from '../maze/maze';
import { heuristicFor } from './heuristics';
import { FRONTIER, UNSEEN } from './marks';
import { Neighbours } from './neighbours';
import { priorityBy, tieKey } from './priority';
import type { Run } from './run';
import { scratchFor } from './scratch';
import type { Outcome, Strategy } from './solver';

/**
 * Best-first search. It keeps a frontier of the nodes that it has found but not visited, and always visits the one
 * of lowest priority. The strategy says what a priority is made of: g, the cost of the best way found to the node so
 * far, and h, a guess at the cost from there to the end. That is all that A*, Dijkstra, greedy search, the queue and
 * the stack differ in. The last two give every node the same priority, so that their rule for ties decides everything.
 *
 * On a square grid under the default rules, a tuned loop in `fast/` takes the same steps in its place.
 */
export function bestFirst(
  run: Run,
  strategy: Strategy,
  neighbours: Neighbours = new Neighbours(run),
  starts: number[] = [run.start],
): Outcome {
  const { frontier, costSoFar, cameFrom } = scratchFor(run.maze, run.graph.count);
  const heuristic = heuristicFor(run.ends, run.maze, run.rules);
  const priorityOf = priorityBy(strategy);
  const { marks } = run;
  const { gWeight, ties } = strategy;
  const stopsOnSight = run.rules.goalTest === 'found';
  // Some courses mark a node only when it is taken, and so add a waiting node again even by a way that is no cheaper.
  const addsAgain = run.rules.marking === 'taken';
  let added = 0;

  function addToFrontier(node: number, g: number): void {
    const h = heuristic(node);
    frontier.add(node, priorityOf(g, h), tieKey(ties, ++added, h, node));
    run.reach(node);
  }

  /** Whether a second entry, for a way that is no cheaper, would be taken before the one that the node has. */
  function newerWayWins(node: number, g: number): boolean {
    return ties === 'last' && (gWeight === 0 || g === costSoFar[node]);
  }

  // A node that was found twice has two entries, and the frontier drops the second once the node is visited.
  frontier.reset((node) => run.stateAt(node) === FRONTIER);
  // The path is traced from these, and Study shows them.
  run.expose({
    cameFrom: (node) => cameFrom[node],
    costTo: (node) => costSoFar[node],
    entries: () => frontier.inOrder(),
  });
  for (const start of starts) {
    costSoFar[start] = 0;
    cameFrom[start] = NOWHERE;
    addToFrontier(start, 0);
  }

  while (run.frontierSize > 0) {
    const current = frontier.take();
    if (run.isEnd(current)) return run.arrive(current);

    for (const side of neighbours.sidesOf(current)) {
      const next = neighbours.across(current, side);
      const g = costSoFar[current] + neighbours.cost(current, side);
      const isCheaper = marks[next] === UNSEEN || (gWeight > 0 && g < costSoFar[next]);
      if (isCheaper || (addsAgain && newerWayWins(next, g))) {
        costSoFar[next] = g;
        cameFrom[next] = current;
      }
      if (isCheaper || addsAgain) addToFrontier(next, g);
      if (stopsOnSight && run.isEnd(next)) {
        run.visit(current);
        return run.arrive(next);
      }
    }
    run.visit(current);
  }
  return 'no-path';
}
