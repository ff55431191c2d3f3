import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';

test('with no Electron to be had, the command says so in one line and serves the browser edition', async ({ page }) => {
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: 'no-such-folder', MAZESOLVE_PORT: '4819' };
  const child = spawn(process.execPath, ['out/main/cli.js'], { env });
  try {
    const [said] = await once(child.stdout, 'data');
    expect(String(said)).toBe(
      'Electron could not be downloaded, so the browser edition is at http://127.0.0.1:4819/\n',
    );
    await page.goto('http://127.0.0.1:4819/');
    await expect(page.getByRole('status')).toContainText('welcome.dat');
  } finally {
    child.kill();
  }
});
