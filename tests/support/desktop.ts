import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { driverOf, expect } from './window';

export const SLOW_START_MS = 180_000;

export const newFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'mazesolve-')));

/** Keeps a test away from the real user's settings and mazes. */
export const environmentIn = (home, more = {}) => ({
  ...process.env,
  HOME: home,
  XDG_CONFIG_HOME: join(home, '.config'),
  ...more,
});

export const profileSwitch = (home) => `--user-data-dir=${join(home, 'profile')}`;

const running = new Set();

/** Notes a program that leads its own process group, for `cleanUp`. */
export function endLater(program) {
  running.add(program);
  return program.once('close', () => running.delete(program));
}

/** Ends those programs and removes their folder. Children go too, as a stuck one would keep Playwright waiting on its pipes. */
export function cleanUp(folder) {
  for (const { pid } of running) {
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', `${pid}`, '/T', '/F']);
      else process.kill(-pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  running.clear();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export async function launch(home, { words = [], env = {}, app: appFolder = '.' } = {}) {
  const electron = await _electron.launch({
    args: [appFolder, ...words, profileSwitch(home)],
    env: environmentIn(home, env),
    colorScheme: 'light',
    timeout: SLOW_START_MS,
  });
  endLater(electron.process());
  const page = await electron.firstWindow({ timeout: SLOW_START_MS });
  page.setDefaultTimeout(90_000);
  const app = driverOf(page);
  await expect(app.status).toBeVisible({ timeout: SLOW_START_MS });
  return {
    ...app,
    electron,
    nativeMenu: (id) => electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),
    /** No test can click the system's own dialogs, so their answer is given beforehand. */
    answerDialogs: (path) =>
      electron.evaluate(({ dialog }, path) => {
        const asked = (_window, { defaultPath }) => Object.assign(globalThis, { defaultPath });
        dialog.showOpenDialog = async (...words) => asked(...words) && { canceled: false, filePaths: [path] };
        dialog.showSaveDialog = async (...words) => asked(...words) && { canceled: false, filePath: path };
      }, path),
    /** Where the last of those dialogs began. */
    dialogStart: () => electron.evaluate(() => globalThis.defaultPath),
  };
}
