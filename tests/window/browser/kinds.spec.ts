// Every kind of maze meets every feature. Each pair works, or is disabled with its reason in sight.
import { builtInOutline, generate, readMaze, solve, writeMaze } from '../../../shared';
import { drawnPage, pagesOf } from '../../support/pdf';
import { photoOf } from '../../support/photo';
import { expect, test } from '../../support/window';

const made = (options) => generate('wilson', { rows: 15, cols: 21, seed: 3, ...options });
const fileOf = (options) => writeMaze(made(options));
const NO_ENDS = 'This maze has no start and no end.';

/** `refuses` has the reason that a feature gives for being disabled. */
const KINDS = {
  plain: { file: () => fileOf({}) },
  terrain: { file: () => fileOf({ loops: 0.5, terrain: true }), jumpProblem: 'not so on terrain' },
  outline: { file: () => fileOf({ rows: 21, outline: builtInOutline('heart'), ends: 'border' }) },
  word: {
    async make(app) {
      await app.tab('Generate');
      await app.pick('Outline', 'A word…');
      await app.field('Word').fill('Hi');
      await app.field('Size in cells').fill('10');
      await app.field('Seed').fill('3');
      await app.click('Generate');
      await expect(app.status).toContainText('“Hi”');
    },
  },
  ...Object.fromEntries(
    ['round', 'hex', 'triangle'].map((shape) => [
      shape,
      { file: () => fileOf({ shape, rows: 6, cols: 9 }), jumpProblem: 'rows and columns of squares' },
    ]),
  ),
  'any goal': {
    file: () => writeMaze({ ...made({}), otherEnds: [21 + 19, 13 * 21 + 1], goals: 'any' }),
    jumpProblem: 'cannot choose among several',
  },
  'all goals': { file: () => writeMaze({ ...made({}), otherEnds: [21 + 19, 13 * 21 + 1], goals: 'all' }) },
  'grid picture': { file: () => photoOf(made({ ends: 'border' })) },
  'free-form picture': {
    file: () => photoOf(made({ shape: 'round', rows: 5, ends: 'border' })),
    isFreeForm: true,
  },
  'no ends': {
    file: () => '#######\n#     #\n# ### #\n#     #\n#######\n',
    refuses: { solve: NO_ENDS, study: NO_ENDS, compare: 'place the start', play: 'place the start', print: NO_ENDS },
  },
  'no path': { file: () => '#######\n#S  # #\n# # # #\n#   #E#\n#######\n', hasNoPath: true },
};

const resultOf = ({ hasNoPath }) => (hasNoPath ? /no path/ : /\d moves|path found/);

const exportedMaze = async (app) => readMaze(await app.exported('JSON')).maze;

/** `button` is what is disabled where the feature refuses. */
const FEATURES = {
  solve: {
    tab: 'Maze',
    button: 'SolveA*',
    async use(app, kind, maze) {
      for (const name of ['Solve', 'SolveStack', 'SolveDijkstra', 'SolveA*', 'SolveQueue']) await app.click(name);
      await expect(app.status).toContainText(/Queue/);
      await expect(app.status).toContainText(resultOf(kind));
      if (!/path found|no path/.test(await app.status.textContent()))
        await expect(app.status).toContainText(`: ${solve('queue', maze).moves} moves`);
    },
  },
  study: {
    tab: 'Study',
    button: 'Step through',
    async use(app) {
      await app.click('Step through');
      await app.click('Next step');
      await expect(app.page.locator('.sentence')).toContainText(/Took \(\d+,\s\d+\)/);
      await app.click('Hand out');
      await app.page.getByText('This view', { exact: true }).click();
      expect((await app.download(() => app.click('Export'))).bytes.length).toBeGreaterThan(3000);
    },
  },
  compare: {
    tab: 'Compare',
    button: 'Run again',
    async use(app, { hasNoPath, jumpProblem }) {
      await app.field('Jump point search').check();
      const row = expect.stringMatching(hasNoPath ? /no path/ : / Yes /);
      await expect
        .poll(() => app.rowsOf('Comparison'))
        .toEqual([row, row, jumpProblem ? expect.stringMatching(/–$/) : row]);
      if (jumpProblem) await expect(app.page.locator('.prompt')).toContainText(jumpProblem);
    },
  },
  play: {
    tab: 'Play',
    button: 'Hint',
    async use(app, { hasNoPath }) {
      for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp']) await app.canvas.press(key);
      await expect(app.page.getByTitle('Moves')).not.toHaveText('0');
      await app.click('Again');
      await app.click('Hint');
      if (hasNoPath) await expect(app.alert).toContainText('no path');
      else await expect.poll(async () => (await app.pixels()).current).toBeGreaterThan(20);
    },
  },
  print: {
    tab: 'Print',
    button: 'Save PDF…',
    prepare: (app) => app.field('Print the open maze instead').check(),
    async use(app, { hasNoPath }) {
      const { bytes } = await app.download(() => app.click('Save PDF…'));
      expect(await pagesOf(bytes)).toEqual([expect.stringContaining('Name'), expect.stringContaining('Answer key')]);
      const greysOn = async (number) => {
        const { width, height, greyAt } = await drawnPage(bytes, number);
        return Array.from({ length: width * (height >> 3) }, (_, at) => greyAt(at % width, 8 * Math.floor(at / width)));
      };
      const [sheet, key] = [await greysOn(1), await greysOn(2)];
      // Below the captions, a key's only black is its route and its two signs.
      const inkOn = (greys) => greys.slice(greys.length / 8).filter((grey) => grey < 0x50).length;
      expect(inkOn(sheet)).toBeGreaterThan(3000);
      if (hasNoPath) expect((await pagesOf(bytes))[1]).toContain('It has no path');
      else expect(inkOn(key)).toBeGreaterThan(2500);
      if (hasNoPath) await expect(app.page.locator('.prompt')).toContainText('no path');
    },
  },
  export: {
    tab: 'Maze',
    async use(app, { hasNoPath }, maze) {
      for (const format of ['PNG picture', 'SVG drawing']) {
        await app.menu('Export…');
        await app.pick('Format', format);
        if (hasNoPath) {
          await app.field('With the solution').check();
          await expect(app.button('Export')).toBeDisabled();
          await expect(app.page.getByRole('dialog')).toContainText('no path');
          await app.field('With the solution').uncheck();
        }
        const read = readMaze((await app.download(() => app.click('Export'))).bytes, { picture: { kind: 'pixels' } });
        expect(read.maze).toEqual(maze);
      }
    },
  },
  'edit, save and reload': {
    tab: 'Edit',
    async use(app, { isFreeForm }, maze) {
      const { x, y, width, height } = await app.canvas.boundingBox();
      await app.page.mouse.move(x + 0.3 * width, y + 0.4 * height);
      await app.page.mouse.down();
      await app.page.mouse.move(x + 0.7 * width, y + 0.55 * height);
      await app.page.mouse.up();
      const edited = await exportedMaze(app);
      expect(edited).not.toEqual(maze);
      await app.saveAs('kept');
      await app.page.reload();
      await expect(app.status).toContainText('kept.');
      expect(await exportedMaze(app)).toEqual(edited);
      await app.load('small.dat');
      await app.load(maze.shape === 'square' && !isFreeForm ? 'kept.dat' : 'kept.json');
      expect(await exportedMaze(app)).toEqual(edited);
    },
  },
};

for (const [name, kind] of Object.entries(KINDS))
  test(name, async ({ app, page }) => {
    if (kind.make) await kind.make(app);
    else await app.open('given', await kind.file());
    await expect(app.status).not.toContainText('welcome.dat');
    const maze = await exportedMaze(app);
    for (const [feature, { tab, button, prepare, use }] of Object.entries(FEATURES))
      await test.step(feature, async () => {
        await app.tab(tab);
        await prepare?.(app);
        const reason = kind.refuses?.[feature];
        if (!reason) return use(app, kind, maze);
        await expect(app.button(button)).toBeDisabled();
        await expect(page.getByRole('main')).toContainText(reason);
      });
  });
