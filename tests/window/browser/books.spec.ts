import { nodePlatform } from '../../../cli/platform';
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
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(99);
    await shot(page, `${shape}-${look}`);
  }

  await app.click('Export…');
  await app.field('Colour').check();
  await app.field('Width').fill('4');
  await expect(app.alert).toContainText('with its unit');
  await app.field('Width').fill('4 in');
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
  expect((await app.download(() => app.click('Export'))).bytes.toString()).toMatch(
    /width="101.6mm".*stroke="#aa3355"[^>]*Z"/s,
  );
});
