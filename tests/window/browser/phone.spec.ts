import { PDFDocument } from '@cantoo/pdf-lib';
import { nodePlatform } from '../../../cli/platform';
import { exportMaze, generate, solve, writeMaze } from '../../../shared';
import { photoOf } from '../../support/photo';
import { expect, test } from '../../support/window';

const SCREEN = { width: 390, height: 760 };
test.use({ viewport: SCREEN, hasTouch: true, isMobile: true });

const MAIN_ACTIONS = {
  Maze: ['Solve', 'SolveDijkstra', 'Reset'],
  Generate: ['Generate'],
  Study: ['Run'],
  Edit: ['Undo'],
  Play: ['Next'],
  Compare: ['New maze: loops and terrain'],
  Print: ['Save PDF…'],
};

const smallControls = (page) =>
  page
    .locator(':is(.button, .tab, .checkbox):visible')
    .evaluateAll((controls) =>
      controls.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );

test('on its side, a phone gives a picture over half of its height', async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.drop({ 'photo.jpg': await photoOf(generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' })) });
  await expect(app.status).toContainText('photo.jpg');
  expect((await app.canvas.boundingBox()).height).toBeGreaterThan(0.6 * 390);
  await page.screenshot({ path: 'test-results/screens/side-picture.png' });
  await app.click('Change Reading…');
  expect((await page.locator('.corner-picker').boundingBox()).height).toBeGreaterThan(150);
});

test("on its side, a phone has each tab's main action in sight, and every control is large", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [tab, names] of Object.entries(MAIN_ACTIONS)) {
    await app.tab(tab);
    await expect(page.locator('.toast.patient, [aria-busy=true]')).toHaveCount(0);
    for (const name of names) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: `test-results/screens/side-${tab}.png` });
    expect(await smallControls(page), tab).toEqual([]);
  }
  await app.tab('Study');
  await app.click('Step through');
  await expect(page.locator('.sentence')).toContainText('Took');
  await app.canvas.tap();
  await page.screenshot({ path: 'test-results/screens/side-step.png' });
  await expect(page.locator('.sentence')).toBeInViewport({ ratio: 0.99 });
});

test("a small phone shows Compare's verdict, and five of a class's answers", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.load('exercise.dat');
  await app.tab('Compare');
  await expect(page.getByRole('cell', { name: 'Yes' }).first()).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: 'test-results/screens/phone-verdict.png' });
  await app.tab('Study');
  await app.drop(Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.txt`, 'RRDD'])));
  await expect(page.getByText('5 wrong')).toBeVisible();
  await page.screenshot({ path: 'test-results/screens/phone-answers.png' });
  await expect(page.getByText('5.txt')).toBeInViewport({ ratio: 1 });
});

test('on a phone, Study numbers its step, and Present is stepped by touch and can be read', async ({ app, page }) => {
  await app.load('exercise.dat');
  await app.tab('Study');
  await app.click('Step through');
  await expect(page.locator('.step-count')).toHaveText('Step 1', { useInnerText: true });
  expect((await page.locator('.timeline').boundingBox()).height).toBeLessThan(60);
  await page.screenshot({ path: 'test-results/screens/phone-step.png' });
  await app.click('Controls');
  await app.click('Present');
  const notes = page.locator('.presenting-notes');
  const forward = notes.getByRole('button').nth(1);
  await forward.tap();
  await expect(notes).toContainText('Step 2 of');
  expect((await forward.boundingBox()).width).toBeGreaterThanOrEqual(44);
  const size = await notes.locator('.pseudocode').evaluate((code) => getComputedStyle(code).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(13);
  await page.screenshot({ path: 'test-results/screens/phone-present.png' });
});

test("on a phone the maze has most of the screen, and each tab's main action is in reach and large", async ({
  app,
  page,
}) => {
  const tops = await page
    .getByRole('tab')
    .evaluateAll((tabs) =>
      tabs.map((tab) => tab.getBoundingClientRect()).map(({ top, right }) => `${top} ${right <= innerWidth}`),
    );
  expect([tops.length, new Set(tops).size]).toEqual([7, 1]);
  for (const [tab, names] of Object.entries(MAIN_ACTIONS)) {
    await app.tab(tab);
    for (const name of names) {
      const { y, height } = await app.button(name).boundingBox();
      expect([y > SCREEN.height / 2, y + height <= SCREEN.height, height >= 44], name).toEqual([true, true, true]);
    }
    if (!['Compare', 'Print'].includes(tab))
      expect((await app.canvas.boundingBox()).height, tab).toBeGreaterThan(SCREEN.height / 2);
    await expect(page.locator('.toast.patient, [aria-busy=true]')).toHaveCount(0);
    await page.screenshot({ path: `test-results/screens/phone-${tab}.png` });
    expect(await smallControls(page), tab).toEqual([]);
  }
  await app.tab('Maze');
  await app.click('Controls');
  await app.generate('21,21');
  await page.screenshot({ path: 'test-results/screens/phone-controls.png' });
});

test('a game shows its goal before the first step, and then follows the player', async ({ app, page }) => {
  await app.open('wide.dat', writeMaze(generate('prims', { rows: 41, cols: 61, seed: 1 })));
  await expect(app.status).toContainText('wide.dat');
  await app.tab('Play');
  await expect.poll(async () => (await app.pixels()).end).toBeGreaterThan(0);
  await page.screenshot({ path: 'test-results/screens/phone-play-whole.png' });
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect.poll(async () => (await app.pixels()).end).toBe(0);
});

test("a PDF's page and the reading's choices are in sight without scrolling", async ({ app, page }) => {
  const pdf = await PDFDocument.create();
  const photo = await pdf.embedJpg(await photoOf(generate('wilson', { rows: 21, cols: 21, seed: 1, ends: 'border' })));
  for (let count = 0; count < 2; count++) pdf.addPage([1000, 800]).drawImage(photo);
  await app.drop({ 'two.pdf': await pdf.save() });
  await app.click('Page 1 of 2…');
  await page.screenshot({ path: 'test-results/screens/phone-reading.png' });
  const { y: buttonsTop } = await app.button('Open').boundingBox();
  for (const control of [page.getByRole('dialog').getByLabel('Page'), app.button('Reset Choices')]) {
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThanOrEqual(buttonsTop);
  }
});

test('a photograph is one tap and the shutter away from its answer', async ({ app, page }) => {
  const image = await nodePlatform.decode(
    await exportMaze(
      generate('wilson', { rows: 21, cols: 21, seed: 3, ends: 'border' }),
      'png',
      { style: 'thin', marks: false },
      nodePlatform,
    ),
  );
  const context = nodePlatform.newCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  await app.tab('Print');
  await app.click('Controls');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Photo', { exact: true }).tap(),
  ]);
  await chooser.setFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer: await context.canvas.encode('jpeg') });
  await expect(app.status).toContainText('image.jpg');
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(0);
  expect((await app.canvas.boundingBox()).height).toBeGreaterThan(SCREEN.height / 3);
  await page.screenshot({ path: 'test-results/screens/phone-photo.png' });
  await app.click('Controls');
  expect((await app.canvas.boundingBox()).height).toBeGreaterThan(SCREEN.height / 4);
});

test('a picture puts the controls away, and with them up again its doubt is clear of the view buttons', async ({
  app,
  page,
}) => {
  const maze = generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' });
  maze.squares[solve('queue', maze).path[10]] = 0;
  await app.click('Controls');
  await app.drop({ 'blocked.jpg': await photoOf(maze) });
  await expect(app.button('Dismiss')).toBeVisible();
  await expect(app.button('Controls')).toHaveAttribute('aria-expanded', 'false');
  await app.click('Controls');
  const [doubt, fit] = [await page.getByRole('note').boundingBox(), await app.button('Fit').boundingBox()];
  expect(doubt.x + doubt.width).toBeLessThanOrEqual(fit.x);
  expect((await app.canvas.boundingBox()).height).toBeGreaterThan(SCREEN.height / 5);
  await page.screenshot({ path: 'test-results/screens/phone-doubt.png' });
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
])
  test(`at ${width} × ${height} a doubted picture has half the screen, and Controls has the solvers`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const maze = generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' });
    maze.squares[solve('queue', maze).path[10]] = 0;
    await app.drop({ 'blocked.jpg': await photoOf(maze) });
    await expect(app.button('Dismiss')).toBeVisible();
    await page.screenshot({ path: `test-results/screens/phone-picture-${width}.png` });
    expect((await app.canvas.boundingBox()).height).toBeGreaterThan(0.48 * height);
    for (const name of ['Change Reading…', 'Export…', 'Fit'])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.click('Controls');
    await page.screenshot({ path: `test-results/screens/phone-picture-controls-${width}.png` });
    await expect(app.button('SolveQueue')).toBeInViewport({ ratio: 1 });
    await app.click('SolveQueue');
    await expect(app.status).toContainText('Queue (breadth-first): no path');
  });

test("an export's preview, its refusal and its button stay in sight while its choices scroll", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await app.tab('Generate');
  await app.click('Export…');
  await app.field('My own colours').check();
  await app.field('Width, mm or in').fill('wide');
  for (const part of [page.locator('.preview'), app.alert, app.button('Export'), app.field('Width, mm or in')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('the whole chart is in sight, with the controls up and after a run puts them away', async ({ app, page }) => {
  await app.tab('Compare');
  await app.click('Controls');
  await app.field('Many mazes').check();
  await expect(page.locator('.chart svg')).toBeInViewport({ ratio: 1 });
  await app.click('Run experiment');
  await expect(app.button('Controls')).toHaveAttribute('aria-expanded', 'false');
  await expect(app.button('Export CSV')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.chart svg')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.toast.patient')).toHaveCount(0);
  await page.screenshot({ path: 'test-results/screens/phone-chart.png' });
});

test('a touch screen is not told to drop a file or to press keys', async ({ app, page }) => {
  await expect(page.getByText('Load a picture or a PDF')).toBeVisible();
  await expect(page.getByText('Drop a picture')).toBeHidden();
  await app.click('More');
  await expect(page.getByRole('menuitem', { name: 'Save As…' })).toHaveText('Save As…', { useInnerText: true });
});

test('the narrowest phone has every tab in sight', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.screenshot({ path: 'test-results/screens/phone-narrow.png' });
  for (const tab of await page.getByRole('tab').all()) {
    await expect(tab).toBeInViewport({ ratio: 1 });
    expect((await tab.boundingBox()).width).toBeGreaterThanOrEqual(38);
  }
  await expect(app.button('More')).toBeInViewport({ ratio: 1 });
});
