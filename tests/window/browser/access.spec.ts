import { expect, test } from '../../support/window';

const FORK = '#######\n#S   E#\n### ###\n#######\n';
const spoken = (page) => page.locator('[role=log][aria-live=polite]');

test('a screen reader hears each step, a verdict, a missing end and a wrong size', async ({ app, page }) => {
  await app.open('fork.dat', FORK);
  await expect(app.status).toContainText('fork.dat');
  await app.tab('Study');
  await app.click('Step through');
  await expect(spoken(page)).toContainText('(1, 1)');
  await page.keyboard.press('.');
  await expect(spoken(page)).toHaveText(/^Took \(1, 2\)/);
  await app.drop({ 'mine.txt': 'RRDD' });
  await expect(spoken(page)).toContainText('mine.txt: Wrong.');

  await app.tab('Maze');
  await app.field('HEIGHT,WIDTH').fill('abc');
  await expect(spoken(page)).toHaveText(await page.locator('.field-problem').textContent());
  await app.open('open.dat', '#####\n#   #\n#####\n');
  await expect(spoken(page)).toContainText('This maze has no start');
});

test('a game can be played by ear', async ({ app, page }) => {
  await app.open('fork.dat', FORK);
  await expect(app.status).toContainText('fork.dat');
  await app.tab('Play');
  await expect(spoken(page)).toHaveText('At (1, 1). You can go right.');
  await page.keyboard.press('ArrowUp');
  await expect(spoken(page)).toHaveText('No way there. At (1, 1). You can go right.');
  await page.keyboard.press('ArrowRight');
  await expect(spoken(page)).toHaveText('At (1, 3). You can go right, down, left.');
  await app.click('Hint');
  await expect(spoken(page)).toHaveText('Go right.');
});

test('Present keeps the focus from the controls that it covers, and then gives it back', async ({ app, page }) => {
  await app.tab('Study');
  await app.button('Present').press('Enter');
  await expect(page.locator('.presenting')).toBeFocused();
  await expect(app.button('Hand out')).toBeHidden();
  await expect(spoken(page)).toContainText('Took');
  await page.keyboard.press('End');
  await expect(spoken(page)).toContainText('The search is over');
  await app.button('Stop presenting').press('Enter');
  await expect(app.button('Present')).toBeFocused();
});

test("under a system's own colours, the open tab and the legend still show", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await app.tab('Study');
  await app.click('Step through');
  const groundsOf = async (selector) =>
    new Set(
      await page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor)),
    );
  await expect.poll(async () => (await groundsOf('.swatch')).size).toBeGreaterThanOrEqual(6);
  const [open] = await groundsOf('.tab[data-selected]');
  expect([...(await groundsOf('.tab:not([data-selected]), body'))]).not.toContain(open);
  await page.screenshot({ path: 'test-results/screens/forced-colours.png' });
});

test('when the controls of a phone are put away, their button takes the focus', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.tab('Compare');
  await app.click('Controls');
  await app.field('Many mazes').press('Space');
  await expect(app.button('Controls')).toBeFocused();
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  test("Photo, a dialog's buttons and Next are in sight, and Study's tools lie under its table", async ({
    app,
    page,
  }) => {
    await expect(page.getByText('Photo')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('tab', { name: 'Print' })).toBeInViewport({ ratio: 1 });
    await app.tab('Study');
    await app.click('Step through');
    await expect(page.getByRole('rowheader', { name: 'Current' })).toBeAttached();
    const [table, tools] = [await page.locator('.long-table').boundingBox(), await app.button('Present').boundingBox()];
    expect(tools.y).toBeGreaterThanOrEqual(table.y + table.height);

    await app.menu('Keyboard Shortcuts');
    await page.locator('.modal').evaluate((modal) => modal.scrollTo(0, 0));
    await expect(app.button('Close')).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: 'test-results/screens/side-dialog.png' });
    await app.click('Close');

    await app.open('line.dat', '#####\n#S E#\n#####\n');
    await expect(app.status).toContainText('line.dat');
    await app.tab('Play');
    await page.keyboard.press('ArrowRight');
    await expect(app.alert).toContainText('You: 2');
    await page.locator('.panel').evaluate((panel) => panel.scrollTo(0, 0));
    await expect(app.button('Next')).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: 'test-results/screens/side-won.png' });
  });
});
