import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { generate, solve } from '../../shared';
import { drawMaze } from '../../shared/drawing/draw-maze';
import { painted } from '../../shared/drawing/platform';
import { toCanvas } from '../../shared/drawing/to-canvas';
import { toPicture } from '../../shared/formats/placement';
import { geometryOf } from '../../shared/maze/geometry';
import { openMaze } from '../../shared/open';
import { routeDoubts } from '../../shared/pictures/doubts';
import { writeSavedPicture } from '../../shared/pictures/files/saved-picture';
import { layOut } from '../../shared/printing/layout';
import { layoutOf, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { makePuzzles } from '../../shared/puzzles/puzzles';
import { textOf } from '../support/oracle';
import { weaveDrawing } from '../support/photo';

const [SCALE, MARGIN] = [20, 5];
const MAZE = generate('wilson', { rows: 15, cols: 19, seed: 5, ends: 'border' });
const CLOSED = generate('wilson', { rows: 15, cols: 19, seed: 5 });

const centreOf = (maze, node) => geometryOf(maze).centreOf(node);
const open = (page, picture = {}) =>
  openMaze(new Uint8Array(page.canvas.encodeSync('jpeg', 92)), nodePlatform, { picture });
const doubtsOf = ({ maze, reading: { picture } }) => [
  ...picture.endDoubts,
  ...routeDoubts(maze, picture.unsure, picture.corridor, picture),
];

/** Its walls on a white page, which is left set to the maze's own units. */
function pageOf(maze) {
  const { width, height } = geometryOf(maze);
  const page = createCanvas(...[width, height].map((side) => Math.round((side + 2 * MARGIN) * SCALE))).getContext('2d');
  page.fillStyle = '#fff';
  page.fillRect(0, 0, page.canvas.width, page.canvas.height);
  const { items } = drawMaze(maze, { style: 'thin', marks: false });
  toCanvas(page, items, { x: MARGIN * SCALE, y: MARGIN * SCALE, scale: SCALE });
  page.setTransform(SCALE, 0, 0, SCALE, MARGIN * SCALE, MARGIN * SCALE);
  return page;
}

function dot(page, { x, y }, radius, colour) {
  page.fillStyle = colour;
  page.beginPath();
  page.arc(x, y, radius, 0, 2 * Math.PI);
  page.fill();
}

describe('ends', () => {
  test('arrows tell which gap is the start', async () => {
    const page = pageOf(MAZE);
    page.fillStyle = '#000';
    // Both point up, so the way in is at the bottom.
    for (const [gap, tip] of [
      [MAZE.start, -3],
      [MAZE.end, 0.7],
    ]) {
      const { x, y } = centreOf(MAZE, gap);
      page.fillRect(x - 0.1, y + tip + 0.8, 0.2, 1.6);
      page.beginPath();
      page.moveTo(x, y + tip);
      for (const side of [-0.5, 0.5]) page.lineTo(x + side, y + tip + 0.9);
      page.fill();
    }
    const { maze } = await open(page);
    expect([maze.start, maze.end]).toEqual([MAZE.end, MAZE.start]);
  });

  test('of three gaps, the two with something drawn beside them are the ends', async () => {
    const maze = { ...MAZE, squares: MAZE.squares.with(13 * 19, 1) };
    const page = pageOf(maze);
    dot(page, { x: -1.5, y: 13.5 }, 0.6, '#000');
    dot(page, { x: centreOf(maze, maze.start).x, y: -1.5 }, 0.6, '#000');
    const opened = await open(page);
    expect([opened.maze.start, opened.maze.end, doubtsOf(opened)]).toEqual([maze.start, 13 * 19, []]);
  });

  test.each([
    ['#f90', '#90d'],
    ['#000', '#000'],
  ])('dots of %s and %s are the ends', async (...colours) => {
    const page = pageOf(CLOSED);
    for (const [index, end] of [CLOSED.start, CLOSED.end].entries())
      dot(page, centreOf(CLOSED, end), 0.5, colours[index]);
    const { maze } = await open(page);
    expect(new Set([maze.start, maze.end])).toEqual(new Set([CLOSED.start, CLOSED.end]));
  });

  test('a dot with a dark rim is one end, and not both', async () => {
    const maze = { ...CLOSED, squares: CLOSED.squares.with(1, 1) };
    const page = pageOf(maze);
    dot(page, centreOf(maze, maze.end), 0.6, '#000');
    dot(page, centreOf(maze, maze.end), 0.45, '#e22');
    expect((await open(page)).maze).toMatchObject({ start: 1, end: maze.end });
  });

  test('an end is never guessed silently where one gap is blotted out', async () => {
    const hex = generate('wilson', { shape: 'hex', rows: 9, cols: 9, seed: 2, ends: 'border' });
    const page = pageOf(hex);
    const { x, y } = centreOf(hex, hex.end);
    dot(page, { x, y: y + 0.4 }, 1.1, '#000');
    const opened = await open(page);
    expect(opened.maze.end < 0 || doubtsOf(opened).length > 0).toBe(true);
  });
});

test('a maze that is cropped into its own border is still a grid', async () => {
  // The border's line is 0.22 wide, and a third of it is left.
  const [cut, scale] = [0.54, 40];
  const page = createCanvas(...[MAZE.cols, MAZE.rows].map((side) => Math.round((side - 2 * cut) * scale))).getContext(
    '2d',
  );
  page.fillStyle = '#fff';
  page.fillRect(0, 0, page.canvas.width, page.canvas.height);
  toCanvas(page, drawMaze(MAZE, { style: 'thin', marks: false }).items, { x: -cut * scale, y: -cut * scale, scale });
  const opened = await open(page);
  expect([textOf(opened.maze), doubtsOf(opened)]).toEqual([textOf(MAZE), []]);
});

test('a card that ends at its border is read on a black table', async () => {
  const maze = generate('wilson', { rows: 11, cols: 11, seed: 3, ends: 'border' });
  const page = pageOf(maze);
  page.beginPath();
  page.rect(-MARGIN, -MARGIN, 11 + 2 * MARGIN, 11 + 2 * MARGIN);
  page.rect(0.39, 0.39, 10.22, 10.22);
  page.fillStyle = '#000';
  page.fill('evenodd');
  expect(textOf((await open(page)).maze)).toBe(textOf(maze));
});

test('a pale wall stays a wall, where opening it would make a loop', async () => {
  const path = [...solve('astar', MAZE).path];
  const door = path
    .map((square) => square + 1)
    .find((square) => !MAZE.squares[square] && path.includes(square + 1) && square % 2 === 1);
  const page = pageOf({ ...MAZE, squares: MAZE.squares.with(door, 1) });
  const { x, y } = centreOf(MAZE, door);
  page.fillStyle = '#b8b8b8';
  page.fillRect(x - 0.11, y - 0.9, 0.22, 1.8);
  expect(textOf((await open(page)).maze)).toBe(textOf(MAZE));
});

test('where a blot lies on the only way, the doubt points to the blot', async () => {
  const page = pageOf(MAZE);
  const path = [...solve('astar', MAZE).path];
  const blot = centreOf(MAZE, path[2 * Math.floor(path.length / 4)]);
  dot(page, blot, 1.1, '#000');
  const [{ text, places }] = doubtsOf(await open(page));
  expect(text).toMatch(/No path|blot/);
  expect(Math.hypot(places[0].x - blot.x, places[0].y - blot.y)).toBeLessThan(1.5);
});

test('each maze of a worksheet is found, and a pixel chooses one', async () => {
  const plan = { ...WORKSHEET, perPage: 4, count: '4' };
  const puzzles = makePuzzles(orderOf(plan, '40'));
  const { pages, paper } = layOut(puzzles, layoutOf(plan));
  const box = { left: 0, top: 0, right: paper.width, bottom: paper.height };
  const page = painted({ box, items: pages[0]() }, 0xffffff, 2, nodePlatform);
  const first = await open(page);
  const { mazes } = first.reading.picture;
  expect(mazes.map(({ route }) => route?.length > 0)).toEqual([true, true, true, true]);
  expect(doubtsOf(first).map(({ text }) => text)).toEqual([expect.stringMatching(/holds 4 mazes/)]);
  for (const [index, { at }] of mazes.entries()) {
    const chosen = await open(page, { at });
    expect([textOf(chosen.maze), doubtsOf(chosen)]).toEqual([textOf(puzzles[index].maze), []]);
  }
});

test('a click for one end leaves the other to the picture', async () => {
  const pixel = { x: (MARGIN + 9.5) * SCALE, y: (MARGIN + 7.5) * SCALE };
  const { maze, reading } = await open(pageOf(MAZE), { ends: { end: pixel } });
  const { x, y } = centreOf(maze, maze.end);
  expect(toPicture(reading.placement, x, y).x).toBeCloseTo(pixel.x, -1);
  expect([MAZE.start, MAZE.end]).toContain(maze.start);
});

test('says so where passages cross', async () => {
  expect((await open(weaveDrawing())).problem).toMatch(/cross over and under/);
});

test('finds a way between obstacles that have no border', async () => {
  const page = pageOf(CLOSED);
  page.fillStyle = '#fff';
  page.fillRect(-MARGIN, -MARGIN, 30, 30);
  page.fillStyle = '#000';
  // Each reaches in from one edge of the picture, so the way winds between them.
  for (const [index, x] of [0, 4, 8, 12, 16, 20].entries()) page.fillRect(x, index % 2 ? -MARGIN : -1, 0.4, 21);
  dot(page, { x: -3, y: 17 }, 0.7, '#1b3');
  dot(page, { x: 22, y: -3 }, 0.7, '#e22');
  const opened = await open(page);
  const { corridor } = opened.reading.picture;
  expect(solve('queue', opened.maze).moves / corridor).toBeGreaterThan(25);
  expect(doubtsOf(opened).map(({ text }) => text)).toContainEqual(expect.stringMatching(/No border/));
});

test('a saved picture reopens as its maze, and a damaged one says so', async () => {
  const page = pageOf(MAZE);
  const { maze, reading } = await open(page, { kind: 'free-form' });
  const bytes = new Uint8Array(page.canvas.encodeSync('png'));
  const saved = writeSavedPicture({ maze, bytes, placement: reading.placement, reading: reading.picture, mended: [] });
  const again = await openMaze(saved, nodePlatform, {}, true);
  expect([textOf(again.maze), again.reading.placement]).toEqual([textOf(maze), reading.placement]);
  expect(again.reading.picture.backdrop.image.data).toContain(255);
  expect((await openMaze(saved.slice(0, -50), nodePlatform)).problem).toMatch(/damaged/);
});
