import crc32 from 'crc-32';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { builtInOutline, difficultyOf, exportMaze, generate, openMaze, solve } from '../../shared';
import { geometryOf } from '../../shared/maze/geometry';
import { blankMaze } from '../../shared/maze/maze';
import { nameOutline, wordOutline } from '../../shared/outlines/word-outline';
import { coverOf } from '../../shared/printing/front-matter';
import { layOut } from '../../shared/printing/layout';
import { toPdf } from '../../shared/printing/pdf';
import { BOOK, layoutOf, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { nameOfLevel, shownLevel } from '../../shared/puzzles/difficulty';
import { exerciseFileName, makeExercises } from '../../shared/puzzles/exercises';
import { graded, gradeOf } from '../../shared/puzzles/graded';
import { keyOf, keyOfOrder, makePuzzles, puzzleOf, swapped, withAdded } from '../../shared/puzzles/puzzles';
import { silhouetteOf } from '../../shared/puzzles/silhouette';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { cutWallsOf } from '../support/cut';
import { mazeFrom } from '../support/oracle';
import { drawnPage } from '../support/pdf';

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const seeds = (count) => [...Array(count).keys()];
const puzzlesOf = (plan) => makePuzzles(orderOf(plan, '5'), wordOutline);
const itemsOf = (plan) => layOut(puzzlesOf(plan), layoutOf(plan)).pages.flatMap((draw) => draw());

const KINDS = {
  square: { rows: 41, cols: 41 },
  round: { shape: 'round', rows: 12, cols: 12 },
  hex: { shape: 'hex', rows: 20, cols: 20 },
  triangle: { shape: 'triangle', rows: 16, cols: 27 },
  heart: { rows: 51, cols: 51, outline: builtInOutline('heart') },
};

test.each(Object.entries(KINDS))('Puzzle misleads twice as much as Wilson does, and its ends vary: %s', (_, kind) => {
  const [puzzles, wilsons] = ['puzzle', 'wilson'].map((id) => seeds(9).map((seed) => generate(id, { ...kind, seed })));
  const wasteOf = (mazes) => median(mazes.map((maze) => difficultyOf(maze).waste));
  expect(wasteOf(puzzles)).toBeGreaterThan(2 * wasteOf(wilsons));
  expect(new Set(puzzles.map(({ start, end }) => `${start} ${end}`)).size).toBeGreaterThan(4);
});

test('a Puzzle seed always gives the same maze', () => {
  const kinds = [...Object.values(KINDS), { rows: 31, cols: 31, outline: wordOutline('Zoë') }];
  expect(kinds.map((kind) => crc32.buf(generate('puzzle', { ...kind, seed: 7 }).squares))).toMatchSnapshot();
});

test('a straight corridor with side pockets is easy, however long, and so is an empty room', () => {
  const pockets = `#${' #'.repeat(300)}`;
  const corridor = mazeFrom(`${[pockets, pockets, pockets, pockets, `S${' '.repeat(599)}E`].join('\n')}\n`);
  for (const maze of [corridor, blankMaze({ rows: 101, cols: 101 })])
    expect(difficultyOf(maze).level).toBeLessThan(1.5);
});

test('a book keeps within its levels, and its easiest mazes have real choices', () => {
  const puzzles = puzzlesOf({ ...BOOK, count: '40', fromLevel: 1, toLevel: 3, outline: 'mixed' });
  expect([...new Set(puzzles.map(({ level }) => shownLevel(level)))]).toEqual([1, 2, 3]);
  expect(Math.min(...puzzles.map(({ maze }) => difficultyOf(maze).decisions))).toBeGreaterThan(1);
});

test('a swap changes one maze and keeps its level, and an added maze goes among its equals', () => {
  const order = orderOf({ ...BOOK, count: '6', fromLevel: 1, toLevel: 6 }, '5');
  const puzzles = makePuzzles(order, wordOutline);
  const after = swapped(order, puzzles, 2, 0, wordOutline);
  expect(after.map((puzzle, index) => puzzle === puzzles[index])).toEqual([true, true, false, true, true, true]);
  expect(shownLevel(after[2].level)).toBe(3);
  expect(withAdded(puzzles, [after[2]], order).indexOf(after[2])).toBe(3);
});

test.each(['Ali', 'Lily', 'Emma', 'Zoë', 'Mary Jane', 'Alexandra'])(
  '%s prints on A4, and the route crosses it from side to side',
  (words) => {
    const plan = { ...WORKSHEET, outline: 'words', words };
    const puzzles = puzzlesOf(plan);
    expect(layOut(puzzles, layoutOf(plan)).pages).toHaveLength(2);
    const [{ maze, path }] = puzzles;
    const xs = [...path].map((node) => geometryOf(maze).centreOf(node).x / maze.cols);
    expect([Math.min(...xs) < 0.2, Math.max(...xs) > 0.8]).toEqual([true, true]);
  },
);

test.each([WORKSHEET, BOOK])('a name that cannot be spelt gets a plain maze, and holds up no other', (usual) => {
  const plan = {
    ...usual,
    outline: 'words',
    words: 'Ali\n李明\nChristopher Alexander\nOluwadamilola',
    paper: 'Letter',
    hasTitlePage: false,
  };
  const puzzles = makePuzzles(orderOf(plan, '1'), nameOutline);
  const book = layOut(puzzles, layoutOf(plan));
  expect(puzzles.map(({ path }) => path.length > 20)).toEqual([true, true, true, true]);
  expect(book.pages.flatMap((page) => page().map(({ text }) => text))).toEqual(expect.arrayContaining(['李明', 'Ali']));
  expect(book.note).toMatch(
    /plain maze is made for “李明” and “Christopher Alexander”\. .*hard to read “Oluwadamilola”\./,
  );
});

test('a word maze of the usual size is turned to fit A4', () => {
  const maze = generate('wilson', { rows: 41, cols: 61, seed: 1, outline: wordOutline('Emma') });
  expect(layOut([puzzleOf(maze)], layoutOf({ ...WORKSHEET, perPage: 1 })).pages).toHaveLength(2);
});

test.each(['thin', 'paths', 'colour'])('in %s, no line or type is finer than KDP prints', (style) => {
  const items = itemsOf({
    ...BOOK,
    style,
    count: '8',
    toLevel: 4,
    paper: '6x9',
    perPage: 4,
    keysPerPage: 12,
    hasSeeds: true,
    lineWeight: 0.25,
    author: 'Me',
    pictures: 'mixed',
  });
  expect(Math.min(...items.flatMap(({ width }) => width ?? []))).toBe(0.75);
  expect(Math.min(...items.flatMap(({ size }) => size ?? []))).toBe(7);
  expect(items.flatMap(({ text }) => text ?? []).join(' ')).toMatch(/Copyright © \d{4} Me.*Fluent Emoji.*Help the bee/);
});

test('a cover is two pages, a bleed and a spine that grows with the book', () => {
  const plan = { ...BOOK, count: '2', toLevel: 3, paper: '6x9' };
  const [thin, thick] = [24, 199].map((pages) => coverOf(puzzlesOf(plan), layoutOf(plan), pages));
  expect([thin, thick].map(({ paper }) => (paper.width / 72).toFixed(3))).toEqual(['12.304', '12.700']);
  expect([thin, thick].map(({ pages }) => pages[0]().some(({ isDownward }) => isDownward))).toEqual([false, true]);
  expect(layOut(puzzlesOf(plan), layoutOf(plan)).note).toContain('Amazon KDP needs 24');
});

test('a title in a script that our font lacks is printed, and a letter that no font has is named', async () => {
  const pdfWith = (title) =>
    toPdf(layOut(puzzlesOf({ ...WORKSHEET, count: '1' }), layoutOf({ ...WORKSHEET, title })), nodePlatform);
  const [blank, hebrew] = await Promise.all(['', 'מבוך'].map(async (title) => drawnPage(await pdfWith(title), 1)));
  expect(Buffer.from(hebrew.png).equals(Buffer.from(blank.png))).toBe(false);
  await expect(pdfWith('\u{1e900}\u{16f00}\u{11400}\u{14400}')).rejects.toThrow('No font on this computer has');
});

const SMALL = generate('puzzle', { rows: 11, cols: 15, seed: 1 });

test.each(['blocks', 'thin', 'paths', 'colour'])(
  'a PNG in %s has the size, the DPI and the clear ground that were asked, and reopens',
  async (style) => {
    const bytes = await exportMaze(
      SMALL,
      'png',
      { style, width: 127, dpi: 150, groundColour: null, wallColour: 0x0000ff },
      nodePlatform,
    );
    const { width, data, resolution } = decode(bytes);
    expect([width, data[3], Math.round(resolution.x * 0.0254)]).toEqual([750, 0, 150]);
    expect(Buffer.from(data).includes(Buffer.from([0, 0, 255, 255, 0, 0, 255, 255]))).toBe(true);
    expect((await openMaze(bytes, nodePlatform)).maze).toEqual(SMALL);
  },
);

test('an SVG has real units and layers, and for a cutter the two sides of the route are two closed outlines', async () => {
  const options = { style: 'thin', width: 100, lineWeight: 4, isForCutter: true, path: solve('astar', SMALL).path };
  const svg = Buffer.from(await exportMaze(SMALL, 'svg', options)).toString();
  const walls = cutWallsOf(svg);
  expect(walls.width).toBeCloseTo(100, 0.7);
  expect(svg).not.toContain('<rect');
  expect([...svg.matchAll(/inkscape:label="(\w+)"/g)].map(([, name]) => name)).toEqual(['walls', 'solution', 'ends']);
  expect(walls.path.match(/[MZ]/g).join('')).toBe('MZMZ');
});

test('the page shows round an outline that is drawn in blocks', async () => {
  const { width, height, data } = decode(
    await exportMaze(generate('wilson', { ...KINDS.heart, seed: 1 }), 'png', {}, nodePlatform),
  );
  expect(data[4 * (Math.floor(0.9 * height) * width + Math.floor(0.1 * width))]).toBe(255);
});

test.each([
  ['cropped tight', '#fff', (context) => context.fill(), 0],
  [
    'partly yellow',
    '#fff',
    (context) => {
      context.fill();
      context.clip();
      context.fillStyle = '#ff0';
      context.fillRect(0, 0, 100, 200);
    },
    20,
  ],
  ['white on a clear ground', 'transparent', (context) => Object.assign(context, { fillStyle: '#fff' }).fill(), 20],
  ['only a line', '#fff', (context) => Object.assign(context, { lineWidth: 3 }).stroke(), 20],
])('a disc that is %s is a disc', async (_, ground, paint, margin) => {
  const context = nodePlatform.newCanvas(200, 200);
  Object.assign(context, { fillStyle: ground }).fillRect(0, 0, 200, 200);
  context.fillStyle = '#000';
  context.arc(100, 100, margin ? 80 : 118, 0, 7);
  paint(context);
  const { inside } = await silhouetteOf(await nodePlatform.encodePng(context), nodePlatform);
  expect(inside.reduce((sum, each) => sum + each, 0) / inside.length).toBeCloseTo(margin ? Math.PI / 4 : 0.94, 1);
});

test.each([2, 4, 6])('a maze of level %i is shown as that level, and is as tall as was asked', (level) => {
  for (const seed of seeds(3)) {
    const { maze, difficulty } = graded({ generator: 'puzzle', shape: 'square' }, gradeOf(level, 1.5), 100 * seed);
    expect(Math.round(difficulty.level)).toBe(level);
    expect(maze.rows / maze.cols).toBeCloseTo(1.5, 0);
  }
});

test('a level is sought only until it is found, and never met by a maze that the book has already', () => {
  const seen = [];
  const isNew = (maze) => seen.push(maze) > 12;
  const { maze } = graded({ generator: 'puzzle', shape: 'square' }, gradeOf(3, 1), 1, isNew);
  expect([seen.length > 12, seen.length < 30, seen.at(-1) === maze]).toEqual([true, true, true]);
});

test('a swap never brings in a maze that the sheet has already', () => {
  const order = orderOf({ ...WORKSHEET, cells: '2,3', isGraded: false, ends: 'corners', count: '3' }, '5');
  const puzzles = makePuzzles(order, wordOutline);
  for (const turn of seeds(12)) {
    const { maze } = swapped(order, puzzles, 0, turn, wordOutline)[0];
    expect(puzzles.map((puzzle) => puzzle.maze.squares)).not.toContainEqual(maze.squares);
  }
});

test('a word is spelt without the spaces round it, and has up to 24 letters', () => {
  expect(wordOutline(' Al ')).toEqual(wordOutline('Al'));
  for (const word of [' ', 'i'.repeat(25)]) expect(() => wordOutline(word)).toThrow('Type a word of up to 24 letters.');
  expect(wordOutline('i'.repeat(24)).width).toBeGreaterThan(0);
});

test('a class too large for its size of maze is told so, and each file is named for its student', () => {
  const order = { seed: '1', size: { rows: 5, cols: 5 }, solver: 'queue', rules: DEFAULT_RULES };
  expect(() => makeExercises({ ...order, names: seeds(40).map(String) })).toThrow('not enough different mazes');
  expect(exerciseFileName({ student: 'Ada/Lovelace' })).toMatch(/^Ada.Lovelace\.dat$/);
});

test.each(Object.entries(KINDS).slice(0, 4))('a Puzzle can lead from its border to its centre: %s', (_, kind) => {
  const maze = generate('puzzle', { ...kind, seed: 1, ends: 'centre' });
  const geometry = geometryOf(maze);
  const offCentre = (node) => {
    const { x, y } = geometry.centreOf(node);
    return Math.hypot(x / geometry.width - 0.5, y / geometry.height - 0.5);
  };
  expect(offCentre(maze.end)).toBeLessThan(0.06);
  expect(offCentre(maze.start)).toBeGreaterThan(0.4);
});

test('levels have the names that the manual gives them', () =>
  expect([0, 3.4, 3.5, 5, 6, 7, 8].map(nameOfLevel).join(' ')).toBe('Easy Easy Medium Medium Hard Hard Expert'));

test("a class's exercises take about as many steps as each other, by the rules that were set", () => {
  const rules = { ...DEFAULT_RULES, weight: 9 };
  const order = { names: seeds(12).map(String), seed: '1', size: { rows: 9, cols: 11 }, solver: 'astar', rules };
  const steps = makeExercises(order).map(({ maze }) => solve('astar', maze, { rules }).steps);
  expect(Math.max(...steps) - Math.min(...steps)).toBeLessThanOrEqual(2);
});

test.each([
  ['one size', { ...WORKSHEET, isGraded: false }, true],
  ['levels', BOOK, false],
  ['names', { ...WORKSHEET, isGraded: false, outline: 'words', words: 'Alexandra' }, false],
])('other paper makes the mazes again only if it changes them: %s', (_, plan, isSame) => {
  const orders = ['A4', '130 x 130 mm'].map((paper) => orderOf({ ...plan, count: '2', paper }, '5'));
  const [one, other] = orders.map((order) =>
    makePuzzles(order, wordOutline)
      .map(({ maze }) => keyOf(maze))
      .join(),
  );
  expect([keyOfOrder(orders[0]) === keyOfOrder(orders[1]), one === other]).toEqual([isSame, isSame]);
});

test('the making of puzzles reports its progress', () => {
  const told = [];
  makePuzzles(orderOf({ ...WORKSHEET, count: '4' }, '5'), wordOutline, (done) => told.push(done));
  expect(told).toEqual([0, 0.25, 0.5, 0.75]);
});

test('an added maze that is easier than all the others comes first', () => {
  const [easy, ...others] = [1, 3, 5].map((level) => ({ level }));
  expect(withAdded(others, [easy], { grading: { from: 1, to: 5 }, words: [] })).toEqual([easy, ...others]);
});
