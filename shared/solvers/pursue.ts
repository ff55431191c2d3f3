import { DOWN, LEFT, RIGHT, UP } from '../maze/directions';
import { colOf, MAX_COST, strideOf } from '../maze/maze';
import { BucketStack } from '../structures/bucket-stack';
import { FRONTIER, isBelowNote, markOf, stateOf, UNSEEN, VISITED, withNote, withState } from './marks';
import type { Run } from './run';
import type { Outcome } from './solver';

const VISITS_COUNTED_AT_ONCE = 0x1_0000;

/** A square's priority is `g` times its cost so far, plus `h` times its Manhattan distance to the end. */
export interface Weights {
  g: 0 | 1;
  h: 0 | 1;
}

/**
 * The search behind the stack, greedy search and A*: it always visits the waiting square with the
 * lowest priority and, among equals, the one found last. Priorities count from the start's.
 */
export function pursue(run: Run, { g, h }: Weights): Outcome {
  const { maze, marks, order, orderedOffsets } = run;
  const { squares, start, end } = maze;
  const { watcher } = run.board;
  const stride = strideOf(maze);
  const endCol = colOf(maze, end);
  const to0 = orderedOffsets[0];
  const to1 = orderedOffsets[1];
  const to2 = orderedOffsets[2];
  const to3 = orderedOffsets[3];
  // With g in it, a priority never falls, and one move adds at most MAX_COST + 1.
  const frontier = new BucketStack(g === 1 ? MAX_COST + 1 : h * (maze.rows + maze.cols));
  run.listWaiting = () => drain(run, frontier);
  run.reach(start, UP);
  frontier.add(start, 0);

  let waiting = 1;
  let mostWaiting = 0;
  let visited = 0;
  while (waiting > 0) {
    const current = frontier.take();
    const mark = marks[current];
    // A square that was reached again more cheaply leaves its dearer entry behind.
    if (stateOf(mark) !== FRONTIER) continue;
    if (current === end) break;

    const priority = frontier.lowest;
    const toward = towardEnd(current, end, stride, endCol);
    // The four neighbours' marks side by side, with one bit left for each that is not yet visited.
    const around =
      marks[current + to0] | (marks[current + to1] << 8) | (marks[current + to2] << 16) | (marks[current + to3] << 24);
    for (let untried = ~around & 0x02020202; untried !== 0; untried &= untried - 1) {
      const turn = (31 - Math.clz32(untried & -untried)) >> 3;
      const direction = order[turn];
      const next = current + orderedOffsets[turn];
      const nextPriority = priority + g * squares[next] + h * (1 - 2 * ((toward >> direction) & 1));
      const known = marks[next];
      if (known === UNSEEN) waiting++;
      else if (!isBelowNote(nextPriority, known)) continue;
      marks[next] = withNote(markOf(FRONTIER, direction), nextPriority);
      frontier.add(next, nextPriority);
      watcher?.changed(next, known ^ marks[next], false);
    }

    marks[current] = withState(mark, VISITED);
    watcher?.changed(current, FRONTIER ^ VISITED, true);
    if (--waiting > mostWaiting) mostWaiting = waiting;
    if (++visited === VISITS_COUNTED_AT_ONCE) {
      run.tally(visited, waiting, mostWaiting);
      visited = 0;
    }
  }
  run.tally(visited, waiting, mostWaiting);
  if (waiting === 0) return 'no-path';
  run.visit(end);
  return 'found';
}

/** The directions in which a move brings the end nearer. A negative difference has its top bit set. */
function towardEnd(square: number, end: number, stride: number, endCol: number): number {
  const col = square % stride;
  const rowsToGo = end - endCol - (square - col);
  return (
    ((rowsToGo >>> 31) << UP) |
    (((col - endCol) >>> 31) << RIGHT) |
    (((0 - rowsToGo) >>> 31) << DOWN) |
    (((endCol - col) >>> 31) << LEFT)
  );
}

function* drain(run: Run, frontier: BucketStack): Iterable<number> {
  while (frontier.size > 0) {
    const square = frontier.take();
    if (run.stateAt(square) === FRONTIER) yield square;
  }
}
