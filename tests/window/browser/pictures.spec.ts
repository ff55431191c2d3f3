import { createCanvas, loadImage } from '@napi-rs/canvas';
import { nodePlatform } from '../../../cli/platform';
import { exportMaze, generate, solve, writeMaze } from '../../../shared';
import { expect, test } from '../../support/window';

const MAZE = generate('wilson', { rows: 25, cols: 31, seed: 5, ends: 'border' });

/** The bare walls on cream paper, askew, as a JPEG. */
async function photoOf(maze) {
  const image = await loadImage(
    Buffer.from(await exportMaze(maze, 'png', { style: 'thin', marks: false }, nodePlatform)),
  );
  const canvas = createCanvas(1000, 800);
  const context = canvas.getContext('2d');
  context.fillStyle = '#eee5cc';
  context.fillRect(0, 0, 1000, 800);
  context.translate(500, 400);
  context.rotate(0.06);
  context.globalCompositeOperation = 'multiply';
  const width = (640 * image.width) / image.height;
  context.drawImage(image, -width / 2, -320, width, 640);
  return canvas.encode('jpeg', 80);
}

async function exported(app, format) {
  await app.menu('Export…');
  await app.pick('Format', format);
  return (await app.download(() => app.click('Export'))).bytes;
}

test('a dropped photograph becomes a true maze, and is exported with its answer', async ({ app, page }) => {
  await app.drop({ 'photo.jpg': await photoOf(MAZE) });
  await expect(app.status).toContainText('photo.jpg · 25 × 31');
  await app.click('SolveA*');
  await expect(app.status).toContainText(`${solve('astar', MAZE).moves} moves`);
  await page.screenshot({ path: 'test-results/screens/photo.png' });
  const onPicture = (await app.pixels()).floor;
  await app.field('Show the walls as read').check();
  await expect.poll(async () => (await app.pixels()).floor).toBeGreaterThan(onPicture);

  expect(await exported(app, '.dat file')).toEqual(Buffer.from(writeMaze(MAZE)));
  expect(await loadImage(await exported(app, 'The picture, with its answer'))).toMatchObject({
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
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(1000);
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
  for (const walls of ['Blocks', 'Thin lines']) {
    test(`a screenshot of the window reopens as its maze: ${colorScheme}, ${walls}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await app.behind('View', () => page.getByText(walls, { exact: true }).click());
      await app.generate('31,41', '9');
      await app.drop({ 'screen.png': await page.screenshot() });
      await expect(app.status).toContainText('screen.png · 31 × 41');
      expect((await exported(app, '.dat file')).toString()).toBe(
        Buffer.from(writeMaze(generate('prims', { rows: 31, cols: 41, seed: 9 }))).toString(),
      );
    });
  }
}
