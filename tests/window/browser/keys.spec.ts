// Keys and clicks come from the X server here, so the browser's own shortcuts and the keyboard's layout take part.
import { execFileSync } from 'node:child_process';
import { expect, test } from '../../support/window';

test.skip(process.platform !== 'linux', 'The presses come from xdotool.');
test.use({ headless: false });

const xdotool = (...words) => execFileSync('xdotool', words.map(String));
const press = (...keys) => xdotool('key', '--delay', 60, ...keys);
const useLayout = (name) => execFileSync('setxkbmap', [name]);
// Keys by their place, which xdotool takes as numbers.
const [G, A, COMMA, RIGHT_ALT] = [42, 38, 59, 108];

async function moveTo(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const [left, top] = await page.evaluate(() => [
    screenX + (outerWidth - innerWidth) / 2,
    screenY + outerHeight - innerHeight,
  ]);
  xdotool('mousemove', Math.round(left + x + width / 2), Math.round(top + y + height / 2));
}

test.use({ viewport: null });
test.beforeEach(async ({ app, page }) => {
  useLayout('us');
  await moveTo(page, app.status);
  xdotool('click', 1);
});
test.afterEach(() => useLayout('us'));

test('Ctrl+R with the list of shortcuts open does not reload the page', async ({ app, page }) => {
  await page.evaluate(() => Object.assign(window, { wasHere: true }));
  press('F1');
  await expect(page.getByRole('dialog')).toBeVisible();
  press('ctrl+r', 'Escape', 'ctrl+4');
  await expect(app.status).toContainText('Queue');
  expect(await page.evaluate(() => window.wasHere)).toBe(true);
});

test('Ctrl+Z under Worksheets leaves the hidden maze alone', async ({ app, page }) => {
  await app.tab('Edit');
  await app.drag([1, 3], [1, 9]);
  await app.tab('Print');
  press('ctrl+z', 'F1');
  await app.click('Close');
  await expect(page).toHaveTitle(/unsaved/);
  await app.tab('Edit');
  press('ctrl+z');
  await expect(page).toHaveTitle('MazeSolve');
});

test('lines pasted into a text box are not opened as a maze', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('#####\n#S E#\n#####\n'));
  await app.field('Seed').focus();
  press('ctrl+v');
  await expect(app.field('Seed')).toHaveValue(/#S E#/);
  await expect(app.status).toContainText('welcome.dat');
  await app.field('Seed').blur();
  press('ctrl+v');
  await expect(app.status).toContainText('Pasted maze · 3 × 5');
});

test('Enter in Seed runs the generator that ran last', async ({ app }) => {
  await app.generate('9,9', '1', 'Backtracker-Generator');
  await app.field('Seed').fill('2');
  press('Return');
  await expect(app.status).toContainText('Backtracker maze · 9 × 9 · seed 2');
});

test("a double click on a dialog's button draws nothing behind it", async ({ app, page }) => {
  await app.tab('Edit');
  await app.field('Size in cells').fill('4,7');
  await app.click('New blank');
  await app.menu('Save As…');
  await moveTo(page, page.getByRole('alertdialog').getByRole('button', { name: 'Save', exact: true }));
  await page.waitForTimeout(600);
  xdotool('click', '--repeat', 2, '--delay', 200, 1);
  await expect(app.status).toContainText('.dat');
  await expect(app.button('Undo')).toBeDisabled();
});

for (const layout of ['ru', 'gr']) {
  test(`letter shortcuts work on the ${layout} layout`, async ({ app }) => {
    useLayout(layout);
    press(`ctrl+${G}`);
    await expect(app.status).toContainText('primsgeneratedfile.dat');
  });
}

test('the French full stop steps on', async ({ app, page }) => {
  await app.tab('Study');
  await app.click('Step through');
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  useLayout('fr');
  press(`shift+${COMMA}`);
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
});

test('Polish AltGr+A types a letter, and opens no menu', async ({ app, page }) => {
  useLayout('pl');
  await app.field('Seed').focus();
  press(`${RIGHT_ALT}+${A}`);
  await expect(app.field('Seed')).toHaveValue('ą');
  await expect(page.getByRole('menu')).toBeHidden();
});
