import { type Direction, type DirectionSet, DOWN, firstOf, LEFT, RIGHT, UP, withoutFirst } from '../maze/directions';
import { colOf, MAX_COST, strideOf } from '../maze/maze';
import { BucketStack } from '../structures/bucket-stack';
import { FRONTIER, isBelowNote, type Mark, markOf, stateOf, UNSEEN, VISITED, withNote, withState } from './marks';
import type { Run } from './run';
import type { Outcome } from './solver';

const BIT_TO_BYTE = 3;
const VISITS_COUNTED_AT_ONCE = 0x1_0000;

/** A square's priority is `g` times its cost so far, plus `h` times its Manhattan distance to the end. */
export interface Weights {
  g: 0 | 1;
  h: 0 | 1;
}

/**
 * The search behind the stack, greedy search and A*: it always visits the waiting square with the
 * lowest priority and, among equals, the one found last. Priorities count from the start's.
 *
 *     the frontier holds the start
 *     while the frontier is not empty:
 *       take its square of lowest priority; if that is the end, stop
 *       for each neighbour not yet visited:
 *         if it is unseen, or its priority this way is lower than before:
 *           remember where it came from, and add it to the frontier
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
    let untried = unvisitedAmong(
      marks[current + to0],
      marks[current + to1],
      marks[current + to2],
      marks[current + to3],
    );
    for (; untried !== 0; untried = withoutFirst(untried)) {
      const turn = firstOf(untried) >> BIT_TO_BYTE;
      const direction = order[turn];
      const next = current + orderedOffsets[turn];
      const nextPriority = priority + g * squares[next] + h * changeInDistance(toward, direction);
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

/** Four marks side by side, a byte each, with one bit left in each that is not yet visited: four tests in one. */
function unvisitedAmong(first: Mark, second: Mark, third: Mark, fourth: Mark): number {
  return ~(first | (second << 8) | (third << 16) | (fourth << 24)) & (VISITED * 0x01010101);
}

/** -1 for a move toward the end, and 1 for any other. */
function changeInDistance(toward: DirectionSet, direction: Direction): number {
  return 1 - 2 * ((toward >> direction) & 1);
}

/** The directions in which a move brings the end nearer. A negative difference has its top bit set. */
function towardEnd(square: number, end: number, stride: number, endCol: number): DirectionSet {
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
