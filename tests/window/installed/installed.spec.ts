// Each way of installing, taken outside the checkout with an empty home folder, to a solved maze.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium, expect, test } from '@playwright/test';
import { cleanUp, endLater, environmentIn, newFolder, SLOW_START_MS } from '../../support/desktop';
import { driverOf } from '../../support/window';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
/** As the docs have it. npm 12 refuses a git address without this. */
const ALLOW_GIT = '--allow-git=all';
const GIT_URL = `git+${pathToFileURL(resolve('.')).href}`;
const DEBUGGING = '--remote-debugging-port=0';
let folder = '';

// Playwright turns colour on, which would put codes into what the programs print.
const PLAIN = { ...process.env, FORCE_COLOR: '0' };
const run = (program, words, cwd = folder) =>
  execFileSync(program, words, { cwd, env: PLAIN, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] }).trim();

test.beforeEach(() => {
  folder = newFolder();
  // As any install is: under root, the window's process may run as another user.
  chmodSync(folder, 0o755);
});
test.afterEach(() => cleanUp(folder));

async function expectMainJob([program, ...words]) {
  const home = join(folder, 'home');
  mkdirSync(home);
  const npmAsUsual = { npm_config_cache: join(homedir(), '.npm'), npm_config_userconfig: join(homedir(), '.npmrc') };
  const child = spawn(program, words, {
    cwd: folder,
    env: environmentIn(home, npmAsUsual),
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(endLater(child), 'exit');
  const said = [];
  const address = await new Promise((resolve, reject) => {
    createInterface(child.stderr).on(
      'line',
      (line) => said.push(line) && /ws:\/\/\S+/.test(line) && resolve(/ws:\/\/\S+/.exec(line)[0]),
    );
    exited.then(() => reject(new Error(said.join('\n'))));
  });
  const [context] = (await chromium.connectOverCDP(address, { timeout: SLOW_START_MS })).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page', { timeout: SLOW_START_MS }));
  const app = driverOf(page);
  await expect(app.status).toContainText('welcome.dat', { timeout: SLOW_START_MS });

  await app.generate('21,31');
  const mazes = () =>
    readdirSync(home, { recursive: true }).filter((path) =>
      /MazeSolve.Mazes.(small|primsgeneratedfile)\.dat$/.test(path),
    );
  await expect.poll(mazes).toHaveLength(2);
  await app.load('exercise.dat');
  await app.click('SolveQueue');
  await expect(app.status).toContainText('6 moves, cost 24');
  await page.evaluate(() => void window.bridge.close());
  await expect.poll(() => child.exitCode ?? child.signalCode).not.toBeNull();
}

const writeScript = (path, line) => writeFileSync(path, `#!/bin/sh\n${line}\n`, { mode: 0o755 });

/** Returns the path of Electron's program. */
function unpack() {
  const archive = resolve(`release/mazesolve-${version}.tar.gz`);
  expect(existsSync(archive), 'Build it first, with npm run dist').toBe(true);
  run('tar', ['-xzf', archive, '--strip-components=1']);
  return join(folder, 'mazesolve-bin');
}

test('the Linux package', async () => {
  const program = unpack();
  const archived = run('npx', ['asar', 'list', join(folder, 'resources/app.asar')], '.').split('\n');
  expect(archived.filter((path) => !/^\/(out($|\/(main|preload|renderer))|mazes|package\.json)/.test(path))).toEqual(
    [],
  );
  expect(run('npx', ['electron-fuses', 'read', '--app', program], '.')).toMatch(
    /RunAsNode.*Disabled.*EnableCookieEncryption.*Disabled/s,
  );
  expect(readFileSync(join(folder, 'resources/third-party-licences.txt'), 'utf8')).toContain('react-dom ');
  // An x86-64 package needs a launcher on other processors, which goes between the start script and the program.
  if (process.env.ELECTRON_X64_LAUNCH) {
    renameSync(program, `${program}-x64`);
    writeScript(program, `exec "$ELECTRON_X64_LAUNCH" "$0-x64" "$@"`);
  }
  await expectMainJob([join(folder, 'mazesolve'), DEBUGGING]);
});

test('the Linux package, where the sandbox is forbidden', async ({ page }) => {
  writeScript(unpack(), 'kill -TRAP $$');
  for (const name of ['unshare', 'xdg-open']) writeScript(join(folder, name), 'exit 1');
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}`, MAZESOLVE_PORT: '4821' };
  const child = endLater(spawn(join(folder, 'mazesolve'), { env, detached: true }));
  const said = [];
  child.stderr.on('data', (words) => said.push(words));
  await expect.poll(() => said.join('')).toContain(`sudo chmod 4755 '${folder}/chrome-sandbox'`);
  await expect(() => page.goto('http://127.0.0.1:4821/')).toPass();
  await expect(page.getByRole('status')).toContainText('welcome.dat');
});

/** Each example prints what its comments say, passes the type checker, and the first runs from a bundle too. */
function expectLibraryAndCommand() {
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const printed = (code) => [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line).join('\n');
  const tool = (name) => resolve('node_modules/.bin', name);
  expect(examples).toHaveLength(3);
  for (const [index, code] of examples.entries()) {
    writeFileSync(join(folder, `example${index}.mjs`), code);
    expect(run('node', [`example${index}.mjs`])).toBe(printed(code));
  }

  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./example0.mjs"></script>');
  run(tool('vite'), ['build']);
  const [bundle] = readdirSync(join(folder, 'dist/assets'));
  const page = 'globalThis.document = { createElement: () => ({ relList: { supports: () => true } }) };';
  writeFileSync(join(folder, 'bundle.mjs'), page + readFileSync(join(folder, 'dist/assets', bundle), 'utf8'));
  expect(run('node', ['bundle.mjs'])).toBe(printed(examples[0]));

  writeFileSync(
    join(folder, 'typed.mts'),
    `${examples[1]}\n// @ts-expect-error\ngenerate('best', { rows: 5, cols: 5, seed: 1 });`,
  );
  run(tool('tsc'), ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'typed.mts']);

  const command = join(folder, 'node_modules/.bin/mazesolve');
  run(command, ['generate', '--shape', 'hex', '-o', 'hex.png']);
  expect(JSON.parse(run(command, ['solve', 'hex.png', '--json'])).outcome).toBe('found');
}

test('npm install of a packed tarball', async () => {
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], '.');
  run('npm', ['install', '--prefix', '.', `mazesolve-${version}.tgz`]);
  const command = join(folder, 'node_modules/.bin/mazesolve');
  expect(run(command, ['--version'])).toBe(version);
  expect(run(command, ['--help'])).toContain('Usage: mazesolve [file]');
  expect(() => run(command, ['nowhere.dat'])).toThrow('There is no file');
  expectLibraryAndCommand();
  await expectMainJob([command, '--', DEBUGGING]);
});

test('npm install from git', async () => {
  run('npm', ['install', '--prefix', '.', ALLOW_GIT, GIT_URL]);
  expectLibraryAndCommand();
  await expectMainJob([join(folder, 'node_modules/.bin/mazesolve'), '--', DEBUGGING]);
});

test('npx from git', () => expectMainJob(['npx', '--yes', ALLOW_GIT, GIT_URL, '--', DEBUGGING]));
