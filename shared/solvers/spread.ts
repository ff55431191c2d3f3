import { isZero, UP } from '../maze/directions';
import { OPEN } from '../maze/maze';
import { Stack } from '../structures/stack';
import { FRONTIER, type Mark, markOf, VISITED, withState } from './marks';
import type { Run } from './run';
import type { Outcome } from './solver';

const RING = 16;

/**
 * The search behind the queue and Dijkstra: it visits the squares in waves, each wave all those
 * at one distance from the start, in the order they were found. That is the order a queue or a
 * priority queue would give, with no sorting. A square costs the same from every side, so the
 * first way found to it is the best.
 *
 *     wave 0 holds the start
 *     for each distance, from 0 up:
 *       for each square in that distance's wave:
 *         if it is the end, stop
 *         for each unseen neighbour:
 *           remember where it came from
 *           add it to the wave at distance + 1, or for Dijkstra at distance + its cost
 */
export function spread(run: Run, distanceIn: 'moves' | 'cost'): Outcome {
  const { squares, start } = run.maze;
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
  run.listWaiting = function* (): Iterable<number> {
    fileFound();
    for (let ahead = 0; ahead < RING; ahead++) {
      for (const square of waveAt(distance + ahead).view()) if (run.stateAt(square) === FRONTIER) yield square;
    }
  };

  run.reach(start, UP);
  waveAt(0).add(start);
  for (; run.frontierSize > 0; distance++) {
    const wave = waveAt(distance);
    if (wave.size === 0) continue;
    if (visitWave(run, wave, found)) return 'found';
    wave.size = 0;
    fileFound();
  }
  return 'no-path';
}

function hasTerrain({ items, size }: Stack, costs: Uint8Array): boolean {
  for (let index = 0; index < size; index++) if (costs[items[index]] !== OPEN) return true;
  return false;
}

/** Visits a wave's squares and puts their unseen neighbours in `found`. Says whether it met the end. */
function visitWave(run: Run, wave: Stack, found: Stack): boolean {
  const { marks, order, orderedOffsets, board } = run;
  const { items: squares, size } = wave;
  const { end } = run.maze;
  const list = found.reserve(4 * size + 1);
  const waiting = run.frontierSize;
  const [to0, to1, to2, to3] = [orderedOffsets[0], orderedOffsets[1], orderedOffsets[2], orderedOffsets[3]];
  const by0 = markOf(FRONTIER, order[0]);
  const by1 = markOf(FRONTIER, order[1]);
  const by2 = markOf(FRONTIER, order[2]);
  const by3 = markOf(FRONTIER, order[3]);
  const { watcher } = board;
  let reported = 0;
  let count = 0;
  let done = 0;
  let mostGained = -1;

  for (; done < size && squares[done] !== end; done++) {
    const current = squares[done];
    count = addIfUnseen(marks, list, count, current + to0, by0);
    count = addIfUnseen(marks, list, count, current + to1, by1);
    count = addIfUnseen(marks, list, count, current + to2, by2);
    count = addIfUnseen(marks, list, count, current + to3, by3);
    marks[current] = withState(marks[current], VISITED);
    if (count - done - 1 > mostGained) mostGained = count - done - 1;
    if (watcher === null) continue;
    for (; reported < count; reported++) watcher.changed(list[reported], marks[list[reported]], false);
    found.size = count;
    watcher.changed(current, FRONTIER ^ VISITED, true);
  }
  found.size = count;
  run.tally(done, waiting + count - done, waiting + mostGained);
  if (done === size) return false;
  run.visit(end);
  return true;
}

/**
 * If the square is unseen, marks it and adds it to the list; returns the list's new length.
 * It always writes and only sometimes counts, as an `if` here is mispredicted half the time.
 */
function addIfUnseen(marks: Uint8Array, list: Int32Array, length: number, square: number, mark: Mark): number {
  const isUnseen = isZero(marks[square]);
  marks[square] |= mark * isUnseen;
  list[length] = square;
  return length + isUnseen;
}
