// Visits every screen, dialog and error. The screenshots land in test-results/screens, to be looked at.
import axe from 'axe-core';
import { nodePlatform } from '../../../cli/platform';
import { exportMaze, generate } from '../../../shared';
import { expect, test } from '../../support/window';

const MATRIX = '1,1,1,1,1,1,1\nS,0,1,0,0,0,1\n1,0,1,0,1,0,1\n1,0,0,0,1,0,F\n1,1,1,1,1,1,1\n';
const dismiss = ({ page }) => page.keyboard.press('Escape');

async function openControls(app) {
  if (await app.button('Controls').isVisible()) await app.click('Controls');
}

/** Our own pictures carry their maze inside them, and a copy does not. */
async function withoutItsMaze(bytes) {
  const image = await nodePlatform.decode(bytes);
  const context = nodePlatform.newCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  return nodePlatform.encodePng(context);
}

const SCREENS = {
  async first() {},
  async solved(app) {
    await openControls(app);
    await app.click('SolveA*');
    await expect(app.status).toContainText('moves');
  },
  async load(app) {
    await app.click('Load');
    await expect(app.page.getByRole('menuitem', { name: 'small.dat' })).toBeVisible();
  },
  async 'bad-size'(app) {
    await dismiss(app);
    await app.field('HEIGHT,WIDTH').fill('3,61');
    await app.click('Prims-Generator');
  },
  async generate(app) {
    await app.field('HEIGHT,WIDTH').fill('31,45');
    await app.tab('Generate');
    await app.field('Loops').fill('40');
    await app.field('Terrain').check();
    await app.field('Watch the carving').check();
    await app.generate('31,45', 'otter', 'Generate');
    await app.field('Timeline').fill('200');
  },
  async outline(app) {
    await app.field('Watch the carving').uncheck();
    await app.field('Terrain').uncheck();
    await app.field('Loops').fill('0');
    await app.page.getByText('Hex', { exact: true }).click();
    await app.pick('Outline', 'Heart');
    await app.click('Generate');
    await expect(app.status).toContainText('hexagons');
  },
  view: (app) => app.click('View'),
  async play(app) {
    await dismiss(app);
    await app.tab('Play');
    await app.click('Hint');
  },
  async study(app) {
    await app.load('terrain.dat');
    await app.tab('Study');
    await app.click('Step through');
    await expect(app.status).toContainText('paused');
    await app.field('Timeline').fill('420');
    await app.pointAt(9, 9);
    await expect(app.page.getByText(/visited at step/)).toBeVisible();
    await expect(app.page.getByRole('rowheader', { name: 'Next' })).toBeVisible();
  },
  rules: (app) => app.click('Rules'),
  async show(app) {
    await dismiss(app);
    await app.click('Show');
    await app.field('A heat map of distance').check();
  },
  async 'hand-out'(app) {
    await app.field('A heat map of distance').uncheck();
    await dismiss(app);
    await app.click('Hand out');
  },
  async marking(app) {
    await app.click('Cancel');
    await app.drop({ 'desk 1.txt': 'RRDD', 'desk 2.txt': '(1,1) (0,1)' });
    await expect(app.page.getByText('2 answers')).toBeVisible();
  },
  async compare(app) {
    await app.tab('Compare');
    await openControls(app);
    await expect(app.page.getByRole('cell', { name: 'Yes' })).toHaveCount(2);
  },
  async 'compare-four'(app) {
    await app.field('Greedy best-first').check();
    await app.field('Bidirectional breadth-first').check();
    await expect(app.page.getByRole('cell', { name: /^(Yes|No, .*)$/ })).toHaveCount(4);
  },
  async experiment(app) {
    await app.field('Many mazes').check();
    await expect(app.page.locator('.chart svg')).toBeVisible();
    // On a phone the chart has put the controls away.
    await openControls(app);
  },
  async worksheets(app) {
    await app.tab('Print');
    await expect(app.page.getByRole('img', { name: /Maze 1/ }).first()).toBeVisible();
  },
  async book(app) {
    await app.page.getByText('A book', { exact: true }).click();
    await expect(app.page.getByRole('img', { name: /The Maze Book 60 mazes/ })).toBeVisible();
  },
  pages: (app) => app.click('Pages'),
  async edit(app) {
    await dismiss(app);
    await app.tab('Edit');
    await app.load('exercise.dat');
    await app.field('Show the path as I edit').check();
    await app.drag([1, 4]);
    await expect(app.status).toContainText('moves');
  },
  more: (app) => app.click('More'),
  async export(app) {
    await app.page.getByRole('menuitem', { name: 'Export…' }).click();
    await expect(app.page.getByRole('img', { name: 'Preview' })).toBeVisible();
  },
  async 'save-as'(app) {
    await app.click('Cancel');
    await app.menu('Save As…');
    await expect(app.field('Name')).toBeFocused();
  },
  async unsaved(app) {
    await app.click('Cancel');
    await app.open('matrix.csv', MATRIX);
    await expect(app.button("Don't save")).toBeVisible();
  },
  async reading(app) {
    await app.click("Don't save");
    await expect(app.page.getByRole('img', { name: 'Preview' })).toBeVisible();
  },
  async 'no-ends'(app) {
    await app.click('Open');
    await app.tab('Maze');
    await app.open('mouse.txt', 'o---o---o---o\n| G   G |   |\no   o---o   o\n| S         |\no---o---o---o\n');
    await expect(app.status).toContainText('mouse.txt');
  },
  async picture(app) {
    const maze = generate('wilson', { shape: 'round', rows: 7, cols: 7, seed: 2, ends: 'border' });
    await app.open('round.png', await exportMaze(maze, 'png', { marks: false }, nodePlatform).then(withoutItsMaze));
    await expect(app.status).toContainText('round.png');
    await openControls(app);
    await app.click('SolveA*');
    await expect(app.status).toContainText('moves');
  },
  async 'change-reading'(app) {
    await app.menu('Change Reading…');
    await expect(app.page.getByRole('img', { name: 'Preview' })).toBeVisible();
  },
  async 'no-maze'(app) {
    await app.click('Cancel');
    await app.open('letter.txt', 'Dear class,\nbring a pencil on Monday.\n');
    await expect(app.alert).toBeVisible();
  },
  async far(app) {
    await app.generate('1001,1501');
    await app.click('SolveA*');
    await expect(app.status).toContainText('moves');
  },
  async busy(app) {
    await app.field('HEIGHT,WIDTH').fill('15001');
    await app.click('Backtracker-Generator');
    await expect(app.button('Cancel')).toBeVisible();
  },
  async shortcuts(app) {
    await dismiss(app);
    await app.page.keyboard.press('F1');
  },
  async about(app) {
    await app.click('Close');
    await app.menu('About MazeSolve');
  },
  async saved(app) {
    await app.click('Close');
    await app.menu('Manage Saved Mazes…');
  },
};

for (const colorScheme of ['light', 'dark']) {
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 683, height: 633 },
    { width: 1440, height: 900 },
  ]) {
    test.describe(() => {
      test.use({ colorScheme, viewport });

      test(`every screen is accessible and fits, ${colorScheme} at ${viewport.width}`, async ({ app, page }) => {
        test.slow();
        await page.evaluate(axe.source);
        for (const [name, show] of Object.entries(SCREENS)) {
          await show(app);
          await page.screenshot({ path: `test-results/screens/${colorScheme}-${viewport.width}-${name}.png` });
          const faults = await page.evaluate(async () => {
            // Menus open outside the landmarks, and axe's own fetching of style sheets breaks the security policy.
            const rules = { region: { enabled: !document.querySelector('.popover') } };
            const { violations } = await window.axe.run({ preload: false, rules });
            // In a small window, a panel or a dialog may scroll down, but nothing scrolls sideways.
            const mayScroll = (box) => innerWidth < 800 && box.matches('.panel, .modal');
            const overflowing = [
              ...document.querySelectorAll('html, .panel, .tabs, .modal, .stage-bar, .legend, .button'),
            ].filter(
              (box) => box.scrollWidth > box.clientWidth || (box.scrollHeight > box.clientHeight && !mayScroll(box)),
            );
            return [
              ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
              ...overflowing.map((box) => `overflow: ${box.className || box.tagName}`),
            ];
          });
          expect.soft(faults, name).toEqual([]);
        }
      });
    });
  }
}
