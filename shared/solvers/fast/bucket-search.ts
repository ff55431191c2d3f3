import { COL_CHANGE, offsetsOf, only, opposite, ROW_CHANGE, sidesWithin } from '../../maze/directions';
import { colOf, MAX_COST, rowOf, WALL } from '../../maze/maze';
import { FRONTIER, markOf, VISITED } from '../marks';
import type { Run } from '../run';
import type { Outcome } from '../solver';
import { Buckets, offer } from './buckets';

/**
 * The tight loop visits this many squares at a time, and the watcher is told of them afterwards.
 * With many more, V8 tends to compile the loop while it runs, which gives slower code.
 */
const BATCH = 48;

/** A square's priority is `g` times its cost so far, plus `h` times its Manhattan distance to the end. */
export interface Weights {
  g: 0 | 1;
  h: 0 | 1;
}

/** All that the tight loop needs, worked out once, and what it reports of a batch. */
class Plan {
  readonly g: 0 | 1;
  readonly h: 0 | 1;
  readonly costs: Uint8Array;
  readonly marks: Uint8Array;
  readonly cols: number;
  readonly start: number;
  readonly end: number;
  /** For the neighbours in the order they are tried: how to get there, the mark they get, and their side. */
  readonly offsets: Int32Array;
  readonly newMarks: Int32Array;
  readonly sides: Int32Array;
  /** For each visit of the batch: its square, and the bits it flipped in its neighbours' marks, a byte each. */
  readonly batch = new Int32Array(2 * BATCH);
  /** The batch's visits, and the size of the frontier: after them, and at its largest. */
  visited = 0;
  waiting = 0;
  mostWaiting = 0;

  constructor({ maze, marks, start, end, order }: Run, { g, h }: Weights) {
    const offsets = offsetsOf(maze);
    this.g = g;
    this.h = h;
    this.costs = maze.squares;
    this.marks = marks;
    this.cols = maze.cols | 0;
    this.start = start;
    this.end = end;
    this.offsets = order.map((side) => offsets[side]);
    this.newMarks = order.map((side) => markOf(FRONTIER, opposite(side)));
    this.sides = order;
  }
}

/**
 * The stack, greedy search and A*: it always visits the waiting square with the lowest priority and,
 * among equals, the one found last. Priorities count from the start's.
 */
export function bucketSearch(run: Run, weights: Weights): Outcome {
  const { maze, marks, start } = run;
  const { watcher } = run.board;
  // With g in it, a priority never falls, and one move adds at most MAX_COST + 1.
  const frontier = new Buckets(weights.g === 1 ? MAX_COST + 1 : weights.h * (maze.rows + maze.cols), run);
  const plan = new Plan(run, weights);
  run.expose({ waiting: () => frontier.inOrder() });
  watcher?.changed(start, markOf(FRONTIER, 0), false);
  offer(frontier.nodes, frontier.tops, marks, start, markOf(FRONTIER, 0), 0);
  run.frontierSize = 1;

  while (run.frontierSize > 0) {
    frontier.makeRoom();
    plan.waiting = run.frontierSize;
    const mostVisits = Math.min(BATCH, watcher?.stepsLeft ?? BATCH) | 0;
    const special = visitBatch(plan, frontier, frontier.nodes, mostVisits);
    run.tally(plan.visited, plan.waiting, plan.mostWaiting);
    if (watcher) reportBatch(run, plan, plan.visited);
    if (special === run.end) return run.arrive(run.end);
    if (special < 0) continue;
    if (run.stateAt(special) === FRONTIER) visitOnBorder(run, frontier, plan, special);
    else frontier.unpack();
  }
  return 'no-path';
}

/**
 * Stops early when the frontier needs room, or when it takes a square that it cannot deal with, which
 * it returns: the end, one on the border, or the start again, which stands for packed squares.
 *
 * It names no constant of a module and calls only `offer`. Bundlers turn a module's constants into
 * variables, and loading those would cost a third of its speed.
 *
 * It sees no maze and no run, and leaves no test for a rare case to make. Either would have V8 compile it again on
 * meeting something new, and Node 20 can then settle on code that is up to four times slower.
 */
function visitBatch(plan: Plan, frontier: Buckets, nodes: Int32Array, mostVisits: number): number {
  const wall: typeof WALL = 0;
  const onFrontier: typeof FRONTIER = 1;
  const visitedBit: typeof VISITED = 2;
  const stateBits = onFrontier | visitedBit;
  const { tops } = frontier;
  const { g, h, costs, marks, cols, start, end, offsets, newMarks, sides, batch } = plan;
  const to0 = offsets[0];
  const to1 = offsets[1];
  const to2 = offsets[2];
  const to3 = offsets[3];
  const by0 = newMarks[0];
  const by1 = newMarks[1];
  const by2 = newMarks[2];
  const by3 = newMarks[3];
  const way0 = 1 << sides[0];
  const way1 = 1 << sides[1];
  const way2 = 1 << sides[2];
  const way3 = 1 << sides[3];
  const endCol = end % cols;
  // As unsigned numbers, one comparison each tells whether a square is off both edges.
  const innerCols = Math.max(0, cols - 2) >>> 0;
  const innerRows = Math.max(0, marks.length - 2 * cols) >>> 0;
  const ring = tops.length - 1;
  const costBits = g === 1 ? 0xff : 0;
  const largestFall = g === 1 ? 0 : h;
  let priority = frontier.lowest;
  let special = -1;
  let { waiting } = plan;
  let mostWaiting = 0;
  let visited = 0;

  // Room for the whole batch was made beforehand.
  while (waiting > 0 && visited < mostVisits) {
    const node = tops[priority & ring];
    if (node === 0) {
      priority++;
      continue;
    }
    const current = nodes[node + 1];
    tops[priority & ring] = nodes[node];
    nodes[node] = nodes[0];
    nodes[0] = node;

    const mark = marks[current];
    // A square that was reached again more cheaply leaves its dearer entry behind.
    const isStale = (mark & stateBits) !== onFrontier;
    if (current !== start && isStale) continue;
    const col = ((current >>> 0) % (cols >>> 0)) | 0;
    if (isStale || current === end || (col - 1) >>> 0 >= innerCols || (current - cols) >>> 0 >= innerRows) {
      special = current;
      break;
    }

    // The sides on which the end lies: up, right, down, left. A negative difference has its top bit set.
    const rowsToGo = end - endCol - (current - col);
    const toward =
      (rowsToGo >>> 31) |
      (((col - endCol) >>> 31) << 1) |
      (((0 - rowsToGo) >>> 31) << 2) |
      (((endCol - col) >>> 31) << 3);
    const nearer = priority - h;
    const farther = priority + h;
    let flips = 0;
    // Written out four times, so that the processor learns each direction's habits: a loop is a quarter slower.
    let next = current + to0;
    if (costs[next] !== wall && !(marks[next] & visitedBit))
      flips |= offer(nodes, tops, marks, next, by0, (costs[next] & costBits) + (toward & way0 ? nearer : farther));
    next = current + to1;
    if (costs[next] !== wall && !(marks[next] & visitedBit))
      flips |= offer(nodes, tops, marks, next, by1, (costs[next] & costBits) + (toward & way1 ? nearer : farther)) << 8;
    next = current + to2;
    if (costs[next] !== wall && !(marks[next] & visitedBit))
      flips |=
        offer(nodes, tops, marks, next, by2, (costs[next] & costBits) + (toward & way2 ? nearer : farther)) << 16;
    next = current + to3;
    if (costs[next] !== wall && !(marks[next] & visitedBit))
      flips |=
        offer(nodes, tops, marks, next, by3, (costs[next] & costBits) + (toward & way3 ? nearer : farther)) << 24;

    marks[current] = mark ^ stateBits;
    batch[2 * visited] = current;
    batch[2 * visited + 1] = flips;
    visited++;
    // The multiplication adds up, in the top byte, the neighbours that are newly on the frontier.
    waiting += (Math.imul(flips & 0x01010101, 0x01010101) >>> 24) - 1;
    if (waiting > mostWaiting) mostWaiting = waiting;
    priority -= largestFall;
  }
  frontier.lowest = priority;
  plan.visited = visited;
  plan.mostWaiting = mostWaiting;
  plan.waiting = waiting;
  return special;
}

/** One visit as in the tight loop, but with bounds checks. */
function visitOnBorder(run: Run, frontier: Buckets, { g, h, offsets, newMarks, sides }: Plan, current: number): void {
  const { maze, marks, end } = run;
  const within = sidesWithin(maze, current);
  const [rowsToGo, colsToGo] = [rowOf(maze, end) - rowOf(maze, current), colOf(maze, end) - colOf(maze, current)];
  for (let turn = 0; turn < 4; turn++) {
    const [side, next] = [sides[turn], current + offsets[turn]];
    if (!(within & only(side)) || maze.squares[next] === WALL || marks[next] & VISITED) continue;
    const isNearer = rowsToGo * ROW_CHANGE[side] + colsToGo * COL_CHANGE[side] > 0;
    const priority = frontier.lowest + g * maze.squares[next] + (isNearer ? 0 - h : h);
    const flipped = offer(frontier.nodes, frontier.tops, marks, next, newMarks[turn], priority);
    run.frontierSize += flipped & FRONTIER;
    if (flipped !== 0) run.board.watcher?.changed(next, flipped, false);
  }
  if (g === 0) frontier.lowest -= h;
  run.visit(current);
}

function reportBatch({ board: { watcher } }: Run, { offsets, batch }: Plan, visits: number): void {
  for (let visit = 0; visit < visits; visit++) {
    const square = batch[2 * visit];
    for (let turn = 0, flips = batch[2 * visit + 1]; flips !== 0; turn++, flips >>>= 8) {
      if (flips & 0xff) watcher?.changed(square + offsets[turn], flips & 0xff, false);
    }
    watcher?.changed(square, FRONTIER ^ VISITED, true);
  }
}
