import { expect, test } from '../../support/window';

const SLOW = { timeout: 100_000 };

test('15,001 × 15,001 generates, saves, loads and solves', async ({ app }) => {
  test.slow();
  await app.field('HEIGHT,WIDTH').fill('15001');
  await app.click('Prims-Generator');
  await expect(app.status).toContainText('15001 × 15001', SLOW);
  await expect.poll(app.listed, SLOW).toContain('primsgeneratedfile.dat');
  await app.choose('primsgeneratedfile.dat');
  await expect(app.status).toContainText('15001 × 15001 · read as .dat', SLOW);
  await app.click('SolveA*');
  await expect(app.status).toContainText(/A\*: [\d,]+ moves/, SLOW);
  const { path, start, end } = await app.pixels();
  expect(Math.min(path, start, end)).toBeGreaterThan(50);
});

for (const size of ['5,1000001', '1000001,5']) {
  test(`${size} generates, loads, solves and can be seen`, async ({ app }) => {
    await app.generate(size);
    await expect.poll(app.listed).toContain('primsgeneratedfile.dat');
    await app.choose('primsgeneratedfile.dat');
    await expect(app.status).toContainText('read as .dat');
    await app.click('Solve');
    await expect(app.status).toContainText(/1,\d{3},\d{3} moves/);
    const { path, start, end } = await app.pixels();
    expect(Math.min(path, start, end)).toBeGreaterThan(50);
  });
}

test('far out, the walls are an even tone', async ({ app }) => {
  await app.generate('3001');
  const tones = await app.canvas.evaluate((canvas) =>
    // One tone for each line across the middle: moiré would make the lines differ.
    Array.from({ length: 200 }, (_, line) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2 - 150, canvas.height / 2 - 100 + line, 300, 1);
      return data.filter((_, at) => at % 4 === 1).reduce((sum, green) => sum + green) / 300;
    }),
  );
  expect(Math.max(...tones) - Math.min(...tones)).toBeLessThan(8);
  expect(tones[0]).toBeGreaterThan(100);
});

test('long work shows progress, and Cancel keeps the old maze', async ({ app, page }) => {
  await app.field('HEIGHT,WIDTH').fill('15001');
  await app.click('Backtracker-Generator');
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await app.click('Cancel');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.click('SolveQueue');
  await expect(app.status).toContainText(/welcome\.dat.*moves/);
});

test('Solve straight after Generate solves the new maze', async ({ app }) => {
  await app.field('HEIGHT,WIDTH').fill('4001');
  await app.click('Backtracker-Generator');
  await app.click('SolveStack');
  await expect(app.status).toContainText(/4001 × 4001.*Stack.*moves/);
});

test('a worker that dies is explained, and the next command works', async ({ page }) => {
  // The first worker starts after the first paint, and is free once it has answered its warm-up.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...script) {
        super(...script);
        this.addEventListener('message', () => Object.assign(window, { isWarm: true }));
      }
    };
  });
  await page.goto('/');
  await page.waitForFunction(() => window.isWarm);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      self.postMessage = () => {};
      self.addEventListener('message', () => reportError(new Error('out of luck')));
    });
  }
  await page.getByRole('button', { name: 'SolveA*' }).click();
  await expect(page.getByRole('alert')).toContainText(/The engine stopped.*out of luck/);
  await page.getByRole('button', { name: 'SolveA*' }).click();
  await expect(page.getByRole('status')).toContainText('moves');
});

test('a cancelled job does not keep the maze of its time in memory', async ({ app, page }) => {
  await app.generate('5001', '1', 'Backtracker-Generator');
  await app.field('HEIGHT,WIDTH').fill('15001');
  await app.click('Backtracker-Generator');
  await app.click('Cancel');
  for (const name of ['small.dat', 'loops.dat']) await app.load(name);
  const tools = await page.context().newCDPSession(page);
  const bytesInArrays = async () => {
    await tools.send('HeapProfiler.collectGarbage');
    return (await tools.send('Runtime.getHeapUsage')).backingStorageSize;
  };
  await expect.poll(bytesInArrays).toBeLessThan(5001 ** 2);
});
