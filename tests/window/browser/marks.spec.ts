import { csvParse } from 'd3-dsv';
import { unzipSync } from 'fflate';
import { readMaze, solve } from '../../../shared';
import { pagesOf } from '../../support/pdf';
import { expect, test } from '../../support/window';

const YARD = '#######\n#S 5  #\n# # # #\n#    E#\n#######\n';
const shot = (page, name) => page.screenshot({ path: `test-results/screens/marks-${name}.png` });

test.beforeEach(async ({ app }) => {
  await app.open('yard.dat', YARD);
  await expect(app.status).toContainText('yard.dat');
  await app.tab('Study');
});

test('a class is marked by the solver that is set, takes a late answer, and is there after a reload', async ({
  app,
  page,
}) => {
  await app.drop({
    '=1+1.txt': 'DDRRRR',
    'hill.txt': 'RRRRDD',
    'typo.txt': 'Down\nDwon\nDown\nRight',
    'wall.txt': 'RD',
  });
  await expect(page.getByText('4 answers · 1 right · 2 wrong · 1 unclear')).toBeVisible();
  await app.pick('Solver', 'Queue (breadth-first)');
  await expect(page.getByText('4 answers · 2 right · 1 wrong · 1 unclear')).toBeVisible();
  await app.drop({ 'late.txt': '(1,1) (2,1) (3,1) (3,2) (3,3) (3,4) (3,5)' });
  await expect(page.getByText('5 answers · 3 right')).toBeVisible();
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(0);
  await shot(page, 'class');
  const rows = csvParse((await app.download(() => app.click('Export CSV'))).bytes.toString().replace('\ufeff', ''));
  expect(rows[0]).toMatchObject({ File: "'=1+1.txt", Verdict: 'Right', Solver: 'Queue (breadth-first)' });

  await app.click('Step through');
  await expect(page.getByRole('rowheader', { name: 'Next' })).toBeVisible();
  await expect.poll(async () => (await app.pixels()).path).toBe(0);
  await page.reload();
  await app.tab('Study');
  await expect(page.getByText('5 answers · 3 right')).toBeVisible();
  await app.pick('Coordinates', '(x, y)');
  await expect(page.getByText('5 answers · 2 right · 2 wrong')).toBeVisible();

  await app.drop({ 'other.dat': '####\n#SE#\n####\n' });
  await expect(app.status).toContainText('other.dat');
  await expect(page.getByText('5 answers')).toBeHidden();

  await app.drop({ 'one.txt': '(1,1) (1,2)', 'two.txt': 'LL' });
  await expect(page.getByText('2 answers · 1 right')).toBeVisible();
  await page.reload();
  await expect(page.getByText('2 answers · 1 right')).toBeVisible();
  await app.open('yard.dat', YARD);
  await expect(page.getByText('5 answers · 2 right · 2 wrong')).toBeVisible();
  await app.click('Mark');
  await expect(page.getByText('Also kept: 1 other list of answers.')).toBeVisible();
  await shot(page, 'kept');
  await app.click('Delete them…');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Also kept: 1 other list of answers.')).toBeHidden();
  await app.click('Cancel');
  await expect(page.getByText('5 answers')).toBeVisible();
});

test('a search that walked like a path is checked as a search once it is mended, and after a reload', async ({
  app,
  page,
}) => {
  async function check(text) {
    await app.click('Mark');
    await app.field('A path, or the squares that your program visits').fill(text);
    await app.click('Check');
  }
  await check('1,1\n1,2\n1,3\n1,4\n1,5\n2,5\n3,5');
  await expect(app.field('The answers list')).toHaveValue('path');
  await check('1,1\n1,2\n2,1\n1,3\n3,1\n1,4\n3,2');
  await expect(app.field('The answers list')).toHaveValue('visits');
  await expect(page.getByRole('application')).toHaveCount(2);
  await page.reload();
  await expect(page.locator('.marked-name')).toContainText('Pasted 2');

  await app.pick('The answers list', 'Paths');
  await check('1,1\n2,1\n1,2\n3,1\n1,3\n3,2\n1,4');
  await expect(page.getByText('3 answers')).toBeVisible();
  await expect(app.field('The answers list')).toHaveValue('path');
});

test('a pasted search replays beside ours, and stops at its first wrong step', async ({ app, page }) => {
  await app.click('Mark');
  await app
    .field('A path, or the squares that your program visits')
    .fill('1,1\n1,2\n2,1\n1,3\n3,1\n1,4\n2,3\n3,2\n1,5\n3,3\n2,5\n3,4\n3,5');
  await shot(page, 'dialog');
  await app.click('Check');
  await expect(page.locator('.sentence')).toContainText(
    'Step 4: You took (1, 3) with f = 10, but (3, 1) was waiting with f = 6. Likely bug: terrain ignored',
  );
  await expect(page.locator('.step-count')).toContainText('Step 4 of');
  await expect(page.getByRole('application')).toHaveCount(2);
  await shot(page, 'visits');
  await app.click('Hand out');
  await page.getByText('This view', { exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('It shows the answer of Pasted 1.');
  expect((await app.download(() => app.click('Export'))).name).toBe('yard Pasted 1.png');

  await app.click('Mark');
  await app.field('A path, or the squares that your program visits').fill('1,1\n1,2\n2,1\n3,1\n3,2\n3,3\n3,4\n3,5');
  await app.click('Check');
  await expect(page.getByText('2 answers · 1 right · 1 wrong')).toBeVisible();
  await app.field('Ties must follow the rules').check();
  await expect(page.getByText('2 answers · 2 wrong')).toBeVisible();
  await app.click('Present');
  await expect(page.locator('.presenting .sentence')).toContainText('Took (1, 1)');
  await shot(page, 'present');
  await page.keyboard.press('Escape');
  await app.click('Delete the list');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('2 answers')).toBeHidden();
});

test('each student gets an exercise, and one table marks them all', async ({ app, page }) => {
  async function handOut(format, seed = '7', late = '') {
    await app.click('Hand out');
    await page.getByText('One each', { exact: true }).click();
    await app.field('Class list').fill(`Zoë Hart\nBo Chen\nAl Khan\n${late}`);
    await page.getByRole('dialog').getByLabel('Seed').fill(seed);
    await app.pick('Format', format);
    await shot(page, 'one-each');
    return (await app.download(() => app.click('Export'))).bytes;
  }
  const pages = await pagesOf(await handOut('PDF, keys last'));
  expect(pages.findIndex((text) => text.includes('Answer key: Zoë Hart'))).toBeGreaterThan(
    pages.findIndex((text) => text.includes('Al Khan')),
  );
  const files = unzipSync(await handOut('Maze files, in a ZIP'));
  const { maze } = readMaze(files['Zoë Hart.dat']);
  const answer = [...solve('astar', maze).path]
    .map((node) => `${Math.floor(node / maze.cols)},${node % maze.cols}`)
    .join('\n');

  await app.drop({ 'yard.txt': 'DDRRRR' });
  await expect(page.getByText('1 answer')).toBeVisible();
  await app.open('other.dat', '####\n#SE#\n####\n');
  await expect(app.status).toContainText('other.dat');
  await page.reload();
  await app.tab('Study');
  await app.click('Mark');
  await page.getByText("Each student's own (3)").click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.click('Choose files…')]);
  await chooser.setFiles(
    [
      ['hart_zoe.txt', answer],
      ['Bo Chen.txt', 'UU'],
    ].map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
  await expect(page.getByText('2 answers · 1 right · 1 wrong · 1 missing')).toBeVisible();
  await app.click('Zoë Hart');
  await expect(app.status).toContainText('Zoë Hart.dat');
  await expect.poll(async () => (await app.pixels()).path).toBeGreaterThan(0);
  await shot(page, 'own');

  await app.open('yard.dat', YARD);
  await expect(page.getByText('2 answers')).toBeHidden();
  await expect(page.getByRole('table', { name: 'Answers' })).toContainText('yard.txt');
  await expect(page.locator('tr.selected')).toHaveCount(0);
  await app.click('Mark');
  await page.getByText("Each student's own (3)").click();
  await app.click('Cancel');
  await expect(page.getByText('2 answers')).toBeVisible();

  await app.pick('Solver', 'Stack (depth-first)');
  await handOut('Maze files, in a ZIP', '8');
  await app.click('Mark');
  await app.field('A path, or the squares that your program visits').fill('Al Khan\nUU');
  await app.click('Check');
  await expect(page.getByText(/^1 answer · .*2.missing$/)).toBeVisible();
  await expect(app.field('Ties must follow the rules')).not.toBeChecked();

  // The first hand-out is still there for a late answer.
  await app.click('Add');
  await app.pick('Class', 'Zoë Hart and 2 more · A* · seed 7');
  await shot(page, 'classes');
  await app.field('A path, or the squares that your program visits').fill('Al Khan\nUU');
  await app.click('Check');
  await expect(page.getByText('3 answers · 1 right')).toBeVisible();
  await expect(app.field('Solver')).toHaveValue('astar');

  await handOut('Maze files, in a ZIP', '7', 'Di Roy');
  await app.drop({ 'Di Roy.txt': 'UU' });
  await expect(page.getByText('4 answers · 1 right · 3 wrong')).toBeVisible();
});

test('answers that are dropped after a second hand-out go to the one that the teacher names', async ({ app, page }) => {
  async function handOut(seed) {
    await app.click('Hand out');
    await page.getByText('One each', { exact: true }).click();
    await app.field('Class list').fill('Bo Chen\nAl Khan\nDi Roy');
    await page.getByRole('dialog').getByLabel('Seed').fill(seed);
    await app.download(() => app.click('Export'));
  }
  await handOut('1');
  await app.click('Mark');
  await page.getByText("Each student's own (3)").click();
  await app.field('A path, or the squares that your program visits').fill('Bo Chen\nUU');
  await app.click('Check');
  await expect(page.getByText(/^1 answer/)).toBeVisible();
  await handOut('2');

  const answers = { 'Al Khan.txt': 'UU', 'Di Roy.txt': 'UU' };
  await app.drop(answers);
  await expect(page.getByRole('alertdialog')).toContainText('The last one went to Bo Chen and 2 more · A* · seed 2.');
  await shot(page, 'which-hand-out');
  await app.click('The earlier one');
  await expect(page.getByText(/^3 answers/)).toBeVisible();
  await app.drop(answers);
  await app.click('The last one');
  await expect(page.getByText(/^2 answers · .*1.missing$/)).toBeVisible();
});

test("a sheet that is handed out again to one student loses none of the class's answers", async ({ app, page }) => {
  for (const [list, name] of [
    ['Al\nCy', 'Al'],
    ['Cy', 'Cy'],
  ]) {
    await app.click('Hand out');
    await page.getByText('One each', { exact: true }).click();
    await app.field('Class list').fill(list);
    await app.download(() => app.click('Export'));
    await expect(app.alert).toContainText('Exported');
    await app.click('Dismiss');
    await app.click('Mark');
    await page.getByText("Each student's own").click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.click('Choose files…')]);
    await chooser.setFiles({ name: `${name}.txt`, mimeType: 'text/plain', buffer: Buffer.from('UU') });
    await expect(page.getByRole('table', { name: 'Answers' })).toContainText(`${name}.txt`);
  }
  await app.click('Add');
  await app.field('Class').selectOption({ index: 1 });
  await app.click('Cancel');
  await expect(page.getByText('2 answers · 2 wrong')).toBeVisible();
});

test('a search that never turns back is read as a path, and says how to check it as a search', async ({
  app,
  page,
}) => {
  await app.drop({ 'greedy.txt': '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5) (3,5)' });
  await expect(page.getByText('To check it as a search, choose Visits')).toBeVisible();
  await shot(page, 'hint');
  await app.pick('The answers list', 'Visits');
  await expect(page.getByRole('table', { name: 'Answers' })).toContainText('g left out');
  await expect(page.getByText('To check it as a search')).toBeHidden();
});

async function typeClass(app, list) {
  await app.click('Hand out');
  await app.page.getByText('One each', { exact: true }).click();
  await app.field('Class list').fill(list);
}

test("the first answers after a hand-out are not taken for the open maze's", async ({ app, page }) => {
  await typeClass(app, 'José García\nBo Chen');
  await app.pick('Format', 'Maze files, in a ZIP');
  const { bytes } = await app.download(() => app.click('Export'));
  // `unzip` takes the names for a DOS code page unless the directory says that they come from Unix.
  expect(bytes[Buffer.from(bytes).indexOf('PK\x01\x02') + 5]).toBe(3);
  const { maze } = readMaze(unzipSync(bytes)['Bo Chen.dat']);
  await app.click('Mark');
  await expect(page.getByRole('radio', { name: "Each student's own (2)" })).toBeChecked();
  await app.click('Cancel');

  const squares = [...solve('astar', maze).path].map((node) => `${Math.floor(node / maze.cols)},${node % maze.cols}`);
  await app.drop({ 'chen_bo.txt': squares.join('\n') });
  await expect(page.getByRole('alertdialog')).toContainText('yard.dat is open');
  await shot(page, 'which-maze');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Their own' }).click();
  await expect(page.getByText('1 answer · 1 right · 1 missing')).toBeVisible();

  await expect(page.getByText('They were handed out for')).toBeHidden();
  await app.pick('Solver', 'Stack (depth-first)');
  await expect(page.getByText('They were handed out for A*')).toBeVisible();
  await shot(page, 'other-solver');
  await app.click('Mark by that');
  await expect(app.field('Solver')).toHaveValue('astar');
  await expect(page.getByText('They were handed out for')).toBeHidden();
});

test('a class list that is being typed outlasts a reload', async ({ app, page }) => {
  await typeClass(app, 'Ann Lee\nBo Chen');
  const seed = await page.getByRole('dialog').getByLabel('Seed').inputValue();
  await page.reload();
  await app.click('Hand out');
  await page.getByText('One each', { exact: true }).click();
  await expect(app.field('Class list')).toHaveValue('Ann Lee\nBo Chen');
  await expect(page.getByRole('dialog').getByLabel('Seed')).toHaveValue(seed);
});

test('on a phone, a long name leaves the verdict in sight', async ({ app, page }) => {
  await typeClass(app, 'Maximiliana Featherstonehaugh\nBo Chen');
  await app.download(() => app.click('Export'));
  await app.drop({ 'featherstonehaughmaximiliana_123456_789_homework.txt': 'UU' });
  await page.getByRole('alertdialog').getByRole('button', { name: 'Their own' }).click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.locator('.verdict.wrong').first()).toBeInViewport({ ratio: 1 });
  await shot(page, 'long-names');
});
