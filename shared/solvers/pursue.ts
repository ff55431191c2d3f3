import { type DirectionSet, DOWN, LEFT, only, RIGHT, UP } from '../maze/directions';
import { colOf, MAX_COST, NOWHERE, strideOf } from '../maze/maze';
import { Buckets, hasRoom, lowestFrom, offer, takeNewest } from './buckets';
import { FRONTIER, type Mark, markOf, STATE, VISITED } from './marks';
import type { Run } from './run';
import type { Outcome } from './solver';

/**
 * The tight loop visits this many squares at a time, and the watcher is told of them afterwards.
 * With many more, V8 tends to compile the loop while it runs, which gives slower code.
 */
const BATCH = 48;
/** For each visit of the batch: its square, and the bits it flipped in its neighbours' marks, a byte each. */
const batchSquares = new Int32Array(BATCH);
const batchFlips = new Int32Array(BATCH);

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
export function pursue(run: Run, weights: Weights): Outcome {
  const { maze, marks } = run;
  const { watcher } = run.board;
  // With g in it, a priority never falls, and one move adds at most MAX_COST + 1.
  const frontier = new Buckets(weights.g === 1 ? MAX_COST + 1 : weights.h * (maze.rows + maze.cols));
  run.listWaiting = function* (): Iterable<number> {
    for (const square of frontier.inOrder()) if (run.stateAt(square) === FRONTIER) yield square;
  };
  const flipped = offer(frontier.nodes, frontier.tops, marks, maze.start, markOf(FRONTIER, UP), 0);
  watcher?.changed(maze.start, flipped, false);
  run.frontierSize = 1;

  const plan = planOf(run, weights);
  while (run.frontierSize > 0) {
    const visitedBefore = run.visited;
    frontier.makeRoom();
    const lastTaken = visitBatch(run, frontier, plan, Math.min(BATCH, watcher?.stepsLeft ?? BATCH));
    if (watcher) reportBatch(run, run.visited - visitedBefore);
    if (lastTaken === maze.end) {
      run.visit(maze.end);
      return 'found';
    }
  }
  return 'no-path';
}

/** What the tight loop needs, worked out once. */
interface Plan extends Weights {
  stride: number;
  endCol: number;
  /** In the order they are tried: how to get there, the mark it gets, and its direction. */
  neighbours: { offset: number; mark: Mark; way: DirectionSet }[];
}

function planOf({ maze, order, offsets }: Run, { g, h }: Weights): Plan {
  const neighbours = [...order].map((direction) => ({
    offset: offsets[direction],
    mark: markOf(FRONTIER, direction),
    way: only(direction),
  }));
  return { g, h, stride: strideOf(maze), endCol: colOf(maze, maze.end), neighbours };
}

/** Stops early at the end, or when the frontier needs room. Returns the square that it took last. */
function visitBatch(run: Run, frontier: Buckets, plan: Plan, mostVisits: number): number {
  const { marks } = run;
  const { squares: costs, end } = run.maze;
  const { nodes, tops } = frontier;
  const { g, h, stride, endCol, neighbours } = plan;
  const { offset: to0, mark: by0, way: way0 } = neighbours[0];
  const { offset: to1, mark: by1, way: way1 } = neighbours[1];
  const { offset: to2, mark: by2, way: way2 } = neighbours[2];
  const { offset: to3, mark: by3, way: way3 } = neighbours[3];
  const largestFall = g === 1 ? 0 : h;
  let priority = frontier.lowest;
  let current = NOWHERE;
  let waiting = run.frontierSize;
  let mostWaiting = 0;
  let visited = 0;

  while (waiting > 0 && visited < mostVisits && hasRoom(nodes)) {
    priority = lowestFrom(tops, priority);
    current = takeNewest(nodes, tops, priority);
    const mark = marks[current];
    // A square that was reached again more cheaply leaves its dearer entry behind.
    if ((mark & STATE) !== FRONTIER) continue;
    if (current === end) break;

    const toward = towardEnd(current, end, stride, endCol);
    const nearer = priority - h;
    const farther = priority + h;
    let flips = 0;
    // Written out four times, so that the processor learns each direction's habits: a loop is a quarter slower.
    let next = current + to0;
    if (!(marks[next] & VISITED))
      flips |= offer(nodes, tops, marks, next, by0, g * costs[next] + (toward & way0 ? nearer : farther));
    next = current + to1;
    if (!(marks[next] & VISITED))
      flips |= offer(nodes, tops, marks, next, by1, g * costs[next] + (toward & way1 ? nearer : farther)) << 8;
    next = current + to2;
    if (!(marks[next] & VISITED))
      flips |= offer(nodes, tops, marks, next, by2, g * costs[next] + (toward & way2 ? nearer : farther)) << 16;
    next = current + to3;
    if (!(marks[next] & VISITED))
      flips |= offer(nodes, tops, marks, next, by3, g * costs[next] + (toward & way3 ? nearer : farther)) << 24;

    marks[current] = mark ^ FRONTIER ^ VISITED;
    batchSquares[visited] = current;
    batchFlips[visited++] = flips;
    waiting += countNewlyFound(flips) - 1;
    if (waiting > mostWaiting) mostWaiting = waiting;
    priority -= largestFall;
  }
  frontier.lowest = priority;
  run.tally(visited, waiting, mostWaiting);
  return current;
}

/** How many of four bytes have the frontier bit flipped. The multiplication adds them all up in the top byte. */
const countNewlyFound = (flips: number): number => Math.imul(flips & (FRONTIER * 0x01010101), 0x01010101) >>> 24;

/** The directions in which a move brings the end nearer. A negative difference has its top bit set. */
const towardEnd = (square: number, end: number, stride: number, endCol: number): DirectionSet => {
  const col = square % stride;
  const rowsToGo = end - endCol - (square - col);
  return (
    ((rowsToGo >>> 31) << UP) |
    (((col - endCol) >>> 31) << RIGHT) |
    (((0 - rowsToGo) >>> 31) << DOWN) |
    (((endCol - col) >>> 31) << LEFT)
  );
};

function reportBatch({ board: { watcher }, orderedOffsets }: Run, visits: number): void {
  for (let visit = 0; visit < visits; visit++) {
    const square = batchSquares[visit];
    for (let turn = 0, flips = batchFlips[visit]; flips !== 0; turn++, flips >>>= 8) {
      if (flips & 0xff) watcher?.changed(square + orderedOffsets[turn], flips & 0xff, false);
    }
    watcher?.changed(square, FRONTIER ^ VISITED, true);
  }
}
