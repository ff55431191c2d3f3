import { FOUR_SIDES, isZero, lastOf, NO_SIDES, only, type Side, type SideSet } from '../maze/directions';
import { isGrid } from '../maze/maze';
import { PATH } from './marks';
import type { Run } from './run';
import type { Outcome, Solver } from './solver';

function solve(run: Run): Outcome {
  const { start, graph } = run;
  // A hand on the wall cannot follow a diagonal move.
  const allSides = graph.hasDiagonals ? FOUR_SIDES : (1 << graph.sides) - 1;
  const openAt = (node: number): SideSet => graph.openSides(node) & allSides;
  let current = start;
  run.walked = 0;
  run.advance(start, 0);
  if (!run.isEnd(start) && openAt(start) === NO_SIDES)
    return giveUp(run, start, run.rules.diagonals ? 'circling' : 'no-path');

  // It needs a wall to follow: one beside it, or else the first one straight ahead.
  const heading = run.firstInOrder(FOUR_SIDES);
  while (isGrid(run.maze) && !run.isEnd(current) && openAt(current) === allSides) current = walk(run, current, heading);
  if (run.isEnd(current)) return run.stopAt(current);
  let side = rightmost(openAt(current), run.firstInOrder(openAt(current) ^ allSides) + 1);

  // Each move decides the next, so once the first move comes round again they all will.
  const [firstNode, firstSide] = [current, side];
  while (!run.isEnd(current)) {
    const back = graph.back(current, side);
    current = walk(run, current, side);
    side = rightmost(openAt(current), back);
    if (current === firstNode && side === firstSide) return giveUp(run, current, 'circling');
  }
  return run.stopAt(current);
}

/** The first open side, going anticlockwise from the one it came in by: right, else straight on, else left, else back. */
function rightmost(open: SideSet, entrance: Side): Side {
  const before = open & (only(entrance) - 1);
  // With none before it, the count goes round to the last of them all.
  return lastOf(before | (open & (0 - isZero(before))));
}

/** Makes one move. A move onto its own trail cuts the detour out of the trail. */
function walk(run: Run, from: number, side: Side): number {
  const to = run.graph.neighbour(from, side);
  run.walked = (run.walked ?? 0) + 1;
  if (run.stateAt(to) === PATH) {
    for (let node = from; node !== to; ) node = run.retreat(node);
    run.board.stepTo(to);
  } else {
    run.advance(to, run.graph.back(from, side));
  }
  return to;
}

/** A trail that leads nowhere is no path. */
function giveUp(run: Run, at: number, outcome: Outcome): Outcome {
  for (let node = at; run.frontierSize > 0; ) node = run.retreat(node);
  run.board.stepTo(at);
  return outcome;
}

export const wallFollower: Solver = {
  name: 'Wall follower',
  about:
    'Keeps its right hand on the wall and remembers nothing. It always solves a perfect maze. ' +
    'Where there are loops it may circle an island for ever, and then it stops and says so.',
  promise: () => 'none',
  step: 'walk',
  pseudocode: [
    'until this square is the end:',
    '  turn right if that is open,',
    '  else straight on, left, or back',
    '  take one step',
  ],
  byHand: [
    'With no wall beside you, walk in the first of those directions until there is one. Put your right hand on the first wall in that order.',
    'Then turn right if you can, or else go straight on, or left, or back. Never move diagonally.',
    'Stop at the end, or when your first move along the wall would come round again.',
  ],
  solve,
};
