import { readFileSync } from 'node:fs';
import { generate } from '../../../shared';
import { seedFrom } from '../../../shared/maze/random';
import { fewestMoves, gridOf, mazeFrom, textOf } from '../../support/oracle';
import { expect, test, visit } from '../../support/window';

const SOLVE_BUTTONS = ['Solve', 'SolveStack', 'SolveA*', 'SolveQueue', 'SolveDijkstra'];
const bestIn = (name) => fewestMoves(gridOf(mazeFrom(readFileSync(`mazes/${name}`, 'utf8'))));
const pixelsOf = (app, name) => async () => (await app.pixels())[name];

async function solveWith(app, name) {
  await app.click('Reset');
  await expect(app.status).not.toContainText('visited');
  await app.click(name);
  await expect(app.status).toContainText('visited');
}

test('the controls stand where the Java window had them', async ({ app, page }) => {
  await expect(page).toHaveTitle('MazeSolve');
  const column = [
    app.field('Progressive Solve'),
    app.field('HEIGHT,WIDTH'),
    ...['Prims-Generator', 'Backtracker-Generator', ...SOLVE_BUTTONS, 'Reset'].map(app.button),
  ];
  const [load, maze, slider, ...panel] = await Promise.all(
    [app.button('Load'), app.canvas, app.field('Solving Speed'), ...column].map((control) => control.boundingBox()),
  );
  expect(panel.map(({ y }) => y)).toEqual(panel.map(({ y }) => y).sort((one, other) => one - other));
  expect(panel.every(({ x }) => x >= maze.x + maze.width)).toBe(true);
  expect([load.x < 30, load.y < maze.y, slider.y > maze.y + maze.height, slider.width > maze.width]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('Prims-Generator writes its maze, which is in Load at once', async ({ app }) => {
  expect(await app.listed()).not.toContain('primsgeneratedfile.dat');
  await app.generate('20 x 31', 'otter');
  const expected = textOf(generate('prims', { rows: 20, cols: 31, seed: seedFrom('otter') }));
  await expect.poll(() => app.stored('primsgeneratedfile.dat')).toBe(expected);
  const row = await Promise.all([...Array(31).keys()].map((col) => app.colourAt(6, col)));
  expect(row.map((colour) => ({ wall: '#', floor: ' ' })[colour]).join('')).toBe(expected.split('\n')[6]);
  await app.load('small.dat');
  await app.load('primsgeneratedfile.dat');
  await expect(app.status).toContainText('20 × 31');
});

test('a random seed is shown, and gives the same maze when typed', async ({ app }) => {
  await app.click('Backtracker-Generator');
  await expect(app.status).toContainText('Backtracker maze · 41 × 61');
  const [, seed] = /seed (\d+)/.exec(await app.status.textContent());
  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await app.load('small.dat');
  await app.generate('41,61', seed, 'Backtracker-Generator');
  expect(await picture()).toBe(first);
  expect(await app.stored('primsgeneratedfile.dat')).toBeNull();
});

test('a bad size gets a message beside the box, and the maze stays', async ({ app }) => {
  for (const [size, message] of [
    ['wide', /such as 41,61/],
    ['4,90', /at least 5/],
    ['16001', /256 million/],
  ]) {
    await app.field('HEIGHT,WIDTH').fill(size);
    await app.click('Prims-Generator');
    await expect(app.field('HEIGHT,WIDTH')).toHaveAccessibleDescription(message);
    await expect(app.field('HEIGHT,WIDTH')).toBeFocused();
  }
  await expect(app.status).toContainText('welcome.dat');
});

test('every solver shows its path and its search, never over the ends, and Reset removes both', async ({ app }) => {
  await app.load('loops.dat');
  const clean = await app.pixels();
  for (const name of SOLVE_BUTTONS) {
    await solveWith(app, name);
    await expect(app.status).toContainText(/: \d+ moves · [\d,]+ squares visited · .*ms/);
    if (/A\*|Queue|Dijkstra/.test(name)) await expect(app.status).toContainText(`: ${bestIn('loops.dat')} moves`);
    const { path, visited, start, end } = await app.pixels();
    expect([path > 0, visited > 0, start, end]).toEqual([true, true, clean.start, clean.end]);
  }
  await app.click('Reset');
  expect(await app.pixels()).toEqual(clean);
  expect(Math.min(clean.start, clean.end)).toBeGreaterThan(50);
});

test('a solver never runs on top of an old solution', async ({ app }) => {
  await solveWith(app, 'SolveA*');
  const alone = await app.pixels();
  await solveWith(app, 'SolveQueue');
  await app.click('SolveA*');
  await expect(app.status).toContainText('A*');
  expect(await app.pixels()).toEqual(alone);
});

test('says when there is no path', async ({ app }) => {
  await app.load('no-solution.dat');
  for (const name of SOLVE_BUTTONS) {
    await solveWith(app, name);
    await expect(app.status).toContainText('no path');
    expect((await app.pixels()).path).toBe(0);
  }
});

test('Progressive Solve shows the search, obeys the slider at once, and finishes when unticked', async ({ app }) => {
  await app.load('loops.dat');
  await app.field('Progressive Solve').check();
  await app.field('Solving Speed').fill('100');
  await app.click('SolveQueue');
  await expect.poll(pixelsOf(app, 'frontier')).toBeGreaterThan(0);
  await expect.poll(pixelsOf(app, 'visited')).toBeGreaterThan(0);
  await expect(app.status).toContainText('searching');
  expect((await app.pixels()).path).toBe(0);
  await app.field('Solving Speed').fill('0');
  await expect(app.status).toContainText(`${bestIn('loops.dat')} moves`);

  await app.field('Solving Speed').fill('100');
  await app.click('Solve');
  await expect(app.status).toContainText('searching');
  await expect.poll(pixelsOf(app, 'path')).toBeGreaterThan(0);
  await app.field('Progressive Solve').uncheck();
  await expect(app.status).toContainText('moves');
});

test('Reset, Load and a generator each stop a run and clear it', async ({ app, page }) => {
  await app.load('terrain.dat');
  await app.field('Progressive Solve').check();
  await app.field('Solving Speed').fill('60');
  for (const stop of [() => app.click('Reset'), () => app.load('loops.dat'), () => app.generate('31,31')]) {
    await app.click('SolveQueue');
    await expect.poll(pixelsOf(app, 'visited')).toBeGreaterThan(0);
    await stop();
    await page.waitForTimeout(300);
    expect(await app.pixels()).toMatchObject({ visited: 0, frontier: 0, path: 0 });
    await expect(app.status).not.toContainText('Queue');
  }
});

test('a tall maze is not cut off', async ({ app }) => {
  await app.generate('151,21');
  expect([await app.colourAt(0, 15), await app.colourAt(150, 3)]).toEqual(['wall', 'wall']);
  expect((await app.pixels()).end).toBeGreaterThan(50);
});

test('zooms at the pointer, pans, and fits again', async ({ app, page }) => {
  const fitted = await app.pixels();
  await app.pointAt(30, 11);
  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -120);
  await expect.poll(pixelsOf(app, 'end')).toBe(0);
  await expect(page.getByText('(30, 11)')).toBeVisible();
  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  const zoomed = await picture();
  await page.mouse.down();
  await page.mouse.move(500, 300);
  await page.mouse.up();
  await expect.poll(picture).not.toBe(zoomed);
  await app.click('Fit');
  await expect.poll(app.pixels).toEqual(fitted);
});

test.describe('at a pixel ratio of 1.25', () => {
  test.use({ deviceScaleFactor: 1.25 });

  test('the maze is crisp', async ({ app }) => {
    await app.load('loops.dat');
    await expect.poll(pixelsOf(app, 'wall')).toBeGreaterThan(1000);
    const colours = await app.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 3, canvas.width, canvas.height / 3);
      return [
        new Set(new Uint32Array(data.buffer)).size,
        Math.trunc(canvas.width - 1.25 * canvas.getBoundingClientRect().width),
      ];
    });
    // Wall, floor and the clear margin, on a canvas of the screen's own pixels.
    expect(colours.map(Math.abs)).toEqual([3, 0]);
  });
});

test('the main journey works by keyboard alone', async ({ app, page }) => {
  const { keyboard } = page;
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 30 && !(await control.evaluate((each) => each === document.activeElement));
      presses++
    ) {
      await keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS('outline-style', 'solid');
  };
  await tabTo(app.button('Load'));
  await keyboard.press('Enter');
  await expect(page.getByRole('menuitem', { name: /^Open a file/ })).toBeFocused();
  await expect(page.getByRole('menuitem', { name: 'small.dat' })).toBeVisible();
  await keyboard.type('sm');
  await keyboard.press('Enter');
  await expect(app.status).toContainText('small.dat');
  await tabTo(app.field('HEIGHT,WIDTH'));
  await keyboard.type('15,25');
  await keyboard.press('Enter');
  await expect(app.status).toContainText('15 × 25');
  await tabTo(app.button('SolveA*'));
  await keyboard.press('Space');
  await expect(app.status).toContainText('moves');
  await tabTo(app.button('Reset'));
  await keyboard.press('Enter');
  await expect(app.status).not.toContainText('moves');
  await keyboard.press('ControlOrMeta+4');
  await expect(app.status).toContainText('Queue');
});

test('the sample greets in soft colour, and other mazes are in blocks, until a look is chosen', async ({
  app,
  page,
}) => {
  const look = async () => ((await app.pixels()).wall > 1000 ? 'blocks' : 'lines');
  await expect.poll(async () => (await app.pixels()).soft).toBeGreaterThan(1000);
  expect(await look()).toBe('lines');
  await app.generate('21,21');
  await expect.poll(look).toBe('blocks');
  await app.behind('View', () => page.getByText('Colour', { exact: true }).click());
  await app.generate('21,21', '2');
  await expect.poll(look).toBe('lines');
});

test('Load does not call the folder empty while it is being listed', async ({ page }) => {
  // A transaction that never rests holds up every other on the same table.
  await page.addInitScript(() => {
    const request = indexedDB.open('mazesolve-mazes');
    request.onupgradeneeded = () => request.result.createObjectStore('files');
    request.onsuccess = () => {
      const files = request.result.transaction('files', 'readwrite').objectStore('files');
      const hold = () => window.isReleased || files.count().addEventListener('success', hold);
      hold();
    };
  });
  const app = await visit(page);
  await app.click('Load');
  await expect(page.locator('.menu-note')).toHaveText('Listing the mazes…');
  await page.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect(page.getByRole('menuitem', { name: 'small.dat' })).toBeVisible();
  await expect(page.locator('.menu-note')).toBeHidden();
});

test('choices survive a reload, and damaged ones give the defaults', async ({ app, page }) => {
  await app.field('Solving Speed').fill('77');
  await app.field('HEIGHT,WIDTH').fill('9,9');
  await page.reload();
  await expect(app.field('Solving Speed')).toHaveValue('77');
  await page.evaluate(() => localStorage.setItem('mazesolve-settings', '{"speed":"fast","size":"9,9"}'));
  await page.reload();
  await expect(app.field('Solving Speed')).toHaveValue('15');
  await expect(app.field('HEIGHT,WIDTH')).toHaveValue('9,9');
});

test('hundreds of files can be filtered', async ({ app, page }) => {
  await app.listed();
  await page.evaluate(async () => {
    const request = indexedDB.open('mazesolve-mazes');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const files = request.result.transaction('files', 'readwrite').objectStore('files');
    const bytes = new TextEncoder().encode('#####\n#S E#\n#####\n');
    for (let number = 1; number <= 700; number++)
      files.put({ facts: null, size: bytes.length, version: 1, bytes }, `maze${number}.dat`);
  });
  await app.click('Load');
  await page.getByRole('searchbox').fill('maze69');
  await expect(page.getByRole('menuitem')).toHaveCount(11);
  await expect(page.getByRole('menuitem').nth(1)).toHaveText('maze690.dat');
  await page.getByRole('menuitem', { name: 'maze699.dat' }).click();
  await expect(app.status).toContainText('maze699.dat');
});
