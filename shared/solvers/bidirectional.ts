import type { Side } from '../maze/directions';
import { Queue } from '../structures/queue';
import { markOf, UNSEEN } from './marks';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

/** A mark's top bit notes which of the two searches found the node. */
const SEARCH_SHIFT = 7;
const FROM_START = 0;
const FROM_END = 1;

/** Both searches share one queue, so they take turns, one whole ring of nodes each. */
function solve(run: Run): Outcome {
  const { start, ends, marks, graph } = run;
  const frontier = new Queue();
  run.expose({ waiting: () => frontier.inOrder() });
  const waiting = new Int32Array(2);
  const find = (node: number, back: Side, search: number): void => {
    run.reach(node, back);
    marks[node] |= search << SEARCH_SHIFT;
    waiting[search]++;
    frontier.add(node);
  };

  find(start, 0, FROM_START);
  if (run.isEnd(start)) return run.arrive(start);
  for (const end of ends) find(end, 0, FROM_END);
  while (waiting[FROM_START] > 0 && waiting[FROM_END] > 0) {
    const current = frontier.take();
    const search = marks[current] >> SEARCH_SHIFT;
    for (const side of run.inOrder(graph.openSides(current))) {
      const next = graph.neighbour(current, side);
      if (marks[next] === UNSEEN) {
        find(next, graph.back(current, side), search);
      } else if (marks[next] >> SEARCH_SHIFT !== search) {
        const end =
          search === FROM_START ? leadOnToEnd(run, next, graph.back(current, side)) : leadOnToEnd(run, current, side);
        run.visit(current);
        return run.stopAt(end);
      }
    }
    waiting[search]--;
    run.visit(current);
  }
  return 'no-path';
}

/** Turns round the half of the path that was found from an end, so that it leads back to the start. Returns that end. */
function leadOnToEnd(run: Run, meeting: number, sideToStart: Side): number {
  for (let node = meeting, back = sideToStart; ; ) {
    const onward = run.sideBack(node);
    run.board.set(node, markOf(run.stateAt(node), back));
    if (run.isEnd(node)) return node;
    back = run.graph.back(node, onward);
    node = run.graph.neighbour(node, onward);
  }
}

export const bidirectional: Solver = {
  name: 'Bidirectional breadth-first',
  about:
    'Spreads from the start and from the end in turn, until the two searches touch. ' +
    'It finds the path with the fewest moves, and ignores what terrain costs.',
  promise: () => 'fewest-moves',
  frontier: 'queue',
  isTwoWay: true,
  pseudocode: [
    'queue = [start, end]',
    'repeat: take the oldest square',
    '  for each neighbour:',
    '    if the other search has it, stop',
    '    if it is unseen, add it',
  ],
  byHand: [
    'Both searches share one queue, which begins with the start and then the end. Take the square that was found first.',
    'Add each neighbour that neither search has found. Stop at the first that the other search has found.',
  ],
  solve,
};
