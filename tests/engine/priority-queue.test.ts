import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { Random } from '../../shared/maze/random';
import { PriorityQueue } from '../../shared/structures/priority-queue';

const TIES = { first: (node) => node, last: (node) => -node, scattered: (node) => (node * 1009) % 3001 };
const cases = Object.keys(TIES).flatMap((ties) => [0, -20, 2 ** 33].map((floor) => [ties, floor]));

test.each(cases)('a priority queue gives out its nodes as sorting would, with ties %s, from %i', (ties, floor) => {
  const tieOf = TIES[ties];
  const random = new Random(3);
  const queue = new PriorityQueue();
  // What a search leaves behind must not reach the next.
  for (let node = 0; node < 500; node++) queue.add(node, node / 64, node);
  queue.clear();
  const waiting = [];
  const sort = () => waiting.sort((one, other) => one.priority - other.priority || tieOf(one.node) - tieOf(other.node));
  for (let node = 0; node < 3000; node++) {
    // Many tie, some share a bucket without tying, and some fall before the ring of buckets or beyond it.
    const priority = floor + (node >> 7) + random.below(random.chance(0.5) ? 8 : 24_000) / 1024;
    queue.add(node, priority, tieOf(node));
    waiting.push({ node, priority });
    if (random.chance(0.5)) expect(queue.take()).toBe(sort().shift().node);
  }
  const rest = sort().map(({ node }) => node);
  expect([...queue.inOrder()].map(([node]) => node)).toEqual(rest);
  expect(rest.map(() => queue.take())).toEqual(rest);
});

test('its room follows how many nodes wait at once, not how many have passed through', () => {
  const queue = new PriorityQueue();
  const bytesAfter = (from, to) => {
    for (let wave = from; wave < to; wave++) {
      for (let node = 0; node < 500; node++) queue.add(node, (wave + 10) / 64, node);
      if (wave > 0) for (let node = 0; node < 500; node++) queue.take();
    }
    return serialize({ ...queue }).length;
  };
  const early = bytesAfter(0, 10);
  expect(bytesAfter(10, 500)).toBeLessThan(2 * early);
});
