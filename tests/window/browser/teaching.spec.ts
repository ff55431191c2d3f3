import { csvParse } from 'd3-dsv';
import { pagesOf } from '../../support/pdf';
import { expect, test } from '../../support/window';

const ROOM = '######\n#S   #\n#    #\n#   E#\n######\n';

async function study(app, text = ROOM) {
  await app.open('room.dat', text);
  await expect(app.status).toContainText('room.dat');
  await app.tab('Study');
  await app.click('Step through');
  await expect(app.status).toContainText('paused');
}

test('the rules change the run, and a heuristic that overestimates is named', async ({ app, page }) => {
  await study(app);
  await app.behind('Rules', async () => {
    await app.field('Diagonal moves').check();
    await app.pick('Heuristic', 'Manhattan');
  });
  await expect(page.getByText(/overestimate/)).toBeVisible();
  await app.click('Last Step');
  await expect(app.status).toContainText('3 moves, cost 3.83');

  await app.load('terrain.dat');
  await app.pick('Solver', 'Jump point search');
  await expect(app.button('Run')).toBeDisabled();
  await expect(page.locator('.field-problem')).toContainText('terrain');
});

test('each step has a sentence, and the keys work after choosing from a list', async ({ app, page }) => {
  await study(app);
  await app.field('Solver').focus();
  await app.pick('Solver', 'Queue (breadth-first)');
  await expect(page.locator('.sentence')).toContainText('(1, 1)');
  await page.keyboard.press(',');
  await expect.poll(() => app.rowsOf('Frontier')).toEqual([expect.stringMatching(/^Next \(1, 1\)/)]);
  await expect(app.field('Legend')).toContainText('Frontier');
  await app.behind('Show', () => app.field('All the shortest paths').check());
  await expect(app.field('Legend')).not.toContainText('Frontier');
  await expect(page.getByText('Equally short paths: 10')).toBeVisible();
});

test('Study keeps its place through a visit to Compare', async ({ app, page }) => {
  await study(app);
  await app.field('Timeline').fill('3');
  await app.tab('Compare');
  await expect(app.status).toContainText('against');
  await app.tab('Study');
  await expect(page.getByText(/^Step 3 of/)).toBeVisible();
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test('Present fills the screen, and a clicker steps it', async ({ app, page }) => {
    await app.load('exercise.dat');
    await app.tab('Study');
    await app.click('Present');
    const notes = page.locator('.presenting');
    await expect(notes).toContainText('Step 1 of');
    for (const key of ['PageDown', 'Space', 'ArrowRight', 'ArrowRight', 'PageUp']) await page.keyboard.press(key);
    await expect(notes).toContainText('Step 4 of');
    await expect(page.locator('.sentence')).toHaveAttribute('aria-busy', 'false');
    await page.screenshot({ path: 'test-results/screens/present.png' });
    const drawn = Object.values(await app.pixels()).reduce((sum, count) => sum + count);
    expect(drawn).toBeGreaterThan(0.3 * 1920 * 1080);
    await page.keyboard.press('Escape');
    await expect(notes).toBeHidden();
  });

  test('Present names the rules, fits long scores, and ends with the result', async ({ app, page }) => {
    await app.tab('Study');
    await app.behind('Rules', async () => {
      await app.pick('Course', 'Berkeley CS188');
      await app.field('Diagonal moves').check();
      await app.pick('Heuristic', 'Euclidean');
    });
    await app.click('Present');
    const notes = page.locator('.presenting');
    await expect(notes).toContainText('Berkeley CS188 rules, Euclidean, diagonals');
    await expect(notes).toContainText('Step 1 of');
    for (let step = 1; step < 200; step++) await page.keyboard.press('Space');
    await expect(notes).toContainText('Step 200 of');
    await expect(page.locator('.sentence')).toHaveAttribute('aria-busy', 'false');
    await page.screenshot({ path: 'test-results/screens/present-decimals.png' });
    expect(await notes.locator('.long-table').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
    await page.keyboard.press('End');
    await expect(notes).toContainText(/Its path has \d+ moves and costs/);
  });
});

test('hands out the table, the view, the run and an exercise', async ({ app }) => {
  await study(app);
  async function handOut(what, format) {
    await app.click('Hand out');
    await app.page.getByText(what, { exact: true }).click();
    await app.pick('Format', format);
    return (await app.download(() => app.click('Export'))).bytes;
  }
  const [first] = csvParse((await handOut('Step table', 'CSV')).toString());
  expect(first).toMatchObject({ Square: '(1, 1)', g: '0', h: '5', f: '5' });
  expect((await handOut('This view', 'SVG drawing')).toString()).toMatch(/^<svg.*Visited/s);
  const png = await handOut('This view', 'PNG picture');
  expect(png.readUInt32BE(16)).toBe(1280);
  // Its later frames hold only what changed, so a browser must put the last one together.
  const [opening, last] = await app.page.evaluate(
    async (base64) => {
      const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: 'image/gif' });
      await decoder.tracks.ready;
      async function countsIn(frameIndex) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
        const counts = { clear: 0, orange: 0 };
        for (let at = 0; at < data.length; at += 4) {
          counts.clear += Number(data[at + 3] < 255);
          counts.orange += Number(data[at] > 220 && data[at] - data[at + 2] > 80);
        }
        return counts;
      }
      return [await countsIn(0), await countsIn(decoder.tracks.selectedTrack.frameCount - 1)];
    },
    (await handOut('Animation', 'GIF')).toString('base64'),
  );
  expect(last.clear).toBe(0);
  expect(last.orange).toBeGreaterThan(2 * opening.orange);
  const pages = await pagesOf(await handOut('Exercise', 'PDF'));
  const lastRow = /6 \(3, 4\) \(3, 3\) 5 0 5/;
  expect(pages[0]).toContain('Manhattan');
  expect(pages[0]).not.toMatch(lastRow);
  expect(pages.at(-1)).toMatch(lastRow);
});

test('Escape stops an export that is under way', async ({ app, page }) => {
  await app.tab('Maze');
  await app.generate('201,201');
  await app.tab('Study');
  await app.click('Hand out');
  await page.getByText('Animation', { exact: true }).click();
  await app.click('Export');
  await expect(page.getByRole('progressbar', { name: 'Exporting' })).toBeVisible();
  await expect(app.button('Export')).toBeDisabled();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.click('Hand out');
  await expect(app.button('Export')).toBeEnabled();
  expect(downloads).toEqual([]);
});

test('a scenario file finds its map, shows one route, and runs them all', async ({ app, page }) => {
  await app.drop({
    'yard.map': 'type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n.....\n',
    'yard.map.scen':
      'version 1\n0\tyard.map\t5\t3\t0\t0\t4\t0\t4\n0\tyard.map\t5\t3\t0\t0\t4\t2\t6\n0\tyard.map\t5\t3\t2\t0\t2\t2\t2\n',
  });
  await expect(page.getByText('3 scenarios')).toBeVisible();
  await expect(app.status).toContainText('4 moves');
  await app.click('2');
  await expect(app.status).toContainText('6 moves');
  await page.keyboard.press('Control+z');
  await expect(page.locator('tr.selected')).toContainText('(0, 4)');
  await app.click('2');
  await app.click('Run all');
  await expect
    .poll(() => app.rowsOf('Scenarios'))
    .toEqual(['1 (0, 0) (0, 4) 4 4 Yes', '2 (0, 0) (2, 4) 6 6 Yes', '3 (0, 2) (2, 2) 2 6 No']);
  const results = await app.download(() => app.click('Export CSV'));
  expect([results.name, ...results.bytes.toString().split('\n')]).toEqual([
    'yard results.csv',
    'line,start row,start col,end row,end col,published,found,visited,matches,problem',
    expect.stringMatching(/^2,0,0,0,4,4,4,\d+,true,$/),
    expect.stringMatching(/^3,0,0,2,4,6,6,\d+,true,$/),
    expect.stringMatching(/^4,0,2,2,2,2,6,\d+,false,$/),
    '',
  ]);
  await page.screenshot({ path: 'test-results/screens/scenarios.png' });
  await app.field('Only misses').check();
  expect(await app.rowsOf('Scenarios')).toEqual(['3 (0, 2) (2, 2) 2 6 No']);
  await app.click('3');
  await expect(page.locator('tr.selected')).toContainText('(2, 2)');

  await app.tab('Edit');
  await app.drag([0, 1]);
  await app.tab('Study');
  await expect.poll(async () => (await app.rowsOf('Scenarios'))[0]).toBe('1 (0, 0) (0, 4) 4 – –');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('2 match')).toBeVisible();
});

test('a map that is dropped after its scenarios answers the question for it', async ({ app, page }) => {
  await app.drop({ 'lawn.scen': 'version 1\n0\tlawn.map\t3\t2\t0\t0\t2\t1\t2.41421356\n' });
  await expect(page.getByRole('alertdialog')).toContainText('Where is lawn.map?');
  await app.drop({ 'lawn.map': 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n' });
  await expect(app.status).toContainText('cost 2.41');
});

test('Compare and Experiment race set-ups', async ({ app, page }) => {
  async function addZeroHeuristic() {
    await app.click('Add one with other rules');
    await app.pick('Heuristic', 'Zero');
    await app.click('Add');
  }
  await app.tab('Compare');
  await addZeroHeuristic();
  await expect.poll(async () => (await app.rowsOf('Comparison'))[2]).toMatch(/^A\*.*zero.* Yes /i);
  await app.field('Many mazes').check();
  await app.field('Sides in cells').fill('10, 20');
  await app.click('Run experiment');
  await expect(page.locator('.chart')).toContainText(/zero/i);
  const exported = async () => (await app.download(() => app.click('Export chart'))).bytes.toString();
  const plain = await exported();
  expect(plain).toMatch(/^<svg.*zero/is);
  expect(plain).toContain(await page.locator('.findings h2').textContent());

  await app.field('Log scale').check();
  expect(await exported()).toContain('Squares visited, log scale');
  await app.pick('Plot', 'Time');
  await expect(page.locator('.chart')).toContainText('Time (ms), log scale');
  await page.reload();
  await expect(page.locator('.chart')).toContainText('Time (ms), log scale');
});

test('a new set-up in Compare starts from the rules in force', async ({ app }) => {
  await app.tab('Study');
  await app.behind('Rules', () => app.pick('Course', 'Berkeley CS188'));
  await app.tab('Compare');
  await app.click('Add one with other rules');
  await expect(app.field('Course')).toHaveValue('berkeley');
  await app.pick('Mark a square', 'When found');
  await app.click('Add');
  await expect.poll(async () => (await app.rowsOf('Comparison'))[2]).toMatch(/^A\*, marked when found \d/);
});

test("what is wrong with an experiment's sizes is in sight, and so is their box", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await app.tab('Compare');
  await app.field('Many mazes').check();
  await app.field('IDA*').check();
  for (const [text, problem] of [
    ['5, 150', /up to 50,000 squares/],
    ['', /Type some sizes/],
  ]) {
    await app.field('Sides in cells').fill(text);
    for (const part of [app.field('Sides in cells'), page.locator('.panel').getByText(problem)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual((await page.locator('.pinned').boundingBox()).y + 1);
    }
  }
});
