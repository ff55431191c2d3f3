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
  appendFileSync(join(site, 'class/mazes/sw.js'), '\n// The next version.\n');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.alert).toContainText('A new version is ready');
  page.on('dialog', (dialog) => dialog.accept());
  await app.menu('Update MazeSolve');
  await expect(app.status).toContainText('unsaved edits recovered');
  await expect(app.button('New blank')).toBeVisible();

  server.closeAllConnections();
  server.close();
  await page.close();
  const later = await visit(await context.newPage(), address);
  await later.click('SolveA*');
  await expect(later.status).toContainText('A*:');
  await later.tab('Print');
  expect((await later.download(() => later.click('Save PDF…'))).bytes.toString('latin1', 0, 5)).toBe('%PDF-');
});
