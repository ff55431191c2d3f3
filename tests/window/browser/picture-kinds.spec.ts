// The browser decodes and scales a picture in its own way, so each kind of picture is read there too.
import { generate, readMaze, solve } from '../../../shared';
import { penDrawingOf, photoOf, weaveDrawing } from '../../support/photo';
import { dots, hedges, SCENES, scene, words } from '../../support/scenes';
import { expect, pathPixels, test } from '../../support/window';

async function mazeIn(app, bytes) {
  await app.drop({ 'picture.jpg': bytes });
  await expect(app.status).toContainText('picture.jpg');
  await pathPixels(app).toBeGreaterThan(500);
  await expect(app.page.getByRole('note')).toBeHidden();
  return readMaze(await app.exported('JSON')).maze;
}

const upsideDown =
  (draw) =>
  ({ outside, ...tools }) =>
    draw({ ...tools, outside: (end, by) => outside(end === 'start' ? 'end' : 'start', by) });

// With no sign, the upper gap would be the start.
for (const [signs, draw] of Object.entries({
  arrows: SCENES['arrows in its gaps'],
  words: words('START', 'FINISH'),
  dots,
}))
  test(`${signs} put the start at the lower gap`, async ({ app }) => {
    const { maze: drawn, bytes } = scene(signs, 'square', 5, upsideDown(draw));
    expect(await mazeIn(app, bytes)).toMatchObject({ squares: drawn.squares, start: drawn.end, end: drawn.start });
  });

test('hedges are told from a gravel path of the same brightness', async ({ app }) => {
  const { maze: drawn, bytes } = scene('hedges', 'square', 3, hedges);
  expect((await mazeIn(app, bytes)).squares).toEqual(drawn.squares);
});

for (const shape of ['round', 'hex', 'triangle'])
  test(`a picture of a ${shape} maze opens as its own cells`, async ({ app, page }) => {
    const { maze: drawn, bytes } = scene('plain', shape, 3, ({ walls }) => walls('#000', 0.2));
    expect(await mazeIn(app, bytes)).toMatchObject({ shape, squares: drawn.squares });
    await page.screenshot({ path: `test-results/screens/picture-${shape}.png` });
  });

test('passages that cross are refused with that reason, and the open maze stays', async ({ app, page }) => {
  await app.drop({ 'weave.jpg': await weaveDrawing().canvas.encode('jpeg', 92) });
  await expect(page.getByRole('dialog')).toContainText('cross over and under');
  await expect(app.button('Open')).toBeDisabled();
  await page.screenshot({ path: 'test-results/screens/weave.png' });
  await app.click('Cancel');
  await expect(app.status).toContainText('welcome.dat');
});

async function editAtRing(app, tool) {
  await app.tab('Edit');
  await app.page.getByRole('group').getByText(tool, { exact: true }).click();
  await expect.poll(async () => (await app.pixels()).current).toBeGreaterThan(0);
  const { x, y } = await app.middleOf('current');
  await app.page.mouse.click(x, y);
}

test('erasing a ringed wall ends its doubt, and the mend raises none', async ({ app, page }) => {
  const maze = generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' });
  maze.squares[solve('queue', maze).path[8]] = 0;
  await app.drop({ 'blocked.jpg': await photoOf(maze) });
  await expect(page.getByRole('note')).toContainText('No path');
  await editAtRing(app, 'Erase');
  await pathPixels(app).toBeGreaterThan(500);
  await expect(page.getByRole('note')).toBeHidden();
});

test('walling up a ringed blot ends its doubt, until that is undone', async ({ app, page }) => {
  const maze = generate('wilson', { rows: 15, cols: 19, seed: 1, ends: 'border' });
  const blot = solve('queue', maze).path[8];
  const drawing = penDrawingOf(maze, 24, 4, 50);
  drawing.arc(52 + 24 * (blot % maze.cols), 52 + 24 * Math.floor(blot / maze.cols), 25, 0, 2 * Math.PI);
  drawing.fill();
  await app.drop({ 'blot.jpg': await drawing.canvas.encode('jpeg') });
  await expect(page.getByRole('note')).toContainText('taken for a blot');
  await editAtRing(app, 'Wall');
  await expect(page.getByRole('note')).toHaveText(/^No path is left after your changes\.Show me$/);
  await page.screenshot({ path: 'test-results/screens/blot.png' });
  await app.click('Undo');
  await expect(page.getByRole('note')).toContainText('taken for a blot');
});

test('the first screen says that a picture can be dropped, and Open comes first under Load', async ({ app, page }) => {
  await expect(page.getByText('Drop a picture or a PDF')).toBeVisible();
  await app.click('Load');
  await expect(page.getByRole('menuitem').first()).toContainText('Open');
});
