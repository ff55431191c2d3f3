import { mkdirSync, readdirSync, readFileSync, statSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { cleanUp, launch, newFolder } from '../../support/desktop';

const TINY = '#####\n#S E#\n#####\n';
const boundsOf = ({ electron }) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

const home = newFolder();
test.afterEach(() => cleanUp(home));

test('after "Don\'t save", the next start has the file as it was saved', async () => {
  const path = join(home, 'mine.dat');
  const text = '#######\n#S    #\n# ### #\n#    E#\n#######\n';
  mkdirSync(home, { recursive: true });
  writeFileSync(path, text);
  let app = await launch(home, { words: [path] });
  await expect(app.status).toContainText('mine.dat');
  await app.tab('Edit');
  await app.drag([1, 3]);
  await expect.poll(app.hasDraft).toBe(true);
  await app.nativeMenu('Close Window');
  await Promise.all([app.electron.waitForEvent('close', { timeout: 90_000 }), app.click("Don't save").catch(() => {})]);

  app = await launch(home);
  await expect(app.status).toContainText('mine.dat');
  await expect(app.page).toHaveTitle('MazeSolve');
  expect([await app.colourAt(1, 3), readFileSync(path, 'utf8')]).toEqual(['floor', text]);
});

test('choices survive a restart, edits a crash, and a file a kill in mid-write', async () => {
  const chosen = join(home, 'java');
  const generated = join(chosen, 'primsgeneratedfile.dat');
  mkdirSync(chosen, { recursive: true });
  mkdirSync(join(home, 'profile'));
  writeFileSync(generated, TINY);
  writeFileSync(join(home, 'profile/settings.json'), '{"bounds": {"x": 1');

  let app = await launch(home, { env: { MAZESOLVE_MAZES_DIR: join(home, 'first') } });
  await test.step('a damaged settings file gives the defaults', async () => {
    await expect(app.status).toContainText('welcome.dat');
    await app.answerDialogs(chosen);
    await app.nativeMenu('Choose Mazes Folder…');
    await app.field('Solving Speed').fill('70');
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setBounds({ x: 9000, y: 0, width: 820, height: 610 }),
    );
    await expect.poll(async () => (await boundsOf(app)).width).toBe(820);
    await app.electron.close();
  });

  app = await launch(home);
  await test.step('the folder, the speed and the size come back, on the screen', async () => {
    await expect(app.field('Solving Speed')).toHaveValue('70');
    await expect.poll(app.listed).toEqual(['primsgeneratedfile.dat']);
    const screen = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    const { x, width } = await boundsOf(app);
    expect(width).toBe(Math.min(820, screen.width));
    expect(x + width).toBeLessThanOrEqual(screen.x + screen.width);
  });

  const inPage = (script) =>
    app.electron.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
      script,
    );

  await test.step('a dead renderer is explained, and comes back with the edits', async () => {
    await app.tab('Edit');
    await app.drag([1, 2], [1, 9]);
    await expect.poll(app.hasDraft).toBe(true);
    const message = await app.electron.evaluate(async ({ BrowserWindow, dialog }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      let shown = '';
      dialog.showMessageBox = async (_window, { message }) => {
        shown = message;
        // As a person would, it answers after Electron has finished with the crash.
        await new Promise((resolve) => setTimeout(resolve, 1000));
        return { response: 0 };
      };
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await new Promise((resolve) => webContents.once('did-finish-load', resolve));
      return shown;
    });
    expect(message).toContain('The window stopped because');
    // Playwright does not attach to a page again after a crash.
    await expect.poll(() => inPage('document.body.innerText')).toContain('unsaved edits recovered');
  });

  await test.step('a kill in mid-write leaves a whole file', async () => {
    const press = (name) =>
      inPage(
        `[...document.querySelectorAll('button')].find((each) => each.textContent === ${JSON.stringify(name)}).click()`,
      );
    await inPage(
      `document.querySelector('input[type=text]').select(); document.execCommand('insertText', false, '6001')`,
    );
    const pid = await app.electron.evaluate(() => process.pid);
    const watcher = watch(chosen);
    const writeBegan = new Promise((resolve) => watcher.on('change', (_, name) => /tmp/.test(name) && resolve()));
    await press('Prims-Generator');
    await press("Don't save");
    await writeBegan;
    process.kill(pid, 'SIGKILL');
    watcher.close();
    expect(readFileSync(join(chosen, 'primsgeneratedfile edited.dat'), 'utf8')).toBe(TINY);
    expect([undefined, 6001 * 6002]).toContain(statSync(generated, { throwIfNoEntry: false })?.size);
  });

  app = await launch(home);
  await test.step('the next start removes what that write left behind', async () => {
    await expect.poll(() => readdirSync(chosen).filter((name) => !name.endsWith('.dat'))).toEqual([]);
  });
});
