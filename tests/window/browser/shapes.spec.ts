// Shapes, as they are generated, played and printed.

import { transformOf } from '../../../renderer/canvas/camera';
import { ARROWS } from '../../../renderer/host/keys';
import { generate, readMaze, solve } from '../../../shared';
import { boxOf } from '../../../shared/drawing/drawing';
import { geometryOf } from '../../../shared/maze/geometry';
import { Walk } from '../../../shared/play/walk';
import { writeMaze } from '../../../shared/text/write';
import { pagesOf } from '../../support/pdf';
import { expect, test } from '../../support/window';

const SHAPE_IDS = {
  Square: { shape: 'square', rows: 9, cols: 11 },
  Round: { shape: 'round', rows: 4, cols: 4 },
  Hex: { shape: 'hex', rows: 5, cols: 6 },
  Triangle: { shape: 'triangle', rows: 5, cols: 9 },
};

/** Returns the same maze, made by the library. */
async function make(app, name) {
  const { shape, rows, cols } = SHAPE_IDS[name];
  await app.tab('Generate');
  await app.page.getByText(name, { exact: true }).click();
  await app.pick('Generator', 'Wilson');
  const size = { round: [rows], square: [rows >> 1, cols >> 1] }[shape] ?? [rows, cols];
  await app.field(shape === 'round' ? 'Rings' : 'Size in cells').fill(size.join());
  await app.field('Seed').fill('3');
  await app.click('Generate');
  await expect(app.status).toContainText('seed 3');
  return generate('wilson', { ...SHAPE_IDS[name], seed: 3 });
}

/** Gives the place of a maze's point on the page. */
async function placer(app, maze) {
  const box = await app.canvas.boundingBox();
  const view = await app.canvas.evaluate(({ width, height }) => ({ width, height, ratio: 1 }));
  const { x, y, scale } = transformOf(null, boxOf(maze), view);
  return (point) => ({ x: box.x + x + point.x * scale, y: box.y + y + point.y * scale });
}

/** The fewest key presses that reach the end. A key may lead elsewhere on a second visit to a junction. */
function keysThrough(maze) {
  const seen = new Set();
  const ways = [[]];
  for (const way of ways) {
    for (const key of way.length < 40 ? Object.keys(ARROWS) : []) {
      const walk = new Walk(maze);
      for (const each of [...way, key]) for (const node of walk.run(ARROWS[each])) walk.step(node);
      if (walk.isFinished) return [...way, key];
      const state = [walk.at, new Set(walk.steps).size].join();
      if (!seen.has(state)) ways.push([...way, key]);
      seen.add(state);
    }
  }
  throw new Error('No keys lead to the end.');
}

test.use({ hasTouch: true });

for (const name of Object.keys(SHAPE_IDS)) {
  test(`${name}: it is solved, played by keys and by touch, and Next is the same shape`, async ({ app, page }) => {
    const maze = await make(app, name);
    const { path, moves } = solve('astar', maze);
    await app.tab('Maze');
    await app.click('SolveA*');
    await expect(app.status).toContainText(`${moves} moves`);

    await app.tab('Play');
    for (const key of keysThrough(maze)) await page.keyboard.press(key);
    await expect(app.alert).toContainText(`Shortest: ${moves}`);
    await page.screenshot({ path: `test-results/screens/played-${name}.png` });

    await app.click('Again');
    await expect(app.alert).toBeHidden();
    const place = await placer(app, maze);
    const tools = await page.context().newCDPSession(page);
    for (const [index, node] of path.entries()) {
      const touchPoints = [place(geometryOf(maze).centreOf(node))];
      await tools.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(app.alert).toContainText(`You: ${moves}`);
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();

    await app.click('Next');
    await expect(app.status).not.toContainText(/seed 3\b/);
    expect(readMaze(await app.exported('JSON')).maze.shape).toBe(maze.shape);
  });
}

test('a newcomer starts on an easy maze, and Easier gives one again at one tap', async ({ app, page }) => {
  await app.tab('Play');
  await expect(page.getByText(/^Easy, level [12]$/)).toBeVisible();
  await expect(app.status).not.toContainText('seed');
  await app.open('hard.dat', writeMaze(generate('puzzle', { rows: 45, cols: 45, seed: 1 })));
  await expect(page.getByText(/^Hard, level/)).toBeVisible();
  await app.click('Easier');
  await expect(page.getByText(/, level [1-4]$/)).toBeVisible();
});

test('a wall of a shaped maze is toggled, saved as JSON and loaded', async ({ app, page }) => {
  const maze = await make(app, 'Hex');
  const [one, other] = [...solve('astar', maze).path].slice(3, 5).map((node) => geometryOf(maze).centreOf(node));
  await app.tab('Edit');
  const { x, y } = (await placer(app, maze))({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
  await page.mouse.click(x, y);
  await app.click('Save');
  await app.field('Name').fill('hive');
  await page.keyboard.press('Enter');
  await expect(app.status).toContainText('hive.json');
  await app.load('small.dat');
  await app.load('hive.json');
  await app.tab('Maze');
  await app.click('SolveQueue');
  await expect(app.status).toContainText('no path');
});

test('a word becomes one whole maze, and a generator that needs rows says so', async ({ app, page }) => {
  await app.tab('Generate');
  await app.pick('Outline', 'A word…');
  await app.field('Word').fill('Hi');
  await app.pick('Generator', 'Eller');
  await expect(page.locator('.field-problem')).toContainText('rows');
  await app.pick('Generator', 'Kruskal');
  await app.click('Generate');
  await expect(app.status).toContainText('Kruskal maze');
  await page.keyboard.press('ControlOrMeta+4');
  await expect(app.status).toContainText('moves');
});

test('in a large maze the view follows the player, and fog hides the rest', async ({ app }) => {
  await app.load('large.dat');
  await app.tab('Play');
  await expect.poll(async () => (await app.pixels()).end).toBe(0);
  const { floor } = await app.pixels();
  await app.click('Fog');
  await expect.poll(async () => (await app.pixels()).floor).toBeLessThan(floor / 5);
});

test('fog leaves nothing in sight beside the maze', async ({ app, page }) => {
  await app.tab('Play');
  await expect(app.status).toHaveText('Puzzle maze');
  await app.click('Fog');
  const corners = () =>
    app.canvas.evaluate((canvas) =>
      [0, canvas.width - 1].flatMap((x) =>
        [0, canvas.height - 1].map((y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[0] < 60),
      ),
    );
  // The player's own corner may be lit.
  await expect.poll(async () => (await corners()).filter(Boolean).length).toBeGreaterThanOrEqual(3);
  await page.screenshot({ path: 'test-results/screens/play-fog.png' });
});

test('a pinch zooms', async ({ app, page }) => {
  const fitted = await app.pixels();
  const tools = await page.context().newCDPSession(page);
  for (const [type, reach] of [
    ['touchStart', 20],
    ['touchMove', 60],
    ['touchMove', 150],
  ]) {
    const touchPoints = [-1, 1].map((side, id) => ({ id, x: 400 + side * reach, y: 350 }));
    await tools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(async () => (await app.pixels()).start).toBe(0);
  expect(fitted.start).toBeGreaterThan(0);
});

test('a book climbs in level, and names the letters that it cannot print', async ({ app, page }) => {
  await app.tab('Print');
  await page.getByText('A book', { exact: true }).click();
  await app.field('How many').fill('12');
  await app.field('Title').fill('Лабиринты για όλους');
  await app.pick('Paper', '6 × 9 in');
  const pages = await pagesOf((await app.download(() => app.click('Save PDF…'))).bytes);
  expect(pages[0].replace(/\s+/g, ' ')).toContain('Лабиринты για όλους');
  const levels = [...pages.join().matchAll(/level (\d+)/g)].map(([, level]) => Number(level));
  expect(levels).toHaveLength(12);
  expect(levels).toEqual(levels.toSorted((one, other) => one - other));

  const seed = await app.field('First seed').inputValue();
  await page.reload();
  await app.tab('Print');
  await expect(app.field('First seed')).toHaveValue(seed);

  await app.field('Title').fill('迷路 fun');
  await app.click('Save PDF…');
  await expect(app.alert).toContainText(/迷.*路/);
});
