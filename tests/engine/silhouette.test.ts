import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { silhouetteOf, spriteOf } from '../../shared/puzzles/silhouette';

/** Each box is a colour, then its left, top, width and height. */
function pictureOf(...boxes) {
  const context = nodePlatform.newCanvas(600, 400);
  for (const [colour, ...box] of boxes) Object.assign(context, { fillStyle: colour }).fillRect(...box);
  return nodePlatform.encodePng(context);
}

const page = (colour) => [colour, 0, 0, 600, 400];
const shape = (colour) => [colour, 100, 50, 200, 100];
/** Its width, its height and its area. */
const SHAPE = [200, 100, 20_000];

test.each([
  ['dark on white', [page('#fff'), shape('#000')], SHAPE],
  ['white on dark', [page('#000'), shape('#fff')], SHAPE],
  ['white on nothing', [shape('#fff')], SHAPE],
  ['different in one channel alone', [page('#fff'), shape('#ff0')], SHAPE],
  ['pale, with nothing darker', [page('#fff'), shape('#ddd')], SHAPE],
  ['dark, by a pale shadow', [page('#fff'), shape('#000'), ['#ccc', 300, 50, 100, 100]], SHAPE],
  ['pale, by a dark speck', [page('#fff'), shape('#ccc'), ['#000', 500, 300, 10, 10]], SHAPE],
  [
    'with a speck inside its box',
    [page('#fff'), shape('#000'), ['#fff', 200, 50, 100, 50], ['#000', 280, 60, 5, 5]],
    [200, 100, 15_000],
  ],
  ['in two parts', [page('#fff'), shape('#000'), ['#000', 400, 200, 20, 20]], [320, 170, 20_400]],
  ['drawn as a line', [page('#fff'), shape('#000'), ['#fff', 104, 54, 192, 92]], SHAPE],
  ['with a hole', [page('#fff'), shape('#000'), ['#fff', 150, 80, 50, 40]], [200, 100, 18_000]],
  ['over two corners', [page('#fff'), ['#000', 0, 0, 500, 400]], [500, 400, 200_000]],
  ['light, over one corner', [page('#000'), ['#fff', 500, 300, 100, 100]], [100, 100, 10_000]],
  ['on a page with a clear edge', [['#fff', 0, 4, 600, 392], shape('#000')], SHAPE],
])('a silhouette that is %s', async (_, boxes, measures) => {
  const { width, height, inside } = await silhouetteOf(await pictureOf(...boxes), nodePlatform);
  expect([width, height, inside.reduce((sum, each) => sum + each)]).toEqual(measures);
});

test('a picture in which nothing stands out is refused', async () =>
  expect(silhouetteOf(await pictureOf(page('#fff'), shape('#eee')), nodePlatform)).rejects.toThrow(
    'no shape that stands out',
  ));

test('a small copy keeps the proportions, the colours and the clear parts', async () => {
  const { width, height, data } = await spriteOf(await pictureOf(['#f00', 0, 0, 300, 400]), 60, nodePlatform);
  expect([width, height, [...data.subarray(0, 4)], data.at(-1)]).toEqual([60, 40, [255, 0, 0, 255], 0]);
});
