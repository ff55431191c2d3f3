import { GIFEncoder } from 'gifenc';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { exportMaze, generate, openMaze, solve } from '../../shared';
import { answerOnPicture, lineOf } from '../../shared/pictures/answer';
import { textOf } from '../support/oracle';
import { penDrawingOf } from '../support/photo';

const MAZE = generate('wilson', { rows: 15, cols: 21, seed: 3, ends: 'border' });

function bmpOf({ width, height, data }) {
  const header = Buffer.alloc(54);
  header.write('BM');
  for (const [at, value] of [
    [2, 54 + data.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, -height],
    [26, 0x200001],
  ])
    header.writeInt32LE(value, at);
  return Buffer.concat([header, Buffer.from(data)]);
}

function gifOf({ width, height, data }) {
  const gif = GIFEncoder();
  const indexes = Uint8Array.from({ length: width * height }, (_, at) => data[4 * at] >> 7);
  gif.writeFrame(indexes, width, height, {
    palette: [
      [0, 0, 0],
      [255, 255, 255],
    ],
  });
  gif.finish();
  return Buffer.from(gif.bytes());
}

const small = penDrawingOf(MAZE, 20, 4, 30);
const pixels = small.getImageData(0, 0, small.canvas.width, small.canvas.height);

test.each([
  ['BMP', () => bmpOf(pixels)],
  ['GIF', () => gifOf(pixels)],
  ['WEBP', () => small.canvas.encode('webp')],
  ['JPEG', () => small.canvas.encode('jpeg')],
  ['PNG', () => small.canvas.encode('png')],
])('a %s opens whole, and never when it is cut short', async (type, encode) => {
  const bytes = await encode();
  expect(textOf((await openMaze(bytes, nodePlatform)).maze)).toBe(textOf(MAZE));
  for (const share of [0.4, 0.7, 0.97]) {
    const { problem } = await openMaze(bytes.subarray(0, share * bytes.length), nodePlatform);
    expect(problem).toContain(`This ${type} picture is damaged or cut short`);
  }
});

test.each([20_000, 15_000])('a tiny GIF whose frame claims %i pixels a side is never decoded', async (side) => {
  const bytes = gifOf({ width: 1, height: 1, data: [0] });
  for (const field of [5, 7]) bytes.writeUInt16LE(side, bytes.lastIndexOf(0x2c) + field);
  const platform = { ...nodePlatform, decode: () => expect.unreachable() };
  expect((await openMaze(bytes, platform)).problem).toContain('damaged');
});

test.each([
  ['mm', 25.4],
  ['cm', 2.54],
  ['in', 1],
  ['pt', 72],
])('an SVG sized in %s, with no viewBox, is read whole', async (unit, perInch) => {
  const drawing = Buffer.from(await exportMaze(MAZE, 'svg', { style: 'thin', marks: false })).toString();
  const [width, height] = [MAZE.cols, MAZE.rows].map((side) => `${((20 * (side + 4)) / 96) * perInch}${unit}`);
  const lines = drawing.match(/<path.*\/>/g).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><g transform="translate(40 40) scale(20)">${lines}</g></svg>`;
  expect(textOf((await openMaze(Buffer.from(svg), nodePlatform)).maze)).toBe(textOf(MAZE));
});

test.each([100, 103])('walls 2 pixels wide last through the shrinking of a large picture (%i)', async (margin) => {
  const bytes = await penDrawingOf(MAZE, 181, 2, margin).canvas.encode('jpeg');
  expect(textOf((await openMaze(bytes, nodePlatform)).maze)).toBe(textOf(MAZE));
});

test.each([undefined, 40_000])(
  'the answer lies on the corridors of its photograph (%s pixels at most)',
  async (mostPixels) => {
    const bytes = await small.canvas.encode('jpeg');
    const { maze, reading } = await openMaze(bytes, nodePlatform);
    const { path } = solve('queue', maze);
    const answer = await answerOnPicture(bytes, lineOf(maze, path), reading.placement, 1, {
      ...nodePlatform,
      mostPixels,
    });
    const bitmap = await nodePlatform.decode(answer);
    expect(bitmap.width * bitmap.height).toBeLessThanOrEqual(mostPixels ?? pixels.data.length / 4);
    const context = nodePlatform.newCanvas(pixels.width, pixels.height);
    context.drawImage(bitmap, 0, 0, pixels.width, pixels.height);
    const isOrange = (at) => {
      const [red, , blue] = context.getImageData(
        32 + 20 * (at % MAZE.cols),
        32 + 20 * Math.floor(at / MAZE.cols),
        1,
        1,
      ).data;
      return red - blue > 100;
    };
    const inner = [...MAZE.squares.keys()].filter((at) => at !== maze.start && at !== maze.end);
    expect(inner.filter(isOrange)).toEqual(inner.filter((at) => path.includes(at)));
  },
);
