// Checks what a row of a step table says besides its square.

import { type Graph, neighboursOf } from '../../maze/graph';
import { NOWHERE } from '../../maze/maze';
import { formatScore } from '../../maze/words';
import { FRONTIER, VISITED } from '../../solvers/marks';
import type { Score } from '../../solvers/node-facts';
import type { Squares } from '../coordinates';
import type { Claim } from '../listing';
import type { Follower } from './follower';

/** A score may be rounded to one decimal place. */
const ROUNDING = 0.051;

/** Call it once the node is taken. Null if all that the row says is so. */
export function claimProblem(
  { scores, parent, frontier }: Claim,
  node: number,
  truth: Partial<Record<Score, number>>,
  { follower, graph, squares }: { follower: Follower; graph: Graph; squares: Squares },
): string | null {
  const name = squares.name(node);
  for (const [score, value] of Object.entries(truth)) {
    const claimed = scores[score as Score];
    if (claimed !== undefined && Math.abs(claimed - value) > ROUNDING)
      return `${name} has ${score} = ${formatScore(value)}, not ${claimed}.`;
  }
  const nodesOf = (pairs: number[]): number[] => {
    const listed = squares.with(pairs);
    return Array.from({ length: listed.length }, (_, index) => listed.nodeAt(index));
  };

  const [from] = nodesOf(parent ?? []);
  if (from !== undefined && follower.board.steps > 1) {
    const isBeside = neighboursOf(graph, node).includes(from) && follower.states[from] === VISITED;
    const side = [...Array(graph.sides).keys()].find(
      (each) => isBeside && (graph.openSides(from) >> each) & 1 && graph.neighbour(from, each) === node,
    );
    const isWay =
      side !== undefined &&
      (truth.g === undefined || Math.abs(follower.costs[from] + graph.cost(from, side) - truth.g) < ROUNDING);
    if (!isWay) return `${name} was not reached from ${squares.write(squares.with(parent ?? []).positionAt(0))}.`;
  }

  if (!frontier) return null;
  const listed = new Set(nodesOf(frontier));
  // A course that marks squares when they are taken may leave a visited one in its frontier.
  const extra = [...listed].find((each) => each === NOWHERE || !follower.states[each]);
  if (extra !== undefined)
    return `After ${name}, ${extra === NOWHERE ? 'a square outside the maze' : squares.name(extra)} is not in the frontier.`;
  if ([...listed].filter((each) => follower.states[each] === FRONTIER).length === follower.waitingCount) return null;
  const missing = follower.states.findIndex((state, each) => state === FRONTIER && !listed.has(each));
  return `After ${name}, the frontier also holds ${squares.name(missing)}.`;
}
