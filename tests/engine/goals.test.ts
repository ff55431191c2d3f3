import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  exportMaze,
  flowField,
  fromArray,
  generate,
  nearestReachable,
  readMaze,
  SOLVER_IDS,
  SOLVERS,
  solve,
  toArray,
  writeMaze,
} from '../../shared';
import { race } from '../../shared/comparing/compare';
import { describeResult } from '../../shared/comparing/describe';
import { routeOf, routeSoFar } from '../../shared/drawing/route';
import { Editor } from '../../shared/editing/editor';
import { explainStep } from '../../shared/inspecting/explain';
import { inspect } from '../../shared/inspecting/inspect';
import { stepTable } from '../../shared/inspecting/step-table';
import { geometryOf, positionOf } from '../../shared/maze/geometry';
import { endsOf, setEnds } from '../../shared/maze/goals';
import { blankMaze, hasTerrain } from '../../shared/maze/maze';
import { Walk } from '../../shared/play/walk';
import { Recorder } from '../../shared/recording/recorder';
import { Replay } from '../../shared/recording/replay';
import { VISITED } from '../../shared/solvers/marks';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { costOf as costOfPath } from '../../shared/solvers/solution';
import { solveAndMark } from '../../shared/solvers/solve';
import { situationOf } from '../../shared/solvers/solver';
import { isTour } from '../../shared/solvers/task';
import { quickOrder } from '../../shared/solvers/tours/two-opt';
import { anyMaze, shapedMaze } from '../support/arbitraries';
import { bytesOf, costOf, fewestMoves, gridOf, lowestCost, mazeFrom, neighbours, textOf } from '../support/oracle';

function withGoals(maze, picks, goals) {
  const free = [...Array(geometryOf(maze).count).keys()].filter((at) => maze.squares[at] === 1 && at !== maze.start);
  setEnds(maze, [...new Set([maze.end, ...picks.map((pick) => free[pick % free.length])])], goals);
  return maze;
}
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
const small = anyMaze.filter(({ squares }) => squares.length < 500);
const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

/** By trying every end, or every order of them. */
function bestBy(measure, maze) {
  const grid = gridOf(maze);
  const known = new Map();
  const leg = (start, end) =>
    known.get(`${start} ${end}`) ??
    known.set(`${start} ${end}`, measure({ ...grid, start, end })).get(`${start} ${end}`);
  const tours = maze.goals === 'all' ? ordersOf(endsOf(maze)) : endsOf(maze).map((end) => [end]);
  return Math.min(
    ...tours.map((order) => order.reduce((sum, end, index) => sum + leg(order[index - 1] ?? maze.start, end), 0)),
  );
}

test.each(
  SOLVER_IDS.flatMap((id) => [
    [id, 'any'],
    [id, 'all'],
  ]),
)('%s keeps its promise with %s of several goals', (id, goals) => {
  let found = 0;
  fc.assert(
    fc.property(small, picks, (given, picks) => {
      const maze = withGoals(given, picks, goals);
      const problem = SOLVERS[id].problem?.(situationOf(maze, hasTerrain(maze)), DEFAULT_RULES);
      if (problem && !isTour(maze)) return void expect(() => solve(id, maze)).toThrow(problem);
      fc.pre(!problem);
      const promise = SOLVERS[id].promise(DEFAULT_RULES, 'square');
      const { path, cost, moves, outcome } = solve(id, maze);
      if (outcome !== 'circling') expect(outcome).toBe(bestBy(fewestMoves, maze) < Infinity ? 'found' : 'no-path');
      if (!path) return;
      const [grid, walk] = [gridOf(maze), [...path]];
      expect(
        walk.every((at, index) => (index === 0 ? at === maze.start : neighbours(grid, walk[index - 1]).includes(at))),
      ).toBe(true);
      expect(endsOf(maze)).toContain(walk.at(-1));
      if (goals === 'all') expect(walk).toEqual(expect.arrayContaining(endsOf(maze)));
      expect([moves, cost]).toEqual([walk.length - 1, walk.slice(1).reduce((sum, at) => sum + costOf(grid, at), 0)]);
      if (promise === 'cheapest') expect(cost).toBe(bestBy(lowestCost, maze));
      if (promise === 'fewest-moves') expect(moves).toBe(bestBy(fewestMoves, maze));
      found++;
    }),
    { numRuns: 40 },
  );
  expect(found).toBeGreaterThanOrEqual(id === 'jps' && goals === 'any' ? 0 : 10);
});

const CORNERS = '%%%%%%%\n%.   .%\n% %P% %\n%.o G.%\n%%%%%%%\n';

test("Pac-Man's dots are all to be visited, unless any will do", () => {
  const { maze, reading } = readMaze(bytesOf(CORNERS));
  expect(reading.summary).toContain('visit all of 4 goals');
  expect([solve('astar', maze).moves, solve('astar', maze, { goals: 'any' }).moves]).toEqual([11, 3]);
  expect(solve('astar', maze, { end: { row: 1, col: 3 } })).toMatchObject({ moves: 1, tour: null });
  expect(() => solve('astar', maze, { goals: 'some' })).toThrow('goals must be one of any, all');
});

test.each(['astar', 'queue', 'backtrack', 'ida-star'])("%s's tour replays leg by leg, and can be looked into", (id) => {
  const maze = mazeFrom(CORNERS);
  const watcher = new Recorder();
  const { marks, steps, tour, path } = solveAndMark(id, maze, { watcher });
  const shown = new Uint8Array(marks.length);
  const replay = new Replay(watcher.finish(), {
    flip: (square, bits) => {
      shown[square] ^= bits;
    },
  });
  for (const [index, leg] of tour.legs.entries()) {
    const first = (tour.legs[index - 1]?.steps ?? 0) + 1;
    replay.seek(first);
    expect([replay.current, shown.filter((mark) => (mark & 3) >= VISITED).length]).toEqual([leg.start, 1]);
    expect(inspect(id, maze, { tour }, { step: first })).toMatchObject({
      current: { node: leg.start },
      ends: [leg.end],
    });
    expect(routeSoFar(maze, { path, tour }, leg.steps)).toEqual(
      routeOf(maze, path.subarray(0, path.indexOf(leg.end) + 1)),
    );
  }
  replay.seek(steps);
  expect([replay.step, shown]).toEqual([steps, marks]);
  expect(stepTable(id, maze, {}).rows.at(-1)[0]).toBe(String(steps - 2));
});

test('past 20 goals the tour is a quick one, and says so', () => {
  const roomWith = (count) =>
    withGoals(
      blankMaze({ rows: 3, cols: 62 }),
      Array.from({ length: count - 1 }, (_, at) => 2 * at),
      'all',
    );
  expect([12, 21].map((count) => solve('astar', roomWith(count)))).toMatchObject([
    { moves: 59, tour: { isBestOrder: true } },
    { moves: 59, tour: { isBestOrder: false } },
  ]);
  const [result] = race({ maze: roomWith(21), setups: ['astar'], rules: DEFAULT_RULES, seed: 1, record: false });
  expect(describeResult(result, roomWith(21), false, false)).toContain('may not be the shortest');
});

test('a quick tour mends the crossing that going to the nearest makes', () => {
  const places = [-2, 1, 5, 6, 7, 0];
  expect(quickOrder(places.map((from) => places.map((to) => Math.abs(from - to))))).toEqual([0, 1, 2, 3, 4]);
});

test.each(['dat', 'csv', 'json', 'png', 'svg', 'txt'])('several goals come back from .%s', async (format) => {
  const mazes = ['json', 'svg'].includes(format) ? fc.oneof(small, shapedMaze) : small;
  await fc.assert(
    fc.asyncProperty(mazes, picks, fc.constantFrom('any', 'all'), async (given, picks, goals) => {
      const maze = withGoals(given, picks, goals);
      expect(readMaze(await exportMaze(maze, format, { path: solve('astar', maze).path })).maze).toEqual(maze);
    }),
    { numRuns: format === 'png' ? 8 : 60 },
  );
});

test('a saved tour is ours to save over, and only several ends need version 2', async () => {
  const maze = mazeFrom(CORNERS);
  expect([textOf(maze).endsWith('#\n\nVisit every E\n'), readMaze(writeMaze(maze)).reading.isNative]).toEqual([
    true,
    true,
  ]);
  const versionOf = async (each) => JSON.parse(Buffer.from(await exportMaze(each, 'json'))).version;
  expect([await versionOf(maze), await versionOf(mazeFrom('S5E\n'))]).toEqual([2, 1]);
});

test('the editor adds, moves and removes goals, and takes each back', () => {
  const maze = mazeFrom('#S 5# E#\n');
  const editor = new Editor(maze, {
    flip: (square, bits) => {
      maze.squares[square] ^= bits;
    },
  });
  const texts = [textOf(maze)];
  for (const edit of [
    () => editor.toggleGoal(3),
    () => editor.setGoalRule('all'),
    () => [4, 5, 2].map((node) => editor.moveEnd('end', node, 3)),
    () => editor.toggleGoal(6),
  ]) {
    edit();
    editor.finishStroke();
    texts.push(textOf(maze));
  }
  editor.toggleGoal(2);
  expect(texts.slice(1).map((text) => text.replace('?', ' '))).toEqual([
    '#S E# E#\n',
    '#S E# E#\n\nVisit every E\n',
    '#SE5# E#\n\nVisit every E\n',
    '#SE5#  #\n',
  ]);
  for (const text of texts.toReversed()) {
    expect(textOf(maze)).toBe(text);
    editor.undo();
  }
});

test('a player must reach one goal, or every one', () => {
  const finishes = (goals) => {
    const walk = new Walk({ ...mazeFrom('#####\nE S E\n#####\n'), goals });
    return [-1, 1, 1].map((x) => {
      for (const node of walk.run({ x, y: 0 })) walk.step(node);
      return walk.isFinished;
    });
  };
  expect([finishes('any'), finishes('all')]).toEqual([
    [true, true, true],
    [false, false, true],
  ]);
});

test('a flow field leads every square to its nearest goal at the least cost', () => {
  fc.assert(
    fc.property(small, picks, fc.boolean(), fc.nat(), (given, picks, diagonals, pick) => {
      const maze = withGoals(given, picks, 'any');
      const { distance, next } = flowField({ ...maze, start: -1 }, { diagonals });
      const from = pick % distance.length;
      const cost = maze.squares[from]
        ? solve('dijkstra', maze, { start: positionOf(maze, from), diagonals }).cost
        : null;
      if (cost === null) return void expect([distance[from], next[from]]).toEqual([Infinity, -1]);
      const path = [from];
      while (next[path.at(-1)] >= 0) path.push(next[path.at(-1)]);
      expect(endsOf(maze)).toContain(path.at(-1));
      expect([distance[from], costOfPath(maze, path, diagonals)]).toEqual([
        expect.closeTo(cost, 5),
        expect.closeTo(cost, 5),
      ]);
    }),
  );
});

test('the nearest square that can be reached is found for an end that is cut off, a wall or outside', () => {
  const maze = mazeFrom('#######\n#S  #E#\n#   ###\n#######\n');
  const ends = [undefined, { row: 3, col: 2 }, { row: 9, col: 9 }, { row: 2, col: 1 }];
  expect(ends.map((end) => Object.values(nearestReachable(maze, { end })).join())).toEqual([
    '1,3',
    '2,2',
    '2,3',
    '2,1',
  ]);
  const round = generate('prims', { shape: 'round', rows: 3, cols: 3, seed: 1 });
  expect(nearestReachable(round, { end: { row: 1, col: 2 } })).toEqual({ row: 1, col: 2 });
  expect(() => nearestReachable(round, { end: { row: 7, col: 0 } })).toThrow('outside the maze');
});

test('a maze comes from an array of rows, and goes back', () => {
  const rows = [
    [0, 1, 0],
    [0, 5, 0],
  ];
  const maze = fromArray(rows, { wall: 1, start: { row: 0, col: 0 }, end: { row: 0, col: 2 } });
  expect([solve('astar', maze).cost, toArray(maze, { wall: 1 }), toArray(maze, { wall: 0 })]).toEqual([
    8,
    rows,
    [
      [1, 0, 1],
      [1, 5, 1],
    ],
  ]);
  expect([...fromArray([[true, false]], { wall: 0 }).squares]).toEqual([1, 0]);
  for (const [array, options, words] of [
    [rows, {}, 'wall must be one of 0, 1'],
    [[], { wall: 1 }, 'array must be'],
    [[[0], [0, 0]], { wall: 1 }, 'array[1] has 2 squares'],
    [[[0, 10]], { wall: 1 }, 'array[0][1] is 10'],
    [[[-1]], { wall: 1 }, 'array[0][0] is -1'],
    [[['1']], { wall: 1 }, 'array[0][0] is "1"'],
    [rows, { wall: 1, end: { row: 0, col: 1 } }, 'The end, (0, 1), is a wall'],
  ])
    expect(() => fromArray(array, options)).toThrow(words);
});

test('a maze is exported as numbers, and as a Tiled map', async () => {
  const maze = mazeFrom('S#E\n 5 \n');
  expect(Buffer.from(await exportMaze(maze, 'numbers')).toString()).toBe('0,1,0\n0,5,0\n');
  const bytes = await exportMaze(maze, 'tmj');
  const [{ image, imagewidth }] = JSON.parse(Buffer.from(bytes).toString()).tilesets;
  expect([image, imagewidth]).toEqual([
    'maze-tiles.png',
    Buffer.from(await exportMaze(maze, 'tiles')).readUInt32BE(16),
  ]);
  expect(JSON.parse(Buffer.from(bytes))).toMatchObject({
    width: 3,
    height: 2,
    layers: [
      { data: [2, 1, 2, 2, 6, 2] },
      {
        objects: [
          { name: 'start', x: 8, y: 8 },
          { name: 'end', x: 40, y: 8 },
        ],
      },
    ],
  });
  expect(readMaze(bytes).problem).toContain('a Tiled map');
});

test.each([
  ['iterative-deepening', '0 1 1 2 2 2 3 3 3 3'],
  ['ida-star', '2 5 5 5'],
])("%s's bound grows until the end is within it", (id, bounds) => {
  const maze = mazeFrom(id === 'ida-star' ? 'S4E\n' : '#S  E#\n');
  expect(
    stepTable(id, maze, {})
      .rows.map(([, bound]) => bound)
      .join(' '),
  ).toBe(bounds);
  const sentences = [2, 3].map((step) => explainStep(id, DEFAULT_RULES, maze, inspect(id, maze, {}, { step }), step));
  expect(sentences).toEqual([
    expect.stringMatching(/^Set out from the start, with a bound of [15]\.$/),
    expect.stringMatching(/is within the bound of [15]\.$/),
  ]);
  expect(() => solve(id, blankMaze({ rows: 224, cols: 224 }))).toThrow('up to 50,000 squares');
});
