// Awkward texts: what each opens as, and the score of every reading that was proposed for it.
import { expect, test } from 'vitest';
import { readMaze } from '../../shared';
import { orProblem } from '../../shared/formats/reading';
import { datKindOf } from '../../shared/text/dat';
import { rank } from '../../shared/text/evidence';
import { READERS } from '../../shared/text/readers';
import { linesOf } from '../../shared/text/rows';
import { approve } from '../support/approved';
import { bytesOf, textOf } from '../support/oracle';

const GRID = '#####/#S  #/### #/#E  #/#####';
const cell = (top, right, bottom, left, more) => ({ top, right, bottom, left, ...more });
/** Two rows of three cells. */
const CELLS = [
  cell(1, 0, 0, 1),
  cell(1, 0, 1, 0),
  cell(1, 1, 0, 0),
  cell(0, 0, 1, 1),
  cell(1, 1, 1, 0),
  cell(0, 1, 1, 1),
];
const placed = CELLS.map((each, at) => ({ ...each, x: at % 3, y: Math.floor(at / 3) }));
const WALL_LINES = ['0 0 0 0 1 1', '1 0 1 1 1 0', '2 0 0 1 1 1', '0 1 1 0 0 1', '1 1 1 0 1 0', '2 1 1 1 0 0'];
const json = (changes) =>
  JSON.stringify({
    format: 'mazesolve',
    version: 1,
    shape: 'square',
    rows: 1,
    cols: 3,
    start: [0, 0],
    end: [0, 2],
    cells: ['   '],
    ...changes,
  });

/** A slash is a new line. Some come with the user's choices. */
const TEXTS = [
  // Captions
  `Maze/----/${GRID}/====/The end`,
  `------------/Level one/${GRID}`,
  `${GRID}/=====/The end`,
  '-----/Level/-----/-S.E-/-----',
  '-----/-S.E-/-----/Notes below',
  '#####/Level one/#####/#S E#/#####',
  `S/${GRID}/E`,
  `5x5/(1, 1)/${GRID}/3 1`,
  `X 100/${GRID}/# done`,
  `${GRID}/Notes follow/#S #`,
  `${GRID}/Second one/#######/#S   E#/#######`,
  `${GRID}//Second one//#######/#S   E#/#######`,
  [`${GRID}//Second one//#######/#S   E#/#######`, { lines: { from: 8, to: 11 } }],
  [GRID, { lines: { from: 3, to: 3 } }],
  [GRID, { lines: { from: 0, to: 6 } }],
  [`${GRID}// `, { lines: { from: 5, to: 6 } }],
  [GRID, { notation: 'commas' }],
  '  S  #/## # #/   # E',
  '#####/  #S  #/  ### #/  #E  #/  #####',
  '#S###/#   #/#/# # #/###E#',
  '#####/#S q#/#/# #E#/#####',
  '#####/#S q#//# #E#/#####',
  '  ####/     #/#### #',
  ' #####/     #/#### #',
  // Labels
  '  A B C D E/1 # # # # #/2 # S . E #/3 # # # # #',
  ',V1,V2,V3/r1,S,.,#/r2,#,.,E',
  '"";"a";"b";"c"/"a";S;.;#/"b";#;.;E',
  '0 1 2 3 4/S . . # ./# # . . E',
  '1 2 3/S 2 3/4 # E',

  '  0 1 2/0 S . #/2 # . E',

  'A B C/1 S . E',
  'S 2 3 4 5/1 2 3 4 5/2 2 2 2 E',
  // Legends
  '%%%%%%/%P.Go%/% .  %/%%%%%%',
  '#####/#P .#/#   #/#####',
  '#####/#P..#/#...#/## ##',
  '@@@@@/@S E@/@@@@@',
  '55555/5S E5/55555',
  'XXXXX/XS-%X/X--EX/XXXXX',
  '⬜⬜⬜⬜⬜/⬜🟢⬛🏁⬜/⬜⬜⬜⬜⬜',
  '#####/#o *#/#* o#/#####',
  '#####/#S0E#/#303#/#####',
  '#####/#S\u200b\tE/#####',
  '2,0,1/1,0,1/1,0,3',
  '255 0 255/255 0 255/255 0 0',
  '-1;0;-1/-1;10;-1/-1;0.0;+0',
  'wall,wall,wall/start,open,goal/wall,wall,wall',
  '1000,0,1000/1000,0,1000',
  '10,0,10/10,0,10/10,0,10',
  '11,11,11/10,10,10/11,11,11',
  // Code
  'int[][] m = {/  {1, 0, 1},/  {1, 0, 1,},/};',
  "m = (('#', 'S', '#'),/     ('#', ' ', '#'),/     ('#', 'E', '#'))/print(m)",
  'rows.add("#S#");/rows.add("#E#");/say("x");',
  '["953", "C7E"]',
  `A maze/for you/${JSON.stringify(
    GRID.split('/').map((row) => [...row]),
    null,
    1,
  ).replaceAll('\n', '/')}`,
  'A maze/for you/m = [[1, 0, 1],/[1, 0, 1]]/print(m)',
  'S,.,#/#,E',
  'S/./E',
  '##########/##SS    ##/######  ##/##EE    ##/##########',
  '[][][][][]/[]S .   []/[][][]  []/[]E     []/[][][][][]',
  // Line art
  '  S/+  +--+/|     |/+--+  +/    end',
  '    ^/+--+ +/|    |/+ +--+/ ^',
  '  +-+-+/<-    |/  +-+ +/  |    <==/  +-+-+',
  '+---+---+/| S   5 |/+---+   +/| E     |/+---+---+',
  '+-+-+ x = 3/|   |/+-+-+',
  '+---+---+/| ab    |/+---+---+',
  '┌─┬─┐/│ ╵ │/└─╴ ╵',
  '╔═══╦═══╗/  S ║   ║/║   ╩   ║/║     E  /╚═══════╝',
  ' _   _ /| |_  |/|___| |',
  'Title/+---+---+/| S   ~ |/|       |/+---+   +/| E   q |/|       |/+---+---+',
  'Title/+---+---+/| S     |/|       |/+---+   +/| E   q |/|       |/+---+---+',
  'Title/ _____ /|S|_  |/|q___E|',
  '┌┬─┐/│╵╷│/└─┴┘',
  '| a | b |/|---|---|/| 1 | 2 |',
  // Each cell's walls
  '953/C7E',
  '953/C7E//0,0/2,1/EES',
  'Maze 1/9, 5, 3/12, 7, 14/entry: 0 1/exit: 1 2',
  '953/C7E/0,0/5,5',
  '953/C7E/1,1/1,1',
  '953/C7E//953/C7E',
  '6AC/381',
  '951/C7E',

  '9553/A9G2/C456',
  '9553/A95/C456',
  '9553/AD52/A53A/C556',
  WALL_LINES.join('/'),
  `3 by 2/${WALL_LINES.join('/').replaceAll(' ', ', ')}`,
  [...WALL_LINES, WALL_LINES[0]].join('/'),
  `Cells/${WALL_LINES.join('/')}/That is all/Goodbye`,
  JSON.stringify({ cells: CELLS }),
  ...['x', 'y'].map((axis) => JSON.stringify({ width: 3, cells: CELLS.map((each) => ({ ...each, [axis]: 0 })) })),

  JSON.stringify({ maze: { width: 3, cells: CELLS, start: { x: 0, y: 1 }, exit: { row: 1, column: 2 } } }),
  JSON.stringify(placed.toReversed().map((each, at) => ({ ...each, isStart: at === 0, is_goal: at > 3 }))),
  JSON.stringify(
    [0, 1, 2].map((col) => [0, 3].map((first) => ({ walls: Object.values(CELLS[first + col]).map(Boolean) }))),
  ),
  JSON.stringify([CELLS.slice(0, 3), CELLS.slice(3, 5)]),
  // Formats that name themselves
  'type octile/ HEIGHT 2/width 3/MAP/ .@. //...',
  'type octile/height 2/width 3/map/.@./.../...',
  'type octile/height 2/width 3/map/.@./.q.',
  json(),
  json({ version: 2, otherEnds: [[0, 1]], goals: 'all' }),
  json({ version: 3 }),
  json({ rows: 2 }),
  json({ cols: 0 }),
  json({ cells: ['  '] }),
  json({ cells: [' x '] }),
  json({ cells: ['#  '] }),
  json({ end: [0, 0] }),
  json({ end: null, start: null }),
  json({ shape: 'hex' }),
  json({ shape: 'triangle', rows: 2, cols: 3, cells: ['   ', '   '], passages: ['900', '000'] }),
  `${GRID}//Moves from S: RRDDLL`,
  '{\\rtf1 #####}',
  'PK\x03\x04####',
  '{"tilewidth": 16}',
];

function weighed(written, choices) {
  const text = written.replaceAll('/', '\n');
  const result = readMaze(bytesOf(text), choices);
  const { maze, reading } = result.guess ?? result;
  const propose = () => READERS.flatMap((read) => read({ lines: linesOf(text), isAllGrid: false, isAllRows: false }));
  const ranked = orProblem(() => rank(propose()).map(({ id, score }) => `${id} ${score.toFixed(2)}`));
  return [
    JSON.stringify(written) + (choices ? ` with ${JSON.stringify(choices)}` : ''),
    result.problem && `${maze ? 'asks' : 'refuses'}: ${result.problem}`,
    maze && `${textOf(maze).slice(0, -1).replaceAll('\n', '/')}  ${reading.summary}`,
    ranked.join?.(', '),
  ]
    .filter(Boolean)
    .join('\n    ');
}

test('awkward texts are read as they were approved', () =>
  approve('texts.txt', `${TEXTS.map((each) => weighed(...[each].flat())).join('\n')}\n`));

test.each([
  ['X X . X/  X . ./X X    ', 'It could be read as squares separated by spaces, or as text.', 'notation'],
  ['    X . . . X/  X X X . X  ', 'The spaces in lines 1 to 2 could be squares, or a margin.', 'lines'],
])('“%s” fits two readings, and is asked about', (text, problem, settledBy) => {
  expect(readMaze(bytesOf(text.replaceAll('/', '\n')))).toMatchObject({ problem, settledBy });
});

test.each([
  ['###/# #/###', 'exact'],
  ['# #/# #/###', 'open-edged'],
  ['###/# #/#.#', 'open-edged'],
  ['###/  #/###', 'open-edged'],
  ['###/# */###', 'open-edged'],
  ['###/##/###', null],
])('as a .dat file, “%s” is %s', (rows, kind) => {
  const text = rows.replaceAll('/', '\n');
  expect(datKindOf(text, linesOf(text))).toBe(kind);
});

test.each([
  ['a null character', '#####\n#S\0E#\n#####\n', 'It holds binary data at line 2, column 3.'],
  ...[0x4e00, 0x21].map((first) => [
    `too many kinds of character from ${first} on`,
    Array.from({ length: 9 }, (_, row) =>
      String.fromCharCode(...Array.from({ length: 10 }, (_, col) => first + 10 * row + col)),
    ).join('\n'),
    /different characters|not a maze|no maze/i,
  ]),
])('text with %s is refused', (_, text, words) => expect(readMaze(bytesOf(text)).problem).toMatch(words));

test('rows of over 100,000 squares are told from a title above them', () => {
  const [wall, floor] = ['X', '.'].map((sign) => sign.repeat(100_001));
  const { maze } = readMaze(bytesOf(['A long hall', `X${wall}X`, `S${floor}E`, `X${wall}X`].join('\n')));
  expect([maze.rows, maze.cols]).toEqual([3, 100_003]);
});
