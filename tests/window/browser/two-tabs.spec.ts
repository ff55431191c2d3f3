import { expect, test, visit } from '../../support/window';

const YARD = '#######\n#S 5  #\n# # # #\n#    E#\n#######\n';

async function study(app, name, text) {
  await app.open(name, text);
  await expect(app.status).toContainText(name);
  await app.tab('Study');
  await expect(app.button('Step through')).toBeVisible();
}

test("marking in one tab keeps the other's answers, and adds to them for the same maze", async ({
  app,
  page,
  context,
}) => {
  const other = await visit(await context.newPage());
  await study(app, 'yard.dat', YARD);
  await study(other, 'pair.dat', '####\n#SE#\n####\n');
  await app.drop({ 'one.txt': 'DDRRRR', 'two.txt': 'RRRRDD' });
  await expect(page.getByText('2 answers')).toBeVisible();
  await other.drop({ 'three.txt': '(1,1) (1,2)', 'four.txt': 'LL', 'five.txt': 'RR' });
  await expect(other.page.getByText('3 answers')).toBeVisible();
  await page.reload();
  await expect(page.getByText('2 answers')).toBeVisible();

  await study(other, 'yard.dat', YARD);
  await other.drop({ 'late.txt': 'DDRRRR', 'later.txt': 'DDRRRR' });
  for (const tab of [other.page, page]) await expect(tab.getByText('4 answers')).toBeVisible();
});

test("a choice for a book in one tab leaves the other's choices for it", async ({ app, page, context }) => {
  const other = await visit(await context.newPage());
  for (const each of [app, other]) {
    await each.tab('Print');
    await each.field('A book').check();
  }
  await app.field('How many').fill('4');
  await other.field('Paths').check();
  await page.reload();
  await expect(app.field('How many')).toHaveValue('4');
  await expect(app.field('Paths')).toBeChecked();
});

test('a reload returns to the same search, whatever rules another tab has chosen', async ({ app, page, context }) => {
  const other = await visit(await context.newPage());
  await app.tab('Study');
  await app.click('Step through');
  await app.field('Timeline').fill('7');
  const count = page.locator('.step-count');
  await expect(count).toContainText('Step 7 of');
  const before = await count.textContent();
  await other.tab('Study');
  await other.behind('Rules', () => other.field('Diagonal moves').check());
  await page.reload();
  await expect(count).toHaveText(before);
  await expect(app.status).not.toContainText('iagonals');
});
