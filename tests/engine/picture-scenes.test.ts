import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { openMaze } from '../../shared/formats/open';
import { NO_MAZES, noMaze } from '../support/no-mazes';
import { SCENES, scene, verdictOn } from '../support/scenes';

const open = (bytes) => openMaze(bytes, nodePlatform);

test.each(Object.keys(SCENES).flatMap((name) => ['square', 'round'].map((shape) => [shape, name])))(
  'solves a %s maze with %s',
  async (shape, name) => {
    const picture = scene(name, shape, 3);
    expect(verdictOn(picture, await open(picture.bytes))).toBe('right');
  },
);

test('doubts the centre as the end when an arrow blocks one of two gaps', async () => {
  const picture = scene('arrows in its gaps', 'hex', 2);
  const { reading } = await open(picture.bytes);
  expect(reading.picture.endDoubts.map(({ text }) => text)).toEqual([expect.stringMatching(/centre.*guess/)]);
});

test.each(Object.keys(NO_MAZES))('finds no maze in %s', async (name) => {
  expect((await open(noMaze(name, 6))).problem).toMatch(/No maze was found|all one colour/);
});
