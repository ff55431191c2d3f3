import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { Random } from '../../shared/maze/random';
import { PriorityQueue } from '../../shared/structures/priority-queue';

test.each([1, -1])('a large priority queue gives out its nodes as sorting would, with ties by %i', (sign) => {
  const random = new Random(3);
  const queue = new PriorityQueue();
  // What a search leaves behind must not reach the next.
  for (let node = 0; node < 500; node++) queue.add(node, node / 64, node);
  queue.reset(() => true);
  const waiting = [];
  const sort = () => waiting.sort((one, other) => one.priority - other.priority || sign * (one.node - other.node));
  for (let node = 0; node < 3000; node++) {
    // Many tie, and some fall before the ring of slots or beyond it.
    const priority = (node >> 7) + random.below(random.chance(0.5) ? 2 : 3000) / 128;
    queue.add(node, priority, sign * node);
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
    return serialize({ ...queue, isWaiting: null }).length;
  };
  const early = bytesAfter(0, 10);
  expect(bytesAfter(10, 500)).toBeLessThan(2 * early);
});
