import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { generate } from '../../shared';
import { boxOf, fill, rectangle, stroke, text } from '../../shared/drawing/drawing';
import { thinWalls } from '../../shared/drawing/walls';
import { blankMaze } from '../../shared/maze/maze';
import { wordOutline } from '../../shared/outlines/word-outline';
import { exercisePages, exerciseProblem } from '../../shared/printing/exercise';
import { coverOf } from '../../shared/printing/front-matter';
import { layOut } from '../../shared/printing/layout';
import { fitted } from '../../shared/printing/page';
import { roomForMazes, slotsIn } from '../../shared/printing/page-plan';
import { parsePaper } from '../../shared/printing/paper';
import { toPdf } from '../../shared/printing/pdf';
import { BOOK, layoutOf, orderOf, sizeInPlan, WORKSHEET } from '../../shared/printing/plan';
import { tracedItems } from '../../shared/printing/puzzle-drawing';
import { pictureItems, storyOf } from '../../shared/printing/stories';
import { makePuzzles, puzzleOf } from '../../shared/puzzles/puzzles';
import { approve, contactSheet } from '../support/approved';
import { mazeFrom } from '../support/oracle';
import { drawnPage } from '../support/pdf';

const A5 = parsePaper('A5').paper;
const patch = (width, height, ...colour) => ({
  width,
  height,
  data: Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => [...colour, 255][at % 4]),
});
const OWN_STORY = { start: patch(2, 1, 0, 160, 0), end: patch(1, 2, 200, 0, 0), line: 'Help the one find the other.' };
const SMALL = { paper: 'A5', cells: '3,4', rings: '3', isGraded: false, count: '2' };

function printed(plan, puzzles = makePuzzles(orderOf(plan, '7'), wordOutline)) {
  const layout = { ...layoutOf(plan, OWN_STORY), year: 2000 };
  return { puzzles, layout, ...layOut(puzzles, layout) };
}

const pageOf = ({ paper, pages }, index) => ({
  box: { left: 0, top: 0, right: paper.width, bottom: paper.height },
  items: pages.at(index)(),
});

test('worksheets, books and exercises are laid out as they were approved', async () => {
  const sheet = printed({ ...WORKSHEET, ...SMALL });
  const long = 'A title that is far too long to stand on one line of so small a page';
  const crowded = printed({
    ...WORKSHEET,
    ...SMALL,
    title: long,
    perPage: 6,
    count: '3',
    style: 'blocks',
    ends: 'corners',
  });
  const book = printed({ ...BOOK, ...SMALL, author: 'The Authors', shape: 'hex', style: 'colour', pictures: 'own' });
  const wide = generate('wilson', { rows: 5, cols: 101, seed: 1, ends: 'corners' });
  const turned = printed({ ...WORKSHEET, ...SMALL, perPage: 1, hasNameLine: false }, [puzzleOf(wide)]);
  const rows = ['#'.repeat(19), ...[...'  S    '].map((end) => `#  ${end}     #     ${end === 'S' ? 'E' : ' '}  #`)];
  const corridors = mazeFrom([...rows, ...Array(3).fill(`#${' '.repeat(17)}#`), rows[0], ''].join('\n'));
  const traced = puzzleOf(corridors, { kind: 'free-form', corridor: 3, backdrop: { box: boxOf(corridors) } });
  traced.traced.items = thinWalls(corridors, boxOf(corridors), 0x884400, 0.6);
  const picture = printed({ ...WORKSHEET, ...SMALL, perPage: 1, hasCaptions: false }, [traced]);
  const exercise = exercisePages('astar', [{ student: '', maze: mazeFrom('S 3\n# E\n') }], {}, A5);
  const pages = {
    worksheet: pageOf(sheet, 0),
    'its key': pageOf(sheet, 1),
    'six to a page': pageOf(crowded, 0),
    'a wide maze': pageOf(turned, 0),
    'a title page': pageOf(book, 0),
    'its back': pageOf(book, 1),
    'a left page': pageOf(book, 3),
    'the answers': pageOf(book, -1),
    'the key to a picture': pageOf(picture, 1),
    'an exercise': pageOf(exercise, 0),
    'the key to that': pageOf(exercise, -1),
    'a cover': pageOf(coverOf(book.puzzles, book.layout, 201), 0),
  };
  await approve('pages.svg', contactSheet(pages, 4, 300));
});

test.each(['Letter', '6x9', '8.5x8.5', '8.25x6', '11x3'])(
  'no title runs into its subtitle or its margin on %s',
  (paper) => {
    for (const title of [
      '',
      'Mazes',
      'My First Maze Book',
      "Mila's Amazing Mazes for Kids Ages 4–8",
      'Long '.repeat(60),
    ]) {
      const book = printed({ ...BOOK, ...SMALL, paper, title, author: 'The Authors' });
      for (const page of [book.pages[0], coverOf(book.puzzles, book.layout, 30).pages[0]]) {
        const texts = page().filter(({ kind }) => kind === 'text');
        const subtitle = texts.find(({ text }) => text.startsWith('2 mazes'));
        const lines = texts.slice(0, texts.indexOf(subtitle));
        expect(lines[0].y - lines[0].size / 2).toBeGreaterThan(0.25 * 72);
        expect(lines.at(-1).y + lines.at(-1).size / 2).toBeLessThan(subtitle.y - subtitle.size / 2);
      }
    }
  },
);

test('a key lies as its puzzle does, and a figure stays upright', () => {
  const plan = { ...WORKSHEET, count: '1', perPage: 6, pictures: 'own', hasCaptions: false, hasSeeds: false };
  /** The arrow at the start is the first of a page's lines that has two parts, and its shaft tells the way in. */
  function waysIn(more) {
    return printed({ ...plan, ...more }).pages.map((page) => {
      const [x0, y0, x1, y1] = page().find(({ kind, lines }) => kind === 'stroke' && lines.length === 2).lines[0];
      return Math.abs(x1 - x0) > Math.abs(y1 - y0) ? 'across' : 'down';
    });
  }
  expect(waysIn({})).toEqual(['across', 'across']);
  expect(waysIn({ outline: 'star' })).toEqual(['down', 'down']);
});

test('a PDF shows each kind of item where the page has it', async () => {
  const ring = [
    rectangle({ left: 10, top: 10, right: 50, bottom: 50 }),
    rectangle({ left: 20, top: 20, right: 40, bottom: 40 }),
  ];
  const items = [
    { ...fill(0, ring), isEvenOdd: true },
    fill(0x000000, [rectangle({ left: 60, top: 10, right: 80, bottom: 30 })], 0.5),
    fill(0xff80ff, [rectangle({ left: 90, top: 10, right: 110, bottom: 30 })]),
    stroke(0, 20, [[30, 80, 60, 80]], 'square'),
    stroke(0, 20, [[110, 80, 140, 80]]),
    { kind: 'image', pixels: patch(2, 2, 0, 64, 0), box: { left: 10, top: 110, right: 40, bottom: 130 } },
    text(0, 40, { x: 100, y: 160 }, 'I', { isBold: true }),
    text(0, 40, { x: 160, y: 160 }, 'I', { isBold: true, isDownward: true }),
  ];
  const pdf = await toPdf({ title: 'Items', paper: { width: 216, height: 216 }, pages: [() => items] }, nodePlatform);
  const page = await drawnPage(pdf, 1);
  const tones = (...points) => points.map(([x, y]) => Math.round(page.greyAt(3 * x, 3 * y) / 64));
  expect(tones([15, 15], [30, 30], [70, 20], [100, 20])).toEqual([0, 4, 2, 2]);
  expect(tones([21, 71], [45, 92], [101, 71], [102, 80])).toEqual([0, 4, 4, 0]);
  expect(tones([12, 112], [38, 128], [42, 120], [25, 132])).toEqual([1, 1, 4, 4]);
  expect(tones([100, 148], [100, 172], [110, 160], [148, 160], [172, 160], [160, 170])).toEqual([0, 0, 4, 0, 0, 4]);
});

test("a story's picture keeps its colours, and fits its place", () => {
  const items = pictureItems(storyOf('bee').start, { x: 100, y: 50 }, 16);
  const along = (axis) => items.flatMap(({ lines }) => lines.flat().filter((_, at) => at % 2 === axis));
  const reach = (values, middle) => Math.max(...values.map((value) => Math.abs(value - middle)));
  for (const each of [reach(along(0), 100), reach(along(1), 50)])
    expect(each).toSatisfy((far) => far > 12 && far <= 16);
  expect(new Set(items.map(({ colour }) => colour)).size).toBeGreaterThan(3);
});

test('words that cannot fit at the smallest size are cut short', () => {
  expect(fitted('Supercalifragilistic', 20, 40, 1, { x: 0, y: 0 }, {})).toMatchObject([
    { size: 7, text: 'Supercali…' },
  ]);
});

test('a page says how many cells a pencil can follow on it', () => {
  const roomIn = (changes) => roomForMazes(layoutOf({ ...WORKSHEET, ...changes }));
  expect([roomIn({}), roomIn({ perPage: 1, pictures: 'bee' }), roomIn({ paper: '3x3', perPage: 1 })]).toEqual([
    { aspect: 0.6, longer: 111, shorter: 81 },
    { aspect: 1.2, longer: 90, shorter: 64 },
    { aspect: 0.6, longer: 14, shorter: 5 },
  ]);
});

test.each([
  [{ pictures: 'own' }, 'Choose a picture for the start and one for the end.'],
  [{ paper: 'A0' }, 'Type a paper such as A4'],
  [{ paper: '2x9' }, 'from 3 to 50 inches'],
  [{ paper: '9x51' }, 'from 3 to 50 inches'],
  [{ outline: 'words', words: ' \n' }, 'Type a word or a name on each line.'],
  [{ count: '501' }, 'How many? Type a number from 1 to 500.'],
  [{ cells: '76,9' }, 'On paper, a side can be 75 cells at most.'],
  [{ cells: '1' }, 'Each side must be at least 2.'],
  [{ fromLevel: 0 }, 'A level is from 1 to 10.'],
  [{ toLevel: 11 }, 'A level is from 1 to 10.'],
  [{ generator: 'eller', shape: 'mixed' }, 'Eller'],
  [{ generator: 'eller', outline: 'heart' }, 'Eller'],
])('a plan with %j is refused', (changes, words) => {
  const plan = { ...WORKSHEET, ...changes };
  expect(() => [layoutOf(plan), orderOf(plan, '1')]).toThrow(words);
});

test('a plan becomes an order', () => {
  const orderWith = (changes) => orderOf({ ...WORKSHEET, ...changes }, '9');
  expect(orderWith({ cells: '75,2' })).toMatchObject({
    grading: { size: { rows: 151, cols: 5 } },
    outlines: [null],
    firstSeed: 9,
  });
  expect(orderWith({ shape: 'round', rings: '6' }).grading.size.rows).toBe(6);
  expect(orderWith({ outline: 'words', words: 'Ada\nZoë', shape: 'round' })).toMatchObject({
    count: 2,
    shapes: ['square'],
  });
  expect(orderWith({ outline: 'words', words: 'Ada', shape: 'hex' }).shapes).toEqual(['hex']);
  expect(orderWith({ outline: 'mixed' }).outlines.slice(0, 4)).toEqual([
    null,
    expect.any(String),
    null,
    expect.any(String),
  ]);
  expect(['square', 'mixed', 'hex', 'round'].map((shape) => sizeInPlan('31,41', shape))).toEqual([
    { cells: '15,20' },
    { cells: '15,20' },
    { cells: '31,41' },
    { rings: '31,41' },
  ]);
  expect(layoutOf({ ...BOOK, title: '  Two\n words ' })).toMatchObject({
    title: 'Two words',
    topLevel: 9,
    keysPerPage: 4,
  });
  expect([{ count: '1' }, { outline: 'words' }].map((more) => layoutOf({ ...BOOK, ...more }).topLevel)).toEqual([
    null,
    null,
  ]);
});

test('a book says where it falls short', () => {
  const [easy, shut] = ['S E\n', 'S#E\n'].map((rows) => puzzleOf(mazeFrom(rows)));
  expect(layOut([easy, shut], layoutOf(BOOK)).note).toBe(
    'The hardest such maze that fits this paper is level 1. Maze 2 has no path, so nobody can solve it. ' +
      'It has 5 pages, and Amazon KDP needs 24.',
  );
  expect(layOut([easy], layoutOf(WORKSHEET))).toMatchObject({ note: null, mazesOn: [[{ index: 0 }], []] });
});

test('an exercise is one short search on a small square maze', () => {
  const maze = { shape: 'square', rows: 31, cols: 31 };
  expect(
    [{}, { cols: 32 }, { shape: 'hex' }, { goals: 'all' }].map((more) =>
      exerciseProblem('queue', { ...maze, ...more }),
    ),
  ).toEqual([
    null,
    'An exercise needs a square maze of up to 31 a side.',
    'An exercise needs a square maze of up to 31 a side.',
    'An exercise is one search. Under Edit, choose to reach any goal.',
  ]);
  const sheetsOf = (side, paper) =>
    exercisePages('queue', [{ student: '', maze: blankMaze({ rows: side, cols: side }) }], {}, paper);
  expect(() => sheetsOf(25, A5)).toThrow(/It takes \d+ steps, and an exercise can have 300/);
  expect(() => sheetsOf(5, { width: 300, height: 600 })).toThrow('paper of A5 or larger');
  const heads = sheetsOf(11, A5).pages.map((draw) => draw().filter((item) => item.text === 'Frontier').length);
  expect(heads.length).toBeGreaterThan(3);
  expect(new Set(heads)).toEqual(new Set([1]));
});

const wordsOn = (draw) => draw().flatMap((item) => (item.kind === 'text' ? [item] : []));

test("a long exercise's table keeps within each page, has its head on each, and loses no step", () => {
  const maze = blankMaze({ rows: 9, cols: 9 });
  const pages = exercisePages('queue', [{ student: '', maze }], {}, A5).pages.map(wordsOn);
  const key = pages.slice(pages.findIndex((words) => words.some(({ text }) => text === 'Answer key')));
  const margin = key[0][0].y - 8;
  expect(key.length).toBeGreaterThan(1);
  const steps = key.flatMap((words) => {
    const head = words.find(({ text }) => text === 'Step');
    expect(Math.max(...words.map(({ y }) => y))).toBeLessThan(A5.height - margin);
    return words.filter(({ x, y }) => x === head.x && y > head.y).map(({ text }) => Number(text));
  });
  expect(steps).toEqual(Array.from({ length: 49 }, (_, step) => step + 1));
});

test("every page of an exercise has its student's name", () => {
  const maze = generate('kruskal', { rows: 15, cols: 15, seed: 1 });
  const { pages } = exercisePages('queue', [{ student: 'Student 7', maze }], {}, A5);
  expect(pages.length).toBeGreaterThan(2);
  for (const page of pages) expect(wordsOn(page).some(({ text }) => text.includes('Student 7'))).toBe(true);
});

test('a maze with no path says so, in an exercise and on a worksheet', () => {
  const maze = mazeFrom('S#E\n');
  const said = ({ pages }) => pages.flatMap(wordsOn).map(({ text }) => text);
  expect(said(exercisePages('queue', [{ student: '', maze }], {}, A5))).toContain('There is no path.');
  expect(said(printed({ ...WORKSHEET, ...SMALL }, [puzzleOf(maze)]))).toContain('It has no path');
});

test('each maze with several goals says what is asked of it', () => {
  const goals = mazeFrom('#####\n#S E#\n#E  #\n#####\n');
  const puzzles = [mazeFrom('#####\n#S E#\n#####\n'), { ...goals, goals: 'all' }, goals].map((maze) => puzzleOf(maze));
  const { pages } = printed({ ...WORKSHEET, perPage: 4 }, puzzles);
  const words = wordsOn(pages[0])
    .map(({ text }) => text)
    .join(' ');
  expect(words).toMatch(/Maze 2 Visit every goal.*Maze 3 Reach any goal/);
  expect(words).not.toContain('Find the way');
});

test('a page with no captions gives their room to the maze', () => {
  const slotOf = (hasCaptions, hasSeeds) =>
    slotsIn({ left: 0, top: 0, right: 400, bottom: 600 }, 1, 1, { hasCaptions, hasSeeds }, false)[0].top;
  expect(slotOf(true, false)).toBe(slotOf(false, true));
  expect(slotOf(false, false)).toBeLessThan(slotOf(true, false) - 10);
});

test('the cover of a book with no key promises no answers', () => {
  const { puzzles, layout } = printed({ ...BOOK, ...SMALL });
  const promises = (keysPerPage) =>
    wordsOn(coverOf(puzzles, { ...layout, keysPerPage }, 30).pages[0]).some(({ text }) => text.includes('answers'));
  expect([promises(4), promises(0)]).toEqual([true, false]);
});

test("a traced maze's key has its picture faint, and leaves what is transparent so", () => {
  const maze = generate('prims', { rows: 5, cols: 5, seed: 1 });
  const box = { left: 0, top: 0, right: 5, bottom: 5 };
  const pixels = { width: 2, height: 1, data: Uint8ClampedArray.of(0, 0, 0, 255, 255, 255, 255, 0) };
  const traced = { corridor: 1, route: null, items: [{ kind: 'image', pixels, box }], box };
  const shown = (isKey) => [...tracedItems(maze, traced, isKey, box, { story: null })[0].pixels.data];
  expect([shown(false), shown(true)]).toEqual([[...pixels.data], [166, 166, 166, 255, 255, 255, 255, 0]]);
});
