// The built command, with no display, on real files.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { difficultyOf, generate, readMaze, solve } from '../../../shared';
import { BEND, COMMAND, folder, inNewFolders, read, run, write } from '../../support/command';
import { fewestMoves, gridOf, textOf } from '../../support/oracle';
import { pagesOf } from '../../support/pdf';

inNewFolders();

test("generate gives the library's mazes, with seeds that count up", () => {
  const options = { rows: 11, cols: 15, loops: 0.3, terrain: true };
  const flags = 'generate kruskal --size 11,15 --loops 30 --terrain --seed 7';
  expect(run(flags).stdout).toBe(textOf(generate('kruskal', { ...options, seed: 7 })));
  run(`${flags} --count 2 -o maze.dat`);
  expect(read('maze-2.dat').toString()).toBe(textOf(generate('kruskal', { ...options, seed: 8 })));
  expect(run('generate eller --shape round')).toMatchObject({ status: 2, stderr: expect.stringContaining('rows') });
});

test('solve prints the answer, and its exit code tells no path from bad input', () => {
  expect(run('solve', BEND)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^#####\n#S\*\*#.*6 moves/s) });
  expect(JSON.parse(run('solve bend.dat --solver queue --json').stdout)).toMatchObject({ moves: 6, solver: 'queue' });
  expect(run('solve', BEND.replace('### #', '#####')).status).toBe(1);
  expect(run('solve nowhere.dat')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('no file') });
  expect(run('solve bend.dat --solver best').status).toBe(2);
});

test('where the window would ask, it names the flags that answer', () => {
  const matrix = '1,1,1,1,1\n2,0,1,0,3\n1,0,0,0,1\n1,1,1,1,1\n';
  const [flags] = /(--means \S+=\w+ ?)+/.exec(run('solve', matrix).stderr);
  expect(run(`solve ${flags.trim()}`, matrix).stdout).toContain('6 moves');
  expect(run('solve', BEND.replace('### #', '')).stderr).toContain('--empty-lines corridor');
  const bare = BEND.replace(/[SE]/g, ' ');
  expect(run('solve', bare).stderr).toContain('--start ROW,COL and --end ROW,COL');
  expect(run('solve --start 1,1 --end 3,3', bare).stdout).toContain('4 moves');
});

test('convert writes each format so that it reads back, and never over its input', () => {
  const maze = generate('wilson', { rows: 15, cols: 21, seed: 1 });
  write('maze.dat', textOf(maze));
  for (const extension of ['csv', 'json', 'png', 'svg']) {
    expect(run(`convert maze.dat copy.${extension}`).stderr).toBe('');
    expect(run(`convert copy.${extension}`).stdout).toBe(textOf(maze));
  }
  run('convert maze.dat copy.map');
  expect(readMaze(read('copy.map')).maze.squares).toEqual(maze.squares);
  expect(JSON.parse(run('solve copy.png --json').stdout).moves).toBe(fewestMoves(gridOf(maze)));
  expect(run('solve bend.dat -o ./bend.dat')).toMatchObject({ status: 2, stderr: expect.stringContaining('an input') });
  expect(read('bend.dat').toString()).toBe(BEND);
});

test('steps, mark and scen print their tables', () => {
  expect(run('steps bend.dat --format md').stdout).toMatch(/^\| Step.*\| 7 +\| \(3, 1\)/s);
  write('right.txt', 'RRDDLL');
  write('wrong.txt', 'RD');
  expect(JSON.parse(run('mark bend.dat right.txt wrong.txt --json').stdout)).toMatchObject([
    { isShortest: true },
    { isValid: false },
  ]);
  write('yard.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n...\n');
  write('yard.scen', 'version 1\n0\tyard.map\t3\t2\t0\t0\t2\t1\t2.41421356\n');
  expect(run('scen yard.scen')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 of 1') });
});

test('exercises are made from a class list, and their step tables are marked by name', () => {
  write('class.csv', 'Name,Email\nZoë Hart,z@example.org\nBo Chen,b@example.org\nAl Khan,a@example.org\n');
  const make = 'exercises class.csv --seed 7 --solver dijkstra -o class.pdf --files set';
  expect([run(make).status, read('class.pdf').toString('latin1', 0, 5)]).toEqual([0, '%PDF-']);
  expect(run(make.replace('--seed 7', '--seed 8')).stderr).toContain('is there already');
  write('late.csv', `${read('class.csv')}Di Roy,d@example.org\n`);
  expect([run(make.replace('class.csv', 'late.csv')).status, read('set/Di Roy.dat').length]).toEqual([0, 108]);
  write('zoe_hart.csv', run('steps - --solver dijkstra', read('set/Zoë Hart.dat')).stdout);
  write('bo_chen.csv', run('steps - --solver queue', read('set/Bo Chen.dat')).stdout);
  const marks = JSON.parse(run('mark set zoe_hart.csv bo_chen.csv --json').stdout);
  expect(marks).toMatchObject([
    { student: 'Al Khan', verdict: 'missing' },
    { student: 'Bo Chen', verdict: 'wrong', bugs: ['terrain ignored'] },
    { student: 'Di Roy', verdict: 'missing' },
    { student: 'Zoë Hart', verdict: 'right' },
  ]);
  expect(run('mark set zoe_hart.csv --paths').stdout).not.toContain('Right');
  expect(run('mark set zoe_hart.csv --visits --solver astar').stdout).toContain('Wrong');
  expect(run('exercises class.csv --seed 7 --diagonals --corners cut -o slant.pdf --files slant').status).toBe(0);
  const { path } = JSON.parse(run('solve - --diagonals --corners cut --json', read('slant/Al Khan.dat')).stdout);
  write('al_khan.txt', JSON.stringify(path));
  expect(JSON.parse(run('mark slant al_khan.txt --solver astar --json').stdout)[0].verdict).toBe('right');
  // One mistyped square makes a path jump, as visits do.
  for (const name of ['Bo Chen', 'Zoë Hart']) {
    const squares = JSON.parse(run('solve - --diagonals --corners cut --json', read(`slant/${name}.dat`)).stdout).path;
    write(`${name}.txt`, JSON.stringify(name === 'Bo Chen' ? squares.with(3, [7, 1]) : squares));
  }
  const verdicts = JSON.parse(run('mark slant al_khan.txt Bo*.txt Zo*.txt --json').stdout).map(
    ({ verdict }) => verdict,
  );
  expect(verdicts).toEqual(['right', 'wrong', 'right']);
  write('set/search.json', '{ "version": 2 }');
  expect(run('mark set zoe_hart.csv').stderr).toContain('search.json cannot be read, at version');
  expect(run('mark bend.dat bo_chen.csv --visits --solver jps').stderr).toContain('Visits can be checked for');
});

test('a long batch, which other threads help with, gives the same files and results as one at a time', () => {
  expect(run('generate wilson --size 1001 --seed 1 --count 40 -o m.dat').status).toBe(0);
  for (const number of [20, 39, 40])
    expect(
      read(`m-${number}.dat`).equals(Buffer.from(run(`generate wilson --size 1001 --seed ${number}`).stdout)),
    ).toBe(true);

  write('hall.map', `type octile\nheight 300\nwidth 300\nmap\n${`${'.'.repeat(300)}\n`.repeat(300)}`);
  const lines = Array.from({ length: 299 }, (_, at) => `0\thall.map\t300\t300\t0\t0\t${299 - at}\t0\t${299 - at}\n`);
  write('hall.scen', `version 1\n${lines.join('')}`);
  const results = JSON.parse(run('scen hall.scen --solver dijkstra --json').stdout);
  expect(results.map(({ cost }) => cost)).toEqual(lines.map((_, at) => 299 - at));
});

test('a maze of a level, and a book with names, a swap and a cover', () => {
  expect(run('generate --level 4 --seed 2 -o four.dat').status).toBe(0);
  expect(Math.round(difficultyOf(readMaze(read('four.dat')).maze).level)).toBe(4);
  write('names.txt', 'Ali\nLily\n');
  const book = 'book --names names.txt --seed 1 --pictures mixed --walls paths --add four.dat';
  expect(run(`${book} -o a.pdf --cover cover.pdf`).status + run(`${book} -o b.pdf --swap 2`).status).toBe(0);
  expect([read('a.pdf').equals(read('b.pdf')), read('cover.pdf').toString('latin1', 0, 5)]).toEqual([false, '%PDF-']);
  expect(run(`${book} -o c.pdf --swap 3`).stderr).toContain('no maze 3 of its own');
});

test('scen runs every line, on land and on water, and exits with 1 on a miss', () => {
  write('bay.map', 'type octile\nheight 2\nwidth 5\nmap\n..@WW\n...WW\n');
  const lines = ['0 0 2 1 2.41', '3 0 4 1 1.41421356', '2 0 0 0 2', '5 0 0 0 1', '2 1 3 1 1', '0 0 1 0 1.02'];
  write('bay.scen', lines.map((line) => `0 bay.map 5 2 ${line}\n`).join(''));
  const { status, stdout } = run('scen bay.scen');
  expect([status, ...stdout.split('\n').slice(0, -1)]).toEqual([
    1,
    'Line 3: The start, (0, 2), is a wall.',
    'Line 4: The start, (0, 5), is outside the maze.',
    'Line 5: The end, (1, 3), is a wall.',
    'Line 6, (0, 0) to (0, 1): 1, not 1.02',
    expect.stringContaining('2 of 6'),
  ]);
  expect(run('solve bay.map --start 0,3 --end 1,4').stdout).toContain('2 moves');
});

test.describe('on a full disk', () => {
  test.skip(process.platform !== 'linux', 'Only Linux has /dev/full and prlimit.');
  const runInto = (path, program, words) =>
    spawnSync(program, words, { cwd: folder, encoding: 'utf8', stdio: ['ignore', openSync(path, 'w'), 'pipe'] });

  for (const line of [
    'generate',
    'solve bend.dat',
    'solve bend.dat --json',
    'convert bend.dat',
    'steps bend.dat',
    '--help',
  ])
    test(`${line} fails`, () =>
      expect(runInto('/dev/full', process.execPath, [COMMAND, ...line.split(' ')])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('The disk is full'),
      }));

  test('a file that takes only a part is a failure too', () => {
    const words = ['--fsize=1000', process.execPath, COMMAND, 'generate'];
    expect(runInto(join(folder, 'cut.dat'), 'prlimit', words)).toMatchObject({ status: 2 });
  });
});

for (const [name, line] of [
  ['m-2.dat', 'generate --count 3 -o m.dat'],
  ['thesis.docx', 'book --count 1 -o thesis.docx'],
  ['ann.txt', 'mark bend.dat --json -o ann.txt bend.dat'],
  ['ann.csv', 'mark bend.dat -o ann.csv bend.dat'],
  ['notes.txt', 'steps bend.dat --format md -o notes.txt'],
  ['photo.jpg', 'solve bend.dat --format png -o photo.jpg'],
])
  test(`${line} needs --force`, () => {
    write(name, 'mine');
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(`${name} .*--force`) });
    expect([read(name).toString(), readdirSync(folder).length]).toEqual(['mine', 2]);
    expect(run(`${line} --force`).status).toBe(0);
    expect(read(name).toString()).not.toBe('mine');
  });

test('a named file of the same kind is replaced, unless it is on standard input', () => {
  for (const line of ['generate -o m.dat', 'mark bend.dat bend.dat -o marks.csv', 'solve bend.dat -o out.txt'])
    expect([run(line).status, run(line).status]).toEqual([0, 0]);
  const stdio = [openSync(join(folder, 'bend.dat'), 'r'), 'pipe', 'pipe'];
  expect(spawnSync(process.execPath, [COMMAND, 'solve', '-o', 'bend.dat'], { cwd: folder, stdio }).status).toBe(2);
  expect(read('bend.dat').toString()).toBe(BEND);
});

test('an end on terrain costs what the terrain does', () => {
  expect(JSON.parse(run('solve --end 0,3 --json', 'S  9 E\n').stdout).cost).toBe(11);
  expect(run('convert - --end 0,3', 'S  9 E\n')).toMatchObject({
    stdout: 'S  E  \n',
    stderr: expect.stringContaining('costs 9'),
  });
});

test('it expands wildcards, and its advice needs no quotes that cmd lacks', () => {
  for (const name of ['a (2).txt', 'a (10).txt']) write(name, 'RRDDLL');
  expect(JSON.parse(run('mark bend.dat a*(*.txt --json').stdout).map(({ name }) => name)).toEqual([
    'a (2).txt',
    'a (10).txt',
  ]);
  const text = '$$$$$\n$S&E$\n$$$$$\n';
  expect(run('solve', text).stderr).toContain('--means U+0024=wall --means "&=');
  expect(run('solve --means U+0024=wall --means &=open', text).stdout).toContain('2 moves');
});

test('solve follows every rule flag', () => {
  const maze = generate('kruskal', { rows: 21, cols: 31, seed: 5, loops: 1 });
  const figuresOf = ({ visited, cost, largestFrontier }) => [visited, cost, largestFrontier];
  const seen = [
    ['--solver astar', {}],
    ['--rules berkeley', 'berkeley'],
    ['--order LDRU', { order: 'LDRU' }],
    ['--ties reading', { ties: 'reading' }],
    ['--heuristic chebyshev', { heuristic: 'chebyshev' }],
    ['--weight 0.5', { weight: 0.5 }],
    ['--heuristic zero --goal-test found', { heuristic: 'zero', goalTest: 'found' }],
    ['--heuristic zero', { heuristic: 'zero' }],
    ['--diagonals --corners cut', { diagonals: true, corners: 'cut' }],
  ].map(([flags, rules]) => {
    const figures = figuresOf(JSON.parse(run(`solve --json ${flags}`, textOf(maze)).stdout));
    expect(figures, flags).toEqual(figuresOf(solve('astar', maze, { rules })));
    return figures.join();
  });
  expect(new Set(seen).size).toBe(seen.length);
  const room = 'S  \n   \nE  \n';
  expect(
    ['found', 'taken'].map(
      (when) => JSON.parse(run(`solve --json --solver stack --order DRUL --marking ${when}`, room).stdout).moves,
    ),
  ).toEqual(
    ['found', 'taken'].map(
      (marking) => solve('stack', readMaze(Buffer.from(room)).maze, { rules: { order: 'DRUL', marking } }).moves,
    ),
  );
});

test('a folder of answers stands for the files under it, and a ZIP is refused with what to do', () => {
  mkdirSync(join(folder, 'in/Bo Chen'), { recursive: true });
  expect(run('mark bend.dat in').stderr).toContain('There are no answers in in.');
  for (const name of ['in/ann.txt', 'in/Bo Chen/answer.txt', 'in/.DS_Store']) write(name, 'RR');
  expect(JSON.parse(run('mark bend.dat in --json').stdout).map(({ name }) => name)).toEqual([
    'in/ann.txt',
    'in/Bo Chen/answer.txt',
  ]);
  expect(run('mark class.zip in')).toMatchObject({ status: 2, stderr: expect.stringContaining('Unzip class.zip') });
});

test("one student's ZIP does not stop the marking of the rest", () => {
  write('ann.txt', 'RR');
  write('bo.zip', 'PK\x03\x04\0\0');
  expect(JSON.parse(run('mark bend.dat ann.txt bo.zip --json').stdout)).toMatchObject([
    { name: 'ann.txt' },
    { name: 'bo.zip', verdict: 'unclear', remark: 'It is not plain text.' },
  ]);
});

test('book makes the same PDF from the same seed', async () => {
  for (const name of ['one', 'two']) run(`book --count 6 --seed 3 --title Amazed -o ${name}.pdf`);
  expect((await pagesOf(read('one.pdf')))[0]).toContain('Amazed');
  expect(read('one.pdf').equals(read('two.pdf'))).toBe(true);
});

test("every example on the command's page runs", () => {
  cpSync('mazes', folder, { recursive: true });
  const lines = [...readFileSync('docs/command.md', 'utf8').matchAll(/^mazesolve (.*?)(?: +#.*)?$/gm)];
  expect(lines.length).toBeGreaterThan(5);
  write('visits.txt', '(1, 1) (1, 2)');
  write('class.txt', 'Ann\nBo\n');
  write('ann.txt', 'RR');
  cpSync(join(folder, 'ann.txt'), join(folder, 'answers/ann.txt'));
  write('yard.map', 'type octile\nheight 1\nwidth 2\nmap\n..\n');
  write('yard.map.scen', 'version 1\n0\tyard.map\t2\t1\t0\t0\t1\t0\t1\n');
  for (const [, line] of lines) expect(run(line), line).toMatchObject({ status: 0 });
  expect(readdirSync(folder)).toContain('book.pdf');
});

for (const format of ['csv', 'md', 'tex', 'json'])
  test(`marks in .${format} take in a late answer, and keep what a teacher changed`, () => {
    write('first.txt', 'RRDD');
    write('après.txt', 'RRDDLL');
    const marks = `marks.${format}`;
    const output = `${format === 'json' ? '--json ' : ''}-o ${marks}`;
    const markBoth = () => run(`mark bend.dat first.txt après.txt ${output}`);
    expect([run(`mark bend.dat first.txt ${output}`).status, markBoth().status]).toEqual([0, 0]);
    const table = String(read(marks));
    expect(table).toContain('après');

    for (const changed of [table.replace(/wrong/i, 'right'), table.replace(/remark/i, 'grade'), `${table}See me.\n`]) {
      write(marks, changed);
      expect(markBoth().stderr).toMatch(/its line \d would be lost.*--force/);
      expect(String(read(marks))).toBe(changed);
    }
  });

test('notes and tables are not replaced by a maze or by steps, and earlier results are', () => {
  write('bend.dat', '#####\n#S  #\n### #\n#E  #\n#####\n');
  const others = {
    'grades.csv': 'Name,Grade\nDesk 1,90\n',
    'notes.txt': 'Bring a pencil.\n',
    'package.json': '{"name":"a"}',
    'plan.md': '# Plan\n',
    'lesson.txt': `Trace the queue by hand.\n\n${BEND}\nCollect the homework.\n`,
    'scores.csv': '7,8,9,6\n5,8,7,7\n',
    'present.csv': '1,0,1\n1,1,1\n',
    'run.dat': 'time,value\n1,2.3\n',
    'bundle.map': '{"version":3}',
    'exam.tex': `${run('steps bend.dat --format tex').stdout}Why is (1, 2) next?\n`,
    'exam.md': `${run('steps bend.dat --format md').stdout}\nWhy is (1, 2) next?\n`,
    'noted.csv': run('steps bend.dat').stdout.replace('\n', ',Note\n'),
    'reading.json': '{"passages":[]}',
    'quoted.txt': `My notes\n${run('convert bend.dat --format json').stdout}`,
    'noted.map': `${run('convert bend.dat --format map').stdout}Too easy.\n`,
    'under.csv': `${run('steps bend.dat').stdout}Ask about step 3,,\n`,
  };
  for (const [name, text] of Object.entries(others)) write(name, text);
  for (const words of [
    'steps bend.dat -o grades.csv',
    'steps bend.dat -o plan.md',
    'convert bend.dat grades.csv',
    'solve bend.dat -o notes.txt',
    'generate -o package.json',
    ...['lesson.txt', 'scores.csv', 'present.csv', 'run.dat', 'bundle.map'].map((name) => `convert bend.dat ${name}`),
    ...['reading.json', 'quoted.txt', 'noted.map'].map((name) => `convert bend.dat ${name}`),
    ...['exam.tex', 'exam.md', 'noted.csv', 'under.csv'].map((name) => `steps bend.dat -o ${name}`),
  ])
    expect(run(words).stderr, words).toContain('holds something else');
  for (const [name, text] of Object.entries(others)) expect(String(read(name))).toBe(text);
  for (const words of [
    'steps bend.dat -o s.csv',
    'steps bend.dat --solver ida-star -o s.md',
    'steps bend.dat --solver queue -o s.tex',
    ...['csv', 'md', 'tex'].map((format) => `mark bend.dat notes.txt -o m.${format}`),
    'mark bend.dat notes.txt --json -o m.json',
    'solve bend.dat -o a.txt',
    'generate --terrain --solution -o a.dat',
    'generate -o a.map',
    'generate -o a.json',
    'generate --terrain -o a.csv',
    'generate --terrain --format numbers -o n.csv',
    'generate --format tmj -o t.json',
  ])
    expect([run(words).status, run(words).status], words).toEqual([0, 0]);
});

test('an option that could do nothing is refused, and each refusal names its cause', () => {
  write('two.dat', '#######\n#S S E#\n#######\n');
  for (const [words, cause] of Object.entries({
    'convert bend.dat a.txt -o b.txt': 'Name the output once',
    'solve bend.dat --corners cut': '--corners needs --diagonals',
    'convert bend.dat a.txt --no-marks': '--no-marks is for a .png or an .svg file',
    'generate --walls thin -o a.csv': '--walls is for a .png or an .svg file',
    'solve two.dat': 'The start is marked more than once, as at (1, 1) and (1, 3). Give --start ROW,COL.',
    'book --line-weight 4mm -o b.pdf': 'Give 0.25 to 8 points',
    'solv bend.dat': 'There is no command or file “solv”',
    'convert bend.dat no/such/a.txt': 'There is no folder no/such',
    'convert bend.dat bend.dat/a.txt': 'It is not a folder: bend.dat',
  }))
    expect(run(words), words).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(['bend.dat', 'two.dat']);
  expect(run('convert two.dat').stderr).toContain('The start is marked more than once');
  expect(run('convert two.dat --start 1,3').stdout).toBe('#######\n#  S E#\n#######\n');
});
