// Ordinary things, done in an unusual order or without waiting.
import { expect, test } from '../../support/window';

const YARD = {
  'yard.map': 'type octile\nheight 3\nwidth 4\nmap\n....\n....\n....\n',
  'yard.map.scen': 'version 1\n0\tyard.map\t4\t3\t0\t0\t2\t1\t2.41421356\n',
};

test("a scenario's diagonal moves and its list outlast an edit and a reload under another tab", async ({
  app,
  page,
}) => {
  await app.drop(YARD);
  await expect(app.status).toContainText('cost 2.41');
  await app.tab('Edit');
  await app.drag([2, 3]);
  await expect.poll(app.hasDraft).toBe(true);
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(app.status).toContainText('cost 2.41');
  await app.tab('Study');
  await expect(app.button('Run all')).toBeVisible();
});

test('a book and its cover are both saved, however soon one follows the other', async ({ app, page }) => {
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await app.tab('Print');
  await app.field('A book').check();
  await app.click('Save PDF…');
  await app.click('Cover…');
  await expect
    .poll(() => names.toSorted(), { timeout: 60_000 })
    .toEqual(['The Maze Book cover.pdf', 'The Maze Book.pdf']);
});

test('a book that was stopped can be made again, and one that changes while it is saved says so', async ({
  app,
  page,
}) => {
  await app.tab('Print');
  await app.field('A book').check();
  await app.field('How many').fill('500');
  await app.click('Save PDF…');
  await app.field('How many').fill('499');
  await expect(app.alert).toContainText('The choices changed');
  await app.click('Cancel');
  await page.screenshot({ path: 'test-results/screens/stopped-book.png' });
  await app.click('Make the mazes');
  await expect(page.getByRole('progressbar', { name: 'Making the mazes' })).toBeVisible();
});

for (const key of ['ControlOrMeta+3', 'ControlOrMeta+r'])
  test(`${key} takes a student's answer off the maze`, async ({ app, page }) => {
    await app.load('exercise.dat');
    await app.tab('Study');
    await app.drop({ 'a.txt': '(3,1)\n(2,1)\n(3,2)\n(4,1)\n(1,1)\n(5,1)' });
    await expect(page.locator('figcaption', { hasText: 'a.txt' })).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.locator('figcaption')).toHaveCount(0);
  });

test("Undo brings a lesson's maze back with its rules", async ({ app, page }) => {
  await app.tab('Study');
  await app.behind('Rules', () => app.field('Diagonal moves').check());
  const { bytes } = await app.download(() => app.menu('Save Lesson…'));
  await app.behind('Rules', () => app.field('Diagonal moves').uncheck());
  await app.drop({ 'a.lesson': bytes });
  await expect(page.locator('.rules-summary')).toBeVisible();
  await app.load('small.dat');
  await expect(page.locator('.rules-summary')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.status).toContainText('from a lesson');
  await expect(page.locator('.rules-summary')).toContainText('diagonals');
});

test('a second reload, before the run is back, keeps its step', async ({ app, page }) => {
  await app.load('exercise.dat');
  await app.tab('Study');
  await app.click('Step through');
  await app.field('Timeline').fill('8');
  await expect.poll(async () => (await app.copies())[0]?.name).toBe('exercise.dat');
  // With no worker, the run cannot come back.
  await page.route('**/engine.worker*', () => {});
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Study' })).toHaveAttribute('aria-selected', 'true');
  await page.unroute('**/engine.worker*');
  await page.reload();
  await expect(page.locator('.step-count')).toContainText('Step 8 of');
});

test('marking that was cancelled can be taken up again', async ({ app, page }) => {
  await app.tab('Study');
  // The first marking never reaches its worker, as if the class were very large.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (message[0].argumentList?.[0].value === 'mark') Worker.prototype.postMessage = postMessage;
      else postMessage.apply(this, message);
    };
  });
  await app.drop({ 'a.txt': 'UUU', 'b.txt': 'LLL' });
  await app.click('Cancel');
  await page.screenshot({ path: 'test-results/screens/stopped-marking.png' });
  await app.click('Mark them');
  await expect(page.getByText('2 answers · 2 wrong')).toBeVisible();
});
