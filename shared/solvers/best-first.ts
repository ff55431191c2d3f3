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
 * the stack differ in.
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
  const { gWeight, ties } = strategy;
  const stopsOnSight = run.rules.goalTest === 'found';
  // Some courses mark a node only when it is taken, and so add a waiting node again even by a way that is
  // no cheaper. That matters only if the newer entry would be taken first.
  const newerWins = run.rules.marking === 'taken' && ties === 'last';
  let added = 0;

  function addToFrontier(node: number, g: number, parent: number): void {
    costSoFar[node] = g;
    cameFrom[node] = parent;
    const h = heuristic(node);
    frontier.add(node, priorityOf(g, h), tieKey(ties, ++added, h, node));
    run.reach(node);
  }

  function isBetterWay(node: number, g: number): boolean {
    const saving = gWeight * (costSoFar[node] - g);
    return saving > 0 || (saving === 0 && newerWins);
  }

  frontier.reset((node) => run.stateAt(node) === FRONTIER);
  run.expose({
    cameFrom: (node) => cameFrom[node],
    costTo: (node) => costSoFar[node],
    waiting: () => frontier.inOrder(),
  });
  for (const start of starts) addToFrontier(start, 0, NOWHERE);

  while (run.frontierSize > 0) {
    const current = frontier.take();
    if (run.isEnd(current)) return run.arrive(current);

    const count = neighbours.listAround(current);
    for (let index = 0; index < count; index++) {
      const next = neighbours.nodes[index];
      const g = costSoFar[current] + neighbours.costs[index];
      if (run.stateAt(next) === UNSEEN || isBetterWay(next, g)) addToFrontier(next, g, current);
      if (stopsOnSight && run.isEnd(next)) {
        run.visit(current);
        return run.arrive(next);
      }
    }
    run.visit(current);
  }
  return 'no-path';
}
