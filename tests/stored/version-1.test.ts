// The files beside this test were written by commit b454121. They must never be written again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, readMaze, writeMaze } from '../../shared';
import { textOf } from '../support/oracle';

const stored = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));

test.each([
  ['plain.dat', 'plain.dat'],
  ['plain-solved.txt', 'plain.dat'],
  ['plain-solved.png', 'plain.dat'],
  ['terrain.dat', 'terrain.dat'],
  ['terrain-solved.txt', 'terrain.dat'],
  ['terrain.png', 'terrain.dat'],
  ['margin.dat', 'margin.dat'],
])('%s opens whole', (name, original) => {
  expect(textOf(readMaze(stored(name)).maze)).toBe(stored(original).toString());
});

test.each(Object.entries(JSON.parse(stored('seeds.json'))))(
  "%s's seeds give the mazes that they gave",
  (id, digest) => {
    const hash = createHash('sha256');
    for (const size of ['5,5', '6,9', '40,31', '201,200', '5,1201', '1200,7']) {
      const [rows, cols] = size.split(',').map(Number);
      hash.update(writeMaze(generate(id, { rows, cols, seed: 1 })));
      hash.update(writeMaze(generate(id, { rows, cols, seed: 77, loops: 0.3, terrain: true })));
    }
    expect(hash.digest('hex').slice(0, 16)).toBe(digest);
  },
);
