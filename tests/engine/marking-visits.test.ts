import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatTable } from '../../shared/formats/table';
import { stepTable } from '../../shared/inspecting/step-table';
import { blankMaze } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';
import { DEFAULT_RULES, PRESETS } from '../../shared/solvers/rules';
import { solve } from '../../shared/solvers/solve';
import { writeMaze } from '../../shared/text/write';
import { marksOf, said } from '../support/marks';
import { mazeFrom } from '../support/oracle';
import { firstImpossible, studentSearch } from '../support/student-search';

function roomOf(seed) {
  const random = new Random(seed);
  const maze = blankMaze({ rows: 10, cols: 13 });
  for (const [at, square] of maze.squares.entries())
    if (square && at !== maze.start && at !== maze.end)
      maze.squares[at] = random.chance(0.15) ? 0 : random.chance(0.3) ? 2 + random.below(8) : 1;
  return maze;
}
const ROOMS = Array.from({ length: 60 }, (_, seed) => roomOf(seed)).filter((maze) => solve('queue', maze).path);
const listed = ({ cols }, visits) => visits.map((at) => `${Math.floor(at / cols)},${at % cols}`).join('\n');
const check = (maze, text, solver, more) =>
  marksOf(maze, [text], { kind: 'visits', solver, coordinates: 'row-col', ...more })[0];

test.each(['queue', 'stack', 'dijkstra', 'astar', 'greedy'])(
  '%s is right however it breaks ties, with its end or without',
  (solver) => {
    for (const [seed, maze] of ROOMS.entries()) {
      const visits = studentSearch(maze, solver, null, new Random(seed));
      for (const each of [visits, visits.slice(0, -1)])
        expect(check(maze, listed(maze, each), solver)).toMatchObject({ verdict: 'right', step: null });
    }
  },
);

test.each([
  ['a stack for a queue', 'queue'],
  ['g left out', 'astar'],
  ['a heuristic that overestimates', 'astar'],
  ['terrain ignored', 'dijkstra'],
  ['terrain ignored', 'astar'],
  ['a cheaper way not taken', 'astar'],
  ['a square visited twice', 'dijkstra'],
  ['a square visited twice', 'queue'],
])('“%s” in %s is named, with its step', (bug, solver) => {
  const cases = ROOMS.map((maze, seed) => {
    const visits = studentSearch(maze, solver, bug, new Random(seed));
    return { maze, visits, step: firstImpossible(maze, solver, visits) };
  }).filter(({ step }) => step >= 0);
  expect(cases.length).toBeGreaterThan(10);
  for (const { maze, visits, step } of cases)
    expect(check(maze, listed(maze, visits), solver)).toMatchObject({
      verdict: 'wrong',
      step,
      bugs: expect.arrayContaining([bug]),
    });
});

test('swapped rows and columns are named, and two visits that trade places get no bug', () => {
  const [maze] = ROOMS;
  const visits = studentSearch(maze, 'dijkstra', null, new Random(1));
  const swapped = listed(maze, visits).replace(/(\d+),(\d+)/g, '$2,$1');
  expect(check(maze, swapped, 'dijkstra').bugs).toEqual(['rows and columns swapped']);
  expect(check(maze, listed(maze, visits.with(9, visits[40]).with(40, visits[9])), 'dijkstra')).toMatchObject({
    step: 9,
    bugs: [],
  });
});

const YARD = mazeFrom('S 3\n  E\n');

test.each([
  [
    '(0,0) (0,1) (0,2)',
    expect.stringContaining('wrong: Step 3: You took (0, 2) with f = 5, but (1, 0) was waiting with f = 3.'),
  ],
  ['(0,0) (1,1) (1,2)', 'wrong: Step 2: You took (1, 1), but no visit had found it yet.'],
  ['(0,0) (0,1)', expect.stringMatching(/^wrong: Step 3: You stopped, but \(1, [01]\) was still waiting/)],
  ['(0,0) (0,1) (1,1) (1,2) (1,0)', 'wrong: Step 5: You went on after the end was taken.'],
  ['(0,0) (1,0) (1,1) (1,2)', 'right: We take the same steps with the default rules.'],
  ['(0,0) (0,1) (1,0) (1,1) (1,2)', 'right: We take the same steps with ties: first found.'],
  [
    'Visiting (0, 0) f=3\n  adding (0, 1)\n  adding (1, 0)\nVisiting (1, 0) f=3\nVisiting (1, 1) f=3\nFound it!\nPath: (0, 0) (0, 1) (1, 1) (1, 2)',
    expect.stringMatching(/^right/),
  ],
  ['DRR', 'unclear: It gives a path, and the visits were set.'],
])('the visits %j', (text, words) => expect(said(check(YARD, text, 'astar'))).toEqual(words));

test('ties count once the rules are fixed', () => {
  expect(said(check(YARD, '(0,0) (0,1) (1,1) (1,2)', 'astar', { fixed: ['order', 'ties', 'marking'] }))).toBe(
    'wrong: Step 2: You took (0, 1), but by the rules that were set (1, 0) comes first.',
  );
});

test('our own step table is right in each format and by any rules, until a cell is changed', () => {
  const [maze] = ROOMS;
  for (const rules of [
    DEFAULT_RULES,
    PRESETS.berkeley.rules,
    { ...DEFAULT_RULES, diagonals: true },
    { ...DEFAULT_RULES, goalTest: 'found' },
  ]) {
    for (const solver of ['astar', 'dijkstra', 'greedy', 'queue', 'stack']) {
      for (const format of ['csv', 'md', 'tex'])
        expect(
          said(
            check(maze, formatTable(stepTable(solver, maze, { rules }), format), solver, {
              rules,
              fixed: ['order', 'ties', 'marking'],
            }),
          ),
        ).toBe('right:');
    }
  }
  const csv = formatTable(stepTable('astar', YARD, {}), 'csv');
  expect(said(check(YARD, csv.replace('",1,2,3', '",2,2,4'), 'astar'))).toBe('wrong: Step 2: (1, 0) has g = 1, not 2.');
  expect(said(check(YARD, csv.replace(' (0, 1)=3', ''), 'astar'))).toBe(
    'wrong: Step 1: After (0, 0), the frontier also holds (0, 1).',
  );
  expect(said(check(YARD, csv.replace('"(1, 1)","(1, 0)"', '"(1, 1)","(0, 1)"'), 'astar'))).toBe(
    'wrong: Step 3: (1, 1) was not reached from (0, 1).',
  );
});

test('a step table may stop adding neighbours as soon as it finds the end', () => {
  const rules = { ...DEFAULT_RULES, goalTest: 'found' };
  const maze = mazeFrom('  E \nS   \n    \n');
  const table = formatTable(stepTable('queue', { ...maze, start: 6 }, { rules }), 'csv');
  expect(check({ ...maze, start: 6 }, table, 'queue', { rules }).verdict).toBe('right');
});

test.each([
  ['Step,Node,g,h,f', '1,"(0, 0)",0,3,3', '2,"(1, 0)",G,2,3'],
  ['#;Expanded;g(n);h(n)', '1;(0, 0);0;3', '2;(1, 0);G;2'],
  ['step,row,col,g_cost', '1,0,0,0', '2,1,0,G'],
  ['y\tx\tG', '0\t0\t0', '1\t0\tG'],
  ['Step  Cell    Parent  g   h', '   1  (0, 0)          0   3', '   2  (1, 0)  (0, 0)  G   2'],
])('the scores are checked under the head %j', (...lines) => {
  const withG = (g) => said(check(YARD, `${lines[0]}\n${lines.slice(1).join('\n').replace('G', g)}`, 'astar'));
  expect(withG(9)).toMatch(/^wrong: Step 2: \(., .\) has g = 1, not 9/);
  expect(withG(1)).toMatch(/^wrong: Step 3: You stopped/);
});

test('a column that is not checked is named, and a path may follow the table', () => {
  const table = 'Node,g,Depth\n(0, 0),0,7\n(1, 0),1,7\n(1, 1),2,7\n(1, 2),3,7\nPath: (0, 0), (0, 1), (1, 1), (1, 2)';
  expect(said(check(YARD, table, 'astar'))).toMatch(/^right: .* Read without checking “Depth”.$/);
  expect(marksOf(YARD, [table])[0].nodes).toEqual(Int32Array.of(0, 1, YARD.cols + 1, YARD.cols + 2));
});

test('a Posthoc trace is read as YAML and as JSON', () => {
  const events = [
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
  ].flatMap(([x, y], id) => [
    { type: 'generating', id, x, y },
    { type: 'expanding', id },
    { type: 'closing', id, x, y },
  ]);
  const yaml = `version: 1.4.0\nevents:\n${events
    .map(
      (event) =>
        `  - ${Object.entries(event)
          .map((entry) => entry.join(': '))
          .join('\n    ')}\n`,
    )
    .join('')}`;
  const lines = events.map((event) => `${JSON.stringify(event)}\n`).join('');
  const renamed = yaml.replaceAll('expanding', 'dequeue').replace('generating', 'visited');
  const whole = [{ version: '1.4.0', events }, { eventList: events }].map((trace) => JSON.stringify(trace));
  for (const text of [yaml, lines, renamed, ...whole]) expect(check(YARD, text, 'astar').verdict).toBe('right');
  expect(said(check(YARD, JSON.stringify(events).slice(0, -9), 'astar'))).toMatch(/^unclear: This trace is damaged/);
});

test("a trace's places may be rows and columns, and its scores and parents are checked", () => {
  const visits = [
    { id: 'a', row: 0, col: 0, g: 0, pId: null },
    { id: 'b', row: 1, col: 0, g: 1, pId: 'a' },
    { id: 'c', row: 1, col: 1, g: 2, pId: 'b' },
    { id: 'd', row: 1, col: 2, g: 3, pId: 'c' },
  ];
  const verdictWith = (change) => {
    const events = visits.map((visit) => ({ type: 'expanding', ...change(visit) }));
    return said(check(YARD, JSON.stringify({ events }), 'astar'));
  };
  expect(verdictWith((visit) => visit)).toMatch(/^right/);
  expect(verdictWith(({ row, col }) => ({ variables: { x: col, y: row } }))).toMatch(/^right/);
  expect(verdictWith((visit) => ({ ...visit, g: 2 * visit.g }))).toBe('wrong: Step 2: (1, 0) has g = 1, not 2.');
  expect(verdictWith((visit) => ({ ...visit, pId: 'a' }))).toBe('wrong: Step 3: (1, 1) was not reached from (0, 0).');
  expect(verdictWith(({ id, row, col }) => ({ id, at: [row, col] }))).toBe(
    'unclear: Event 1 of this trace has no x and y.',
  );
});

test('a bare list of events in rows and columns is a trace too', () => {
  const events = [
    { type: 'expand', row: 0, col: 0, g: 0 },
    { type: 'generate', row: 0, col: 1 },
    { type: 'expand', row: 1, col: 0, g: 5 },
  ];
  expect(said(check(YARD, JSON.stringify(events), 'astar'))).toBe('wrong: Step 2: (1, 0) has g = 1, not 5.');
});

test('visits that are handed in for a path are called that, and a path with a gap is not', () => {
  const room = mazeFrom('S   \n    \n   E\n');
  const remarks = marksOf(room, ['0,0 0,1 1,0 0,2 1,1 2,0 1,2 2,2 2,3', '0,0 0,1 0,3 1,3 2,3']).map(said);
  expect(remarks).toEqual([
    'wrong: Move 2, to (1, 0), is a diagonal from (0, 1), and none is allowed. It looks like a list of visits, and a path was set.',
    'wrong: Move 2, to (0, 3), is no move from (0, 1).',
  ]);
});

test("the manual's Python search is right", () => {
  const [, program] = /```python\n(.*?)```/s.exec(readFileSync('docs/students.md', 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'search-'));
  writeFileSync(join(folder, 'search.py'), program);
  writeFileSync(join(folder, 'maze.dat'), writeMaze(ROOMS[0]));
  const { stdout } = spawnSync(process.platform === 'win32' ? 'python' : 'python3', ['search.py', 'maze.dat'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(check(ROOMS[0], stdout, 'astar').verdict).toBe('right');
});

test('visits are not checked for a tour, or for a solver that keeps no plain frontier', () => {
  const tour = { ...mazeFrom('ESE\n'), goals: 'all' };
  expect(() => check(tour, '0,1', 'astar')).toThrow('a tour of all the goals has several');
  for (const solver of ['jps', 'wall-follower', null])
    expect(() => check(YARD, '0,0', solver)).toThrow(/^Visits can be checked for these solvers: .*Dijkstra, A\*, /);
  expect(marksOf(tour, ['LRR'])[0].verdict).toBe('right');
});

test('recursive backtracking may list a square again as it backs out of a dead end', () => {
  const fork = mazeFrom('  S E\n');
  const verdictOn = (cols) => check(fork, cols.map((col) => `0,${col}`).join('\n'), 'backtrack').verdict;
  expect(
    [
      [2, 1, 0, 3, 4],
      [2, 1, 0, 1, 2, 3, 4],
      [2, 1, 3, 4],
    ].map(verdictOn),
  ).toEqual(['right', 'right', 'wrong']);
});

/** The visits of one of our own solvers, under other rules than were set. */
const visitsOf = (maze, solver, rules) => {
  const visits = [];
  solve(solver, maze, { rules, watcher: { changed: (node, _, endsStep) => endsStep && visits.push(node) } });
  return visits.slice(0, -1);
};

test.each([
  ['h left out', 'astar', 'dijkstra', {}],
  ['g added to h', 'greedy', 'astar', {}],
  ['a queue for a stack', 'stack', 'queue', {}],
  ['a plain queue for a priority queue', 'greedy', 'queue', {}],
  ['the Euclidean distance as h', 'astar', 'astar', { heuristic: 'euclidean' }],
  ['the Chebyshev distance as h', 'astar', 'astar', { heuristic: 'chebyshev' }],
])('“%s” in %s is named', (bug, solver, written, rules) => {
  const marks = ROOMS.slice(0, 6).map((maze) => check(maze, listed(maze, visitsOf(maze, written, rules)), solver));
  const wrong = marks.filter(({ verdict }) => verdict === 'wrong');
  expect(wrong.length).toBeGreaterThan(2);
  for (const { bugs } of wrong) expect(bugs).toContain(bug);
});

test('a diagonal counted as 1 is named', () => {
  const room = mazeFrom('S   \n    \n   E\n');
  const rings = '0,0 1,1 0,1 1,0 2,2 0,2 2,0 1,2 2,1 2,3'.replaceAll(' ', '\n');
  const { bugs } = check(room, rings, 'dijkstra', { rules: { ...DEFAULT_RULES, diagonals: true } });
  expect(bugs).toContain('a diagonal counted as 1');
});

test('of two readings of wrong visits, the one that ends at the end is taken', () => {
  // As (x, y) it goes from the start to the end, and as (row, column) it only begins at the start.
  const room = mazeFrom('S E\n   \n   \n');
  const { remark } = check(room, '(0,0) (1,1) (2,0)', 'astar', { coordinates: null });
  expect(remark).toMatch(/Step 2: You took \(1, 1\), but no visit had found it yet/);
  expect(remark).toContain('Read as (x, y).');
});
