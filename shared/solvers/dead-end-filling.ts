import { firstOf, hasSeveral, NO_SIDES } from '../maze/directions';
import { WALL } from '../maze/maze';
import { UNSEEN } from './marks';
import { queue } from './queue';
import type { Run } from './run';
import type { Solver } from './solver';

/** What is left afterwards is the path alone, or the path and the maze's loops. */
export function fillDeadEnds(run: Run): Run {
  const { graph, marks } = run;
  const { squares } = run.maze;
  for (let node = 0; node < graph.count; node++) {
    const isDeadEnd = squares[node] !== WALL && !hasSeveral(graph.openSides(node));
    if (isDeadEnd && marks[node] === UNSEEN) fillFrom(run, node);
  }
  return run;
}

/** Fills a dead end back to the junction where it began. */
function fillFrom(run: Run, tip: number): void {
  for (let node = tip; node !== run.start && !run.isEnd(node); ) {
    const ways = run.unseenSides(node);
    if (hasSeveral(ways)) return;
    run.fill(node);
    if (ways === NO_SIDES) return;
    node = run.graph.neighbour(node, firstOf(ways));
  }
}

export const deadEndFilling: Solver = {
  name: 'Dead-end filling',
  about:
    'Looks at the whole maze from above, and fills each dead end back to its junction. ' +
    'In a perfect maze only the path is left. A queue then walks what remains, so the path has the fewest moves.',
  promise: () => 'fewest-moves',
  step: 'mark',
  pseudocode: [
    'for each square, in reading order:',
    '  while it has one way out:',
    '    fill it, and move on',
    'search the rest with a queue',
  ],
  byHand: [
    'In reading order, find each square that has at most one open neighbour. Fill it, and follow its corridor, filling each square that has at most one unfilled neighbour. Never fill S or E.',
    'Then search what is left with a queue, marking a square when it is found, and stop when the end is taken.',
  ],
  solve: (run) => queue.solve(fillDeadEnds(run)),
};
