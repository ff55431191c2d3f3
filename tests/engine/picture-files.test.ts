import { GIFEncoder } from 'gifenc';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { exportMaze, generate, openMaze, solve } from '../../shared';
import { answerOnPicture, lineOf } from '../../shared/pictures/answer';
import { isWholePicture } from '../../shared/pictures/files/picture-data';
import { viewOf } from '../../shared/pictures/view';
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

/** The drawing with its white made clear, and its black given another colour. */
function onClear(pen) {
  const context = nodePlatform.newCanvas(pixels.width, pixels.height);
  const image = context.createImageData(pixels.width, pixels.height);
  for (let at = 0; at < pixels.data.length; at += 4) image.data.set([pen, pen, pen, 255 - pixels.data[at]], at);
  context.putImageData(image, 0, 0);
  return context;
}

test.each([
  ['white', 'png', 255],
  ['white', 'webp', 255],
  ['pale grey', 'png', 225],
  ['black', 'png', 0],
])('%s walls on a clear ground open from a %s, and show in the answer', async (_, type, pen) => {
  const bytes = await onClear(pen).canvas.encode(type);
  const { maze, reading } = await openMaze(bytes, nodePlatform);
  expect(textOf(maze)).toBe(textOf(MAZE));

  const [bitmap, line] = [await nodePlatform.decode(bytes), lineOf(maze, solve('queue', maze).path)];
  const answer = await nodePlatform.decode(await answerOnPicture(bitmap, line, reading.placement, 1, nodePlatform));
  const [corner] = viewOf(answer, { left: 0, top: 0, right: 4, bottom: 4 }, 1, nodePlatform).image.data;
  expect(Math.abs(corner - pen)).toBeGreaterThan(200);
});

test('white squares on a clear ground are not lost, leaving S and E in an empty room', async () => {
  const context = nodePlatform.newCanvas(12 * MAZE.cols, 12 * MAZE.rows);
  MAZE.squares.forEach((value, at) => {
    context.fillStyle = at === MAZE.start ? '#0c0' : at === MAZE.end ? '#e00' : '#fff';
    if (value !== 0) context.fillRect(12 * (at % MAZE.cols), 12 * Math.floor(at / MAZE.cols), 12, 12);
  });
  expect(textOf((await openMaze(await context.canvas.encode('png'), nodePlatform)).maze)).toBe(textOf(MAZE));
});

test('a large PNG of many colours opens whole, and never with a byte changed or lost', async () => {
  const large = penDrawingOf(MAZE, 50, 7.3, 60);
  const shade = large.createLinearGradient(0, 0, 600, 0);
  for (const [place, colour] of ['#f004', '#00f4'].entries()) shade.addColorStop(place, colour);
  large.fillStyle = shade;
  large.fillRect(0, 0, large.canvas.width, large.canvas.height);
  const bytes = await large.canvas.encode('png');
  expect(textOf((await openMaze(bytes, nodePlatform)).maze)).toBe(textOf(MAZE));
  for (const damaged of [bytes.subarray(0, -40), Uint8Array.from(bytes).with(-40, bytes.at(-40) ^ 1)])
    expect((await openMaze(damaged, nodePlatform)).problem).toContain('This PNG picture is damaged or cut short');
});

test('a large flat PNG is read exactly in a browser whose canvas gives back noise', async () => {
  const context = nodePlatform.newCanvas(30 * MAZE.cols, 30 * MAZE.rows);
  for (const [square, isOpen] of MAZE.squares.entries()) {
    context.fillStyle = isOpen ? '#fff' : '#000';
    context.fillRect(30 * (square % MAZE.cols), 30 * Math.floor(square / MAZE.cols), 30, 30);
  }
  const getImageData = (_x, _y, width, height) => ({
    data: Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => (at * at) % 251),
  });
  const browser = {
    decode: nodePlatform.decode,
    newCanvas: (width, height) => Object.assign(nodePlatform.newCanvas(width, height), { getImageData }),
  };
  expect(textOf((await openMaze(await context.canvas.encode('png'), browser)).maze)).toBe(textOf(MAZE));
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

test.each([
  ['an address in a comment', '<?xml version="1.0"?>\n<!-- by A <a@example.org> -->\n'],
  ['an old tag in a comment', '<!-- <svg width="9" height="900"> -->'],
  ['brackets of its own', '<?xml-stylesheet title="a > b"?>\n<!DOCTYPE svg [<!-- [1] -->]>'],
  ['a long licence', `<!-- ${'All may use it. '.repeat(1000)} -->\n`],
  ['entities', '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [\n\t<!ENTITY ns_flows "flows">\n]>\n'],
])('an SVG that begins with %s opens', async (_, prolog) => {
  const drawing = Buffer.from(await exportMaze(MAZE, 'svg', { style: 'thin', marks: false })).toString();
  const svg = prolog + drawing.slice(drawing.indexOf('<svg')).replace(/<!--.*-->/s, '');
  const { maze, problem } = await openMaze(Buffer.from(svg), nodePlatform);
  expect(problem ?? textOf(maze)).toBe(textOf(MAZE));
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
    const answer = await answerOnPicture(await nodePlatform.decode(bytes), lineOf(maze, path), reading.placement, 1, {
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

const isWhole = (type, bytes, extent = { width: 3, height: 2 }) => isWholePicture(type, Uint8Array.from(bytes), extent);

function bmpWith(fields, length) {
  const bytes = Buffer.alloc(length);
  for (const [at, value] of Object.entries({ 10: 54, 14: 40, ...fields })) bytes.writeUInt16LE(value, Number(at));
  return bytes;
}

test.each([
  ['rows that are padded', { 28: 24 }, 54 + 2 * 12],
  ['one bit a pixel', { 28: 1 }, 54 + 2 * 4],
  ['bit fields', { 28: 16, 30: 3 }, 54 + 2 * 8],
  ['run lengths', { 28: 8, 30: 1, 34: 30 }, 54 + 30],
  ['the oldest header', { 10: 26, 14: 12, 18: 5, 20: 3, 24: 24 }, 26 + 3 * 16],
])('a BMP with %s is whole down to its last byte', (_, fields, length) =>
  expect([length, length - 1].map((each) => isWhole('bmp', bmpWith(fields, each)))).toEqual([true, false]),
);

test("a JPEG ends with its own end marker, and not with its thumbnail's", () => {
  const head = [0xff, 0xd8, 0xff, 0xe1, 0, 6, 0xff, 0xda, 0xff, 0xd9, 0, 0xff, 0xff, 0xda, 0, 2, 1, 0xd9];
  expect([isWhole('jpg', head), isWhole('jpg', [...head, 0xff, 0xd9])]).toEqual([false, true]);
});

test('a GIF needs a frame, and data enough for it, wherever its palettes and comments stand', () => {
  const screen = [...Buffer.from('GIF89a'), 3, 0, 2, 0, 0x80, 0, 0, ...Array(6).fill(0x2c), 0x21, 0xfe, 1, 65, 0];
  const frame = (left) => [0x2c, left & 255, left >> 8, 0, 0, 3, 0, 2, 0, 0x81, ...Array(12).fill(9), 2, 2, 7, 7, 0];
  const files = [frame(0), frame(0).slice(0, -1), [0x3b, ...frame(0).slice(1)], frame(65_535).with(7, 9)];
  expect(files.map((rest) => isWhole('gif', [...screen, ...rest]))).toEqual([true, false, false, false]);
});

test('a picture that its decoder refuses is called damaged', async () => {
  const platform = { ...nodePlatform, decode: () => Promise.reject(new Error('No codec')) };
  expect((await openMaze(await small.canvas.encode('jpeg'), platform)).problem).toBe(
    'This JPEG picture is damaged or cut short.',
  );
});

test('our own picture opens as any other once its maze is damaged or its drawing is edited', async () => {
  const summaryOf = async (bytes) => (await openMaze(bytes, nodePlatform)).reading.summary;
  const svg = Buffer.from(await exportMaze(MAZE, 'svg', { style: 'thin' })).toString();
  const texts = [svg, svg.replace('<svg', '<svg class="edited"'), svg.replace(/\S+ -->/, '!! -->')];
  const [whole, ...others] = await Promise.all(texts.map((text) => summaryOf(Buffer.from(text))));
  expect(whole).toBe('read as a MazeSolve picture');
  for (const summary of others) expect(summary).toContain('as a thin-walled maze');
});

test('a drawing in flat colours is read as a maze, or pixel for pixel if that is asked', async () => {
  const context = nodePlatform.newCanvas(7 * MAZE.cols, 7 * MAZE.rows);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 999, 999);
  context.fillStyle = '#000';
  const from = (line) => 14 * (line >> 1) + (line % 2);
  for (const [square, cost] of MAZE.squares.entries()) {
    const [row, col] = [Math.floor(square / MAZE.cols), square % MAZE.cols];
    if (cost === 0) context.fillRect(from(col), from(row), from(col + 1) - from(col), from(row + 1) - from(row));
  }
  const png = await context.canvas.encode('png');
  const colsBy = async (picture) => (await openMaze(png, nodePlatform, { picture })).maze.cols;
  expect([await colsBy({}), await colsBy({ kind: 'pixels' })]).toEqual([MAZE.cols, from(MAZE.cols)]);
});

test.each([
  [1000, 500, [500]],
  [4000, 500, [500, 1000, 2000]],
  [15_000, 3000, [3000]],
  [15_000, 2048, [2048, 4096]],
])('a picture %i wide is shrunk to %i by halves, on no canvas too large for a phone', (side, wanted, widths) => {
  const made = [];
  const newCanvas = (width) =>
    made.push(width) && { fillRect() {}, drawImage() {}, getImageData: () => ({ data: [] }) };
  viewOf({}, { left: 0, top: 0, right: side, bottom: side }, wanted / side, { newCanvas });
  // The small one only looks for transparency.
  expect(made.filter((width) => width >= wanted)).toEqual(widths);
});
