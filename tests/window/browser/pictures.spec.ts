import { PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { generate, readMaze, solve, writeMaze } from '../../../shared';
import { LIGHT } from '../../../shared/drawing/theme';
import { penDrawingOf, photoOf } from '../../support/photo';
import { expect, pathPixels, test } from '../../support/window';

const MAZE = generate('wilson', { rows: 25, cols: 31, seed: 5, ends: 'border' });

test('a dropped photograph becomes a true maze, and is exported with its answer', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg · 25 × 31');
  await app.click('SolveA*');
  await expect(app.status).toContainText(`${solve('astar', MAZE).moves} moves`);
  await page.screenshot({ path: 'test-results/screens/photo.png' });
  const onPicture = (await app.pixels()).floor;
  await app.field('Show the walls as read').check();
  await expect.poll(async () => (await app.pixels()).floor).toBeGreaterThan(onPicture);

  expect(await app.exported('.dat file')).toEqual(Buffer.from(writeMaze(MAZE)));
  expect(await loadImage(await app.exported('The picture, with its answer'))).toMatchObject({
    width: 1000,
    height: 800,
  });
  await page.keyboard.press('ControlOrMeta+s');
  await expect(app.field('Name')).toHaveValue(/\.dat$/);
});

test('a round maze is solved on its corridors, and can be read again', async ({ app, page }) => {
  await app.drop({
    'round.jpg': await photoOf(generate('wilson', { shape: 'round', rows: 7, cols: 7, seed: 2, ends: 'border' })),
  });
  await expect(app.status).toContainText('round.jpg');
  await app.click('Solve');
  await expect(app.status).toContainText(/: path found · [^·]+s$/);
  await pathPixels(app).toBeGreaterThan(1000);
  await page.screenshot({ path: 'test-results/screens/round-photo.png' });

  await app.click('Change Reading…');
  const preview = () =>
    page
      .getByRole('dialog')
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  const before = await preview();
  await page.screenshot({ path: 'test-results/screens/change-reading.png' });
  await app.field('Threshold').fill('85');
  await expect.poll(preview).not.toBe(before);
});

test('a picture with no maze gets a plain message', async ({ app }) => {
  await app.drop({ 'blank.jpg': await createCanvas(400, 300).encode('jpeg') });
  await expect(app.alert).toContainText('This picture is all one colour.');
  await expect(app.status).toContainText('welcome.dat');
});

for (const colorScheme of ['light', 'dark']) {
  for (const walls of ['Blocks', 'Lines']) {
    test(`a screenshot of the window reopens as its maze: ${colorScheme}, ${walls}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.behind('View', () => page.getByText(walls, { exact: true }).click());
      await app.generate('31,41', '9');
      await app.drop({ 'screen.png': await page.screenshot() });
      await expect(app.status).toContainText('screen.png · 31 × 41');
      expect((await app.exported('.dat file')).toString()).toBe(
        Buffer.from(writeMaze(generate('prims', { rows: 31, cols: 41, seed: 9 }))).toString(),
      );
    });
  }
}

test("a picture's maze still exports its answer after it is saved and renamed", async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg');
  await app.saveAs('mine');
  await app.menu('Manage Saved Mazes…');
  await app.click('Rename mine.dat');
  await app.field('Name').fill('yours');
  await page.keyboard.press('Enter');
  await app.click('Close');
  await expect(app.status).toContainText('yours.dat');
  expect(await loadImage(await app.exported('The picture, with its answer'))).toMatchObject({ width: 1000 });
});

test('ends that are placed after a picture was saved are an edit to save', async ({ app }) => {
  await app.drop({ 'shut.jpg': await photoOf(generate('wilson', { rows: 25, cols: 31, seed: 5, ends: 'corners' })) });
  await expect(app.status).toContainText('shut.jpg');
  await app.saveAs('mine');
  await app.canvas.click();
  await expect(app.status).toContainText('edited');
});

test('a stroke that brings the doubt bar draws only where the pen goes', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg');
  await app.tab('Edit');
  await app.field('Show the path as I edit').check();
  const box = await app.canvas.boundingBox();
  await page.mouse.move(box.x + 1, box.y + box.height / 2 + 3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 1, box.y + box.height / 2 + 3);
  await expect(page.getByRole('note')).toContainText('No path');
  expect(await app.canvas.boundingBox()).toEqual(box);
  await page.mouse.up();
  await expect.poll(async () => (await app.canvas.boundingBox()).height).toBeLessThan(box.height);
});

test('a picture opens with its answer, and the opening can be undone and redone', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg');
  await pathPixels(app).toBeGreaterThan(1000);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.status).toContainText('welcome.dat');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(app.status).toContainText('photo.jpg');
  await app.click('Reset');
  await pathPixels(app).toBe(0);
});

test('a dragged start keeps to the corridors, and lasts through Change Reading', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  const from = await app.middleOf('start');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 200, from.y + 200, { steps: 8 });
  await page.mouse.up();
  await app.click('Change Reading…');
  await app.click('Open');
  await expect(app.status).toContainText('from the end given');
  const { maze } = readMaze(await app.exported('.dat file'));
  expect(maze.start).not.toBe(MAZE.start);
  expect([Buffer.from(maze.squares), maze.end]).toEqual([Buffer.from(MAZE.squares), MAZE.end]);
});

test('Open with no change in Change Reading leaves the picture and its undo as they were', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg');
  await app.click('Change Reading…');
  await expect(page.getByRole('dialog')).toContainText('25 × 31');
  await app.click('Open');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await app.exported('.dat file')).toEqual(Buffer.from(writeMaze(MAZE)));
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.status).toContainText('welcome.dat');
});

test('swapped ends last through Change Reading, until Reset Choices', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Swap Start and End' }).click();
  await app.click('Change Reading…');
  await app.click('Open');
  await expect(app.status).toContainText('given');
  const { maze } = readMaze(await app.exported('.dat file'));
  expect([maze.start, maze.end]).toEqual([MAZE.end, MAZE.start]);
  await app.click('Change Reading…');
  await app.click('Reset Choices');
  await app.click('Open');
  await expect(app.status).not.toContainText('given');
  expect(await app.exported('.dat file')).toEqual(Buffer.from(writeMaze(MAZE)));
});

test('under Play the end can be dragged before the first step, and not after it', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  const endAfterDrag = async () => {
    const from = await app.middleOf('end');
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x - 100, from.y - 100, { steps: 8 });
    await page.mouse.up();
    return readMaze(await app.exported('.dat file')).maze.end;
  };
  await app.tab('Play');
  const moved = await endAfterDrag();
  expect(moved).not.toBe(MAZE.end);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  expect(await endAfterDrag()).toBe(moved);
});

test('a doubt lasts through a reload until it is dismissed', async ({ app, page }) => {
  const squares = MAZE.squares.with(11 * MAZE.cols, 1);
  await app.drop({ 'gaps.jpg': await photoOf({ ...MAZE, squares }) });
  await expect(page.getByRole('note')).toContainText('guess');
  await expect.poll(async () => (await app.copies())[0]?.name).toBe('gaps.jpg');
  await page.reload();
  await expect(page.getByRole('note')).toContainText('guess');
  await app.click('Dismiss');
  await expect.poll(async () => (await app.copies())[0]?.isTrusted).toBe(true);
  await page.reload();
  await expect(app.status).toContainText('gaps.jpg');
  await expect(page.getByRole('note')).toBeHidden();
});

async function openAsFreeForm(app) {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await app.click('Change Reading…');
  await app.pick('Read as', 'Free-form corridors');
  await app.click('Open');
  await expect(app.status).toContainText('corridors');
  await pathPixels(app).toBeGreaterThan(1000);
}

test('a free-form maze is saved with its picture, and loads as it looked', async ({ app, page }) => {
  await openAsFreeForm(app);
  const { path } = await app.pixels();
  await app.saveAs('mine');
  await app.load('welcome.dat');
  await app.load('mine.json');
  await pathPixels(app).toBe(path);
  await expect.poll(async () => (await app.copies())[0]?.origin).toMatch(/on a picture/);
  await page.reload();
  await pathPixels(app).toBe(path);
  expect(await loadImage(await app.exported('The picture, with its answer'))).toMatchObject({ width: 1000 });
});

test('a free-form maze goes in a lesson with its picture', async ({ app, page }) => {
  await openAsFreeForm(app);
  const { path } = await app.pixels();
  await app.menu('Copy Link');
  await expect(page.getByRole('alertdialog')).toContainText('This maze needs its picture');
  const { bytes } = await app.download(() => app.click('Save Lesson…'));
  await app.load('welcome.dat');
  await app.drop({ 'photo.lesson': bytes });
  await expect(app.status).toContainText('from a lesson');
  await expect(app.field('Show the walls as read')).toBeVisible();
  await pathPixels(app).toBe(path);
  await expect.poll(async () => (await app.copies())[0]?.origin).toBe('from a lesson');
  await page.reload();
  await pathPixels(app).toBe(path);
});

test('Show me goes to each doubtful place in turn', async ({ app, page }) => {
  const squares = MAZE.squares.with(11 * MAZE.cols, 1).with(14 * MAZE.cols - 1, 1);
  await app.drop({ 'gaps.jpg': await photoOf({ ...MAZE, squares }) });
  await page.setViewportSize({ width: 700, height: 560 });
  const view = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  for (let turn = 0; turn < 2; turn++) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const before = await view();
    await app.click('Show me');
    await expect.poll(view).not.toBe(before);
  }
});

test('a doubt about the whole reading rings no place, and offers to show none', async ({ app, page }) => {
  const framed = penDrawingOf(generate('wilson', { rows: 15, cols: 15, seed: 2, ends: 'border' }), 20, 4, 60);
  // Its lines are moved off the grid, each by its own amount.
  const bent = createCanvas(framed.canvas.width, framed.canvas.height).getContext('2d');
  for (let y = 0; y < bent.canvas.height; y++)
    bent.drawImage(framed.canvas, 0, y, bent.canvas.width, 1, 9 * Math.sin(y / 30), y, bent.canvas.width, 1);
  await app.drop({ 'bent.png': await bent.canvas.encode('png') });
  await expect(page.getByRole('note')).toContainText('fit no grid');
  await expect(app.button('Show me')).toBeHidden();
  await pathPixels(app).toBeGreaterThan(1000);
  expect((await app.pixels()).current).toBe(0);
});

test('among light walls, a wall that is drawn is light too', async ({ app, page }) => {
  const negative = penDrawingOf(MAZE, 20, 4, 40);
  Object.assign(negative, { globalCompositeOperation: 'difference', fillStyle: '#ddd' });
  negative.fillRect(0, 0, negative.canvas.width, negative.canvas.height);
  await app.drop({ 'chalk.jpg': await negative.canvas.encode('jpeg') });
  await expect(app.status).toContainText('light walls');
  await app.tab('Edit');
  await app.drag([13, 15]);
  await expect(page).toHaveTitle(/unsaved/);
  await app.tab('Maze');
  await expect.poll(async () => (await app.pixels()).floor).toBeGreaterThan(100);
  expect((await app.pixels()).wall).toBeLessThan(100);
});

test('a wall that was drawn on a picture is on its exported answer', async ({ app, page }) => {
  async function wallPixels() {
    const image = await loadImage(await app.exported('The picture, with its answer'));
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return data.filter((red, at) => at % 4 === 0 && ((red << 16) | (data[at + 1] << 8) | data[at + 2]) === LIGHT.wall)
      .length;
  }
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  const before = await wallPixels();
  const { path } = solve('astar', MAZE);
  const aside = MAZE.squares.findIndex(
    (square, node) => square > 0 && node % 2 === 1 && !path.includes(node) && node > 13 * MAZE.cols + 12,
  );
  await app.tab('Edit');
  await app.drag([Math.floor(aside / MAZE.cols), aside % MAZE.cols]);
  await expect(page).toHaveTitle(/unsaved/);
  expect(await wallPixels()).toBeGreaterThan(before + 100);
});

test('a free-form maze prints on A4 as its picture, with a key', async ({ app, page }) => {
  await openAsFreeForm(app);
  await app.tab('Print');
  await app.field('Print the open maze instead').check();
  await expect(page.getByRole('img', { name: /^Page 2:.*Answer key/ })).toBeVisible();
  await expect(page.getByText('Look', { exact: true })).toBeHidden();
  await page.screenshot({ path: 'test-results/screens/free-form-page.png' });
  expect((await app.download(() => app.click('Save PDF…'))).bytes.toString('latin1')).toContain('/Image');
});

test('Print offers the picture that is open, and worksheets again once it is closed', async ({ app }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  await app.tab('Print');
  await expect(app.field('Print the open maze instead')).toBeChecked();
  await app.field('Print the open maze instead').uncheck();
  await expect.poll(async () => (await app.copies())[0]?.name).toBe('photo.jpg');
  await app.page.reload();
  await expect(app.page.getByRole('img', { name: /^Page 2:/ })).toBeVisible();
  await expect(app.field('Print the open maze instead')).not.toBeChecked();
  await app.field('Print the open maze instead').check();
  await app.load('small.dat');
  await app.tab('Print');
  await expect(app.field('Print the open maze instead')).not.toBeChecked();
});

test('a PDF opens at its first page, and of several mazes on another a click opens one', async ({ app }) => {
  const pdf = await PDFDocument.create();
  const [first, second] = await Promise.all(
    [MAZE, generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' })].map(async (maze) =>
      pdf.embedJpg(new Uint8Array(await photoOf(maze))),
    ),
  );
  pdf.addPage([500, 400]).drawImage(first, { width: 500, height: 400 });
  const both = pdf.addPage([1000, 400]);
  for (const [index, image] of [first, second].entries())
    both.drawImage(image, { x: 500 * index, width: 500, height: 400 });
  await app.drop({ 'book.pdf': await pdf.save() });
  await expect(app.status).toContainText('book.pdf · 25 × 31');
  await app.click('Page 1 of 2…');
  await app.pick('Page', '2 of 2');
  await app.click('Open maze 2');
  await expect(app.status).toContainText('book.pdf · 15 × 19');
  await app.menu('Save As…');
  await expect(app.field('Name')).toHaveValue(/^book page 2 at \d+,\d+\.dat$/);
  await app.click('Cancel');
  await app.click('Other Mazes…');
  await app.click('Open the First');
  await expect(app.status).toContainText('book.pdf · 25 × 31');
});

test('Undo brings a photograph back after the next mazes of a game', async ({ app, page }) => {
  await openAsFreeForm(app);
  const name = await app.status.locator('strong').first().textContent();
  await app.tab('Play');
  for (const _ of [1, 2]) {
    const before = await app.canvas.screenshot();
    await app.click('Next');
    await expect(app.status).toContainText('Puzzle maze');
    await expect.poll(async () => before.equals(await app.canvas.screenshot())).toBe(false);
  }
  await page.keyboard.press('Control+z');
  await expect(app.status).toContainText(name);
});

test('Undo brings a photograph back after a new maze and a reload, with its ends as they were left', async ({
  app,
  page,
}) => {
  await app.drop({ 'photo.jpg': await photoOf(generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' })) });
  await expect(app.status).toContainText('photo.jpg');
  const end = await app.middleOf('end');
  await app.click('More');
  await page.getByRole('menuitem', { name: 'Swap Start and End' }).click();
  await app.generate('21,21');
  await app.tab('Edit');
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(app.status).toContainText('21 × 21');
    await expect(app.button('Undo')).toBeEnabled();
  }
  await app.tab('Maze');
  await page.keyboard.press('Control+z');
  await expect(app.status).toContainText('photo.jpg');
  await pathPixels(app).toBeGreaterThan(0);
  const start = await app.middleOf('start');
  expect(Math.hypot(start.x - end.x, start.y - end.y)).toBeLessThan(5);
});

test('a free-form maze keeps its answer in sight under Edit', async ({ app, page }) => {
  await openAsFreeForm(app);
  await app.tab('Edit');
  await page.screenshot({ path: 'test-results/screens/free-form-edit.png' });
  await pathPixels(app).toBeGreaterThan(0);
});

test('undoing a dragged end leaves a picture with nothing to save', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await pathPixels(app).toBeGreaterThan(1000);
  const { x, y } = await app.middleOf('start');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 120, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await app.middleOf('start')).y).toBeGreaterThan(y + 50);
  for (const _ of [1, 2]) await page.keyboard.press('ControlOrMeta+z');
  await expect(app.status).toContainText('welcome.dat');
});
