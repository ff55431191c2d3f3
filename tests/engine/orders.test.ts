// What a book's order comes to, and the shapes that a puzzle maker brings.
import { expect, test } from 'vitest';
import { nodePlatform } from '../../cli/platform';
import { difficultyOf } from '../../shared';
import { describeSize } from '../../shared/maze/shapes';
import { wordOutline } from '../../shared/outlines/word-outline';
import { BOOK, orderOf, WORKSHEET } from '../../shared/printing/plan';
import { makeExercises } from '../../shared/puzzles/exercises';
import { makePuzzles, swapped, withAdded } from '../../shared/puzzles/puzzles';
import { silhouetteOf } from '../../shared/puzzles/silhouette';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { approve } from '../support/approved';
import { textOf } from '../support/oracle';

function lineOf({ maze, seed, level, outline, word }) {
  const { length, decisions, deepest, waste } = difficultyOf(maze);
  const figures = `length ${length}, ${decisions} decisions, ${deepest} deep, waste ${waste}`;
  return `${describeSize(maze)} ${word ?? outline ?? 'whole'}, seed ${seed}, level ${level.toFixed(2)}: ${figures}`;
}

test("a book's seed gives the mazes that were approved", async () => {
  const books = [
    { ...BOOK, count: '8', fromLevel: 1, toLevel: 5, outline: 'mixed' },
    { ...BOOK, count: '4', fromLevel: 9, toLevel: 3, paper: '3x4' },
    { ...WORKSHEET, shape: 'mixed', cells: '6,9' },
    { ...WORKSHEET, outline: 'words', words: 'Jo\nMaximilian', paper: 'A5' },
  ].map((plan) => {
    const order = orderOf(plan, '3');
    const puzzles = makePuzzles(order, wordOutline);
    const other = swapped(order, puzzles, 1, 2, wordOutline)[1];
    const place = withAdded(puzzles, [other], order).indexOf(other);
    return [...puzzles.map(lineOf), `in place of the second: ${lineOf(other)}; if added, number ${place + 1}`, ''].join(
      '\n',
    );
  });
  const exercises = ['dijkstra', 'queue', 'jps'].flatMap((solver) =>
    makeExercises({ names: ['Ada', 'Bo'], seed: '1', size: { rows: 7, cols: 9 }, solver, rules: DEFAULT_RULES }),
  );
  await approve('books.txt', [...books, ...exercises.map(({ maze }) => textOf(maze))].join('\n'));
});

async function shapeOf(ground, draw) {
  const page = nodePlatform.newCanvas(600, 300);
  page.fillStyle = ground;
  page.fillRect(0, 0, 600, 300);
  draw(page);
  const { width, height, inside } = await silhouetteOf(await nodePlatform.encodePng(page), nodePlatform);
  return [width, height, inside[(height >> 1) * width + (width >> 1)] ? 'filled' : 'hollow'];
}

const frame = (colour, lineWidth) => (page) => {
  Object.assign(page, { strokeStyle: colour, lineWidth }).strokeRect(
    100 + lineWidth / 2,
    50 + lineWidth / 2,
    300 - lineWidth,
    200 - lineWidth,
  );
  Object.assign(page, { fillStyle: colour }).fillRect(500, 20, 4, 4);
};

test.each([
  ['a line drawing is filled', '#fff', frame('#000', 4), [300, 200, 'filled']],
  ['a ring keeps its hole', '#fff', frame('#000', 60), [300, 200, 'hollow']],
  ['light may stand on dark', '#003', frame('#ff0', 60), [300, 200, 'hollow']],
  ['white may stand on nothing', 'transparent', frame('#fff', 60), [300, 200, 'hollow']],
  [
    'a shape may fill two corners',
    '#fff',
    (page) => Object.assign(page, { fillStyle: '#f0f' }).fillRect(0, 100, 600, 200),
    [600, 200, 'filled'],
  ],
])('in a silhouette, %s', async (_, ground, draw, shape) => expect(await shapeOf(ground, draw)).toEqual(shape));

test('a blank picture is no silhouette', () =>
  expect(shapeOf('#eee', () => {})).rejects.toThrow('no shape that stands out'));
