// One launch serves many steps, since a launch can take half a minute.

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import electronPath from 'electron';
import { generate } from '../../../shared';
import { linkTo, readLesson } from '../../../shared/exporting/lesson';
import { cleanUp, environmentIn, launch, newFolder, profileSwitch } from '../../support/desktop';
import { fewestMoves, gridOf, textOf } from '../../support/oracle';
import { pagesOf } from '../../support/pdf';

const TINY = '#######\n#S    #\n# ### #\n#    E#\n#######\n';
const home = newFolder();
const folder = join(home, 'mazes');
const inFolder = (name) => join(folder, name);
const textAt = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);
let app = null;

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  writeFileSync(join(home, 'first.dat'), TINY);
  app = await launch(home, { words: [join(home, 'first.dat')], env: { MAZESOLVE_MAZES_DIR: folder } });
});

test.afterAll(() => cleanUp(home));

test('opens the file on its command line, and puts no samples in a chosen folder', async () => {
  await expect(app.status).toContainText('first.dat · 5 × 7');
  await expect(app.page).toHaveTitle('MazeSolve');
  expect(readdirSync(folder)).toEqual([]);
});

test('generates to disk, loads and solves', async () => {
  const maze = generate('prims', { rows: 41, cols: 61, seed: 7 });
  await app.generate('41,61', '7');
  await expect.poll(() => textAt(inFolder('primsgeneratedfile.dat'))).toBe(textOf(maze));
  await app.load('primsgeneratedfile.dat');
  await expect(app.status).toContainText('read as .dat');
  for (const name of ['Solve', 'SolveStack', 'SolveA*', 'SolveQueue', 'SolveDijkstra']) {
    await app.click('Reset');
    await expect(app.status).not.toContainText('moves');
    await app.click(name);
    await expect(app.status).toContainText(`${fewestMoves(gridOf(maze))} moves`);
  }
  expect((await app.pixels()).path).toBeGreaterThan(0);
  await app.page.screenshot({ path: 'test-results/screens/electron.png' });
});

test('plays a run at the speed of the slider', async () => {
  await app.field('Progressive Solve').check();
  await app.field('Solving Speed').fill('100');
  await app.click('SolveQueue');
  await expect(app.status).toContainText('searching');
  expect((await app.pixels()).path).toBe(0);
  await app.field('Solving Speed').fill('0');
  await expect(app.status).toContainText('moves');
  await app.field('Progressive Solve').uncheck();
});

test('Load shows new files while it is open, in natural order', async () => {
  await app.click('Load');
  for (const name of ['maze10.dat', 'maze2.dat', '.hidden']) writeFileSync(inFolder(name), TINY);
  await expect(app.page.getByRole('menuitem')).toHaveText([
    /^Open/,
    'maze2.dat',
    'maze10.dat',
    'primsgeneratedfile.dat',
  ]);
  await app.page.keyboard.press('Escape');
});

test('Prims-Generator keeps its file under another name once that was edited elsewhere', async () => {
  const [path, kept] = [inFolder('primsgeneratedfile.dat'), inFolder('primsgeneratedfile edited.dat')];
  const generateFile = async (seed) => {
    await app.generate('9,9', String(seed));
    await expect.poll(() => textAt(path)).toBe(textOf(generate('prims', { rows: 9, cols: 9, seed })));
  };
  await generateFile(1);
  expect(existsSync(kept)).toBe(false);
  writeFileSync(path, TINY);
  await generateFile(2);
  await expect(app.alert).toContainText('kept as “primsgeneratedfile edited.dat”');
  await generateFile(3);
  expect([textAt(kept), readdirSync(folder).filter((name) => name.includes('edited')).length]).toEqual([TINY, 1]);
});

test('the page has no Node, and reaches no file that it was not given', async () => {
  const outcomes = await app.page.evaluate(async () => {
    const refusal = (promise) =>
      promise.then(
        () => 'allowed',
        (error) => error.message,
      );
    const ours = await window.bridge.folderFile('maze2.dat');
    return {
      node: [typeof require, typeof process],
      escaping: await refusal(window.bridge.folderFile('../first.dat')),
      unknown: await refusal(window.bridge.read({ id: 'first.dat' }, 0, 10)),
      misshapen: await refusal(window.bridge.read(ours, -1, 10)),
      madeUp: await refusal(window.bridge.droppedFile(new File(['#'], 'first.dat'))),
      popUp: window.open('about:blank'),
    };
  });
  expect(outcomes).toEqual({
    node: ['undefined', 'undefined'],
    escaping: expect.stringContaining('is not the name of a file in the Mazes folder'),
    unknown: 'That file was never opened.',
    misshapen: expect.stringContaining('Invalid value'),
    madeUp: 'It is not a file on this computer.',
    popUp: null,
  });
});

test('opens a file from the File menu, from a drop, and from a second launch', async () => {
  for (const name of ['picked.txt', 'dropped.txt', 'handed over.dat']) writeFileSync(join(home, name), TINY);
  await app.answerDialogs(join(home, 'picked.txt'));
  await app.nativeMenu('Open…');
  await expect(app.status).toContainText('picked.txt');

  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [join(home, 'dropped.txt')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await expect(app.status).toContainText('dropped.txt');

  await app.menu('Export…');
  const launchWith = (...names) =>
    promisify(execFile)(electronPath, [process.cwd(), ...names, profileSwitch(home)], {
      cwd: home,
      env: environmentIn(home),
    });
  await launchWith('handed over.dat');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.status).toContainText('handed over.dat');

  await launchWith('picked.txt', 'dropped.txt');
  await app.pick('File', 'dropped.txt');
  await app.click('Open');
  await expect(app.status).toContainText('dropped.txt');
});

test('dialogs begin where the user last was, and Open Recent lists what was opened', async () => {
  const week = join(home, 'Week 1');
  mkdirSync(week);
  writeFileSync(join(week, 'one.dat'), TINY);
  await app.answerDialogs(join(week, 'one.dat'));
  await app.nativeMenu('Open…');
  await expect(app.status).toContainText('one.dat');
  expect(await app.dialogStart()).toBe(home);

  await app.answerDialogs(join(week, 'two'));
  await app.nativeMenu('Save As…');
  await expect.poll(() => textAt(join(week, 'two.dat'))).toBe(TINY);
  expect(await app.dialogStart()).toBe(join(week, 'one.dat'));

  for (const name of ['a.lesson', 'b.lesson']) {
    await app.answerDialogs(join(week, name));
    await app.menu('Save Lesson…');
    await expect(app.alert).toContainText(name);
  }
  expect(await app.dialogStart()).toBe(join(week, 'two.lesson'));

  const labels = await app.electron.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('Open Recent').submenu;
    items[1].click();
    return items.slice(0, 2).map(({ label }) => label);
  });
  expect(labels).toEqual(['two.dat – Week 1', 'one.dat – Week 1']);
  await expect(app.status).toContainText('one.dat');
});

test('a name that gets its extension replaces no file unasked', async () => {
  const path = join(home, 'taken.dat');
  writeFileSync(path, 'mine');
  await app.answerDialogs(join(home, 'taken'));
  for (const [response, text] of [
    [0, 'mine'],
    [1, TINY],
  ]) {
    await app.electron.evaluate(({ dialog }, response) => {
      globalThis.question = new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { message }) => resolve(message) ?? { response };
      });
    }, response);
    await app.nativeMenu('Save As…');
    expect(await app.electron.evaluate(() => globalThis.question)).toBe('Replace taken.dat?');
    await expect.poll(() => textAt(path)).toBe(text);
  }
});

test('a file that another program changed is read again when the window comes forward', async () => {
  await app.load('maze10.dat');
  writeFileSync(inFolder('maze10.dat'), `${TINY}#######\n`);
  await app.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(app.status).toContainText('maze10.dat · 6 × 7');
});

test('saves an edit, and asks before overwriting a file that changed on disk', async () => {
  await app.load('maze2.dat');
  await app.tab('Edit');
  await app.drag([1, 3]);
  await app.nativeMenu('Save');
  await expect.poll(() => textAt(inFolder('maze2.dat'))).toBe(TINY.replace('#S    #', '#S #  #'));
  await expect(app.page).toHaveTitle('MazeSolve');

  writeFileSync(inFolder('maze2.dat'), `${TINY}\n`);
  await app.drag([1, 4]);
  await app.click('Save');
  await expect(app.page.getByRole('alertdialog')).toContainText('has changed on disk');
  await app.answerDialogs(inFolder('copy.dat'));
  await app.click('Save as…');
  await expect.poll(() => textAt(inFolder('copy.dat'))).toBe(TINY.replace('#S    #', '#S ## #'));
  expect(textAt(inFolder('maze2.dat'))).toBe(`${TINY}\n`);
});

test('closing with unsaved edits asks first', async () => {
  await app.drag([1, 2]);
  await expect(app.page).toHaveTitle(/copy\.dat \(unsaved\)/);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect(app.page.getByRole('alertdialog')).toContainText('Save the changes to copy.dat?');
  await app.click('Cancel');
  await app.click('Undo');
  await expect(app.page).toHaveTitle('MazeSolve');
});

test('saves thirty mazes and their keys as one vector PDF', async () => {
  const path = join(process.cwd(), 'test-results/worksheet.pdf');
  await app.tab('Print');
  await app.field('Title').fill('Room 5 <b>mazes</b> & more');
  await app.field('How many').fill('30');
  await app.pick('Per page', '6');
  await app.pick('Paper', 'Letter, 8.5 × 11 in');
  await app.answerDialogs(path);
  await app.click('Save PDF…');
  await expect(app.alert).toContainText('worksheet.pdf');
  expect(await pagesOf(readFileSync(path))).toEqual(Array(10).fill(expect.stringContaining('Maze')));
  expect((await pagesOf(readFileSync(path)))[0]).toContain('Room 5 <b>mazes</b> & more');
  await app.tab('Maze');
});

test('opens a PDF, saves a lesson where it has no address for a link, and opens a pasted link', async () => {
  const sheet = 'book --worksheet --count 1 --per-page 1 --keys-per-page 0 --size 11,11 --seed 1'.split(' ');
  await promisify(execFile)(process.execPath, ['out/main/cli.js', ...sheet, '-o', join(home, 'sheet.pdf')]);
  await app.answerDialogs(join(home, 'sheet.pdf'));
  await app.menu('Open…');
  await expect(app.status).toContainText('sheet.pdf · 11 × 11', { timeout: 300_000 });

  const path = join(home, 'small.lesson');
  await app.load('maze2.dat');
  await app.tab('Play');
  await app.answerDialogs(path);
  await app.menu('Copy Link');
  await app.click('Save Lesson…');
  await expect(app.alert).toContainText('small.lesson');
  await app.tab('Maze');
  await app.load('maze10.dat');
  const link = linkTo('https://example.org/', readLesson(readFileSync(path, 'utf8')));
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), link);
  await app.menu('Open from Clipboard');
  await expect(app.button('Hint')).toBeVisible();
  await expect(app.status).toContainText('maze2.dat');
  await app.tab('Maze');
});

test('with the Mazes folder gone, it says so and keeps the maze', async () => {
  rmSync(folder, { recursive: true });
  await app.generate('9,11');
  await expect(app.alert).toContainText(`Could not save primsgeneratedfile.dat. It is gone: the folder ${folder}`);
  await app.click('SolveQueue');
  await expect(app.status).toContainText('moves');
  mkdirSync(folder);
});

test('writes, loads and solves 10,001 × 10,001', async () => {
  await app.field('HEIGHT,WIDTH').fill('10001');
  await app.click('Prims-Generator');
  const path = inFolder('primsgeneratedfile.dat');
  await expect.poll(() => statSync(path, { throwIfNoEntry: false })?.size, { timeout: 300_000 }).toBe(10_001 * 10_002);
  await app.choose('primsgeneratedfile.dat');
  await expect(app.status).toContainText('10001 × 10001 · read as .dat', { timeout: 200_000 });
  await app.click('SolveA*');
  await expect(app.status).toContainText(/A\*: [\d,]+ moves/, { timeout: 200_000 });
});
