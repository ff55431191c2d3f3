// Nothing is lost: not to a crash, a second tab, a full disk or a server that has gone.
import { readFileSync } from 'node:fs';
import { pagesOf } from '../../support/pdf';
import { expect, test, visit } from '../../support/window';

const ROOM = '#######\n#S    #\n#     #\n#    E#\n#######\n';

async function drawIn(app, name, square) {
  await app.load(name);
  await app.tab('Edit');
  await app.drag(square);
  await expect(app.page).toHaveTitle(/unsaved/);
}

/** An empty page of the app's own origin, from which to fill its storage. */
async function before(page, fill, value) {
  await page.route('/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/empty');
  await page.evaluate(fill, value);
}

test("each tab has its own recovery copy, and only a dead tab's is offered", async ({ app, page, context }) => {
  await drawIn(app, 'exercise.dat', [1, 4]);
  await expect.poll(app.hasDraft).toBe(true);
  const other = await visit(await context.newPage());
  await expect(other.status).not.toContainText('exercise.dat');
  await drawIn(other, 'small.dat', [1, 3]);
  await other.click('Save');
  await expect(other.page).toHaveTitle('MazeSolve');

  await page.close();
  const next = await visit(await context.newPage());
  await expect(next.status).toContainText(/exercise\.dat.*unsaved edits recovered/);
  await expect.poll(() => next.colourAt(1, 4)).toBe('wall');
  // It still knows its file.
  await next.page.keyboard.press('ControlOrMeta+s');
  await expect.poll(async () => (await next.stored('exercise.dat')).split('\n')[1][4]).toBe('#');
});

test('a stroke outlasts a tab that is closed at once, and so does a new drawing', async ({ app, page, context }) => {
  await app.tab('Edit');
  await app.field('Size in cells').fill('4,4');
  // No write to the database ends in time.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new EventTarget();
  });
  await app.click('New blank');
  await expect(app.status).toContainText('9 × 9');
  await app.drag([4, 2], [4, 6]);
  await page.close();
  const next = await visit(await context.newPage());
  await expect(next.status).toContainText('Untitled · 9 × 9 · unsaved edits recovered');
  await expect.poll(() => next.colourAt(4, 6)).toBe('wall');
});

test('the status line says "saved" only while that is so', async ({ app, page }) => {
  await app.saveAs('mine');
  await app.tab('Edit');
  await app.drag([1, 3]);
  await expect(app.status).toContainText(/mine\.dat.*· edited/);
  await app.click('Undo');
  await expect(app.status).toContainText('saved as');
  await app.menu('Manage Saved Mazes…');
  await app.click('Rename mine.dat');
  await app.field('Name').fill('PrimsGeneratedFile');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Prims-Generator replaces');
  await app.click('Delete mine.dat');
  await app.click('Delete');
  await app.click('Close');
  await expect(app.status).toContainText('its file is gone');
});

test("after a rename, Save still asks before it overwrites another tab's edits", async ({ app, page, context }) => {
  await drawIn(app, 'exercise.dat', [1, 4]);
  const other = await visit(await context.newPage());
  await drawIn(other, 'exercise.dat', [1, 3]);
  await other.click('Save');
  await expect(other.page).toHaveTitle('MazeSolve');
  await app.menu('Manage Saved Mazes…');
  await app.click('Rename exercise.dat');
  await app.field('Name').fill('castle');
  await page.keyboard.press('Enter');
  await expect(app.button('Rename castle.dat')).toBeVisible();
  await app.click('Close');
  await app.click('Save');
  await expect(page.getByRole('alertdialog')).toContainText('castle.dat has changed in another tab');
});

test('a copy is kept during unbroken drawing', async ({ app, page }) => {
  await app.tab('Edit');
  await app.pointAt(1, 3);
  await page.mouse.down();
  let col = 3;
  await expect
    .poll(() => app.pointAt(2 + (col % 30), 3 + (col++ % 40)).then(app.hasDraft), { intervals: [50] })
    .toBe(true);
});

test("tabs do not overwrite each other's choices", async ({ app, page, context }) => {
  const other = await visit(await context.newPage());
  await app.field('HEIGHT,WIDTH').fill('9,9');
  await other.field('Solving Speed').fill('77');
  await page.reload();
  await expect(app.field('HEIGHT,WIDTH')).toHaveValue('9,9');
  await expect(app.field('Solving Speed')).toHaveValue('77');
});

test('a restart reopens a maze that has no file', async ({ app, page }) => {
  await app.generate('15,21', '4', 'Backtracker-Generator');
  await expect.poll(async () => (await app.copies())[0]?.name).toBe('Backtracker maze');
  await page.reload();
  await expect(app.status).toContainText('Backtracker maze · 15 × 21 · seed 4');
});

test("version 1's saved mazes, recovery copy and settings open whole", async ({ page }) => {
  await before(
    page,
    async (text) => {
      async function put(database, table, key, value) {
        const request = indexedDB.open(database);
        request.addEventListener('upgradeneeded', () => request.result.createObjectStore(table));
        await new Promise((resolve) => request.addEventListener('success', resolve));
        const transaction = request.result.transaction(table, 'readwrite');
        transaction.objectStore(table).put(value, key);
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      }
      await put('mazesolve-mazes', 'files', 'mine.dat', new File([text], 'mine.dat'));
      await put('keyval-store', 'keyval', 'mazesolve-draft', {
        name: 'Untitled',
        bytes: new TextEncoder().encode(text),
      });
      localStorage.setItem('mazesolve-settings', '{"size":"9,11","sheetTitle":"Room 5"}');
    },
    ROOM,
  );
  const app = await visit(page);
  await expect(app.status).toContainText('Untitled · 5 × 7 · unsaved edits recovered');
  await expect(app.field('HEIGHT,WIDTH')).toHaveValue('9,11');
  await expect.poll(app.listed).toEqual(['mine.dat']);
  expect(await app.stored('mine.dat')).toBe(ROOM);
  await app.tab('Print');
  await expect(app.field('Title')).toHaveValue('Room 5');
});

test('with localStorage blocked, it starts and solves', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  const app = await visit(page);
  await app.field('Solving Speed').fill('0');
  await app.click('SolveQueue');
  await expect(app.status).toContainText('moves');
});

test('once loaded, it needs its server no more', async ({ app, page, context }) => {
  await page.waitForTimeout(1000);
  await page.waitForLoadState('networkidle');
  await context.route('http://**', (route) => route.abort());
  await app.field('HEIGHT,WIDTH').fill('15001');
  await app.click('Backtracker-Generator');
  await app.click('Cancel');
  await app.generate('9,9');
  await expect.poll(() => app.stored('primsgeneratedfile.dat')).toContain('#S');
  await app.tab('Compare');
  await app.field('Many mazes').check();
  await app.field('Sides in cells').fill('10, 20');
  await app.click('Run experiment');
  await expect(page.locator('.chart svg')).toBeVisible();
  await app.tab('Print');
  expect(await pagesOf((await app.download(() => app.click('Save PDF…'))).bytes)).toHaveLength(4);
});

test('saved mazes can be renamed and deleted, and the samples restored', async ({ app, page }) => {
  await app.menu('Manage Saved Mazes…');
  await app.click('Rename small.dat');
  await app.field('Name').fill('little');
  await page.keyboard.press('Enter');
  await app.click('Delete loops.dat');
  await app.click('Delete');
  await expect.poll(() => app.stored('loops.dat')).toBeNull();
  expect([await app.stored('small.dat'), await app.stored('little.dat')]).toEqual([
    null,
    readFileSync('mazes/small.dat', 'utf8'),
  ]);
  await app.click('Restore the samples');
  await expect.poll(() => app.stored('loops.dat')).toBe(readFileSync('mazes/loops.dat', 'utf8'));
});

test('dropping several files asks which to open', async ({ app, page }) => {
  await app.drop({ 'one.dat': ROOM, 'two.dat': ROOM });
  await page.getByRole('alertdialog').getByRole('combobox').selectOption('two.dat');
  await app.click('Open');
  await expect(app.status).toContainText('two.dat');
});

test('a reload during the first visit leaves no sample out', async ({ app, browser }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    if (performance.getEntriesByType('navigation')[0].type === 'reload') return;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key !== 'small.dat') return put.call(this, value, key);
      window.wasCutShort = true;
      throw new Error('The page is going.');
    };
  });
  const newcomer = await visit(page, app.page.url());
  await page.waitForFunction(() => window.wasCutShort);
  await page.reload();
  expect(await newcomer.listed()).toEqual(await app.listed());
  await page.close();
});
