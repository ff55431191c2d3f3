import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { geometryOf } from '../../shared/maze/geometry';
import { openMaze } from '../../shared/open';
import { scene, words } from '../support/scenes';

/** Which gap is read as the start, with these words above the upper one and below the lower. */
async function startUnder(above, below, shape, colour, slant) {
  const { bytes } = scene('words', shape, 5, words(above, below, colour, slant));
  const { maze } = await openMaze(bytes, nodePlatform);
  const [start, end] = [maze.start, maze.end].map((node) => geometryOf(maze).centreOf(node).y);
  return start < end ? 'above' : 'below';
}

test.each([
  ['START', 'FINISH', 'square'],
  ['Start', 'End', 'round'],
  ['Start here', 'Goal', 'square'],
  ['IN', 'OUT', 'round'],
  ['enter', 'exit', 'square'],
  ['S', 'E', 'square'],
])('starts at %s and ends at %s, wherever they stand, on a %s maze', async (start, end, shape) => {
  expect([await startUnder(start, end, shape), await startUnder(end, start, shape)]).toEqual(['above', 'below']);
});

test('reads the words where both are in the colour of a start', async () => {
  expect(await startUnder('E', 'S', 'square', '#2040a0')).toBe('below');
});

test('reads the words on a page that lies askew', async () => {
  expect(await startUnder('FINISH', 'START', 'square', '#000', 0.3)).toBe('below');
});

test.each(['Name', 'The way out', 'Maze', 'Find the exit'])('takes “%s” for no end', async (title) => {
  expect(await startUnder(title, '', 'square')).toBe('above');
});

test.each([
  ['Bus', 'Stop'],
  ['Pirate', 'Chest'],
  ['Diver', 'Shark'],
  ['MILK', 'CAT'],
  ['ROCKET', 'STARS'],
])('keeps the start at the top under %s and over %s', async (above, below) => {
  expect(await startUnder(above, below, 'square')).toBe('above');
});
