// The built command, with no display, on real files.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { generate, readMaze } from '../../../shared';
import { newFolder } from '../../support/desktop';
import { fewestMoves, gridOf, textOf } from '../../support/oracle';
import { pagesOf } from '../../support/pdf';

const COMMAND = resolve('out/main/cli.js');
const BEND = '#####\n#S  #\n### #\n#E  #\n#####\n';
let folder = '';

const read = (name) => readFileSync(join(folder, name));
const write = (name, content) => writeFileSync(join(folder, name), content);
const run = (line, input) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd: folder, input, encoding: 'utf8', env: {} });

test.beforeEach(() => {
  folder = newFolder();
  write('bend.dat', BEND);
});
test.afterEach(() => rmSync(folder, { recursive: true }));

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

test('book makes the same PDF from the same seed', () => {
  for (const name of ['one', 'two']) run(`book --count 6 --seed 3 --title Amazed -o ${name}.pdf`);
  expect(pagesOf(read('one.pdf'))[0]).toContain('Amazed');
  expect(read('one.pdf').equals(read('two.pdf'))).toBe(true);
});

test("every example on the command's page runs", () => {
  cpSync('mazes', folder, { recursive: true });
  const lines = [...readFileSync('docs/command.md', 'utf8').matchAll(/^mazesolve (.*?)(?: +#.*)?$/gm)];
  expect(lines.length).toBeGreaterThan(5);
  write('ann.txt', 'RR');
  write('yard.map', 'type octile\nheight 1\nwidth 2\nmap\n..\n');
  write('yard.map.scen', 'version 1\n0\tyard.map\t2\t1\t0\t0\t1\t0\t1\n');
  for (const [, line] of lines) expect(run(line), line).toMatchObject({ status: 0 });
  expect(readdirSync(folder)).toContain('book.pdf');
});

for (const name of ['generate', 'solve', 'convert', 'steps', 'mark', 'scen', 'book'])
  test(`${name} --help has an example`, () =>
    expect(run(`${name} --help`).stdout).toContain(`Example:\n  mazesolve ${name} `));
