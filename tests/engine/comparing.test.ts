import { expect, onTestFinished, test, vi } from 'vitest';
import { generate, solve } from '../../shared';
import { race } from '../../shared/comparing/compare';
import { describeResult } from '../../shared/comparing/describe';
import { parseSides, runExperiment, trialsAsCsv } from '../../shared/comparing/experiment';
import { parseScenarios } from '../../shared/comparing/scenario-file';
import { runScenarios } from '../../shared/comparing/scenarios';
import { timeSearches } from '../../shared/comparing/timing';
import { blankMaze, hasTerrain } from '../../shared/maze/maze';
import { DEFAULT_RULES, PRESETS } from '../../shared/solvers/rules';
import { isSetup, nameOfSetup, parseSetup, presetOf, setupOf } from '../../shared/solvers/setup';
import { bytesOf, mazeFrom } from '../support/oracle';

const raced = (maze, setups, record = false) => race({ maze, setups, rules: DEFAULT_RULES, seed: 1, record });

function lineFor(maze, setup, isFreeForm = false) {
  const [result] = raced(maze, [setup]);
  return describeResult({ ...result, milliseconds: 1.234 }, maze, hasTerrain(maze), isFreeForm);
}

test.each([
  ['S E\n', 'queue', 'Queue (breadth-first): 2 moves · 3 squares visited · 1.2 ms'],
  ['SE3\n', 'queue', 'Queue (breadth-first): 1 move, cost 1 · 2 squares visited · 1.2 ms'],
  ['S.\n.E\n', 'astar?diagonals=true', 'A*: 1 move, cost 1.41 · 2 squares visited · 1.2 ms'],
  ['S33E\n....\n', 'astar?weight=5', 'A*: 3 moves, cost 7, 40% over the best · 4 squares visited · 1.2 ms'],
  ['S#E\n', 'stack', 'Stack (depth-first): no path · 1 square visited · 1.2 ms'],
  ['S E\n', 'wall-follower', 'Wall follower: 2 moves · 3 squares visited · 2 moves walked · 1.2 ms'],
])('on %j, %s is summed up', (rows, setup, line) => expect(lineFor(mazeFrom(rows), setup)).toBe(line));

test('a tour says whether it is the best, and a picture counts no squares', () => {
  const tourOf = (rows) => lineFor({ ...mazeFrom(rows), goals: 'all' }, 'queue');
  expect(['E SE\n', 'E#SE\n', `S${'E'.repeat(22)}\n`].map(tourOf)).toEqual([
    expect.stringContaining(': 4 moves, to every goal ·'),
    expect.stringContaining(': no path to one of the goals ·'),
    expect.stringContaining('by a quick tour that may not be the shortest'),
  ]);
  expect(lineFor(mazeFrom('S E\n'), 'wall-follower', true)).toBe('Wall follower: path found · 1.2 ms');
});

test('a race records only when asked, and judges a lone search only if it may miss the best', () => {
  const maze = mazeFrom('S33E\n....\n');
  expect(raced(maze, ['queue'])).toMatchObject([{ recording: null, lowestCost: null }]);
  const results = raced(maze, ['queue', 'greedy'], true);
  expect(results.map(({ recording, steps, lowestCost }) => [recording.steps - steps, lowestCost])).toEqual([
    [0, 5],
    [0, 5],
  ]);
  for (const { milliseconds } of results) expect(milliseconds).toSatisfy((time) => time > 0 && Number.isFinite(time));
});

test('a set-up is written, read and named', () => {
  const rules = { weight: 1.5, diagonals: false, goalTest: 'found', corners: 'cut' };
  expect([setupOf('astar', {}), parseSetup(setupOf('astar', rules))]).toEqual(['astar', { solver: 'astar', rules }]);
  expect(nameOfSetup(setupOf('astar', rules))).toBe(
    'A*, weight 1.5, no diagonals, stops when found, corners: cut one wall',
  );
  expect(['queue?order=LDRU', 'queue?order=UU', 'queue?speed=2', 'astar?weight=101', 'guess'].map(isSetup)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect([DEFAULT_RULES, PRESETS.berkeley.rules, { ...DEFAULT_RULES, weight: 2 }].map(presetOf)).toEqual([
    'default',
    'berkeley',
    undefined,
  ]);
});

const EXPERIMENT = {
  generator: 'kruskal',
  loops: 30,
  terrain: true,
  sizes: [9, 11],
  seeds: 3,
  setups: ['queue?order=LDRU'],
};

test('each trial of an experiment can be run again from its own row', () => {
  const progress = [];
  const trials = runExperiment(EXPERIMENT, (done) => progress.push(done));
  expect(trials.map(({ size, seed }) => `${size}/${seed}`).join(' ')).toBe('9/1 9/2 9/3 11/1 11/2 11/3');
  for (const { size, seed, order, ...trial } of trials) {
    const maze = generate('kruskal', { rows: size, cols: size, seed, loops: 0.3, terrain: true });
    const { moves, cost, visited, largestFrontier } = solve('queue', maze, { rules: { order } });
    expect(trial).toMatchObject({ moves, cost, visited, largestFrontier, rules: 'order LDRU' });
  }
  expect(progress.map((done) => Math.round(60 * done))).toEqual([9, 18, 27, 38, 49, 60]);
  expect(trialsAsCsv(trials)).toMatch(
    /^generator,loops,terrain,size,seed,solver,order,outcome,moves,cost,visited,largestFrontier,milliseconds,rules\nkruskal,30,true,9,1,queue,LDRU,found,.*order LDRU\n$/s,
  );
});

test('threads share the seeds of an experiment, and only the first reports', () => {
  const shareOf = (part) => {
    const progress = [];
    const trials = runExperiment({ ...EXPERIMENT, sizes: [9], part, parts: 2 }, (done) => progress.push(done));
    return [trials.map(({ seed }) => seed), progress];
  };
  expect([shareOf(0), shareOf(1)]).toEqual([
    [
      [1, 3],
      [2 / 3, 1],
    ],
    [[2], []],
  ]);
});

test.each([
  ['2, 10 2000', { sizes: [5, 21, 4001] }],
  ['20, 5 squares', { sizes: [5, 20] }],
  ['4 squares', { problem: '“4” is not a whole number from 5 to 4001.' }],
  [' 40;2,  2000 40 ', { sizes: [5, 81, 4001] }],
  [', ', { problem: 'Type some sizes, such as 10, 20, 40.' }],
  ...['1', '2001', '21.5', '021', 'x21'].map((word) => [
    `21 ${word}`,
    { problem: `“${word}” is not a whole number from 2 to 2000.` },
  ]),
  [Array.from({ length: 21 }, (_, at) => at + 5).join(), { problem: 'The limit is 20 sizes.' }],
])('the sizes %j', (text, result) => expect(parseSides(text)).toEqual(result));

test.each([
  'version 1\n0\tmy map.map\t9\t5\t1\t2\t3\t4\t2,83\n',
  'version 1;;;\n0;my map.map;9;5;1;2;3;4;2,83\n;;;\n',
  'version 1,,,\n0,my map.map,9,5,1,2,3,4,2.83,\n',
  'version 1,,,\n0,"my map.map",9,5,1,2,3,4,"2,83"\n',
  'version 1\n0\tmy map.map\t9\t5\t1\t2\t3\t4\t2.83\t"5 tries"\n',
  '# Week 3\n0 my map.map 9 5 1 2 3 4 2.83 an easy one\n',
])('the scenario file %j is read as a clean one', (text) =>
  expect(parseScenarios(bytesOf(text), 'a.scen.txt')).toEqual({
    maps: ['my map.map', 'a.map'],
    scenarios: [{ line: 2, rows: 5, cols: 9, start: { row: 2, col: 1 }, end: { row: 4, col: 3 }, published: 2.83 }],
  }),
);

test.each([
  ['version 1\n\n', 'It lists no scenario.'],
  ['0 a.map 9 5 1 1 2 1 1\n0 b.map 9 5 1 1 2 1 1\n', 'Line 2 is for b.map, but a list can have only one map'],
  ['0 a.map 9 5 1 1 2 1\n', 'Line 1, “0 a.map 9 5 1 1 2 1”, is no scenario'],
  ['0,a.map,9,5,1,2,3,4,2,83\n', 'Line 1 has a number too many'],
  ['0\tmy map\t9\t5\t1\t2\t3\t4\t2\t7\n', 'Line 1 has a number too many'],
  ['0 a.map 9 5 1 2 3 4 2 7\n', 'Line 1 has a number too many'],
  ['x 0 a.map 9 5 1 1 2 1 1\n', 'is no scenario'],
  ['type octile\nheight 1\nwidth 2\nmap\n..\n', 'It is a map.'],
])('the scenario file %j is refused', (text, words) =>
  expect(() => parseScenarios(bytesOf(text), 'a.scen')).toThrow(words),
);

test.each(['jps', 'astar', 'bidirectional'])('%s runs every scenario on its own ground, to a hundredth', (solver) => {
  const lines = ['1 1 3 1 2.01', '1 1 3 1 2.02', '0 1 3 1 3', '1 1 9 1 8', '0 0 3 0 3'];
  const { scenarios } = parseScenarios(
    bytesOf(lines.map((line) => `12  C:\\maps\\a.map 9 5 ${line}`).join('\r')),
    'a.scen',
  );
  const land = blankMaze({ rows: 5, cols: 9 });
  const water = { ...land, squares: land.squares.map((_, at) => Number(at < 9)), start: -1, end: -1 };
  const progress = [];
  const results = runScenarios({ land, water }, scenarios, solver, {}, (done) => progress.push(done));
  expect(results.map(({ matches, problem }) => problem ?? matches)).toEqual([
    true,
    false,
    'The start, (1, 0), is a wall.',
    'The end, (1, 9), is outside the maze.',
    true,
  ]);
  expect(progress).toEqual([0, 0.2, 0.4, 0.6, 0.8]);
});

test('a scenario file may have blank lines that hold spaces, and an indented version', () =>
  expect(parseScenarios(bytesOf(' version 1\n \t\n0 a.map 9 5 1 1 2 1 1\n'), 'a.scen').scenarios).toHaveLength(1));

test('the progress of a race rises through each of its passes', () => {
  const maze = blankMaze({ rows: 1100, cols: 1100 });
  const progress = [];
  race({ maze, setups: ['queue'], rules: DEFAULT_RULES, seed: 1, record: true }, (done) => progress.push(done));
  expect(progress).toEqual([0.5, 1]);
});

/** Times two searches by a clock that moves on so far each time that it is read. Also says how long that took. */
function timedBy(tick, rounds) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += tick(now)));
  onTestFinished(() => clock.mockRestore());
  const searches = ['astar', 'queue'].map((solver) => ({ solver, rules: {} }));
  return { times: timeSearches(mazeFrom('S E\n'), searches, 1, rounds), took: now };
}

test('quick searches are timed in batches, for so many rounds, and the best batch counts', () => {
  // A batch is four calls, and the clock is read once more after it.
  expect(timedBy(() => 0.5, 3)).toEqual({ times: [0.625, 0.625], took: 0.5 + 3 * 6.5 });
  expect(timedBy((now) => (now < 30 ? 5 : 2), 5).times).toEqual([4, 4]);
});

test('slow searches get fewer rounds, so that a comparison does not keep anyone waiting', () =>
  expect(timedBy(() => 20, 25).took).toBe(20 + 2 * 140 + 20));

test('a scenario may be set out in columns, with spaces or tabs round it', () =>
  expect(parseScenarios(bytesOf(' 10 \t my map.map  19   15  11  12  13  14   2.5 \t\n'), 'a.scen')).toEqual({
    maps: ['my map.map', 'a.map'],
    scenarios: [
      { line: 1, cols: 19, rows: 15, start: { col: 11, row: 12 }, end: { col: 13, row: 14 }, published: 2.5 },
    ],
  }));

test('a scenario that cannot be run is no match', () => {
  const { scenarios } = parseScenarios(bytesOf('0 a.map 9 5 0 0 1 1 0'), 'a.scen');
  const grounds = { land: blankMaze({ rows: 5, cols: 9 }), water: null };
  expect(runScenarios(grounds, scenarios, 'astar', {})).toMatchObject([{ cost: null, visited: 0, matches: false }]);
});

test('an experiment can have 20 sizes', () =>
  expect(parseSides(Array.from({ length: 20 }, (_, at) => at + 5).join()).sizes).toHaveLength(20));

test('each search in a race is held against the cheapest path with its own moves', () => {
  const maze = mazeFrom('S#\n E\n');
  const setups = [
    'astar',
    'astar?diagonals=true&corners=cut',
    'astar?diagonals=true',
    'stack?diagonals=true&corners=cut',
  ];
  expect(raced(maze, setups).map(({ lowestCost }) => lowestCost)).toEqual([2, Math.SQRT2, 2, Math.SQRT2]);
});

test.each(['9 6', '8 5'])('a scenario for a map of %s does not fit one of 9 by 5', (size) => {
  const { scenarios } = parseScenarios(bytesOf(`0 a.map ${size} 1 1 2 1 1`), 'a.scen');
  const grounds = { land: blankMaze({ rows: 5, cols: 9 }), water: null };
  expect(() => runScenarios(grounds, scenarios, 'astar', {})).toThrow(
    /^Line 1 is for a map of .*, but the map is 5 × 9\.$/,
  );
});

test('tours can be raced', () => {
  const results = raced({ ...mazeFrom('ESE\n'), goals: 'all' }, ['astar', 'queue']);
  expect(results.map(({ cost, lowestCost, milliseconds }) => [cost, lowestCost, milliseconds > 0])).toEqual(
    Array(2).fill([3, 3, true]),
  );
});
