import { createCanvas } from '@napi-rs/canvas';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { generate } from '../../shared';
import { Random } from '../../shared/maze/random';
import { openMaze } from '../../shared/open';
import { lineOf, lineOnPicture } from '../../shared/pictures/answer';
import { routeDoubts } from '../../shared/pictures/doubts';
import { solve } from '../../shared/solvers/solve';
import { NO_MAZES, noMaze } from '../support/no-mazes';
import { mazeFrom, textOf } from '../support/oracle';
import { penDrawingOf } from '../support/photo';
import { hedges, SCENES, SCREENS, scene, verdictOn } from '../support/scenes';

const open = (bytes) => openMaze(bytes, nodePlatform);

test.each(Object.keys(SCENES).flatMap((name) => ['square', 'round'].map((shape) => [shape, name])))(
  'solves a %s maze with %s',
  async (shape, name) => {
    const picture = scene(name, shape, 3);
    expect(verdictOn(picture, await open(picture.bytes))).toBe('right');
  },
);

test.each(Object.keys(SCREENS).flatMap((name) => [1, 2, 3].map((seed) => [name, seed])))(
  'solves a maze with %s (%i)',
  async (name, seed) => {
    const { maze: drawn, cellAt, bytes } = scene(name, 'square', seed, SCREENS[name]);
    const { maze, reading } = await open(bytes);
    const line = lineOnPicture(lineOf(maze, solve('queue', maze).path), reading.placement);
    expect(reading.picture.endDoubts.filter(({ isOfEnds }) => isOfEnds)).toEqual([]);
    expect([cellAt(...line.slice(0, 2)), cellAt(...line.slice(-2))]).toEqual([drawn.start, drawn.end]);
    expect(solve('queue', maze).moves).toBe(solve('queue', drawn).moves);
  },
);

test.each([
  [0x10, 0x4c],
  [0xff, 0xca],
])('reads a flat picture whose two greys, %i and %i, are both dark or both light', async (floor, wall) => {
  const drawn = generate('wilson', { rows: 15, cols: 21, seed: 1, ends: 'border' });
  const [width, height] = [drawn.cols, drawn.rows].map((side) => 12 * (side + 4));
  const data = Uint8Array.from({ length: width * height }, (_, at) => {
    const [row, col] = [at / width, at % width].map((pixel) => Math.floor(pixel / 12) - 2);
    return col >= 0 && col < drawn.cols && drawn.squares[row * drawn.cols + col] === 0 ? wall : floor;
  });
  expect(textOf((await open(encode({ width, height, channels: 1, data }))).maze)).toBe(textOf(drawn));
});

test('solves a round maze with dotted walls', async () => {
  const picture = scene('dotted walls', 'round', 3, ({ page, walls }) => {
    page.setLineDash([0.01, 0.44]);
    walls('#000', 0.28);
  });
  expect(verdictOn(picture, await open(picture.bytes))).toBe('right');
});

test('reads blocks that are strewn on a ruled field, between two marks', async () => {
  const [random, side, pitch] = [new Random(3), 36, 20];
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => (random.chance(0.28) ? '#' : ' ')),
  );
  [rows[3][3], rows[26][25]] = ['S', 'E'];
  const page = createCanvas(side * pitch, side * pitch).getContext('2d');
  page.fillStyle = '#555';
  page.fillRect(0, 0, side * pitch, side * pitch);
  for (const [row, line] of rows.entries()) {
    for (const [col, square] of line.entries()) {
      page.fillStyle = { '#': '#000', ' ': '#fff', S: '#0c0', E: '#f00' }[square];
      page.fillRect(col * pitch + 1, row * pitch + 1, pitch - 1, pitch - 1);
    }
  }
  const { maze } = await open(new Uint8Array(page.canvas.encodeSync('jpeg')));
  expect(textOf(maze).replace('?', ' ')).toBe(rows.map((line) => `${line.join('')}\n`).join(''));
});

test('tells hedges from a gravel path of the same brightness', async () => {
  const picture = scene('hedges', 'square', 3, hedges);
  expect(verdictOn(picture, await open(picture.bytes))).toBe('right');
});

test('squeezes past an arrow that nearly blocks a gap', async () => {
  const picture = scene('arrows in its gaps', 'hex', 2);
  expect(verdictOn(picture, await open(picture.bytes))).toBe('right');
});

test.each(Object.keys(NO_MAZES))('finds no maze in %s', async (name) => {
  expect((await open(noMaze(name, 6))).problem).toMatch(/No maze was found|all one colour/);
});

test('takes the dark blocks for walls where they have no border, on a white page', async () => {
  const ROWS = [
    '.......##.',
    '.#.##.....',
    '.#..#.###S',
    '.##.#...#.',
    '..#.###.##',
    '#.#.E.#...',
    '..#####.#.',
    '.#......#.',
    '.#.####.##',
    '...#......',
  ];
  const SIDE = 41.3;
  const page = createCanvas(470, 470).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, 470, 470);
  for (const [row, line] of ROWS.entries()) {
    for (const [col, square] of [...line].entries()) {
      page.fillStyle = { '#': '#000', '.': '#fff', S: '#4a3', E: '#b22' }[square];
      page.fillRect(28 + col * SIDE, 28 + row * SIDE, SIDE + 0.5, SIDE + 0.5);
    }
  }
  const { maze } = await open(new Uint8Array(page.canvas.encodeSync('jpeg')));
  expect(textOf(maze)).toBe(`${ROWS.join('\n').replaceAll('.', ' ')}\n`);
});

test.each([
  ['a corridor that narrows is no doubt', 240, []],
  ['a break of the same width in a wall is one', 4, ['The path crosses what may be a faint or broken wall.']],
])('%s', async (_, length, doubts) => {
  const page = createCanvas(700, 640).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, 700, 640);
  page.fillStyle = '#000';
  page.fillRect(48, 48, 4, 544);
  page.fillRect(648, 48, 4, 544);
  for (let lane = 0; lane <= 9; lane++) page.fillRect(lane % 2 ? 48 : 112, 48 + 60 * lane, 540, 4);
  for (const top of [292, 327]) page.fillRect(230, top, length, 21);
  const { maze, reading } = await openMaze(new Uint8Array(page.canvas.encodeSync('png')), nodePlatform, {
    picture: { kind: 'free-form' },
  });
  expect(solve('queue', maze).outcome).toBe('found');
  const { unsure, corridor } = reading.picture;
  expect(routeDoubts(maze, unsure, corridor).map(({ text }) => text)).toEqual(doubts);
});

test('a path that only goes round the outside of a grid is doubted', async () => {
  const { rows, cols, squares, start, end } = generate('prims', { rows: 15, cols: 17, seed: 1 });
  const context = createCanvas(20 * cols, 20 * rows).getContext('2d');
  // A dark ruling parts the light walls into tiles, which look like a floor.
  context.strokeStyle = '#282828';
  squares.forEach((value, at) => {
    const square = [20 * (at % cols), 20 * Math.floor(at / cols), 20, 20];
    context.fillStyle = { [start]: '#0c0', [end]: '#e00' }[at] ?? (value ? '#000' : '#fff');
    context.fillRect(...square);
    context.strokeRect(...square);
  });
  const { reading } = await open(await context.canvas.encode('jpeg', 85));
  expect(reading.picture.endDoubts.map(({ text }) => text)).toEqual([expect.stringContaining('round the outside')]);
});

test.each([2, 3])('walls that stand free in a maze with loops are not taken for letters (%i)', async (seed) => {
  const maze = generate('eller', { rows: 21, cols: 25, seed, loops: 1, ends: 'border' });
  const { maze: read } = await open(await penDrawingOf(maze, 22, 2, 30).canvas.encode('jpeg', 90));
  const doorsOf = ({ squares }) => squares.filter((_, square) => square % 2 === 1);
  expect(doorsOf(read)).toEqual(doorsOf(maze));
});

test.each([1, 2, 3, 4])('a thin wall beside a coloured cell lasts through scaling (%i)', async (seed) => {
  const maze = {
    ...generate('wilson', { rows: 21, cols: 21, seed, loops: 0.2 }),
    start: 5 * 21 + 5,
    end: 15 * 21 + 13,
  };
  const walls = penDrawingOf(maze, 16, 1, 20);
  walls.globalCompositeOperation = 'multiply';
  for (const [square, colour] of [
    [maze.start, '#00f'],
    [maze.end, '#f00'],
  ]) {
    walls.fillStyle = colour;
    walls.fillRect(4 + 16 * (square % 21), 4 + 16 * Math.floor(square / 21), 33, 33);
  }
  const scaled = createCanvas(280, 280);
  scaled.getContext('2d').drawImage(walls.canvas, 0, 0, 280, 280);
  expect(textOf((await open(await scaled.encode('png'))).maze)).toBe(textOf(maze));
});

test('blocks in a thin margin are not solved along their walls without a doubt', async () => {
  const verdicts = [];
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const maze = { ...generate('wilson', { rows: 23, cols: 23, seed }), start: 7 * 23 + 11, end: 17 * 23 + 19 };
    const { path, moves } = solve('queue', maze);
    // With its floor in several pieces, the maze is less like one than its walls are.
    for (let door = 1; door < maze.squares.length; door += 14) if (!path.includes(door)) maze.squares[door] = 0;
    const context = createCanvas(242, 242).getContext('2d');
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 242, 242);
    maze.squares.forEach((value, at) => {
      context.fillStyle = { [maze.start]: '#0a0', [maze.end]: '#e00' }[at] ?? (value ? '#fff' : '#000');
      context.fillRect(6 + 10 * (at % 23), 6 + 10 * Math.floor(at / 23), 10, 10);
    });
    const { maze: read, reading } = await open(await context.canvas.encode('jpeg', 88));
    verdicts.push(solve('queue', read).moves === moves || reading.picture.endDoubts.length > 0);
  }
  expect(verdicts).not.toContain(false);
});

test('a path through a filled cell is doubted', async () => {
  const rows = [
    '#################',
    '#               #',
    '# ##### ####### #',
    '# ### #  E#   # #',
    '##### ### ### # #',
    '#   # #   ### # #',
    '# ### ######### #',
    '#     ### #   # #',
    '##### ### ### # #',
    '#   # #   #   # #',
    '# ##### ### ### #',
    '# ###   #S      #',
    '# ########### ###',
    '#   ###     #   #',
    '# ##### ### #####',
    '#   #     #     #',
    '#################',
  ];
  const maze = mazeFrom(`${rows.join('\n')}\n`);
  const context = penDrawingOf(maze, 22, 5, 40);
  const placeOf = (square) => [42.5 + 22 * (square % 17), 42.5 + 22 * Math.floor(square / 17)];
  maze.squares.forEach((value, square) => {
    const isCell = square % 2 === 0 && (square % 17) % 2 === 1;
    if (isCell && value === 0) context.fillRect(...placeOf(square).map((place) => place - 22), 44, 44);
  });
  for (const [square, colour] of [
    [maze.start, '#0a0'],
    [maze.end, '#e00'],
  ]) {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(...placeOf(square), 12.5, 0, 7);
    context.fill();
  }
  const { maze: read, reading } = await open(await context.canvas.encode('jpeg', 88));
  const isRight = solve('queue', read).moves === solve('queue', maze).moves;
  expect(isRight || reading.picture.endDoubts[0]?.text).toBeTruthy();
});

test('a card on a coarse carpet is found in a large photograph', async () => {
  const maze = generate('wilson', { rows: 11, cols: 11, seed: 2, ends: 'border' });
  const random = new Random(1);
  const weave = createCanvas(900, 700).getContext('2d');
  const pixels = weave.createImageData(900, 700);
  for (let at = 0; at < pixels.data.length; at += 4)
    pixels.data.fill(random.below(130), at, at + 3).fill(255, at + 3, at + 4);
  weave.putImageData(pixels, 0, 0);
  const context = createCanvas(3600, 2800).getContext('2d');
  context.drawImage(weave.canvas, 0, 0, 3600, 2800);
  context.drawImage(penDrawingOf(maze, 90, 20, 130).canvas, 1100, 800);
  const { maze: read, problem } = await open(await context.canvas.encode('jpeg', 80));
  expect(problem ?? textOf(read)).toBe(textOf(maze));
});

test('the mazes of a page that lies on a dark desk are told apart', async () => {
  const mazes = [1, 2].map((seed) => generate('wilson', { rows: 15, cols: 15, seed, ends: 'border' }));
  const context = createCanvas(1200, 800).getContext('2d');
  context.fillStyle = '#3a2a1c';
  context.fillRect(0, 0, 1200, 800);
  context.fillStyle = '#d8c8b0';
  for (let y = 10; y < 800; y += 24) context.fillRect(0, y, 1200, 1);
  context.rotate(0.04);
  for (const [index, maze] of mazes.entries())
    context.drawImage(penDrawingOf(maze, 20, 3, 50).canvas, 220 + 399 * index, 170);
  const bytes = await context.canvas.encode('jpeg', 88);
  const { reading } = await open(bytes);
  const opened = await Promise.all(
    reading.picture.mazes.map(({ at }) => openMaze(bytes, nodePlatform, { picture: { at } })),
  );
  expect(opened.map(({ maze }) => textOf(maze))).toEqual(mazes.map(textOf));
});

test('of two dots whose colours tell nothing, the upper left is the start, though it is the smaller', async () => {
  const { cellAt, bytes } = scene('dots', 'square', 4, ({ page, walls, width, height }) => {
    walls('#000', 0.25);
    page.strokeRect(0.5, 0.5, width - 1, height - 1);
    page.fillStyle = '#f90';
    page.fillRect(1.05, 1.05, 0.9, 0.9);
    page.fillRect(width - 2.05, height - 2.05, 1.1, 1.1);
  });
  const { maze, reading } = await open(bytes);
  const line = lineOnPicture(lineOf(maze, solve('queue', maze).path), reading.placement);
  expect(cellAt(...line.slice(0, 2))).toBe(maze.cols + 1);
});

test.each([3, 4, 5])('a few strips of tape are found on floorboards that are unevenly lit (%i)', async (seed) => {
  const drawn = generate('wilson', { rows: 9, cols: 11, seed, ends: 'border' });
  const page = nodePlatform.newCanvas(1280, 960);
  page.fillStyle = '#4a3420';
  page.fillRect(0, 0, 1280, 960);
  const random = new Random(1);
  for (let y = 0; y < 960; y += 60)
    for (let x = -random.fraction() * 300; x < 1280; x += 300) {
      page.fillStyle = `hsl(30, 45%, ${40 + 14 * random.fraction()}%)`;
      page.fillRect(x, y, 298, 58);
    }
  const tape = penDrawingOf(drawn, 80, 16, 0);
  page.fillStyle = '#2560b0';
  const { data, width } = tape.getImageData(0, 0, tape.canvas.width, tape.canvas.height);
  for (let at = 0; at < data.length / 4; at++)
    if (data[4 * at] === 0) page.fillRect(150 + (at % width), 150 + Math.floor(at / width), 1, 1);
  const light = page.createRadialGradient(600, 380, 0, 600, 380, 800);
  light.addColorStop(0, '#fff4');
  light.addColorStop(1, '#0005');
  page.fillStyle = light;
  page.fillRect(0, 0, 1280, 960);
  const { maze } = await open(new Uint8Array(page.canvas.encodeSync('jpeg', 85)));
  expect(maze?.squares).toEqual(drawn.squares);
});
