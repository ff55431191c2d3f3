// What is on the screen is what was chosen, and says so.

import { blankMaze } from '../../../shared/maze/maze';
import { writeMaze } from '../../../shared/text/write';
import { expect, test } from '../../support/window';

const YARD = 'type octile\nheight 2\nwidth 5\nmap\n..@WW\n...WW\n';
const SCENARIOS = ['0 0 2 1 2.41', '3 0 4 1 1.41', '2 0 0 0 2', '5 0 0 0 1']
  .map((line) => `0 yard.map 5 2 ${line}\n`)
  .join('');

test('rules stand beside every result, and one click puts the default ones back', async ({ app, page }) => {
  await app.load('exercise.dat');
  await app.tab('Study');
  await app.behind('Rules', () => app.field('Weight').fill('5'));
  await app.tab('Maze');
  await app.click('SolveA*');
  await expect(app.status).toContainText(/over the best.*weight 5/);
  await page.screenshot({ path: 'test-results/screens/rules-note.png' });
  await app.tab('Compare');
  await expect.poll(async () => (await app.rowsOf('Comparison'))[1]).toMatch(/No, \+/);
  await app.click('Use the default rules');
  await expect.poll(async () => (await app.rowsOf('Comparison'))[1]).toMatch(/ Yes /);
  await app.tab('Maze');
  await expect(app.status).toContainText('A*:');
  await expect(app.status).not.toContainText(/weight|over the best/);
});

test('scenarios run on land and water, past bad lines, and keep their diagonals to themselves', async ({ app }) => {
  await app.drop({ 'yard.map': YARD, 'yard.scen': SCENARIOS });
  await app.click('Run all');
  await expect
    .poll(() => app.rowsOf('Scenarios'))
    .toEqual([/Yes$/, /Yes$/, /is a wall\. No$/, /outside the maze\. No$/].map((end) => expect.stringMatching(end)));
  await app.click('2');
  await expect(app.status).toContainText('1 move, cost 1.41');
  await app.click('4');
  await expect(app.alert).toContainText('Line 4: The start, (0, 5), is outside the maze.');
  await app.behind('Rules', () => app.pick('Ties', 'First found'));
  await app.load('small.dat');
  await app.click('Run');
  await expect(app.status).toContainText('ties: first found');
  await expect(app.status).not.toContainText('diagonals');
});

test('a hand-out is of the run on the screen, whatever Seed now says', async ({ app }) => {
  const table = async () => {
    await app.tab('Study');
    await app.click('Hand out');
    return (await app.download(() => app.click('Export'))).bytes.toString();
  };
  await app.field('Seed').fill('1');
  await app.click('Solve');
  await expect(app.status).toContainText('moves');
  const before = await table();
  await app.tab('Maze');
  await app.field('Seed').fill('2');
  expect(await table()).toBe(before);
});

for (const [tab, moved] of [
  ['Study', (page) => expect(page.getByLabel('Timeline')).toHaveValue('2')],
  ['Play', (page) => expect(page.getByTitle('Moves')).not.toHaveText('0')],
])
  for (const way of ['mouse', 'keys'])
    test(`after ${tab} is opened by ${way}, the arrows are its own`, async ({ app, page }) => {
      await app.open('line.dat', '#######\n#S   E#\n#######\n');
      await expect(app.status).toContainText('line.dat');
      await app.tab('Study');
      await app.click('Step through');
      await expect(page.getByLabel('Timeline')).toHaveValue('1');
      await app.tab('Maze');
      await (way === 'mouse' ? app.tab(tab) : page.getByRole('tab', { name: tab }).press('Enter'));
      await expect(page.getByRole('tab', { name: tab })).not.toBeFocused();
      await page.keyboard.press('ArrowRight');
      await moved(page);
      await expect(page.getByRole('tab', { selected: true })).toHaveText(tab);
    });

test('on terrain, nobody can beat the shortest', async ({ app, page }) => {
  await app.open('hill.dat', '#######\n#S999E#\n# ### #\n#     #\n#######\n');
  await expect(app.status).toContainText('hill.dat');
  await app.tab('Play');
  await app.canvas.press('ArrowRight');
  await expect(page.locator('.finish')).toContainText(/You: 4\s*Shortest: 4/);
});

for (const [colorScheme, theme, colour] of [
  ['light', 'Dark', 'rgb(27, 33, 44)'],
  ['dark', 'Light', 'rgb(255, 255, 255)'],
])
  test(`the ${theme} theme colours the whole window on a ${colorScheme} system`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.behind('View', () => page.getByText(theme, { exact: true }).click());
    await expect(page.locator('html')).toHaveCSS('background-color', colour);
  });

test('About shows the licences of the page, its workers, its fonts and the main process', async ({ app, page }) => {
  await app.menu('About MazeSolve');
  await app.click('Third-party licences');
  for (const words of [
    'react-dom ',
    '@cantoo/pdf-lib ',
    'SIL OPEN FONT LICENSE',
    'chokidar ',
    'Permission is hereby granted',
  ])
    await expect(page.locator('.licences')).toContainText(words);
  await page.screenshot({ path: 'test-results/screens/licences.png' });
});

test("Compare's Add button is in sight on a small laptop", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await app.tab('Compare');
  await app.click('Add one with other rules');
  await expect(app.button('Add')).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: 'test-results/screens/add-setup.png' });
});

test('a refusal to export stands in the dialog, before the click where it can', async ({ app, page }) => {
  await app.load('terrain.dat');
  await app.menu('Export…');
  await app.pick('Format', 'Moving AI map');
  await expect(page.getByRole('dialog')).toContainText('cannot hold terrain');
  await expect(app.button('Export')).toBeDisabled();
  await page.screenshot({ path: 'test-results/screens/export-refused.png' });
  await app.click('Cancel');

  await app.open('room.dat', writeMaze(blankMaze({ rows: 31, cols: 31 })));
  await expect(app.status).toContainText('room.dat');
  await app.tab('Study');
  await app.pick('Solver', 'Queue (breadth-first)');
  await app.click('Hand out');
  await page.getByText('Exercise', { exact: true }).click();
  await app.click('Export');
  await expect(page.getByRole('dialog')).toContainText('an exercise can have 300');
});

test('a browser that cannot set the paper gets a PDF to print', async ({ app, page }) => {
  await page.evaluate(() => Object.defineProperty(CSSRule.prototype, 'cssText', { get: () => '@page { }' }));
  await app.tab('Print');
  expect((await app.download(() => app.click('Print…'))).name).toBe('Mazes.pdf');
});
