import { NOWHERE } from '../maze/maze';
import { Frontier } from './frontier';
import { UNSEEN } from './marks';
import { Neighbours } from './neighbours';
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
  const scratch = scratchFor(run.maze, run.graph.count);
  const { costSoFar, cameFrom } = scratch;
  const { marks } = run;
  const frontier = new Frontier(run, strategy, scratch.queue);
  const countsCost = strategy.gWeight > 0;
  const stopsOnSight = run.rules.goalTest === 'found';
  // Some courses mark a node only when it is taken, and so add a waiting node again even by a way that is no cheaper.
  const addsAgain = run.rules.marking === 'taken';

  // The path is traced from these, and Study shows them.
  run.expose({
    cameFrom: (node) => scratch.cameFrom[node],
    costTo: (node) => scratch.costSoFar[node],
    entries: () => scratch.queue.inOrder(),
  });
  for (const start of starts) {
    costSoFar[start] = 0;
    cameFrom[start] = NOWHERE;
    frontier.add(start, 0);
  }

  while (run.frontierSize > 0) {
    const current = frontier.take();
    if (run.isEnd(current)) return run.arrive(current);

    for (const side of neighbours.sidesOf(current)) {
      const next = neighbours.across(current, side);
      const g = costSoFar[current] + neighbours.cost(current, side);
      const isCheaper = marks[next] === UNSEEN || (countsCost && g < costSoFar[next]);
      if (isCheaper || (addsAgain && frontier.takesNewerFirst(g, costSoFar[next]))) {
        costSoFar[next] = g;
        cameFrom[next] = current;
      }
      if (isCheaper || addsAgain) frontier.add(next, g);
      if (stopsOnSight && run.isEnd(next)) {
        run.visit(current);
        return run.arrive(next);
      }
    }
    run.visit(current);
  }
  return 'no-path';
}
