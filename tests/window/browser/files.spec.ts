import { readMaze } from '../../../shared';
import { textOf } from '../../support/oracle';
import { pagesOf } from '../../support/pdf';
import { expect, test } from '../../support/window';

const ROOM = '#########\n#S      #\n#       #\n#       #\n#      E#\n#########\n';

test('asks about a matrix, previews each choice, and can be corrected later', async ({ app, page }) => {
  await app.open('grid.csv', 'Level one\n1,1,1,1,1\n2,0,1,0,3\n1,0,0,0,1\n1,1,1,1,1\n');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('either 0 or 1 could be the wall');
  await expect(dialog.getByRole('row', { name: /^1 13/ })).toBeVisible();
  const preview = page.getByRole('img', { name: 'Preview' });
  await app.pick('Meaning of 3', 'Wall');
  await expect.poll(async () => (await app.pixels(preview)).end).toBe(0);
  await app.pick('Meaning of 3', 'End');
  await app.click('Open');
  await expect(app.status).toContainText(
    'grid.csv · 4 × 5 · read as squares separated by commas; wall 1, start 2, end 3',
  );
  await app.click('SolveQueue');
  await expect(app.status).toContainText('6 moves');

  await app.menu('Change Reading…');
  await app.field('Lines to read, of 5').fill('2-4');
  await app.click('Open');
  await expect(app.status).toContainText('3 × 5');
});

test('asks which of two mazes, and takes pasted text', async ({ app, page }) => {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `${ROOM}\n#####\n#S E#\n#####\n`);
  await app.pick('An empty line is', 'A gap: take maze 2');
  await app.click('Open');
  await expect(app.status).toContainText('Pasted maze · 3 × 5');
});

test('a file that cannot be read names its line and column, and the maze stays', async ({ app, page }) => {
  await app.open('typo.dat', ROOM.replace('#       #', '#   q   #'));
  await expect(page.getByRole('dialog')).toContainText('Line 3, column 5');
  await app.click('Cancel');
  await app.open('<img src=x>.dat', '###\n#\0#\n');
  await expect(app.alert).toContainText('Could not open <img src=x>.dat. It holds binary data at line 2, column 2.');
  await expect(app.status).toContainText('welcome.dat');
});

test('a maze with no ends opens, says what is missing, and takes them by click', async ({ app }) => {
  await app.open('bare.dat', ROOM.replace(/[SE]/g, ' '));
  await expect(app.status).toContainText('bare.dat');
  await expect(app.page.getByRole('button', { name: 'SolveA*' })).toBeDisabled();
  await expect(app.page.getByText('This maze has no start and no end.').first()).toBeVisible();
  await app.drag([1, 1]);
  await app.drag([4, 2]);
  await app.click('SolveA*');
  await expect(app.status).toContainText('4 moves');
});

test.describe('editing', () => {
  test.beforeEach(async ({ app }) => {
    await app.tab('Edit');
    await app.field('Size in cells').fill('6,9 squares');
    await app.click('New blank');
    await expect(app.status).toContainText('Untitled · 6 × 9');
  });

  async function saveAs(app, name) {
    await app.field('Name').fill(name);
    await app.page.keyboard.press('Enter');
    await expect(app.status).toContainText(`${name}.dat`);
  }

  test('a fast stroke has no gaps, the path follows it, and undo takes it back whole', async ({ app, page }) => {
    await app.field('Show the path as I edit').check();
    await expect(app.status).toContainText('9 moves');
    await app.drag([1, 6], [4, 2]);
    await expect(app.status).toContainText('no path');
    await expect(page).toHaveTitle(/Untitled \(unsaved\)/);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(app.status).toContainText('9 moves');
    await expect(page).toHaveTitle('MazeSolve');
    await app.click('Redo');
    await expect(app.status).toContainText('no path');
    await app.drag([1, 1], [4, 6]);
    await expect(app.status).toContainText('1 move ');
    await app.tab('Maze');
    await app.click('Reset');
    expect(await app.colourAt(4, 2)).toBe('wall');
  });

  test('works from the keyboard, and saves what was drawn', async ({ app, page }) => {
    await app.canvas.focus();
    for (const key of ['ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown', 'ArrowRight', 'e', 'ArrowRight'])
      await page.keyboard.press(key);
    await app.field('Terrain cost').fill('7');
    await app.drag([1, 4], [1, 5]);
    await page.keyboard.press('ControlOrMeta+s');
    await saveAs(app, 'mine');
    expect(await app.stored('mine.dat')).toBe('#########\n#S# 77  #\n# #     #\n# #E    #\n#       #\n#########\n');
    await expect(page).toHaveTitle('MazeSolve');
  });

  test('loading and generating ask about unsaved edits, and each answer is kept to', async ({ app, page }) => {
    await app.drag([2, 4]);
    await app.choose('small.dat');
    await app.click('Cancel');
    await expect(page).toHaveTitle(/unsaved/);
    await app.choose('small.dat');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Save', exact: true }).click();
    await app.field('Name').fill('kept');
    await page.keyboard.press('Enter');
    await expect(app.status).toContainText('small.dat');
    expect((await app.stored('kept.dat')).split('\n')[2]).toBe('#   #   #');

    const before = await app.stored('small.dat');
    await app.drag([1, 3], [9, 3]);
    await app.tab('Maze');
    await app.click('Prims-Generator');
    await app.click("Don't save");
    await expect(app.status).toContainText('primsgeneratedfile.dat');
    expect(await app.stored('small.dat')).toBe(before);
  });

  test('the generated file is never saved over, and another only after a question', async ({ app, page }) => {
    await page.keyboard.press('ControlOrMeta+g');
    await expect(app.status).toContainText('primsgeneratedfile.dat');
    await app.click('Save');
    await expect(app.field('Name')).toHaveValue('My maze.dat');
    await app.field('Name').fill('primsgeneratedfile');
    await page.keyboard.press('Enter');
    await expect(app.alert).toContainText('Choose another name');
    await app.click('Save');
    await app.field('Name').fill('small');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alertdialog')).toContainText('Replace small.dat?');
  });

  test('unsaved edits come back after a reload', async ({ app, page }) => {
    await app.drag([2, 4]);
    await expect.poll(app.hasDraft).toBe(true);
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(app.status).toContainText('Untitled · 6 × 9 · unsaved edits recovered');
    await expect.poll(() => app.colourAt(2, 4)).toBe('wall');
  });
});

test('exports pictures and text, and copies the path', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const bend = '#####\n#S  #\n### #\n#E  #\n#####\n';
  await app.open('bend.dat', bend);
  await expect(app.status).toContainText('bend.dat');
  const exported = async (format) => {
    await app.menu('Export…');
    await app.pick('Format', format);
    return app.download(() => app.click('Export'));
  };
  const png = await exported('PNG picture');
  expect([png.name, textOf(readMaze(png.bytes).maze)]).toEqual(['bend solved.png', bend]);
  expect((await exported('SVG drawing')).bytes.toString()).toMatch(/^<svg.*#f08c00/s);
  expect((await exported('Text')).bytes.toString()).toBe(bend.replaceAll(' ', '*'));
  await app.menu('Copy Path as Coordinates');
  await expect(app.alert).toContainText('7 squares');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
    '(1, 1)',
    '(1, 2)',
    '(1, 3)',
    '(2, 3)',
    '(3, 3)',
    '(3, 2)',
    '(3, 1)',
  ]);
});

test('a worksheet numbers its mazes, and prints the keys on pages of their own', async ({ app, page }) => {
  await app.tab('Print');
  await app.field('Title').fill('<i>Friday</i>');
  await app.field('First seed').fill('100');
  await app.field('How many').fill('5');
  await app.pick('Per page', '4');
  const pages = page.getByRole('region', { name: 'Preview' }).getByRole('img');
  await expect(pages).toHaveCount(4);
  await expect(pages.first()).toHaveAccessibleName(/<i>Friday<\/i> Name.*Maze 4.*seed 103/);
  const { name, bytes } = await app.download(() => app.click('Save PDF…'));
  expect(name).toMatch(/Friday.*\.pdf$/);
  expect(await pagesOf(bytes)).toEqual(
    [
      /<i>Friday<\/i>.*Name.*Maze 4.*seed 103/s,
      /Name.*Maze 5.*seed 104/s,
      /Answer.*Maze 1.*seed 100/s,
      /Answer.*Maze 5/s,
    ].map(expect.stringMatching),
  );

  // No test can answer the system's print dialog, so the page is printed as that would.
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.click('Print…');
  await expect(page.locator('.printed')).toBeAttached();
  expect(await pagesOf(await page.pdf({ preferCSSPageSize: true }))).toHaveLength(4);
});
