import { nodePlatform } from '../../../cli/platform';
import { orderOf, WORKSHEET } from '../../../shared/printing/plan';
import { cutWallsOf } from '../../support/cut';
import { pagesOf } from '../../support/pdf';
import { expect, test } from '../../support/window';

const shot = (page, name) => page.screenshot({ path: `test-results/screens/books-${name}.png` });
const labelOf = (page, number) =>
  page.getByRole('img', { name: new RegExp(`^Page ${number}:`) }).getAttribute('aria-label');

async function chooseDisc(app, button) {
  const context = nodePlatform.newCanvas(60, 60);
  Object.assign(context, { fillStyle: '#fc0' }).arc(30, 30, 28, 0, 7);
  context.fill();
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.click(button)]);
  await chooser.setFiles({
    name: 'sun.png',
    mimeType: 'image/png',
    buffer: Buffer.from(await nodePlatform.encodePng(context)),
  });
}

test("a children's book takes a look, pictures, a swap and the open maze, keeps them, and has a cover", async ({
  app,
  page,
}) => {
  await app.tab('Print');
  await app.field('A book').check();
  await app.field('How many').fill('4');
  await app.pick('From level', '1, easy');
  await app.pick('To level', '2, easy');
  await app.field('Paths').check();
  await app.pick('At the ends', 'All the pictures in turn');
  await app.behind('Pages', async () => {
    await app.field('Author').fill('Class 2');
    await app.field('Seeds').check();
  });
  await expect.poll(() => labelOf(page, 3)).toMatch(/level 1.*Help the bee/);
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false');
  const before = await labelOf(page, 3);
  await app.click('Swap maze 1');
  await expect.poll(() => labelOf(page, 3)).not.toBe(before);
  const after = await labelOf(page, 3);
  await shot(page, 'paths');
  await app.click('Add the open maze');
  await expect(app.button('Take out maze 5')).toBeAttached();

  await page.reload();
  await expect.poll(() => labelOf(page, 3)).toBe(after);
  const pages = await pagesOf((await app.download(() => app.click('Save PDF…'))).bytes);
  expect([pages.length, pages[1]]).toEqual([9, expect.stringMatching(/Copyright © \d+ Class 2/)]);
  expect(await pagesOf((await app.download(() => app.click('Cover…'))).bytes)).toEqual([
    expect.stringContaining('5 mazes'),
  ]);
  await app.click('Take out maze 5');
  await expect(app.button('Take out maze 5')).toBeHidden();
});

test('an added maze that is too large for the page can be taken out again', async ({ app, page }) => {
  await app.load('large.dat');
  await app.tab('Print');
  await app.field('A book').check();
  await app.field('How many').fill('2');
  await app.pick('Paper', 'A5');
  await app.click('Add the open maze');
  await expect(page.getByText('under 2 mm wide')).toBeVisible();
  await shot(page, 'too-large');
  await app.click('Take out the last maze added');
  await expect(app.button('Swap maze 2')).toBeAttached();
  await expect(app.button('Save PDF…')).toBeEnabled();
});

test('a maze that was swapped out stays out, whatever else is chosen or swapped', async ({ app, page }) => {
  async function seedOn(number) {
    await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false');
    await expect.poll(() => labelOf(page, number)).toContain('seed');
    return /seed \d+/.exec(await labelOf(page, number))[0];
  }
  await app.tab('Print');
  await app.field('A book').check();
  await app.field('How many').fill('3');
  await app.field('First seed').fill('100');
  await app.behind('Pages', () => app.field('Seeds').check());
  const before = await seedOn(3);
  await app.click('Swap maze 1');
  await expect.poll(() => seedOn(3)).not.toBe(before);
  const after = await seedOn(3);

  await app.field('Worksheets').check();
  const onSheet = await seedOn(1);
  await app.click('Swap maze 1');
  await expect.poll(() => seedOn(1)).not.toBe(onSheet);
  await app.field('A book').check();
  await app.field('How many').fill('4');
  await expect(app.button('Swap maze 4')).toBeAttached();
  await expect.poll(() => seedOn(3)).toBe(after);
});

test('swaps that are stored by their places still hold', async ({ app, page }) => {
  const key = JSON.stringify(orderOf({ ...WORKSHEET, paper: 'Letter' }, '7'));
  await app.tab('Print');
  await app.pick('Paper', 'Letter, 8.5 × 11 in');
  await app.field('First seed').fill('7');
  await expect.poll(() => labelOf(page, 1)).toMatch(/seed 7 .*seed 8 /);
  await page.evaluate(
    (swapping) =>
      new Promise((resolve) => {
        indexedDB.open('mazesolve-kept').onsuccess = ({ target }) => {
          const table = target.result.transaction('kept', 'readwrite').objectStore('kept');
          table.put(swapping, 'swapping').onsuccess = resolve;
        };
      }),
    { key, places: [1] },
  );
  await page.reload();
  await expect.poll(() => labelOf(page, 1)).toMatch(/seed 7 .*seed 60007 /);
});

test("a class gets name mazes with the teacher's own pictures, under a title in any script", async ({ app, page }) => {
  await app.tab('Print');
  await app.field('Title').fill('כיתה ה ★');
  await app.pick('Outline', 'Names…');
  await app.field('A word or a name on each line').fill('Ali\nLily');
  await app.field('Colour').check();
  await app.pick('At the ends', 'My own pictures…');
  await expect(app.button('Save PDF…')).toBeDisabled();
  await chooseDisc(app, 'Choose start…');
  await chooseDisc(app, 'Choose end…');
  await app.field('Line above the maze').fill('Find the sun');
  await expect.poll(() => labelOf(page, 1)).toMatch(/Ali.*Find the sun/);
  await shot(page, 'names');
  const { bytes } = await app.download(() => app.click('Save PDF…'));
  expect((await pagesOf(bytes)).join()).toContain('Lily');
  expect(bytes.toString('latin1').match(/\/SMask/g).length).toBeGreaterThan(2);
});

test('each look shows a search on each shape, and exports at a size', async ({ app, page }) => {
  await app.tab('Generate');
  await app.pick('Generator', 'Puzzle');
  await app.pick('Outline', 'A picture…');
  await chooseDisc(app, 'Choose or drop a silhouette…');
  await expect(page.getByRole('img', { name: 'The shape that was found' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('img', { name: 'The shape that was found' })).toBeVisible();
  for (const [shape, look] of [
    ['Square', 'Blocks'],
    ['Hex', 'Paths'],
    ['Triangle', 'Colour'],
    ['Round', 'Paths'],
  ]) {
    await app.field(shape).check();
    await app.field('Seed').fill(`a ${shape}`);
    await app.click('Generate');
    await expect(app.status).toContainText(`a ${shape}`);
    await app.behind('View', () => app.field(look).check());
    await page.keyboard.press('ControlOrMeta+3');
    await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(99);
    await shot(page, `${shape}-${look}`);
  }

  await app.click('Export…');
  await app.field('Colour').check();
  await app.field('Width, mm or in').fill('4');
  await expect(app.alert).toContainText('with its unit');
  await app.field('Width, mm or in').fill('4 in');
  await app.pick('DPI', '150');
  await app.field('Transparent ground').check();
  await app.field('My own colours').check();
  await app.field('Walls').fill('#aa3355');
  await expect(page.getByRole('img', { name: 'Preview' })).toBeVisible();
  await shot(page, 'export');
  expect((await app.download(() => app.click('Export'))).bytes.readUInt32BE(16)).toBe(600);
  await app.click('Export…');
  await app.pick('Format', 'SVG drawing');
  await app.field('Walls as outlines, for a cutter').check();
  await app.field('With the start and the end').uncheck();
  await shot(page, 'cutter');
  const svg = (await app.download(() => app.click('Export'))).bytes.toString();
  expect(svg).toMatch(/stroke="#aa3355"[^>]*Z"/);
  expect(cutWallsOf(svg).width).toBeCloseTo(101.6, 0.7);
  expect(svg).not.toContain('id="ends"');
});

test('an export is named by its seed, and heeds only the choices that are in sight', async ({ app, page }) => {
  await app.tab('Generate');
  await app.pick('Generator', 'Backtracker');
  await expect(app.field('Ends').locator('option')).toHaveText(['Openings', 'Centre', 'Farthest']);
  await app.field('Seed').fill('4');
  await app.click('Generate');
  await expect(app.status).toContainText('ends: openings');
  await app.click('Export…');
  await app.pick('Format', 'SVG drawing');
  await app.field('Lines').check();
  await app.field('Lines, pt or mm').fill('heavy');
  await expect(app.alert).toContainText('such as 1.5 or 3 mm');
  await app.field('Blocks').check();
  await app.field('My own colours').check();
  await shot(page, 'own-colours');
  await app.field('Walls as outlines, for a cutter').check();
  const { name, bytes } = await app.download(() => app.click('Export'));
  expect(name).toBe('Backtracker maze 4 solved.svg');
  expect(bytes.toString()).not.toContain('<rect');
});

test('an export follows a choice that is made just before it', async ({ app }) => {
  await app.menu('Export…');
  await app.pick('Format', '.dat file');
  await expect(app.page.locator('.preview')).toContainText('#####');
  const { bytes } = await app.download(() =>
    app.field('Format').evaluate((format) => {
      format.value = 'svg';
      format.dispatchEvent(new Event('change', { bubbles: true }));
      queueMicrotask(() =>
        [...document.querySelectorAll('button')].find((each) => each.textContent === 'Export').click(),
      );
    }),
  );
  expect(bytes.toString()).toContain('<svg');
});

test('choosing a book shows the book, though the open maze was being printed', async ({ app }) => {
  await app.tab('Print');
  await app.field('Print the open maze instead').check();
  await app.field('A book').check();
  await expect(app.button('Swap maze 60')).toBeAttached();
});

test('Print offers only the ends that its generator can have', async ({ app, page }) => {
  await app.tab('Print');
  await app.pick('Shape', 'Square');
  await app.click('Mazes');
  await app.pick('Generator', 'Backtracker');
  await expect(app.field('Ends').locator('option')).toHaveText(['Openings', 'Centre', 'Farthest']);
  await app.pick('Generator', 'Wilson');
  await expect(page.getByLabel('Ends', { exact: true })).toHaveValue(/varied/i);
});

test('a reload under Print shows the same sheet', async ({ app, page }) => {
  await app.tab('Print');
  await expect(page.getByRole('img', { name: /Maze 1/ }).first()).toBeVisible();
  const seed = await app.field('First seed').inputValue();
  await page.reload();
  await expect(app.field('First seed')).toHaveValue(seed);
  await app.field('Print the open maze instead').check();
  await page.reload();
  await expect(app.field('Print the open maze instead')).toBeChecked();
});
