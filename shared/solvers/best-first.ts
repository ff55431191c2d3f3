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

  function noteWay(node: number, g: number, parent: number): void {
    costSoFar[node] = g;
    cameFrom[node] = parent;
  }

  /**
   * Whether an entry for this way would be taken before the one that the node has. A saving counts only in a search
   * that goes by g. With none, the new entry wins only if it is added, and ties go to the newest.
   */
  function isBetterWay(node: number, g: number): boolean {
    const saving = gWeight * (costSoFar[node] - g);
    return saving > 0 || (saving === 0 && addsAgain && ties === 'last');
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
    noteWay(start, 0, NOWHERE);
    addToFrontier(start, 0);
  }

  while (run.frontierSize > 0) {
    const current = frontier.take();
    if (run.isEnd(current)) return run.arrive(current);

    const count = neighbours.listAround(current);
    for (let index = 0; index < count; index++) {
      const next = neighbours.nodes[index];
      const g = costSoFar[current] + neighbours.costs[index];
      const isBest = run.stateAt(next) === UNSEEN || isBetterWay(next, g);
      if (isBest) noteWay(next, g, current);
      if (isBest || addsAgain) addToFrontier(next, g);
      if (stopsOnSight && run.isEnd(next)) {
        run.visit(current);
        return run.arrive(next);
      }
    }
    run.visit(current);
  }
  return 'no-path';
}
