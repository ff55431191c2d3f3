import { expect, test } from '../../support/window';

const HALL = '#########\n#   S   #\n# ## ## #\n#      E#\n#########\n';
const shot = (page, name) => page.screenshot({ path: `test-results/screens/goals-${name}.png` });

test('Edit places more goals, and a tour of them is solved, replayed, kept and played', async ({ app, page }) => {
  await app.open('hall.dat', HALL);
  await expect(app.status).toContainText('hall.dat');
  await app.tab('Edit');
  await page.getByText('More ends', { exact: true }).click();
  await app.drag([1, 2]);
  await app.drag([3, 1]);
  await shot(page, 'edit');
  await app.tab('Maze');
  await app.click('SolveA*');
  await expect(app.status).toContainText('2 moves');
  await page.getByText('Visit all', { exact: true }).click();
  await expect(app.status).toContainText('11 moves');
  await shot(page, 'tour');

  await page.reload();
  await app.tab('Study');
  await app.click('Step through');
  await app.field('Timeline').fill('9');
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(0);
  await shot(page, 'legs');
  await app.tab('Play');
  for (const key of ['Left', 'Left', 'Left', 'Down', 'Down']) await page.keyboard.press(`Arrow${key}`);
  await expect(page.getByText('Visit every goal: 2 of 3')).toBeVisible();
  await shot(page, 'play');
  for (let move = 0; move < 6; move++) await page.keyboard.press('ArrowRight');
  await expect(app.alert).toContainText('Shortest: 11');
});

test("IDA*'s bound grows along the timeline", async ({ app, page }) => {
  await app.open('bend.dat', '#######\n#S  #E#\n# # # #\n#     #\n#######\n');
  await app.tab('Study');
  await app.pick('Solver', 'IDA*');
  await app.behind('Rules', () => app.field('Diagonal moves').check());
  await app.behind('Show', async () => {
    await app.field('f, with g and h above it').check();
    await app.field('An arrow to the parent').check();
  });
  await app.click('Step through');
  await expect(page.getByText('Bound 4 ·')).toBeVisible();
  await app.click('Last Step');
  await expect(page.getByText('Bound 8 ·')).toBeVisible();
  await shot(page, 'bound');
});
