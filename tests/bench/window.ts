import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { exportMaze, generate } from '../../shared';
import { chromiumOptions } from '../support/chromium';
import { driverOf, expect } from '../support/window';
import { median, printHead, printRow, show, verdict } from './measure';
import { largePhotograph } from './pictures';
import { frameRate, timeClick, watchLongTasks } from './probes';

const PORT = '4820';
const GENERATED = 'primsgeneratedfile.dat';
/** A 60 Hz screen gives a shade under 60 when measured. */
const FULL_RATE = 58;

const server = spawn(process.execPath, ['out/main/cli.js', '--web'], { env: { ...process.env, MAZESOLVE_PORT: PORT } });
await once(server.stdout, 'data');
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
const app = driverOf(page);
let seed = 30;

const timed = (name, text, more) => page.evaluate(timeClick, { name, text, ...more });
const saved = () => expect(page.locator('.toast.patient')).toHaveCount(0, { timeout: 60_000 });
const printTime = (job, ms, goal) => printRow(job, `${show(ms)} ms`, goal ? `${goal} ms, ${verdict(ms <= goal)}` : '');
const printRate = (job, rate, goal) =>
  printRow(job, `${Math.round(rate)} fps`, `${goal} fps, ${verdict(rate >= Math.min(goal, FULL_RATE))}`);

async function repeated(runs, job) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await job());
  return median(times);
}

async function timeGenerate(side) {
  await app.field('HEIGHT,WIDTH').fill(String(side));
  await app.field('Seed').fill(String(++seed));
  const ms = await timed('Prims-Generator', `seed ${seed}`);
  await saved();
  return ms;
}

async function timeLoad() {
  await app.load('small.dat');
  await app.click('Load');
  await expect(page.getByRole('menuitem', { name: GENERATED })).toBeVisible();
  return timed(GENERATED, GENERATED);
}

async function timeSolve(name) {
  await app.click('Reset');
  return timed(name, 'moves');
}

async function mainJob(side, runs, goalMs, goalRate) {
  printHead(`The window at ${side.toLocaleString('en-US')}²`, 'Job', 'Result', 'Goal');
  await page.evaluate(watchLongTasks);
  printTime('Generate', await repeated(runs, () => timeGenerate(side)), goalMs);
  printTime('Load', await repeated(runs, timeLoad), goalMs);
  for (const name of ['Solve', 'SolveA*', 'SolveQueue'])
    printTime(name, await repeated(runs, () => timeSolve(name)), goalMs);
  if (!goalRate) return;

  await app.canvas.hover();
  await page.mouse.down();
  printRate('Pan', await page.evaluate(frameRate, 'pan'), goalRate);
  await page.mouse.up();
  printRate('Zoom', await page.evaluate(frameRate, 'zoom'), goalRate);
  await app.click('Fit');
  await app.field('Progressive Solve').check();
  await timed('SolveQueue', 'searching');
  printRate('Progressive Solve', await page.evaluate(frameRate, 'watch'), goalRate);
  await app.field('Progressive Solve').uncheck();
  if (goalMs) {
    await app.tab('Study');
    printRate('Scrub the timeline', await page.evaluate(frameRate, 'scrub'), goalRate);
    await app.tab('Maze');
  } else {
    await app.click('Prims-Generator');
    await expect(app.button('Cancel')).toBeVisible();
    printTime('Cancel', await timed('Cancel', 'Generating', { selector: '.activity', isGone: true }), 100);
  }
  await printLongestTask();
}

async function printLongestTask() {
  const longest = await page.evaluate(() => window.longestTask);
  printRow('Longest task', longest ? `${longest} ms` : 'under 50 ms', `100 ms, ${verdict(longest <= 100)}`);
}

async function otherFeatures() {
  printHead('Other features', 'Job', '41², ms', '1,001², ms');
  const times = {};
  const note = (job, ms) => Object.assign(times, { [job]: [...(times[job] ?? []), show(ms)] });
  for (const side of [41, 1001]) {
    await app.tab('Maze');
    await timeGenerate(side);
    note('Compare two solvers', await timed('Compare', 'against'));
    await app.tab('Study');
    note('Start stepping', await timed('Step through', 'Current', { selector: '.long-table' }));
    await app.tab('Edit');
    await app.drag([side >> 1, 3], [side >> 1, 9]);
    await saved();
    note('Undo a stroke', await timed('Undo', 'moves'));
    for (const format of ['PNG picture', 'SVG drawing']) {
      await app.menu('Export…');
      await app.pick('Format', format);
      await page.waitForTimeout(1000);
      note(`Export ${format}`, await timed('Export', 'Exported', { selector: '.activity' }));
      await app.click('Dismiss');
    }
  }
  for (const [job, row] of Object.entries(times)) printRow(job, ...row);

  printHead('Whole jobs', 'Job', 'Result', 'Goal');
  await app.tab('Maze');
  const picture = await exportMaze(generate('kruskal', { rows: 2001, cols: 2001, seed }), 'png');
  printTime('Open and solve a 2,001² PNG', await timeAnswer('large.png', picture, 'SolveQueue'), 1000);
  await page.evaluate(watchLongTasks);
  printTime(
    'Open and solve a 12-megapixel photograph',
    await timeAnswer('photo.jpg', (await largePhotograph(100)).bytes),
    1000,
  );
  await printLongestTask();

  await app.tab('Generate');
  await page.getByText('Round', { exact: true }).click();
  await app.field('Rings').fill('190');
  async function timeRound() {
    await app.field('Seed').fill(String(++seed));
    const ms = await timed('Generate', `seed ${seed}`);
    // Another click before this would end the worker that is measuring it.
    await expect(page.locator('.difficulty')).toContainText('level');
    return ms;
  }
  printTime('A round maze of 190 rings', await repeated(5, timeRound), 100);
  await app.tab('Compare');
  await app.field('Many mazes').check();
  printTime('The default experiment', await timed('Run experiment', 'Squares visited', { selector: '.chart' }));
  await app.tab('Print');
  await page.getByText('A book', { exact: true }).click();
  const began = performance.now();
  await app.field('How many').fill('100');
  await app.download(() => app.click('Save PDF…'));
  printTime('A graded book of 100 mazes, saved', performance.now() - began, 2000);
  await app.tab('Maze');
}

/** From the drop of a file to its path on the screen. A photograph needs no `button`, as it opens solved. */
async function timeAnswer(name, bytes, button) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      window.droppedAt = performance.now();
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(bytes).toString('base64')],
  );
  await page.waitForFunction((name) => document.querySelector('[role=status]').textContent.includes(name), name);
  if (button) await timed(button, `${name}.*moves`);
  else await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return page.evaluate(() => performance.now() - window.droppedAt);
}

async function launch() {
  printHead('From the address to the first maze', 'Job', 'Result', 'Goal');
  const timeLaunch = async () => {
    const fresh = await browser.newPage();
    await fresh.goto(page.url(), { waitUntil: 'commit' });
    const ms = await fresh.waitForFunction(() => document.querySelector('canvas')?.width > 300 && performance.now());
    return ms.jsonValue().finally(() => fresh.close());
  };
  printTime('With nothing cached', await repeated(5, timeLaunch));
}

async function soak() {
  printHead('Memory over 200 rounds of generate and solve at 1,001²', 'After round', 'Page, MB', 'Workers');
  const session = await page.context().newCDPSession(page);
  for (let round = 1; round <= 200; round++) {
    await timeGenerate(1001);
    await timed('SolveQueue', 'moves');
    if (round !== 10 && round % 100 !== 0) continue;
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    printRow(round, show((usedSize + backingStorageSize) / 1e6), page.workers().length);
  }
}

const SECTIONS = {
  small: () => mainJob(41, 7, 100),
  million: () => mainJob(1001, 7, 100, 60),
  huge: () => mainJob(10_001, 1, undefined, 30),
  features: otherFeatures,
  launch,
  soak,
};

try {
  console.info(`Chromium ${browser.version()}`);
  await page.goto(`http://127.0.0.1:${PORT}/`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) await SECTIONS[name]();
} finally {
  await browser.close();
  server.kill();
}
