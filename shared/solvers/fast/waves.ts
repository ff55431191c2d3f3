import { borderOf } from '../../maze/border';
import { offsetsOf, only, opposite } from '../../maze/directions';
import { OPEN } from '../../maze/maze';
import { Stack } from '../../structures/stack';
import { FRONTIER, type Mark, markOf, UNSEEN, VISITED } from '../marks';
import type { Run } from '../run';
import type { Outcome } from '../solver';
import { markWalls } from './walls';

const RING = 16;
/** Noted in the marks of the border, so that no other square needs its bounds checked. */
const ON_BORDER = 0x80;

/**
 * The search behind the queue and Dijkstra: it visits the squares in waves, each wave all those
 * at one distance from the start, in the order they were found. That is the order a queue or a
 * priority queue would give, with no sorting. A square costs the same from every side, so the
 * first way found to it is the best.
 */
export function waveSearch(run: Run, distanceIn: 'moves' | 'cost'): Outcome {
  const { start, marks } = run;
  const { squares } = run.maze;
  // No square is found more than a square's cost ahead, so a ring of waves is enough.
  const waves = Array.from({ length: RING }, () => new Stack());
  const waveAt = (distance: number): Stack => waves[distance % RING];
  let found = new Stack();
  let distance = 0;

  const fileFound = (): void => {
    const next = waveAt(distance + 1);
    if (distanceIn === 'cost' && (next.size > 0 || hasTerrain(found, squares))) {
      for (let index = 0; index < found.size; index++)
        waveAt(distance + squares[found.items[index]]).add(found.items[index]);
      found.size = 0;
    } else {
      // All of them are one further on, so the list is the next wave as it stands.
      waves[(distance + 1) % RING] = found;
      found = next;
    }
  };
  run.expose({
    *waiting() {
      fileFound();
      for (let ahead = 0; ahead < RING; ahead++) yield* waveAt(distance + ahead).view();
    },
  });

  const offsets = offsetsOf(run.maze);
  const orderedOffsets = run.order.map((side) => offsets[side]);
  markWalls(run);
  run.reach(start);
  for (const square of borderOf(run.maze)) marks[square] |= ON_BORDER;
  waveAt(0).add(start);
  for (; run.frontierSize > 0; distance++) {
    const wave = waveAt(distance);
    if (wave.size === 0) continue;
    for (let at = 0; ; at++) {
      at = visitWave(run, orderedOffsets, wave, at, found);
      if (at === wave.size) break;
      if (wave.items[at] === run.end) return run.arrive(run.end);
      visitOnBorder(run, wave.items[at], found);
    }
    wave.size = 0;
    // The spent list is used again at once, so on plain ground only two ever have to grow.
    const next = waveAt(distance + 1);
    if (next.size === 0) [waves[distance % RING], waves[(distance + 1) % RING]] = [next, wave];
    fileFound();
  }
  return 'no-path';
}

function hasTerrain({ items, size }: Stack, costs: Uint8Array): boolean {
  for (let index = 0; index < size; index++) if (costs[items[index]] !== OPEN) return true;
  return false;
}

/** Visits a wave's squares and puts their unseen neighbours in `found`. Returns where it met the end or the border. */
function visitWave(run: Run, offsets: Int32Array, wave: Stack, from: number, found: Stack): number {
  const { marks, order, end } = run;
  const { watcher } = run.board;
  const { items: squares, size } = wave;
  const list = found.reserve(4 * (size - from) + 1);
  const waiting = run.frontierSize - found.size + from;
  const [to0, to1, to2, to3] = [offsets[0], offsets[1], offsets[2], offsets[3]];
  const by0 = markOf(FRONTIER, opposite(order[0]));
  const by1 = markOf(FRONTIER, opposite(order[1]));
  const by2 = markOf(FRONTIER, opposite(order[2]));
  const by3 = markOf(FRONTIER, opposite(order[3]));
  // Bundlers turn a module's constants into variables, which the loop would have to load.
  const [onBorder, visitedFlip] = [ON_BORDER | 0, FRONTIER ^ VISITED];
  let count = found.size;
  let reported = count;
  let done = from;
  let mostGained = count - done - 1;

  for (; done < size; done++) {
    const current = squares[done];
    const mark = marks[current];
    if (mark >= onBorder || current === end) break;
    count = addIfUnseen(marks, list, count, current + to0, by0);
    count = addIfUnseen(marks, list, count, current + to1, by1);
    count = addIfUnseen(marks, list, count, current + to2, by2);
    count = addIfUnseen(marks, list, count, current + to3, by3);
    marks[current] = mark ^ visitedFlip;
    if (count - done - 1 > mostGained) mostGained = count - done - 1;
    if (watcher === null) continue;
    for (; reported < count; reported++) watcher.changed(list[reported], marks[list[reported]], false);
    run.frontierSize = waiting + count - done - 1;
    found.size = count;
    watcher.changed(current, FRONTIER ^ VISITED, true);
  }
  found.size = count;
  run.tally(done - from, waiting + count - done, waiting + mostGained);
  return done;
}

function visitOnBorder(run: Run, square: number, found: Stack): void {
  const open = run.graph.openSides(square);
  for (const side of run.order) {
    const next = run.graph.neighbour(square, side);
    if (!(open & only(side)) || run.stateAt(next) !== UNSEEN) continue;
    run.board.set(next, run.marks[next] | markOf(FRONTIER, opposite(side)));
    run.frontierSize++;
    found.add(next);
  }
  run.visit(square);
}

/**
 * If the square is unseen, marks it and adds it to the list; returns the list's new length.
 * It always writes and only sometimes counts, as an `if` here is mispredicted half the time.
 */
function addIfUnseen(marks: Uint8Array, list: Int32Array, length: number, square: number, mark: Mark): number {
  const known = marks[square];
  // The low two bits are the state.
  const isUnseen = ((known & 3) - 1) >>> 31;
  marks[square] = known | (mark & -isUnseen);
  list[length] = square;
  return (length + isUnseen) | 0;
}
