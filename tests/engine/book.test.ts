import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { generate, writeMaze } from '../../shared';
import { toPicture } from '../../shared/formats/placement';
import { openMaze } from '../../shared/open';
import { wordOutline } from '../../shared/outlines/word-outline';
import { exercisePages } from '../../shared/printing/exercise';
import { layOut } from '../../shared/printing/layout';
import { parsePaper } from '../../shared/printing/paper';
import { toPdf } from '../../shared/printing/pdf';
import { BOOK, layoutOf, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { makePuzzles, puzzleOf } from '../../shared/puzzles/puzzles';
import { mazeFrom } from '../support/oracle';
import { drawnPage, pagesOf } from '../support/pdf';

const bookOf = (plan) => layOut(makePuzzles(orderOf(plan, '40'), wordOutline), layoutOf(plan));
const pdfOf = (pages) => toPdf(pages, nodePlatform);
const forAll = (text) => [{ student: '', maze: mazeFrom(text) }];
const A4 = { width: 595, height: 842 };
const wordsOf = (draw) =>
  draw()
    .flatMap((item) => item.text ?? [])
    .join(' | ');
const xsOf = (draw) =>
  draw().flatMap((item) => item.x ?? item.lines.flatMap((line) => line.filter((_, at) => at % 2 === 0)));

test("a worksheet's seeds count up, are printed, and give its mazes again", () => {
  const puzzles = makePuzzles(orderOf(WORKSHEET, '40'), wordOutline);
  expect(puzzles[2].maze).toEqual(generate('puzzle', { rows: 31, cols: 31, seed: 42 }));
  const { pages } = bookOf(WORKSHEET);
  expect(pages.map(wordsOf)).toEqual([
    expect.stringMatching(
      /^Mazes \| Name \| Maze 1 .*15 × 15 cells, seed 40 .*Puzzle generator, ends: varied \| Page 1 of 4$/,
    ),
    expect.stringMatching(/Maze 4 .*seed 43/),
    expect.stringMatching(/Answer key \| Maze 1/),
    expect.stringMatching(/Answer key \| Maze 3/),
  ]);
});

test('a book climbs from one level to the other, mixes shapes, and never repeats a maze', () => {
  const puzzles = makePuzzles(orderOf({ ...BOOK, count: '100', fromLevel: 1, toLevel: 8 }, '1'), wordOutline);
  const levels = puzzles.map(({ level }) => level);
  expect(levels.map(Math.round)).toEqual(levels.map(Math.round).toSorted());
  expect(Math.max(...levels.map((level, index) => Math.abs(level - (1 + (7 * index) / 99))))).toBeLessThan(1);
  expect(new Set(puzzles.map(({ maze }) => maze.shape)).size).toBe(4);
  expect(new Set(puzzles.map(({ maze }) => writeMaze(maze).join())).size).toBe(100);
  expect(() => bookOf({ ...WORKSHEET, generator: 'wilson', ends: 'corners', cells: '2', count: '9' })).toThrow(
    'only about 4 different mazes',
  );
});

test('a bound book has mirrored margins, whose gutter grows with its pages', () => {
  const marginsOf = ({ pages, paper }, page) =>
    [Math.min(...xsOf(pages[page - 1])), paper.width - Math.max(...xsOf(pages[page - 1]))].map(Math.round);
  const [thin, thick] = ['20', '310'].map((count) =>
    bookOf({ ...BOOK, count, generator: 'wilson', isGraded: false, cells: '5' }),
  );
  expect([marginsOf(thin, 3), marginsOf(thin, 4), marginsOf(thick, 3)]).toEqual([
    [54, 40],
    [40, 54],
    [72, 40],
  ]);
  expect([thin.pages.length, wordsOf(thin.pages[0]), wordsOf(thin.pages[2])]).toEqual([
    27,
    expect.stringContaining('20 mazes'),
    expect.stringMatching(/^Maze 1 \| Easy, level \d \| 3$/),
  ]);
});

test('no setting prints a smudge', () => {
  expect(bookOf({ ...WORKSHEET, cells: '75', perPage: 12, count: '2' }).note).toBe(
    'To keep them legible, a page has 1 maze or 2 keys.',
  );
  expect(() => bookOf({ ...WORKSHEET, cells: '75', paper: 'A5' })).toThrow('under 2 mm wide');
  expect(bookOf({ ...WORKSHEET, keysPerPage: 0 }).pages).toHaveLength(2);
});

test.each([
  ['8.5x11', 612, 792],
  ['6 × 9 in', 432, 648],
  ['6" x 9"', 432, 648],
  ['a4', 595, 842],
  ['148 x 210', 420, 595],
  ['14,8 x 21 cm', 420, 595],
  ['14.8cm x 21', 420, 595],
  ['6 inches * 210mm', 432, 595],
  [' 3 inch x 50 ', 216, 3600],
])('reads the paper %s', (text, width, height) => {
  expect(Object.values(parsePaper(text).paper).map(Math.round)).toEqual([width, height]);
});

test.each([
  ...['', 'B5', '6', '6 x', 'about 6 x 9', '6 x 9 feet', '6 x 9 x 2'].map((text) => [text, 'Type a paper such as']),
  ...['2.9 x 9', '6 x 51', '50 x 70 mm', '1.2.3 x 9'].map((text) => [text, 'from 3 to 50 inches']),
])('refuses the paper “%s”', (text, words) => expect(parsePaper(text).problem).toContain(words));

test('the PDF is titled, has its fonts and no picture, and is the same each time', async () => {
  const plan = { ...BOOK, count: '8', title: 'Лабиринты (ΑΩ) <b>', paper: '6x9' };
  const bytes = await pdfOf(bookOf(plan));
  const pdf = await PDFDocument.load(bytes);
  expect([pdf.getTitle(), pdf.getPageCount(), pdf.getPage(3).getSize()]).toEqual([
    plan.title,
    12,
    { width: 432, height: 648 },
  ]);
  const objects = pdf.context
    .enumerateIndirectObjects()
    .map(([, object]) =>
      String(object.dict?.toString === undefined || object.constructor.name.includes('Dict') ? object : object.dict),
    )
    .join();
  expect([objects.match(/FontFile2/g).length, objects.includes('/Image')]).toEqual([2, false]);
  expect(await pdfOf(bookOf(plan))).toEqual(bytes);
  expect(objects.match(/\/BaseFont \/[A-Z]{6}(?:\+|#2B)Inter/g)).toHaveLength(4);
});

test.each(['thin', 'blocks'])(
  'each printed page reads back as its maze, and its key shows its own path: %s',
  async (style) => {
    const plan = { ...WORKSHEET, style, perPage: 1, count: '2', generator: 'wilson', cells: '7,7', ends: 'border' };
    const bytes = await pdfOf(bookOf(plan));
    for (const [index, { maze, path }] of makePuzzles(orderOf(plan, '40'), wordOutline).entries()) {
      const { maze: read, reading } = await openMaze((await drawnPage(bytes, index + 1)).png, nodePlatform);
      expect(read.squares).toEqual(maze.squares);
      const key = await drawnPage(bytes, index + 3);
      const isOnRoute = (square) => {
        const { x, y } = toPicture(reading.placement, (square % 15) + 0.5, Math.floor(square / 15) + 0.5);
        // The line rounds its corners, so it may pass beside the middle of a square.
        return [-12, 0, 12].some((across) => [-12, 0, 12].some((down) => key.greyAt(x + across, y + down) < 0x20));
      };
      const open = [...maze.squares.keys()].filter((at) => maze.squares[at] && at !== maze.start && at !== maze.end);
      expect(open.filter(isOnRoute)).toEqual(open.filter((at) => path.includes(at)));
    }
  },
);

test('a maze with no path is printed with a warning', () => {
  expect(layOut([puzzleOf(mazeFrom('S #E\n'))], layoutOf(WORKSHEET)).note).toContain('no path');
});

test.each([
  ['avoid', 'both squares beside it are open'],
  ['cut', 'a square beside it is open'],
  ['squeeze', 'its own square is open'],
])('an exercise states the corner rule %s', async (corners, words) => {
  const sheet = exercisePages(
    'astar',
    forAll('S 3\n# E\n'),
    { rules: { diagonals: true, corners } },
    { width: 595, height: 842 },
  );
  expect((await pagesOf(await pdfOf(sheet)))[0].replaceAll('\n', ' ')).toContain(`is allowed if ${words}.`);
});

test('an exercise states its rules over a blank table, and its key fills that in', () => {
  const { pages } = exercisePages('astar', forAll('S 3\n# E\n'), { rules: 'berkeley' }, { width: 595, height: 842 });
  const [sheet, key] = pages.map(wordsOf);
  expect(sheet).toMatch(
    /order up, down, right, left.*found first.*Manhattan.*marked when it is taken.*Frontier \| 1 \| 2 \| 3 \| 4 \| 5 \|/,
  );
  expect(key).toMatch(/3 moves and costs 3.*Frontier \| 1 \| \(0, 0\) \| 0 \| 3 \| 3 \| \(0, 1\)=3 \| 2/);
});

test('a key lists a square twice where the sheet says that it is added again', () => {
  const frontiersBy = (marking) =>
    exercisePages('queue', forAll('S  \n   \n  E\n'), { rules: { marking } }, A4).pages.map(wordsOf)[1];
  expect(frontiersBy('taken')).toContain('(0, 2) (1, 1) (1, 1) (2, 0)');
  expect(frontiersBy('found')).toContain('(0, 2) (1, 1) (2, 0)');
});

test('a sheet says what decides after "lower h", and a random solver gets none', () => {
  const [sheet] = exercisePages('dijkstra', forAll('S 3\n# E\n'), { rules: { ties: 'lower-h' } }, A4).pages.map(
    wordsOf,
  );
  expect(sheet.replaceAll(' | ', ' ')).toMatch(
    /has the lower h, and then to the one that comes first in reading order.*h is the Manhattan/,
  );
  expect(() => exercisePages('backtrack', forAll('S E\n'), {}, A4)).toThrow('chooses at random');
});

test("a class's sheets come first, and then its keys", () => {
  const exercises = ['Ada', 'Zoë'].map((student) => ({ student, maze: mazeFrom('S E\n') }));
  const heads = exercisePages('queue', exercises, {}, A4).pages.map((draw) => wordsOf(draw).split(' | ')[1]);
  expect(heads).toEqual(['Ada', 'Zoë', 'Answer key: Ada', 'Answer key: Zoë']);
});
