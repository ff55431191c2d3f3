import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATOR_IDS, generate, solve, writeMaze } from '../../shared';
import { parseSize } from '../../shared/maze/parse-size';
import { seedFrom } from '../../shared/maze/random';
import { wishes } from '../support/arbitraries';
import { gridOf, shapeOf, textOf } from '../support/oracle';

const innerText = (text) =>
  text
    .split('\n')
    .slice(1, -2)
    .map((line) => line.slice(1, -1))
    .join('');
const borderGaps = (text) => text.replace(/[#\n]/g, '').length - innerText(text).replaceAll('#', '').length;

describe.each(GENERATOR_IDS)('%s', (id) => {
  test('is perfect, of the exact size, and the same for the same seed', () => {
    fc.assert(
      fc.property(wishes, (asked) => {
        const wish = { ...asked, ends: 'corners' };
        const maze = generate(id, wish);
        const grid = gridOf(maze);
        expect([grid.rows, grid.cols]).toEqual([wish.rows, wish.cols]);
        expect(shapeOf(grid)).toMatchObject({ cutOff: 0, loops: 0 });
        expect(textOf(generate(id, wish))).toBe(textOf(maze));
        expect(borderGaps(textOf(maze))).toBe(id === 'backtracker' ? 2 : 0);
        if (id === 'backtracker') expect([grid.start % grid.cols, grid.end % grid.cols]).toEqual([0, grid.cols - 1]);
        else expect([grid.start, grid.end]).toEqual([grid.cols + 1, (grid.rows - 1) * grid.cols - 2]);
      }),
    );
  });

  test('gives another maze for another seed', () => {
    const texts = [1, 2, 3, 4].map((seed) => textOf(generate(id, { rows: 21, cols: 21, seed })));
    expect(new Set(texts).size).toBe(4);
  });

  test.each([
    [5, 20_001],
    [20_000, 6],
  ])('is perfect at %i by %i', (rows, cols) => {
    expect(shapeOf(gridOf(generate(id, { rows, cols, seed: 1 })))).toMatchObject({ cutOff: 0, loops: 0 });
  });

  test('loops and terrain only open and shade the same maze, and leave the border alone', () => {
    fc.assert(
      fc.property(wishes, (wish) => {
        const plain = textOf(generate(id, wish));
        const maze = generate(id, { ...wish, loops: 0.5, terrain: true });
        const rich = textOf(maze);
        expect([...plain].every((square, at) => square === '#' || rich[at] !== '#')).toBe(true);
        expect(borderGaps(rich)).toBe(borderGaps(plain));
        expect(shapeOf(gridOf(maze)).cutOff).toBe(0);
      }),
      { numRuns: 30 },
    );
  });
});

test.each([61, 60])('more loops leave fewer dead ends, and all of them leave none, at side %i', (side) => {
  const deadEnds = [0, 0.5, 1].map(
    (loops) => shapeOf(gridOf(generate('prims', { rows: side, cols: side, seed: 3, loops }))).deadEnds,
  );
  expect(deadEnds[1] / deadEnds[0]).toBeGreaterThan(0.3);
  expect(deadEnds[1] / deadEnds[0]).toBeLessThan(0.6);
  expect(deadEnds[2]).toBe(0);
});

test('terrain uses every cost from 2 to 9, and parts Dijkstra from the queue', () => {
  const maze = generate('prims', { rows: 101, cols: 101, seed: 1, loops: 0.6, terrain: true });
  expect([...new Set(textOf(maze).match(/\d/g))].sort().join('')).toBe('23456789');
  expect(solve('dijkstra', maze).cost).toBeLessThan(solve('queue', maze).cost);
});

test("Wilson's mazes are equally likely", () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const text = textOf(generate('wilson', { rows: 5, cols: 7, seed }));
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  // Two by three cells have fifteen spanning trees.
  expect(counts.size).toBe(15);
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(70);
});

test('a seed printed on a worksheet keeps its maze', () => {
  const digest = (id) =>
    createHash('sha256')
      .update(writeMaze(generate(id, { rows: 31, cols: 40, seed: seedFrom('otter'), loops: 0.2, terrain: true })))
      .digest('hex');
  expect(Object.fromEntries(GENERATOR_IDS.map((id) => [id, digest(id).slice(0, 12)]))).toMatchSnapshot();
});

test.each([
  [4, 9, /at least 5/],
  [9.5, 9, /whole number/],
  [Number.NaN, 9, /whole number/],
  [16_001, 16_000, /256 million/],
])('refuses %d by %d', (rows, cols, message) => {
  expect(() => generate('prims', { rows, cols, seed: 1 })).toThrow(message);
});

test.each(['41,61', '41, 61', '41x61', '41 X 61', '41 61', ' 41 × 61 ', '４１，６１'])(
  'reads the size "%s"',
  (text) => {
    expect(parseSize(text)).toEqual({ size: { rows: 41, cols: 61 } });
  },
);

test('one number is a square, up to the limit', () => {
  expect(parseSize('16000')).toEqual({ size: { rows: 16_000, cols: 16_000 } });
});

test.each(['', 'big', '4', '41,', '-5,9', '41.5', '1,001,5', '1e3', '16001'])('refuses the size "%s"', (text) => {
  expect(parseSize(text)).toEqual({ problem: expect.stringMatching(/\w/) });
});

test('a number is its own seed, and a word is hashed', () => {
  expect(seedFrom(' 42 ')).toBe(42);
  expect(new Set(['otter', 'Otter', 'ottre', '4294967296', '0'].map(seedFrom)).size).toBe(5);
});

test.each(['wilson', 'sidewinder', 'puzzle'])('%s with varied ends is perfect, and has two openings', (id) => {
  fc.assert(
    fc.property(wishes, (wish) => {
      const maze = generate(id, { ...wish, ends: 'varied' });
      expect([shapeOf(gridOf(maze)), borderGaps(textOf(maze))]).toMatchObject([{ cutOff: 0, loops: 0 }, 2]);
    }),
  );
});
