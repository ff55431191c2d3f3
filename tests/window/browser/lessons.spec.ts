import { generate, writeMaze } from '../../../shared';
import { linkTo, readLink } from '../../../shared/exporting/lesson';
import { photoOf } from '../../support/photo';
import { expect, pathPixels, test, visit } from '../../support/window';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copiedLink(app) {
  await app.menu('Copy Link');
  await expect(app.alert).toContainText('Copied');
  return app.page.evaluate(() => navigator.clipboard.readText());
}

async function pauseAt(app, step) {
  await app.click('Step through');
  await expect(app.status).toContainText('paused');
  await app.field('Timeline').fill(String(step));
  await expect(app.page.locator('.step-count')).toContainText(`Step ${step} of`);
}

async function pauseDijkstra(app) {
  await app.tab('Study');
  await app.pick('Solver', 'Dijkstra');
  await app.behind('Rules', () => app.field('Diagonal moves').check());
  await pauseAt(app, 37);
}

const storedOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('mazesolve-settings')));

test("a link opens the lecturer's exact step, and leaves the student's settings alone", async ({
  app,
  page,
  browser,
}) => {
  await app.generate('1001,1001', '5');
  await pauseDijkstra(app);
  const link = await copiedLink(app);
  expect(link.length).toBeLessThan(600);
  await expect(page.locator('.sentence')).toContainText('Took');
  const sentence = await page.locator('.sentence').textContent();

  const other = await browser.newPage({ serviceWorkers: 'block' });
  const student = await visit(other, link.replace(/#.*/, ''));
  await student.click('SolveStack');
  await expect(student.status).toContainText('moves');
  const own = await storedOf(other);
  await other.goto(link);
  for (const _ of ['opened', 'reloaded']) {
    await expect(other.locator('.step-count')).toContainText('Step 37 of');
    await expect(other.locator('.sentence')).toHaveText(sentence);
    await expect(student.status).toContainText('iagonals');
    expect([await storedOf(other), other.url()]).toEqual([own, link.replace(/#.*/, '')]);
    await other.reload();
  }
  await student.load('small.dat');
  await student.tab('Study');
  await expect(student.field('Solver')).toHaveValue('stack');
  await other.close();
});

test("a link keeps the layers and the random choices, and leaves the student's seed alone", async ({ app, page }) => {
  await app.generate('241,241', 'dog');
  await app.tab('Study');
  await app.pick('Solver', 'Recursive backtracking');
  await app.behind('Show', () => app.field('A heat map of distance').check());
  await pauseAt(app, 90);
  const [link, count] = [await copiedLink(app), await page.locator('.step-count').textContent()];

  await app.tab('Maze');
  await expect.poll(async () => (await app.copies())[0]?.origin).toContain('seed dog');
  await page.reload();
  await expect(app.status).toContainText('moves');
  await app.tab('Study');
  await expect(page.locator('.step-count')).toHaveText(count);
  expect(readLink(await copiedLink(app))).toEqual(readLink(link));

  await app.behind('Show', () => app.field('A heat map of distance').uncheck());
  await app.load('small.dat');
  await page.goto(link);
  await expect(page.locator('.step-count')).toHaveText(count);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Near to far');
  await app.tab('Maze');
  await expect(app.field('Seed')).toHaveValue('');
});

test("a lesson's race goes on to a new maze, and ends at another", async ({ app, page }) => {
  await app.tab('Compare');
  const lesson = readLink(await copiedLink(app));
  await page.goto(linkTo('/', { ...lesson, settings: { ...lesson.settings, compared: ['queue', 'astar?weight=2'] } }));
  const racers = async () => (await app.rowsOf('Comparison')).map((row) => row.split(' ')[0]);
  await expect.poll(racers).toEqual(['Queue', 'A*,']);
  await app.click('New maze: loops and terrain');
  await expect(app.status).toContainText('70% loops');
  expect(await racers()).toEqual(['Queue', 'A*,']);
  await app.load('small.dat');
  await expect.poll(racers).toEqual(['Dijkstra', 'A*']);
});

test("many mazes are run by the course's rules, and say so", async ({ app, page }) => {
  await app.tab('Study');
  await app.behind('Rules', () => app.field('Diagonal moves').check());
  await app.tab('Compare');
  await page.getByText('Many mazes').click();
  await expect(page.locator('.findings-head')).toContainText('10 seeds; diagonals');
  const { bytes } = await app.download(() => app.click('Export CSV'));
  expect(String(bytes).split('\n')[1]).toMatch(/,diagonals$/);
});

test('findings say so once the choices beside them are not theirs', async ({ app, page }) => {
  await app.tab('Compare');
  await page.getByText('Many mazes', { exact: true }).click();
  const note = page.getByText('The choices have changed since');
  await expect(app.button('Export chart')).toBeVisible();
  await page.reload();
  await expect(app.button('Export chart')).toBeVisible();
  await expect(note).toBeHidden();
  await app.field('Seeds').fill('3');
  await expect(note).toBeVisible();
  await page.screenshot({ path: 'test-results/screens/stale-findings.png' });
  await app.click('Run experiment');
  await expect(page.getByText('of 3 seeds')).toBeVisible();
  await expect(note).toBeHidden();
});

test('a pasted link asks about unsaved edits, and a bad one says what is wrong', async ({ app, page }) => {
  await app.load('small.dat');
  await app.tab('Play');
  const link = await copiedLink(app);
  await app.load('terrain.dat');
  await app.tab('Edit');
  await app.drag([1, 3]);
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await paste(link);
  await app.click('Cancel');
  await expect(app.status).toContainText('edited');
  await paste(link.replace(/.{60}/g, '$&\n'));
  await app.click("Don't save");
  await expect(app.button('Hint')).toBeVisible();
  await expect(app.status).toContainText('small.dat');

  const lesson = readLink(link);
  const huge = { generator: 'prims', shape: 'square', rows: 15001, cols: 15001, seed: 1, loops: 0, terrain: false };
  for (const [text, words] of [
    [link.slice(0, -30), 'damaged or cut short'],
    [linkTo('', { ...lesson, version: 2 }), 'from a later MazeSolve'],
    [linkTo('', { ...lesson, maze: huge }), 'too large'],
  ]) {
    await paste(text);
    await expect(app.alert).toContainText(words);
  }
  await expect(app.status).toContainText('small.dat');
});

async function inNewProfile(browser, link) {
  return visit(await browser.newPage({ serviceWorkers: 'block' }), link);
}

test('a link from a game has its look', async ({ app, browser }) => {
  await app.load('small.dat');
  await app.tab('Play');
  await app.field('Colour').check();
  const child = await inNewProfile(browser, await copiedLink(app));
  await expect(child.field('Colour')).toBeChecked();
  await child.page.close();
});

test('a link from a photograph opens with the answer', async ({ app, browser }) => {
  await app.drop({ 'photo.jpg': await photoOf(generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' })) });
  await expect(app.status).toContainText('photo.jpg');
  const friend = await inNewProfile(browser, await copiedLink(app));
  await expect(friend.status).toContainText('photo.jpg');
  await pathPixels(friend).toBeGreaterThan(0);
  await friend.page.close();
});

test('a Progressive Solve goes on from its step after a reload, and gives no answer away', async ({ app, page }) => {
  await app.field('Progressive Solve').check();
  await app.field('Solving Speed').fill('100');
  await app.click('SolveQueue');
  await expect(app.status).toContainText('searching…');
  await page.reload();
  await expect(app.status).toContainText('searching…');
  expect((await app.pixels()).path).toBe(0);
  await app.field('Solving Speed').fill('0');
  await pathPixels(app).toBeGreaterThan(0);
});

for (const [shape, generator] of [
  ['Square', 'kruskal'],
  ['Round', 'wilson'],
]) {
  test(`the carving of a ${shape} maze is at its step after a reload and in a link`, async ({ app, page, browser }) => {
    await app.tab('Generate');
    await app.field(shape).check();
    await app.field('Generator').selectOption(generator);
    await app.field('Watch the carving').check();
    await app.click('Generate');
    await expect(app.status).toContainText('Carving');
    await app.field('Timeline').fill('20');
    const count = page.locator('.step-count');
    await expect(count).toContainText('Step 20 of');
    const [link, text] = [await copiedLink(app), await count.textContent()];
    await page.reload();
    await expect(count).toHaveText(text);
    await expect(app.status).toContainText('Carving: paused');

    const other = await browser.newPage({ serviceWorkers: 'block' });
    const student = await visit(other, link);
    for (const time of ['opened', 'reloaded']) {
      await expect(other.locator('.step-count')).toHaveText(text);
      await expect(student.field('Generator')).toHaveValue(generator);
      if (time === 'opened') await other.reload();
    }
    await student.click('Generate');
    await expect(student.status).toContainText('Carving…');
    await student.load('small.dat');
    await student.tab('Generate');
    await expect(student.field('Watch the carving')).not.toBeChecked();
    await other.close();
  });
}

test('a maze too large for a link is saved as a lesson, which opens at its step', async ({ app }) => {
  await app.open('big.dat', writeMaze(generate('wilson', { rows: 501, cols: 501, seed: 1 })));
  await expect(app.status).toContainText('big.dat');
  await pauseDijkstra(app);
  await app.menu('Copy Link');
  const { name, bytes } = await app.download(() => app.click('Save Lesson…'));
  await app.load('small.dat');
  await app.tab('Maze');
  await app.drop({ 'Week 3.lesson': bytes });
  await expect(app.page.locator('.step-count')).toContainText('Step 37 of');
  await expect(app.status).toContainText('big.dat · 501 × 501');
  const again = await app.download(() => app.menu('Save Lesson…'));
  expect([name, again.name]).toEqual(['big.lesson', 'Week 3.lesson']);
});

test('a game goes on after a reload, in its own maze only', async ({ app, page }) => {
  const moves = page.getByTitle('Moves');
  await app.open('fork.dat', '#######\n#S   E#\n### ###\n#######\n');
  await expect(app.status).toContainText('fork.dat');
  await app.tab('Play');
  await page.keyboard.press('ArrowRight');
  await expect(moves).toHaveText('2');
  await expect.poll(async () => (await app.copies())[0]?.name).toBe('fork.dat');
  await page.reload();
  await expect(moves).toHaveText('2');
  await page.keyboard.press('ArrowRight');
  await expect(app.alert).toContainText('You: 4');

  await app.tab('Maze');
  await page.reload();
  await app.load('small.dat');
  await app.tab('Play');
  await expect(moves).toHaveText('0');
});

test("a reload returns to the tab, with a race's step and the findings", async ({ app, page }) => {
  await app.tab('Compare');
  await expect(page.locator('.step-count')).toContainText('Step');
  await app.field('Timeline').fill('55');
  await page.reload();
  await expect(page.locator('.step-count')).toContainText('Step 55 of');

  await app.field('Many mazes').check();
  const csvOf = async () => (await app.download(() => app.click('Export CSV'))).bytes.toString();
  const findings = await csvOf();
  await page.reload();
  expect(await csvOf()).toBe(findings);
});

test("a reload keeps Compare's step, though Study's solver cannot run on the maze", async ({ app, page }) => {
  await app.tab('Study');
  await app.pick('Solver', 'Jump point search');
  await app.tab('Compare');
  await app.click('New maze: loops and terrain');
  await expect(app.status).toContainText('70% loops');
  await expect(page.locator('.step-count')).toContainText('Step');
  await expect.poll(async () => (await app.copies())[0]?.origin).toContain('70% loops');
  await app.field('Timeline').fill('55');
  await page.reload();
  await expect(page.locator('.step-count')).toContainText('Step 55 of');
});

for (const tab of ['Compare', 'Print'])
  test(`a reload under ${tab} keeps the step that Study was at`, async ({ app, page }) => {
    await pauseDijkstra(app);
    await app.tab(tab);
    await page.reload();
    await expect(page.getByRole('tab', { name: tab })).toHaveAttribute('aria-selected', 'true');
    await app.tab('Study');
    await expect(page.locator('.step-count')).toContainText('Step 37 of');
  });

test('a generated maze keeps its arrows through a reload and a link', async ({ app, page }) => {
  const picture = () =>
    page
      .locator('canvas.maze')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await app.tab('Generate');
  await app.pick('Ends', 'Openings');
  await app.field('Seed').fill('arrows');
  await app.click('Generate');
  await expect(app.status).toContainText('seed arrows');
  await expect.poll(async () => (await app.copies())[0]?.origin).toContain('seed arrows');
  const made = await picture();
  await page.reload();
  await expect.poll(picture).toBe(made);
  await app.drop({ 'a.lesson': (await app.download(() => app.menu('Save Lesson…'))).bytes });
  await expect(app.status).toContainText('from a lesson');
  await expect.poll(picture).toBe(made);
});

test('scenarios and their results outlast a reload that comes at once, on a busy machine', async ({ app, page }) => {
  await app.drop({
    'yard.map': 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n',
    'yard.map.scen': `version 1\n${'0\tyard.map\t3\t2\t0\t0\t2\t1\t2.41421356\n0\tyard.map\t3\t2\t0\t0\t2\t0\t2\n0\tyard.map\t3\t2\t0\t0\t1\t0\t9\n'.repeat(201)}`,
  });
  await expect(app.status).toContainText('cost 2.41');
  await page.evaluate(() =>
    new MutationObserver((_, observer) => {
      if (!document.body.textContent.includes('402 match')) return;
      observer.disconnect();
      location.reload();
      // The page does not get to hear from its database again.
      for (const until = Date.now() + 300; Date.now() < until; );
    }).observe(document.body, { subtree: true, childList: true, characterData: true }),
  );
  await Promise.all([page.waitForEvent('load'), app.click('Run all')]);
  await expect(page.getByText('402 match')).toBeVisible();
  await app.click('3');
  await expect(app.status).toContainText('1 move');
});
