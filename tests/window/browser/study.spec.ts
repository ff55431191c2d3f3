import { csvParse } from 'd3-dsv';
import { GENERATORS, generate, SOLVERS, solve } from '../../../shared';
import { expect, test } from '../../support/window';

test('the button, the arrows and a clicker all step', async ({ app, page }) => {
  await app.tab('Study');
  await app.click('Step through');
  await app.click('Next step');
  for (const key of ['Space', 'ArrowRight', 'PageDown', 'PageDown', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.getByText(/^Step 5 of/)).toBeVisible();
});

test('steps through A* as it goes on paper', async ({ app, page }) => {
  const frontier = () => app.rowsOf('Frontier');
  await app.load('exercise.dat');
  await app.tab('Study');
  await app.click('Step through');
  await expect
    .poll(frontier)
    .toEqual(['Current (3, 1) 0 6 6', 'Next (3, 2) 1 5 6', '2 (4, 1) 1 7 8', '3 (2, 1) 1 7 8']);
  await page.keyboard.press('.');
  await expect
    .poll(frontier)
    .toEqual(['Current (3, 2) 1 5 6', 'Next (3, 3) 4 4 8', '2 (4, 1) 1 7 8', '3 (2, 1) 1 7 8']);
  await app.pointAt(3, 2);
  await expect(page.getByText('(3, 2) · visited at step 2 · g = 1 · h = 5 · f = 6')).toBeVisible();

  await app.behind('Rules', () => app.pick('Neighbour order', 'Down, Left, Up, Right'));
  await expect
    .poll(frontier)
    .toEqual(['Current (3, 1) 0 6 6', 'Next (3, 2) 1 5 6', '2 (2, 1) 1 7 8', '3 (4, 1) 1 7 8']);
  await app.click('Last Step');
  await expect(app.status).toContainText('A*: 10 moves, cost 10');
  await app.click('Step Back');
  await expect.poll(async () => (await app.pixels()).path).toBe(0);
  await app.field('Timeline').fill('0');
  await expect.poll(app.pixels).toMatchObject({ visited: 0, frontier: 0, path: 0 });
});

test('the rules of a square grid are neither offered nor claimed on hexagons', async ({ app, page }) => {
  await app.tab('Study');
  await app.click('Rules');
  await app.field('Diagonal moves').check();
  await expect(page.locator('.rules-summary')).toHaveText('diagonals');
  await page.keyboard.press('Escape');
  await app.tab('Generate');
  await page.getByText('Hex', { exact: true }).click();
  await app.click('Generate');
  await expect(app.status).toContainText('hexagons');
  await app.tab('Study');
  await expect(page.locator('.rules-summary')).toBeHidden();
  await app.click('Rules');
  await expect(app.field('Neighbour order')).toBeDisabled();
});

test('pauses and resumes', async ({ app, page }) => {
  await app.field('Solving Speed').fill('70');
  await app.tab('Study');
  await app.click('Run');
  await expect(app.status).toContainText('searching');
  await page.keyboard.press('p');
  await expect(app.status).toContainText('paused');
  const step = await app.field('Timeline').inputValue();
  await page.waitForTimeout(400);
  await expect(app.field('Timeline')).toHaveValue(step);
  await app.pick('Speed', 'Fastest');
  await app.click('Play');
  await expect(app.status).toContainText('moves');
});

test('every generator can be watched, and every solver run, from its picker', async ({ app, page }) => {
  await app.field('Solving Speed').fill('100');
  await app.tab('Generate');
  await app.field('Watch the carving').check();
  for (const { name, about } of Object.values(GENERATORS)) {
    await app.pick('Generator', name);
    await expect(page.getByText(about)).toBeVisible();
    await app.click('Generate');
    await expect(app.status).toContainText(new RegExp(`${name} maze.*Carving…`));
    await app.click('Last Step');
    await expect.poll(async () => (await app.pixels()).end).toBeGreaterThan(0);
  }
  await app.tab('Study');
  await app.click('Run');
  await app.click('Last Step');
  for (const { name } of Object.values(SOLVERS)) {
    await app.pick('Solver', name);
    await expect(app.status).toContainText(`${name}: `);
    await expect(app.status).toContainText('moves');
  }
});

test('compares on one clock and one zoom, with the figures of each run', async ({ app, page }) => {
  await app.tab('Compare');
  await expect(app.status).toContainText('Dijkstra against A*');
  await app.field('Queue (breadth-first)').check();
  await app.generate('31,41', '5', 'New maze: loops and terrain');
  const maze = generate('prims', { rows: 31, cols: 41, seed: 5, loops: 0.7, terrain: true });
  const expected = [
    ['dijkstra', 'Yes'],
    ['astar', 'Yes'],
    ['queue', 'No, \\+[\\d.]+%'],
  ].map(([id, isBest]) => {
    const { moves, cost, visited, largestFrontier } = solve(id, maze);
    return expect.stringMatching(new RegExp(` ${moves} ${cost} ${isBest} ${visited} ${largestFrontier} [\\d.]+ ms$`));
  });
  await expect.poll(() => app.rowsOf()).toEqual(expected);

  const panes = await page.getByRole('application').all();
  const inEach = (colour) => () => Promise.all(panes.map(async (pane) => (await app.pixels(pane))[colour] > 0));
  await app.field('Timeline').fill(String(solve('astar', maze).steps));
  await expect.poll(inEach('path')).toEqual([false, true, false]);
  for (let turn = 0; turn < 4; turn++) await app.click('Zoom In');
  await expect.poll(inEach('start')).toEqual([false, false, false]);
});

test('an experiment plots, and exports rows that can be reproduced', async ({ app, page }) => {
  await app.tab('Compare');
  await app.field('Many mazes').check();
  await app.field('Sides in cells').fill('10, 20');
  await app.field('Seeds').fill('3');
  await app.field('Terrain').check();
  await app.click('Run experiment');
  await expect(page.locator('.chart [aria-label=line] path')).toHaveCount(2);
  await app.pick('Plot', 'Time');
  await expect(page.locator('.chart')).toContainText('Time (ms)');

  const rows = csvParse((await app.download(() => app.click('Export CSV'))).bytes.toString());
  expect(rows).toHaveLength(2 * 3 * 2);
  for (const { generator, size, seed, loops, terrain, solver, order, visited, cost } of rows) {
    const maze = generate(generator, {
      rows: +size,
      cols: +size,
      seed: +seed,
      loops: loops / 100,
      terrain: terrain === 'true',
    });
    expect(solve(solver, maze, { rules: { order }, seed: +seed })).toMatchObject({ visited: +visited, cost: +cost });
  }

  await app.field('Sides in cells').fill('2000');
  await app.field('Seeds').fill('100');
  await app.click('Run experiment');
  await app.click('Cancel');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('of 3 seeds')).toBeVisible();
});

test('with reduced motion, nothing plays unasked', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.field('Solving Speed').fill('100');
  await app.tab('Generate');
  await app.field('Watch the carving').check();
  await app.generate('21,21', '1', 'Generate');
  await expect(page.getByText(/^Step (\d+) of \1$/)).toBeVisible();
});
