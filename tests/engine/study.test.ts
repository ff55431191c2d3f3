import { expect, test } from 'vitest';
import { generate, solve } from '../../shared';
import { excessOf, race } from '../../shared/comparing/compare';
import { parseScenarios, runScenarios } from '../../shared/comparing/scenarios';
import { formatTable } from '../../shared/formats/table';
import { explainStep, pseudocodeOf, warningOf } from '../../shared/inspecting/explain';
import { inspect } from '../../shared/inspecting/inspect';
import { stepTable } from '../../shared/inspecting/step-table';
import { survey } from '../../shared/inspecting/survey';
import { markAnswers, verdictsAsTable } from '../../shared/marking/marking';
import { blankMaze } from '../../shared/maze/maze';
import { difficultyOf, nameOfLevel } from '../../shared/puzzles/difficulty';
import { fastPathFor, needsGeneralSearch } from '../../shared/solvers/fast/fast-paths';
import { PATH } from '../../shared/solvers/marks';
import { DEFAULT_RULES, PRESETS } from '../../shared/solvers/rules';
import { nameOfSetup, summariseRules } from '../../shared/solvers/setup';
import { taskOf } from '../../shared/solvers/task';
import { writeSolved } from '../../shared/text/write';
import { bytesOf, mazeFrom } from '../support/oracle';

const RING = '#######\n#S    #\n# ### #\n#   #E#\n### # #\n###   #\n#######\n';

test('the step table has every step, in each format', () => {
  const table = stepTable('astar', mazeFrom('S 3\n# E\n'), {});
  expect(formatTable(table, 'md')).toBe(
    [
      '| Step | Square | Parent | g | h | f | Frontier |',
      '| --- | --- | --- | --- | --- | --- | --- |',
      '| 1 | (0, 0) |  | 0 | 3 | 3 | (0, 1)=3 |',
      '| 2 | (0, 1) | (0, 0) | 1 | 2 | 3 | (1, 1)=3 (0, 2)=5 |',
      '| 3 | (1, 1) | (0, 1) | 2 | 1 | 3 | (1, 2)=3 (0, 2)=5 |',
      '| 4 | (1, 2) | (1, 1) | 3 | 0 | 3 | (0, 2)=5 |\n',
    ].join('\n'),
  );
  expect(formatTable(table, 'csv').split('\n')[1]).toBe('1,"(0, 0)",,0,3,3,"(0, 1)=3"');
  expect(formatTable({ head: ['a_b', 'c'], rows: [['5%', '\\']] }, 'tex')).toContain(
    'a\\_b & c \\\\\n\\hline\n\\endhead\n5\\% & \\textbackslash{} \\\\',
  );
});

test('the frontier shows at step 0 and after the last step, with a sentence for each', () => {
  const maze = mazeFrom('S 3\n# E\n');
  const look = (step) => inspect('astar', maze, {}, { step, mostWaiting: 9 });
  expect([0, Infinity].map((step) => look(step).waiting.map(({ node }) => node))).toEqual([[0], [2]]);
  expect([0, 2, 4].map((step) => explainStep('astar', DEFAULT_RULES, maze, look(step), step))).toEqual([
    'The frontier holds (0, 0), and nothing is visited yet.',
    'Took (0, 1), as its f of 3 is lowest; added (0, 2), (1, 1).',
    'Reached the end, (1, 2), as its f of 3 is lowest.',
  ]);
});

test('a step says when it finds a better way', () => {
  const maze = generate('prims', { rows: 21, cols: 21, seed: 2, loops: 1, terrain: true });
  const rules = { ...DEFAULT_RULES, diagonals: true, corners: 'cut' };
  const sentences = Array.from({ length: 60 }, (_, step) =>
    explainStep('astar', rules, maze, inspect('astar', maze, { rules }, { step }), step),
  );
  expect(sentences.join()).toContain('found a better way to');
});

test('the pseudocode and the warning follow the rules', () => {
  expect(pseudocodeOf('stack', PRESETS.berkeley.rules).join('\n')).toMatch(
    /newest square.*\n.*end, stop\n.*\n.*unless visited/,
  );
  const warnings = [{}, { weight: 2 }, { diagonals: true }, { diagonals: true, heuristic: 'manhattan' }].map((rules) =>
    warningOf('astar', { ...DEFAULT_RULES, ...rules }, 'square'),
  );
  expect(warnings.map(Boolean)).toEqual([false, true, false, true]);
});

test('a race tells how much dearer a weight made the path', () => {
  const maze = mazeFrom('S33E\n....\n');
  const results = race({ maze, setups: ['astar', 'astar?weight=5'], rules: DEFAULT_RULES, seed: 1, record: false });
  expect(results.map((result) => [nameOfSetup(result.setup), result.cost, excessOf(result)])).toEqual([
    ['A*', 5, 0],
    ['A*, weight 5', 7, 0.4],
  ]);
});

test('in a race, each path is judged against the cheapest under its own moves', () => {
  const setups = ['astar', 'astar?diagonals=true'];
  const results = race({ maze: blankMaze({ rows: 6, cols: 6 }), setups, rules: DEFAULT_RULES, seed: 1, record: false });
  expect(results.map(({ lowestCost }) => lowestCost)).toEqual([6, 3 * Math.SQRT2]);
});

test('levels have names', () => {
  expect([1, 3.4, 4, 5, 6, 7, 8].map(nameOfLevel).join()).toBe('Easy,Easy,Medium,Medium,Hard,Hard,Expert');
});

test('the equally short paths are counted, however many there are', () => {
  const countIn = (side, rules = {}) =>
    survey(blankMaze({ rows: side + 2, cols: side + 2 }), { ...DEFAULT_RULES, ...rules }).pathCount;
  expect([countIn(3), countIn(11), countIn(11, { diagonals: true }), countIn(601)]).toEqual([
    '6',
    '184,756',
    '1',
    'about 3.97 × 10^359',
  ]);
  expect(countIn(31)).toBe('about 1.18 × 10^17');
  const { marks, heat, pathCount } = survey(mazeFrom(RING), DEFAULT_RULES);
  expect([pathCount, marks.filter((mark) => mark === PATH).length, heat[8], heat[0], Math.max(...heat)]).toEqual([
    '1',
    7,
    1,
    0,
    255,
  ]);
  expect(survey(mazeFrom('S#E\n'), DEFAULT_RULES).pathCount).toBe('0');
});

test.each([
  ['RRRRDD', 'Yes,Yes,6,'],
  ['Name: Wes\r\nPath: right, right, right, right, down, down\r\n', 'Yes,Yes,6,'],
  ['E E E E S S', 'Yes,Yes,6,'],
  ['4R 2D', 'Yes,Yes,6,'],
  ['R4 D2', 'Yes,Yes,6,'],
  ['>>>>vv', 'Yes,Yes,6,'],
  ['[(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5)]', 'Yes,Yes,6,'],
  ['row,col\n1,2\n1,3\n1,4\n1,5\n2,5\n3,5\n', 'Yes,Yes,6,'],
  ['(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3)', 'Yes,Yes,6,(read as (x, y))'],
  ['(1,5) (2,5) (3,5) (4,5) (5,5) (5,4) (5,3)', 'Yes,Yes,6,(read as (x, y), with y upward)'],
  ['2 2\n2 3\n2 4\n2 5\n2 6\n3 6\n4 6\n', 'Yes,Yes,6,(counted from 1)'],
  [Buffer.from(writeSolved(mazeFrom(RING), solve('queue', mazeFrom(RING)).path)).toString(), 'Yes,Yes,6,'],
  ['DDRRDDRRUU', 'Yes,No,10,Move 1, to (2, 1), leaves every shortest path.'],
  ['RLRRRRDD', 'Yes,No,8,Move 2, to (1, 1), leaves every shortest path.'],
  [
    '#######\n#S    #\n#*### #\n#***#E#\n###*#*#\n###***#\n#######\n',
    'Yes,No,10,Move 1, to (2, 1), leaves every shortest path.',
  ],
  ['RRDD', 'No,No,,Move 3, to (2, 3), hits a wall.'],
  ['RRRR', 'No,No,,It stops at (1, 5), which is not the end.'],
  ['(1,1) (1,2) (1,4) (1,5) (2,5) (3,5)', 'No,No,,Move 2, to (1, 4), is no move from (1, 2).'],
  [
    '#######\n#S** *#\n# ###*#\n#   #E#\n### # #\n###   #\n#######\n',
    'No,No,,It stops at (1, 3), which is not the end.',
  ],
  [
    '#######\n#S****#\n#*###*#\n#   #E#\n### # #\n###   #\n#######\n',
    'No,No,,(2, 1) is marked, but is not on the path.',
  ],
  ['#######\n#S    #\n#*### #\n#****E#\n### # #\n###   #\n#######\n', 'No,No,,(3, 4) is a wall.'],
  ['#####\n#S*E#\n#####\n', 'No,No,,Its maze is 3 × 5, not 7 × 7.'],
  ['I could not do it, sorry.', 'No,No,,It holds no maze with *, no coordinates and no moves.'],
])('marks the answer %j', (text, verdict) => {
  const [[, valid, shortest, moves, , remark]] = verdictsAsTable(
    markAnswers(mazeFrom(RING), DEFAULT_RULES, [{ name: 'a', bytes: bytesOf(text) }]),
    'shortest',
  ).rows;
  expect([valid, shortest, moves, remark].join()).toBe(verdict);
});

test('where y fits either way up, the course decides', () => {
  const maze = mazeFrom('#####\n#   #\n#S#E#\n# 5 #\n#####\n');
  const answers = [{ name: 'a', bytes: bytesOf('(1,2) (1,3) (2,3) (3,3) (3,2)') }];
  const remarks = [DEFAULT_RULES, PRESETS.berkeley.rules].map((rules) => markAnswers(maze, rules, answers)[0].remark);
  expect(remarks).toEqual([
    'Move 1, to (3, 1), leaves every cheapest path. (read as (x, y))',
    '(read as (x, y), with y upward)',
  ]);
});

test("every solver's own solved text is marked valid, over terrain and across rooms", () => {
  const maze = generate('kruskal', { rows: 15, cols: 15, seed: 3, loops: 1, terrain: true });
  for (const [each, diagonals] of [
    [maze, false],
    [maze, true],
    [blankMaze({ rows: 9, cols: 9 }), false],
  ]) {
    const rules = { ...DEFAULT_RULES, diagonals, corners: 'cut' };
    const answers = ['astar', 'stack', 'backtrack'].map((id) => ({
      name: id,
      bytes: writeSolved(each, solve(id, each, { rules }).path),
    }));
    expect(markAnswers(each, rules, answers)).toMatchObject([
      { isShortest: true },
      { isValid: true },
      { isValid: true },
    ]);
  }
});

test('signs stay signs in each kind of table, and Excel is told of accents', () => {
  const table = { head: ['Name'], rows: [['[a] <b> | &amp; ~~c~~ --']] };
  expect(formatTable(table, 'md').split('\n')[2]).toBe('| \\[a\\] \\<b\\> \\| \\&amp; \\~\\~c\\~\\~ -- |');
  expect(formatTable(table, 'tex')).toContain(
    '\n{[}a] \\textless{}b\\textgreater{} \\textbar{} \\&amp; \\textasciitilde{}',
  );
  expect(['Jose', 'José'].map((name) => formatTable({ head: [name], rows: [] }, 'csv'))).toEqual([
    'Jose\n',
    '\ufeffJosé\n',
  ]);
});

test('a comparison uses the tuned loops for all its rows or for none', () => {
  const maze = blankMaze({ rows: 9, cols: 9 });
  const needs = (id, rules) => needsGeneralSearch(id, taskOf(maze, { rules }));
  expect([needs('astar'), needs('wall-follower'), needs('astar', { order: 'LDRU' })]).toEqual([false, false, false]);
  expect([needs('astar', { heuristic: 'manhattan' }), needs('jps')]).toEqual([true, true]);
  expect(fastPathFor('astar', taskOf(maze, { isUntuned: true }))).toBeUndefined();
});

test("a file's name stays text in the CSV", () => {
  const verdicts = markAnswers(mazeFrom(RING), DEFAULT_RULES, [{ name: '=1+1,"x".txt', bytes: bytesOf('RRRRDD') }]);
  expect(formatTable(verdictsAsTable(verdicts), 'csv').split('\n')[1]).toBe(`"'=1+1,""x"".txt",Yes,Yes,6,6,`);
});

test("a scenario's x is the column, and its length is checked", () => {
  const text = 'version 1\r\n0\tmaps/my room.map\t9\t5\t1\t1\t7\t3\t6.82842712\r\n0 maps/my room.map 9 5 1 1 2 1 5\r\n';
  const { maps, scenarios } = parseScenarios(bytesOf(text), 'room.map.scen');
  expect([maps, scenarios[0].end]).toEqual([['my room.map', 'room.map'], { row: 3, col: 7 }]);
  expect(
    runScenarios({ land: blankMaze({ rows: 5, cols: 9 }) }, scenarios, 'jps', {}).map(({ matches }) => matches),
  ).toEqual([true, false]);
  expect(() => runScenarios({ land: blankMaze({ rows: 9, cols: 5 }) }, scenarios, 'jps', {})).toThrow(
    'Line 2 is for a map of 5 × 9',
  );
  expect(() => parseScenarios(bytesOf('version 1\n0 a.map 9 5 1\n'), 'a.scen')).toThrow('Line 2 is no scenario');
});

test('scenarios see an edit made since they last ran', () => {
  const { scenarios } = parseScenarios(bytesOf('0 a.map 9 5 1 2 7 2 6\n0 a.map 9 5 7 2 1 2 6\n'), 'a.scen');
  const room = blankMaze({ rows: 5, cols: 9 });
  const costs = () => runScenarios({ land: room }, scenarios, 'jps', {}).map(({ cost }) => cost);
  expect(costs()).toEqual([6, 6]);
  for (const row of [1, 2, 3]) room.squares[9 * row + 4] = 0;
  expect(costs()).toEqual([null, null]);
});

test('difficulty counts the path, its decisions and its deepest false trail', () => {
  const maze = mazeFrom('#########\n#S     E#\n### # ###\n### # ###\n### #####\n###     #\n#########\n');
  expect(difficultyOf(maze)).toMatchObject({ length: 3, decisions: 1, deepest: 4 });
  expect(difficultyOf(mazeFrom('S#E\n'))).toBeNull();
});

test('rules are named by their course, and by what was changed after it', () => {
  const { rules } = PRESETS.berkeley;
  expect(
    [DEFAULT_RULES, rules, { ...rules, heuristic: 'euclidean' }, { ...rules, ties: 'last' }].map(summariseRules),
  ).toEqual([
    '',
    'Berkeley CS188 rules',
    'Berkeley CS188 rules, Euclidean',
    'order UDRL, ties: last found, marked when taken',
  ]);
});
