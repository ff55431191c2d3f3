// Each option of the built command does what its help says.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { nodePlatform } from '../../../cli/platform';
import { exportMaze, generate, readMaze, solve } from '../../../shared';
import { builtInOutline } from '../../../shared/outlines/built-in-outlines';
import { BEND, folder, inNewFolders, read, run, write } from '../../support/command';
import { mazeFrom, textOf } from '../../support/oracle';
import { pagesOf } from '../../support/pdf';
import { penDrawingOf, photoOf } from '../../support/photo';

inNewFolders();

/** What a terminal would show, less the times and the seeds that were drawn. */
function transcriptOf(lines) {
  return lines
    .map((line) => {
      const { stdout, stderr, status } = run(line, '');
      const said = stdout + stderr.replace(/^.*: \d+%\n/gm, '').replace(/^(?=.)/gm, '! ');
      return `$ mazesolve ${line}\n${said}${status ? `[exit ${status}]\n` : ''}`;
    })
    .join('\n')
    .replace(/(under )?[\d.]+ m?s(?= ·|$)/gm, '… ms')
    .replace(/Seed \d+/g, 'Seed …')
    .replaceAll(join(folder, '/'), '');
}

test('the help is as it was approved, with an example for each command', () => {
  const names = ['generate', 'solve', 'convert', 'steps', 'exercises', 'mark', 'scen', 'book'];
  const help = transcriptOf(['--help', ...names.map((name) => `${name} --help`)]);
  for (const name of names) expect(help).toContain(`Example:\n  mazesolve ${name} `);
  expect(help).toMatchSnapshot('command-help.txt');
});

test('answers are printed as they were approved', () => {
  const files = {
    'shut.dat': BEND.replace('### #', '#####'),
    'goals.dat': 'E S 3E\n',
    'two.txt': `${BEND}\n###\nS E\n###\n`,
    'digits.txt': '953\nC7E\n\n0,0\n2,1\n',
    'spaced.txt': '# # # # #\n# S . E #\n# # # # #\n',
    'matrix.csv': '1,1,1,1,1\n2,0,0,0,3\n1,1,1,1,1\n',
    'path.txt': '(1,1) (2,1) (3,1) (3,2) (3,3) (2,3) (1,3)',
    'room.dat': 'S \n E\n',
    'moves.txt': 'RD',
    'visits.txt': '(0,0) (1,0) (0,1) (1,1)',
    'yard.map': 'type octile\nheight 2\nwidth 3\nmap\n.@.\n.@.\n',
    'other.scen': '0 gone.map 3 2 0 0 0 1 1\n0 gone.map 3 2 0 0 2 1 3\n',
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const lines = [
    'solve bend.dat shut.dat gone.dat',
    'solve bend.dat gone.dat --json',
    'solve bend.dat --rules berkeley --order ldru --start (3,3) --end 1-1',
    'solve bend.dat --format txt',
    'solve bend.dat -o -',
    'solve shut.dat -o answer.txt',
    'solve goals.dat --goals all',
    'solve goals.dat --solver backtrack --seed 2',
    'solve two.txt --lines 7-9',
    'convert two.txt --empty-lines skip',
    'convert two.txt --guess',
    'convert digits.txt --notation plain --guess',
    'convert spaced.txt --verbatim',
    'convert matrix.csv --means 1=wall --means 0=open --means 2=end --means 3=start',
    'convert bend.dat --format numbers',
    'generate --size 5,7 --seed 1 --solution',
    'generate puzzle --size 7 --seed word --ends border --loops 50%',
    'generate --shape round --size 2 --seed 1',
    'generate --size 5 -o drawn.dat',
    'steps room.dat --solver queue --diagonals --format tex',
    'steps room.dat',
    'mark bend.dat path.txt --coordinates x-y --format md',
    'mark room.dat moves.txt visits.txt --json',
    'mark room.dat moves.txt --solver astar --rules berkeley',
    'mark room.dat visits.txt --visits --solver queue --order URDL --json',
    'mark room.dat visits.txt --visits',
    'scen other.scen --map yard.map',
  ];
  expect(transcriptOf(lines)).toMatchSnapshot('command-answers.txt');
});

test('refusals are worded as they were approved, and write nothing', () => {
  write('two.txt', `${BEND}\n###\nS E\n###\n`);
  write('twice.txt', 'Ann Lee\nLee Ann\n');
  write('other.scen', '0 gone.map 3 2 0 0 0 1 1\n');
  mkdirSync(join(folder, 'empty'));
  const before = readdirSync(folder);
  const lines = [
    'one.dat two.dat',
    'gone.dat',
    'solve',
    'solve empty',
    'solve two.txt',
    'solve bend.dat bend.dat -o a.txt',
    'solve bend.dat --json -o -',
    'solve bend.dat --json --format svg',
    'solve bend.dat -o a.csv',
    'solve bend.dat --start 0,0',
    'solve bend.dat --start 3,1',
    'solve bend.dat --end 1',
    'solve bend.dat --end-pixel 1,1',
    'solve bend.dat --page 2',
    'solve bend.dat --weight 101',
    'solve bend.dat --means wall',
    'convert bend.dat a.tiff',
    'convert bend.dat a.png --cutter',
    'convert bend.dat a.png --line-weight 2',
    'convert bend.dat a.png --dpi 100',
    'convert bend.dat a.png --width 12',
    'convert bend.dat a.png --wall-colour 1234567',
    'convert bend.dat a.png --transparent --ground-colour ffffff',
    'generate --count 2',
    'generate --count 1.5',
    'generate --level 3 --size 9',
    'generate --outline heart --word A',
    'generate sidewinder --level 1 --outline heart',
    'generate --size 3',
    'exercises twice.txt -o a.pdf',
    'exercises twice.txt -o a.doc',
    'mark empty two.txt',
    '--download solve bend.dat',
    'scen other.scen',
    'book',
    'book -o a.pdf --cover ./a.pdf',
    'book -o a.pdf --paper constructor',
    'book -o a.pdf --cover b.png',
    'book -o a.pdf --cells 9 --levels 1-2',
    'book -o a.pdf --start-picture bend.dat',
  ];
  expect(transcriptOf(lines)).toMatchSnapshot('command-refusals.txt');
  expect(readdirSync(folder)).toEqual(before);
});

test('a free-form picture goes into a book as it looked, and its answer takes no drawing options', async () => {
  const maze = generate('wilson', { shape: 'round', rows: 6, cols: 6, seed: 2, ends: 'border' });
  write(
    'wide.svg',
    Buffer.from(await exportMaze(maze, 'svg', { style: 'paths' }))
      .toString()
      .replace(/<!--.*-->/s, ''),
  );
  expect(run('solve wide.svg').stdout).not.toContain('moves');
  expect(run('book --count 1 --seed 1 --add wide.svg -o a.pdf').status).toBe(0);
  expect(read('a.pdf').toString('latin1')).toContain('/Subtype /Image');
  expect(run('solve wide.svg --route-colour ff0000 -o a.png').stderr).toContain('--route-colour does nothing here');
});

test("a picture's options give the library's picture", async () => {
  const maze = mazeFrom(BEND);
  const { path } = solve('astar', maze);
  for (const [line, format, options] of [
    [
      'convert bend.dat --walls thin --width 5cm --line-weight 1.5 --no-marks',
      'svg',
      { style: 'thin', width: 50, lineWeight: 1.5, marks: false },
    ],
    ['convert bend.dat --cutter --transparent', 'svg', { isForCutter: true, groundColour: null }],
    [
      'solve bend.dat --wall-colour #102030 --ground-colour FFEEDD --route-colour 0000ff',
      'svg',
      { path, wallColour: 0x102030, groundColour: 0xffeedd, routeColour: 0xff },
    ],
    ['convert bend.dat --width 1in --dpi 50', 'png', { width: 25.4, dpi: 50 }],
    ['convert bend.dat --format tmj', 'json', null],
  ]) {
    // The second run replaces a file of its own kind.
    expect([0, 1].map(() => run(`${line} -o out.${format}`).status)).toEqual([0, 0]);
    const wanted = await (options ? exportMaze(maze, format, options, nodePlatform) : exportMaze(maze, 'tmj'));
    expect(read(`out.${format}`).equals(wanted), line).toBe(true);
  }
});

test('generate fills an outline, a word and a silhouette, and numbers its files to sort', async () => {
  const heart = generate('prims', { rows: 15, cols: 15, seed: 1, outline: builtInOutline('heart') });
  expect(run('generate --outline heart --size 15 --seed 1').stdout).toBe(textOf(heart));
  expect(run('generate --outline heart --cells 7 --seed 1').stdout).toBe(textOf(heart));
  const bar = nodePlatform.newCanvas(90, 90);
  bar.fillRect(5, 30, 80, 20);
  write('bar.png', await nodePlatform.encodePng(bar));
  const widthOf = (flags) => readMaze(Buffer.from(run(`generate ${flags} --size 15 --seed 1`).stdout)).maze.cols;
  expect(widthOf('--silhouette bar.png')).toBeCloseTo(60, -1);
  expect(widthOf('--word MMMM')).toBeGreaterThan(60);
  run('generate --size 5 --count 10 -o m.v1.dat');
  expect(readdirSync(folder).filter((name) => name.startsWith('m.'))).toEqual(
    Array.from({ length: 10 }, (_, at) => `m.v1-${String(at + 1).padStart(2, '0')}.dat`),
  );
});

test('a photograph is solved in its own pixels, with the ends and the reading that are given', async () => {
  const maze = generate('wilson', { rows: 11, cols: 13, seed: 3, ends: 'border' });
  write('photo.jpg', await photoOf(maze));
  write(
    'closed.png',
    await nodePlatform.encodePng(penDrawingOf(generate('wilson', { rows: 11, cols: 13, seed: 3 }), 20, 3, 30)),
  );
  const answerTo = (flags) => JSON.parse(run(`solve --json ${flags}`).stdout);
  expect(answerTo('photo.jpg -o answer.png')).toMatchObject({
    rows: 11,
    moves: solve('astar', maze).moves,
    doubts: [],
  });
  expect(await nodePlatform.decode(read('answer.png'))).toMatchObject({ width: 1000, height: 800 });
  expect(run('solve photo.jpg --read-as free-form').stdout).toMatch(/^A\*: path found · [^·]*$/);
  expect(run('convert photo.jpg').stdout).toBe(textOf(maze));
  expect(run('solve closed.png').stderr).toContain('Give --start-pixel X,Y and --end-pixel X,Y.');
  const { pixels } = answerTo('closed.png --start-pixel 252,52 --end-pixel 52,212');
  expect([pixels[0], pixels.at(-1)].flat().map((value) => Math.round(value / 10))).toEqual([25, 5, 5, 21]);
  expect(run('solve photo.jpg --frame 0,0,60,0,60,60,0,60')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/No maze was found.* --frame, --threshold, --invert or --read-as may help/),
  });
});

test("a book's options reach its pages, and a page of it can be solved", async () => {
  const pagesWith = async (flags) => {
    const { status, stderr } = run(`book --seed 5 --count 2 -o book.pdf ${flags}`);
    expect(status, stderr).toBe(0);
    return (await pagesOf(read('book.pdf'))).map((page) => page.replace(/\s+/g, ' ').trim());
  };
  expect(await pagesWith('--levels 1-2 --author Us --no-captions --keys-per-page 0 --no-page-numbers')).toEqual([
    'The Maze Book 2 mazes Us',
    expect.stringContaining('Copyright'),
    '',
    '',
  ]);
  const sheet = '--worksheet --generator eller --ends border --per-page 1';
  expect(await pagesWith(`${sheet} --size 11,13 --no-name-line`)).toEqual([
    expect.stringMatching(/^Mazes Maze 1 .*5 × 6 cells, seed 5 Eller generator.* Page 1 of 4$/),
    ...Array(3).fill(expect.any(String)),
  ]);
  const second = generate('eller', { rows: 11, cols: 13, seed: 6, ends: 'border' });
  expect(JSON.parse(run('solve book.pdf --page 2 --json').stdout)).toMatchObject({ rows: 11, cols: 13 });
  expect(readMaze(Buffer.from(run('convert book.pdf --page 2').stdout)).maze.squares).toEqual(second.squares);
  expect(run('solve book.pdf').stderr).toContain('This is page 1 of 4. --page chooses another.');

  write('dot.png', await exportMaze(mazeFrom(BEND), 'png'));
  const own = '--start-picture dot.png --end-picture dot.png --line Onward';
  expect((await pagesWith(`--shape round --cells 3 --no-title-page --seeds ${own}`))[0]).toMatch(
    /3 rings, seed 5 Onward/,
  );
  expect(run('book --count 1 --cells 3 --seed 17 -o book.pdf').status).toBe(0);
  expect(run('book --count 1 --cells 3 -o book.pdf').stderr).toMatch(/Amazon KDP needs 24.\nSeed \d+\n$/);
});
