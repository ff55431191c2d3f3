import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { newFolder } from '../../support/desktop';

const ADDRESS = 'http://127.0.0.1:4819/';
let folder = '';

/** The built package, with an `electron` that has never been downloaded. */
test.beforeEach(() => {
  folder = newFolder();
  for (const path of ['package.json', 'out/main', 'out/renderer'])
    cpSync(path, join(folder, path), { recursive: true });
  for (const name of ['package.json', 'index.js', 'checksums.json'])
    cpSync(`node_modules/electron/${name}`, join(folder, 'node_modules/electron', name));
  symlinkSync(resolve('node_modules/@electron'), join(folder, 'node_modules/@electron'), 'junction');
});
test.afterEach(() => rmSync(folder, { recursive: true }));

/** Runs the command until it serves the browser edition, and returns what it said before that. */
async function expectBrowserEdition(page, env) {
  const child = spawn(process.execPath, [join(folder, 'out/main/cli.js')], {
    env: { SystemRoot: process.env.SystemRoot, electron_config_cache: folder, MAZESOLVE_PORT: '4819', ...env },
  });
  let said = '';
  child.stderr.on('data', (words) => {
    said += words;
  });
  try {
    expect(String(await once(child.stdout, 'data'))).toBe(`Meanwhile the browser edition is at ${ADDRESS}\n`);
    await page.goto(ADDRESS);
    await expect(page.getByRole('status')).toContainText('welcome.dat');
    return said;
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

test("Electron's download shows its progress, and why it failed", async ({ page }) => {
  const mirror = await listening(createServer((_request, response) => response.end(Buffer.alloc(1e6))));
  const said = await expectBrowserEdition(page, { ELECTRON_MIRROR: `http://${mirror}/` });
  expect(said).toMatch(/Downloading Electron [\d.]+, this once… 10% 20%.* 100%\n.*download failed.*checksum/);
});

test("the download goes through npm's proxy", async ({ page }) => {
  const mirror = await listening(createServer());
  const asked = [];
  const refuse = (request, socket) => asked.push(request.url) && socket.end('HTTP/1.1 407 Sign in\r\n\r\n');
  const proxy = await listening(createServer().on('connect', refuse));
  const env = { ELECTRON_MIRROR: `https://${mirror}/`, npm_config_https_proxy: `http://${proxy}` };
  expect(await expectBrowserEdition(page, env)).toMatch(/download failed: Proxy response \(407\)/);
  expect(asked).toEqual([mirror]);
});

test('where the sandbox is forbidden, the command names the cause and its remedy', async ({ page }) => {
  test.skip(process.platform === 'win32', 'The stand-in for Electron is a shell script.');
  const dist = join(folder, 'dist');
  mkdirSync(dist);
  const abort = '[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured';
  writeFileSync(join(dist, 'electron'), `#!/bin/sh\necho '${abort}' >&2\nkill -TRAP $$\n`, { mode: 0o755 });
  const said = await expectBrowserEdition(page, { ELECTRON_OVERRIDE_DIST_PATH: dist });
  expect(said).toContain('AppArmor');
  expect(said).toContain(`sudo chmod 4755 '${dist}/chrome-sandbox'`);
});
