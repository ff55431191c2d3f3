import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import sirv from 'sirv';
import { expect, visit } from '../../support/window';

test.use({ serviceWorkers: 'allow' });

test('under a sub-path it installs, updates with the edits kept, and then starts with its server gone', async ({
  page,
  context,
}) => {
  const site = mkdtempSync(join(tmpdir(), 'site-'));
  cpSync('out/renderer', join(site, 'class/mazes'), { recursive: true });
  const server = createServer(sirv(site, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/class/mazes/`;
  const app = await visit(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await context.newCDPSession(page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  await app.tab('Edit');
  await app.drag([1, 3]);
  const second = await visit(await context.newPage(), address);
  await second.load('small.dat');
  await expect.poll(app.hasDraft).toBe(true);
  appendFileSync(join(site, 'class/mazes/sw.js'), '\n// The next version.\n');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const { alert } of [app, second]) await expect(alert).toContainText('A new version is ready');
  // It would be dismissed, and the page would stay, if the browser asked about the edits.
  page.on('dialog', (dialog) => dialog.dismiss());
  await app.menu('Update MazeSolve');
  await expect(app.status).toContainText('unsaved edits recovered');
  await expect(app.button('New blank')).toBeVisible();
  await Promise.all([second.page.waitForEvent('load'), second.menu('Update MazeSolve')]);
  await expect(second.status).toContainText('small.dat');
  await second.page.close();

  server.closeAllConnections();
  server.close();
  await page.close();
  const later = await visit(await context.newPage(), address);
  await later.click('SolveA*');
  await expect(later.status).toContainText('A*:');
  await later.tab('Print');
  expect((await later.download(() => later.click('Save PDF…'))).bytes.toString('latin1', 0, 5)).toBe('%PDF-');
});

test.describe('on a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  test('a tab that could not be fetched says so, and Reload brings it with the edits kept', async ({ page }) => {
    await page.route('**/worksheet-tab-*', (route) => route.abort());
    const app = await visit(page);
    await app.tab('Edit');
    await app.drag([1, 3]);
    await expect.poll(app.hasDraft).toBe(true);
    await app.tab('Print');
    await expect(app.alert.first()).toContainText('Check the connection');
    await page.unrouteAll();
    await app.button('Reload').first().click();
    await expect(app.button('Save PDF…')).toBeVisible();
    await app.tab('Edit');
    await expect(app.status).toContainText('unsaved edits recovered');
  });
});
