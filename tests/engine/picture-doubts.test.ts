// What the user is told about an answer, and where they are asked to look.

import { expect, test } from 'vitest';
import { openBreaches } from '../../shared/pictures/breaches';
import { routeDoubts } from '../../shared/pictures/doubts';
import { newRaster } from '../../shared/pictures/raster';
import { mazeFrom } from '../support/oracle';
import { drawingOf, flat, gridFrom } from '../support/rasters';

/** In the rows, `f` is a faint wall, `o` a faint opening, `B` a blot, `M` a wall that the user drew and `m` one they erased. */
function doubtsIn(rows, corridor = 1) {
  const signs = rows.join('');
  const where = (wanted) => [...signs].flatMap((sign, at) => (wanted.includes(sign) ? [at] : []));
  const maze = mazeFrom(`${rows.join('\n').replace(/[fBM]/g, '#').replace(/[om]/g, ' ')}\n`);
  return routeDoubts(maze, where('foMm'), corridor, { blots: where('B'), mended: where('Mm') }).map(
    ({ text, places }) =>
      `${text.split(' ').slice(0, 4).join(' ')}: ${places.map(({ x, y }) => [y - 0.5, x - 0.5]).join(' ')}`,
  );
}

test.each([
  ['a faint opening on the path', ['S o E', '#####'], ['The path crosses what: 0,2']],
  ['one off the path', ['S   E', '##o##'], []],
  ['one that the user has opened', ['S m E', '#####'], []],
  ['two that lie together, and one apart', ['S oo  o E'], ['The path crosses what: 0,2 0,6']],
  ['a faint wall that makes the path longer', ['S f E', '     '], ['A faint mark was: 0,2']],
  ['one that makes no difference', ['S f  ', '    E'], []],
  ['a blot that makes the path longer', ['S B E', '     '], []],
  ['a faint wall and a blot, with no path', ['S B E', '  #  ', '  f  '], ['No path was found.: 2,2']],
  ['a blot alone', ['S # E', '  #  ', '  B  '], ['No path was found.: 2,2']],
  ['a blot behind a faint wall', ['S## E', '  fB ', '#####'], ['No path was found.: 1,2']],
  ["the user's own wall", ['S f E', '  #  ', '  M  '], ['No path is left: 2,2']],
  ['no suspect but the thinnest wall', ['S### E', '  ### ', '   #  ', ' #### '], ['No path was found.: 2,3']],
])('%s', (_, rows, doubts) => expect(doubtsIn(rows)).toEqual(doubts));

test('a dozen places at most are shown', () =>
  expect(doubtsIn([`S${' o'.repeat(20)} E`])[0].match(/,/g)).toHaveLength(12));

test('among wide corridors, a mend speaks for the whole width, and a slight saving or a mark by an end is no doubt', () => {
  expect(doubtsIn(['S     o      E'], 3)).toHaveLength(1);
  expect(doubtsIn(['S     o m    E', '####m#########'].with(1, '#'.repeat(14)), 3)).toEqual([]);
  expect(doubtsIn(['S     o  m   E'], 3)).toHaveLength(1);
  expect(doubtsIn(['S o        o E'], 3)).toEqual([]);
  const detour = (depth) => doubtsIn(['S f E', ...Array(depth - 1).fill('  #  '), '     '], 3);
  expect([detour(3), detour(4)]).toEqual([[], ['A faint mark was: 0,2']]);
});

test('a maze that lacks an end has no doubts about its path', () =>
  expect(routeDoubts({ ...mazeFrom('S#E\n'), end: -1 }, [1], 1)).toEqual([]));

/** A frame round two cells by two, each 40 pixels wide, with some boxes rubbed out of it. */
function breachedBy(boxes, border = ['#####', '#   #', '# # #', '#   #', '#####'], covers = []) {
  const [darkness, covered] = [0, 1].map(() => newRaster({ width: 120, height: 120 }));
  const paint = ({ data }, [left, top, right, bottom], value) => {
    for (let y = top; y < bottom; y++) data.fill(value, 120 * y + left, 120 * y + right);
  };
  paint(darkness, [18, 18, 102, 102], 255);
  for (const box of [[22, 22, 98, 98], ...boxes]) paint(darkness, box, 0);
  for (const box of covers) paint(covered, box, 255);
  const maze = gridFrom(...border);
  const middles = [20, 40, 60, 80, 100];
  openBreaches(maze, { darkness: flat(darkness), covered: flat(covered), threshold: 120 }, middles, middles);
  return drawingOf(maze);
}

test('the two widest breaches of a border are its gaps, if they lead into different cells', () => {
  const [top, left, right, bottom] = [
    [25, 10, 55, 30],
    [10, 28, 30, 54],
    [90, 70, 110, 92],
    [30, 90, 48, 110],
  ];
  expect(breachedBy([bottom, left, right, top])).toEqual(['# ###', '#   #', '# # #', '#    ', '#####']);
  expect(breachedBy([bottom, right], ['### #', '#   #', '# # #', '#   #', '#####'])[4]).toBe('#####');
  expect(breachedBy([top], ['### #', '#   #', '# # #', '    #', '#####'])[0]).toBe('### #');
});

test('a flaw in the print is no breach, and nor is a stretch that a mark covers', () => {
  const gap = [25, 10, 55, 30];
  expect([breachedBy([[35, 10, 45, 30]]), breachedBy([gap], undefined, [gap])].map(([top]) => top)).toEqual([
    '#####',
    '#####',
  ]);
});
