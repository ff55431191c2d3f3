import { createCanvas, loadImage } from '@napi-rs/canvas';
import { generate, solve, writeMaze } from '../../../shared';
import { photoOf } from '../../support/photo';
import { expect, test } from '../../support/window';

const MAZE = generate('wilson', { rows: 25, cols: 31, seed: 5, ends: 'border' });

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
  for (const walls of ['Blocks', 'Lines']) {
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
  expect(await loadImage(await exported(app, 'The picture, with its answer'))).toMatchObject({ width: 1000 });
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
