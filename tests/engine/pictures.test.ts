import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { generate, readMaze, solve } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { painted } from '../../shared/drawing/platform';
import { toSvg } from '../../shared/drawing/to-svg';
import { geometryOf } from '../../shared/maze/geometry';
import { openMaze } from '../../shared/open';
import { lineOf, lineOnPicture } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { layOut } from '../../shared/printing/layout';
import { layoutOf, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { makePuzzles } from '../../shared/puzzles/puzzles';
import { textOf } from '../support/oracle';
import { judge, spoiled } from '../support/spoiled';

const MAZE = generate('wilson', { rows: 13, cols: 17, seed: 5, ends: 'border' });
const WALLS = drawMaze(MAZE, { style: 'thin', marks: false });

const open = (bytes) => openMaze(new Uint8Array(bytes), nodePlatform);
const paint = (drawing, scale = 20) => painted(drawing, 0xffffff, scale, nodePlatform);
const pngOf = (context) => context.canvas.encodeSync('png');
const doubtsOf = (maze, { endDoubts, unsure, corridor }) => [...endDoubts, ...routeDoubts(maze, unsure, corridor)];

function blankPage(width, height) {
  const page = createCanvas(width, height).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, width, height);
  page.fillStyle = '#000';
  return page;
}

async function expectToRead(bytes, expected) {
  const { maze, reading, problem } = await open(bytes);
  expect(problem).toBeUndefined();
  expect(textOf(maze)).toBe(textOf(expected));
  expect(doubtsOf(maze, reading.picture)).toEqual([]);
}

test.each([
  [14, 'thin blue ink'],
  [18, 'a grainy desk'],
  [29, 'yellow paper'],
  [37, 'a brown desk close by'],
  [71, 'light blocks on dark'],
  [71753, 'the edge of the table in line with its blocks'],
  [308881, 'a lone wall at a slant'],
])('reads back spoiled picture %i, with %s', async (seed) => {
  expect(await judge(spoiled(seed), open, doubtsOf)).toBe('exact');
});

test.each(['round', 'hex'])('solves a %s maze on its corridors, and crosses no wall', async (shape) => {
  const SCALE = 14;
  const drawn = generate('wilson', { shape, rows: 7, cols: 7, seed: 2, ends: 'border' });
  const drawing = drawMaze(drawn, { marks: false });
  const page = paint(drawing, SCALE);
  const { maze, reading } = await openMaze(new Uint8Array(pngOf(page)), nodePlatform, {
    picture: { kind: 'free-form' },
  });
  expect([reading.picture.kind, doubtsOf(maze, reading.picture)]).toEqual(['free-form', []]);

  const line = lineOnPicture(lineOf(maze, solve('astar', maze).path, reading.picture.corridor), reading.placement);
  const { data, width } = page.getImageData(0, 0, page.canvas.width, page.canvas.height);
  const geometry = geometryOf(drawn);
  const cells = new Set();
  let darkest = 255;
  for (let at = 0; at + 2 < line.length; at += 2) {
    for (let share = 0; share < 1; share += 0.1) {
      const [x, y] = [at, at + 1].map((index) => line[index] + share * (line[index + 2] - line[index]));
      darkest = Math.min(darkest, data[4 * (Math.floor(y) * width + Math.floor(x))]);
      cells.add(geometry.nodeAt(x / SCALE + drawing.box.left, y / SCALE + drawing.box.top));
    }
  }
  expect(darkest).toBe(255);
  expect([...cells]).toEqual(expect.arrayContaining([...solve('astar', drawn).path]));
});

test.each([
  ['round', 7, 7],
  ['hex', 8, 11],
  ['triangle', 8, 15],
])('opens a %s maze as its own cells', async (shape, rows, cols) => {
  const drawn = generate('wilson', { shape, rows, cols, seed: 2, ends: 'border' });
  const { maze } = await open(paint(drawMaze(drawn, { marks: false }), 14).canvas.encodeSync('jpeg'));
  expect(maze).toMatchObject({ shape, rows, squares: drawn.squares });
  expect(new Set([maze.start, maze.end])).toEqual(new Set([drawn.start, drawn.end]));
});

test.each(['gif', 'webp', 'jpeg'])('reads a %s picture', async (type) => {
  await expectToRead(paint(WALLS).canvas.encodeSync(type), MAZE);
});

test('reads an SVG drawing', async () => {
  await expectToRead(Buffer.from(toSvg(WALLS, 0xffffff, 10)), MAZE);
});

test('takes what is clear for white', async () => {
  const page = paint(WALLS);
  const image = page.getImageData(0, 0, page.canvas.width, page.canvas.height);
  for (let at = 0; at < image.data.length; at += 4) image.data.set([0, 0, 0, 255 - image.data[at]], at);
  page.putImageData(image, 0, 0);
  await expectToRead(pngOf(page), MAZE);
});

test('turns a photograph the way its camera was held', async () => {
  const { canvas } = paint(WALLS);
  const sideways = blankPage(canvas.height, canvas.width);
  sideways.setTransform(0, -1, 1, 0, 0, canvas.width);
  sideways.drawImage(canvas, 0, 0);
  const jpeg = sideways.canvas.encodeSync('jpeg');
  // An EXIF segment whose one entry is orientation 6: turn a quarter clockwise.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await expectToRead(Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]), MAZE);
});

test('reads walls that fade toward one side', async () => {
  const page = paint(WALLS);
  const glare = page.createLinearGradient(0, 0, page.canvas.width, 0);
  glare.addColorStop(0.5, '#fff0');
  glare.addColorStop(1, '#fffd');
  page.fillStyle = glare;
  page.fillRect(0, 0, page.canvas.width, page.canvas.height);
  await expectToRead(page.canvas.encodeSync('jpeg'), MAZE);
});

test('reads a maze of very fine cells', async () => {
  const maze = generate('wilson', { rows: 201, cols: 205, seed: 3, ends: 'border' });
  await expectToRead(pngOf(paint(drawMaze(maze, { style: 'thin' }), 4)), maze);
});

/** The maze with its ends marked, inside frames that lie so many squares outside its border. */
function framed(...distances) {
  const [SCALE, PAD] = [14, 100];
  const drawing = drawMaze(MAZE, { style: 'thin' });
  const { canvas } = paint(drawing, SCALE);
  const page = blankPage(canvas.width + 2 * PAD, canvas.height + 2 * PAD);
  page.drawImage(canvas, PAD, PAD);
  page.setTransform(SCALE, 0, 0, SCALE, PAD + (0.5 - drawing.box.left) * SCALE, PAD + (0.5 - drawing.box.top) * SCALE);
  page.lineWidth = 0.22;
  for (const by of distances) page.strokeRect(-by, -by, MAZE.cols - 1 + 2 * by, MAZE.rows - 1 + 2 * by);
  return page;
}

test.each([[[0.8]], [[2]], [[3]], [[2, 2.6]], [[2, 4]]])('sees through frames at %j', async (distances) => {
  await expectToRead(framed(...distances).canvas.encodeSync('jpeg'), MAZE);
});

test('doubts a frame that a line joins to the maze', async () => {
  const page = framed(2);
  page.fillRect(-2, 5.9, 2, 0.22);
  const { reading } = await open(page.canvas.encodeSync('jpeg'));
  expect(reading.picture.endDoubts.map(({ text }) => text)).toContainEqual(expect.stringMatching(/only a frame/));
});

test('keeps a bare border round islands of wall', async () => {
  const maze = generate('wilson', { rows: 13, cols: 17, seed: 5 });
  for (let col = 1; col < 16; col++) maze.squares[17 + col] = maze.squares[11 * 17 + col] = 1;
  for (let row = 1; row < 12; row++) maze.squares[17 * row + 1] = maze.squares[17 * row + 15] = 1;
  const read = await open(paint(drawMaze(maze, { style: 'thin' })).canvas.encodeSync('jpeg'));
  expect([read.maze.rows, read.maze.cols, solve('queue', read.maze).moves]).toEqual([13, 17, 24]);
});

test('doubts a path that crosses a faint wall', async () => {
  const SCALE = 20;
  const page = paint(WALLS, SCALE);
  const door = [...solve('astar', MAZE).path].find((square) => (square % MAZE.cols) % 2 === 0);
  const { x, y } = geometryOf(MAZE).centreOf(door);
  page.fillStyle = '#999';
  page.fillRect((x - WALLS.box.left) * SCALE - 2, (y - 1 - WALLS.box.top) * SCALE, 4, 2 * SCALE);
  const { maze, reading } = await open(page.canvas.encodeSync('jpeg'));
  expect(doubtsOf(maze, reading.picture)).toEqual([{ text: expect.stringMatching(/faint/), places: [{ x, y }] }]);
});

test('refuses a picture past the pixel limit before decoding it', async () => {
  const jpeg = paint(WALLS).canvas.encodeSync('jpeg');
  const frame = jpeg.indexOf(Buffer.from('ffc00011', 'hex'));
  for (const side of [5, 7]) jpeg.writeUInt16BE(20_000, frame + side);
  const decode = vi.fn();
  const { problem } = await openMaze(new Uint8Array(jpeg), { ...nodePlatform, decode });
  expect(problem).toMatch(/20000 by 20000 pixels. The limit is 256 million/);
  expect(decode).not.toHaveBeenCalled();
});

test("reopens the first version's picture of thin walls", async () => {
  const stored = (name) => readFileSync(new URL(`../stored/version-1/${name}`, import.meta.url));
  await expectToRead(stored('plain-thin.png'), readMaze(stored('plain.dat')).maze);
});

test.each([
  ['thin', 'corners'],
  ['thin', 'border'],
  ['blocks', 'corners'],
])('reopens a worksheet page in the %s style, with its ends at the %s', async (style, ends) => {
  const plan = { ...WORKSHEET, style, ends, perPage: 1, count: '1' };
  const puzzles = makePuzzles(orderOf(plan, '40'));
  const { pages, paper } = layOut(puzzles, layoutOf(plan));
  const box = { left: 0, top: 0, right: paper.width, bottom: paper.height };
  await expectToRead(pngOf(paint({ box, items: pages[0]() }, 1.4)), puzzles[0].maze);
});
