import { expect, test } from 'vitest';
import { generate, solve } from '../../shared';
import { excessOf, race } from '../../shared/comparing/compare';
import { parseScenarios } from '../../shared/comparing/scenario-file';
import { runScenarios } from '../../shared/comparing/scenarios';
import { formatTable } from '../../shared/formats/table';
import { explainEnd, explainStep, pseudocodeOf, takesNext, warningOf } from '../../shared/inspecting/explain';
import { inspect } from '../../shared/inspecting/inspect';
import { stepTable } from '../../shared/inspecting/step-table';
import { survey } from '../../shared/inspecting/survey';
import { blankMaze } from '../../shared/maze/maze';
import { difficultyOf, nameOfLevel } from '../../shared/puzzles/difficulty';
import { fastPathFor, needsGeneralSearch } from '../../shared/solvers/fast/fast-paths';
import { PATH } from '../../shared/solvers/marks';
import { DEFAULT_RULES, PRESETS } from '../../shared/solvers/rules';
import { nameOfSetup, summariseRules } from '../../shared/solvers/setup';
import { taskOf } from '../../shared/solvers/task';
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

test.each(['queue', 'astar', 'backtrack', 'ida-star'])('%s calls a square next only if it takes it next', (id) => {
  const maze = mazeFrom('#######\n#E   E#\n# ### #\n#  S 3#\n#######\n\nVisit every E\n');
  const looks = Array.from({ length: solve(id, maze).steps }, (_, step) =>
    inspect(id, maze, {}, { step, mostWaiting: 1 }),
  );
  const promised = [...looks.keys()].filter((step) => takesNext(id, looks[step], step));
  expect(promised.map((step) => looks[step].waiting[0].node)).toEqual(
    promised.map((step) => looks[step + 1].current.node),
  );
  expect(promised.length > 0).toBe(['queue', 'astar'].includes(id));
});

test('the pseudocode and the warning follow the rules', () => {
  expect(pseudocodeOf('stack', PRESETS.berkeley.rules).join('\n')).toMatch(
    /newest square.*\n.*end, stop\n.*drop its copies\n.*\n.*unless visited/,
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

test('a step claims a lower h only where it is lower', () => {
  const maze = mazeFrom('S  \n   \n  E\n');
  const rules = { ...DEFAULT_RULES, ties: 'lower-h' };
  const sentenceAt = (step) =>
    explainStep('astar', rules, maze, inspect('astar', maze, { rules }, { step, mostWaiting: 9 }), step);
  expect(sentenceAt(2)).toContain('is lowest and, with an equal h, it comes first in reading order');
  expect(sentenceAt(4)).toContain('is lowest and it has the lower h');
});

test("the last visit has a step where there is no path, and Berkeley's count is explained", () => {
  expect(solve('queue', mazeFrom('S #E\n'))).toMatchObject({ visited: 2, steps: 3 });
  const { rules } = PRESETS.berkeley;
  expect(explainEnd({ ...solve('queue', mazeFrom('S E\n'), { rules }), rules })).toContain(
    'leaves out the goal, so it is 2.',
  );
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
  expect(() => parseScenarios(bytesOf('version 1\n0 a.map 9 5 1\n'), 'a.scen')).toThrow(/Line 2, .* is no scenario/);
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
