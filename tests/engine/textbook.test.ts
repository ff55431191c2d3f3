// Students check homework against these runs, so each must match the rules in the manual, step for step.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, SOLVERS, solve } from '../../shared';
import { inspect } from '../../shared/inspecting/inspect';
import { blankMaze, hasTerrain, OPEN, squareAt, WALL } from '../../shared/maze/maze';
import { Random } from '../../shared/maze/random';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { Run } from '../../shared/solvers/run';
import { search } from '../../shared/solvers/search';
import { taskOf } from '../../shared/solvers/task';
import { anyMaze, anyRules, scattered, settings } from '../support/arbitraries';
import { onPaper, paperMoves } from '../support/on-paper';
import { gridOf, mazeFrom } from '../support/oracle';

const SEARCHES = ['stack', 'queue', 'dijkstra', 'astar', 'greedy'];
const usualRules = settings.map(({ rules }) => ({ ...DEFAULT_RULES, ...rules }));

test.each(SEARCHES)('%s visits, waits and scores as on paper, by any rules', (id) => {
  fc.assert(
    fc.property(anyMaze, fc.oneof(usualRules, anyRules), fc.nat(), (maze, rules, pick) => {
      fc.pre(maze.squares.length < 700);
      const steps = onPaper(gridOf(maze), id, rules);
      const largestFrontier = Math.max(...steps.map(({ size }) => size));
      expect(solve(id, maze, { rules })).toMatchObject({ visited: steps.length, largestFrontier });

      const step = pick % steps.length;
      const earlier = steps[step >> 1].current;
      const { current, waiting, asked } = inspect(
        id,
        maze,
        { rules },
        { step: step + 1, nodes: [earlier.at], mostWaiting: 999 },
      );
      expect([current.node, current.parent]).toEqual([steps[step].current.at, steps[step].current.parent]);
      expect(waiting.map(({ node }) => node)).toEqual(steps[step].frontier.map(({ at }) => at));
      expect(asked[0].visitedAt).toBe((step >> 1) + 1);
      const [g, h, f] = [earlier.g, earlier.h, earlier.g + rules.weight * earlier.h].map((score) =>
        expect.closeTo(score, 5),
      );
      expect(asked[0].scores).toEqual({ dijkstra: { g }, greedy: { h }, astar: { g, h, f } }[id] ?? {});
    }),
    { numRuns: 300 },
  );
});

const ROOM = blankMaze({ rows: 12, cols: 17 });
test.each([
  [mazeFrom('#####\n#  E#\n#S  #\n#####\n'), { heuristic: 'euclidean', diagonals: true }],
  [ROOM, { heuristic: 'euclidean', diagonals: true }],
  ...[0.3, 0.7, 1.1, 1.4].map((weight) => [generate('kruskal', { rows: 25, cols: 25, seed: 4, loops: 1 }), { weight }]),
])('rounding never decides a tie (%#)', (maze, given) => {
  for (const ties of ['first', 'last', 'lower-h', 'reading']) {
    const rules = { ...DEFAULT_RULES, ...given, ties };
    const visits = [];
    solve('astar', maze, { rules, watcher: { changed: (square, _, endsStep) => endsStep && visits.push(square) } });
    expect(visits.slice(0, -1)).toEqual(onPaper(gridOf(maze), 'astar', rules).map(({ current }) => current.at));
  }
});

function stepsOf(solveRun, maze, rules) {
  const changes = [];
  const watcher = { changed: (square, flipped, endsStep) => changes.push(8 * square + 4 * endsStep + (flipped & 3)) };
  const run = new Run(taskOf(maze, { rules }), { watcher });
  const outcome = solveRun(run);
  const parents = changes
    .filter((change) => change & 1 && change >> 3 !== maze.start)
    .map((change) => run.cameFrom(change >> 3));
  return {
    outcome,
    changes: changes.join(),
    parents: parents.join(),
    visited: run.visited,
    largest: run.largestFrontier,
  };
}

function expectSameSteps(id, maze, rules) {
  expect(stepsOf((run) => search(id, run), maze, rules)).toEqual(stepsOf(SOLVERS[id].solve, maze, rules));
}

test.each([...SEARCHES, 'dead-end-filling'])("%s's fast path does what the general search does", (id) => {
  fc.assert(
    fc.property(anyMaze, settings, (maze, { rules }) => expectSameSteps(id, maze, rules)),
    { numRuns: 300 },
  );
});

test.each(SEARCHES)('and so does %s with a frontier so large that it is packed', (id) => {
  for (const dearest of [1, 3]) {
    const maze = blankMaze({ rows: 420, cols: 420 });
    const random = new Random(7);
    maze.squares.forEach((value, square) => {
      if (value !== WALL && square !== maze.start && square !== maze.end)
        maze.squares[square] = 1 + random.below(dearest);
    });
    for (const [row, col] of [
      [417, 418],
      [418, 417],
    ])
      maze.squares[squareAt(maze, row, col)] = WALL;
    expectSameSteps(id, maze, { order: 'LURD' });
  }
});

test.each(Object.keys(SOLVERS))('%s keeps its promise by any rules', (id) => {
  let [kept, missed] = [0, 0];
  const mazes = id === 'jps' ? scattered().filter((maze) => !hasTerrain(maze)) : anyMaze;
  fc.assert(
    fc.property(mazes, anyRules, (maze, given) => {
      const rules = id === 'jps' ? { ...given, corners: 'avoid' } : given;
      fc.pre(maze.squares.length < 700);
      const grid = gridOf(maze);
      const bestBy = (other) =>
        onPaper(grid, other, { ...DEFAULT_RULES, diagonals: rules.diagonals, corners: rules.corners }).at(-1).current;
      const [cheapest, fewest] = ['dijkstra', 'queue'].map(bestBy);
      const promise = SOLVERS[id].promise(rules, 'square');
      const { path, cost, moves, outcome } = solve(id, maze, { rules });
      if (outcome !== 'circling' || promise !== 'none')
        expect(outcome).toBe(cheapest.at === grid.end ? 'found' : 'no-path');
      if (!path) return;

      const costs = Array.from(
        path.subarray(1),
        (to, index) => paperMoves(grid, path[index], rules).find(({ at }) => at === to)?.cost,
      );
      expect([path[0], path.at(-1), cost]).toEqual([
        grid.start,
        grid.end,
        expect.closeTo(costs.reduce((sum, each) => sum + each)),
      ]);
      if (promise === 'cheapest') expect(cost).toBeCloseTo(cheapest.g);
      if (promise === 'fewest-moves') expect(moves).toBe(fewest.moves);
      if (promise === 'a-path') missed += Number(cost > cheapest.g + 1e-6);
      kept++;
    }),
    { numRuns: id === 'jps' ? 1500 : 250 },
  );
  expect(kept).toBeGreaterThan(50);
  if (id === 'astar') expect(missed).toBeGreaterThan(0);
});

test('jump point search visits few squares, names its jump points, and follows an edit', () => {
  const room = blankMaze({ rows: 40, cols: 60 });
  expect(solve('jps', room, { diagonals: true })).toMatchObject({
    visited: 3,
    jumpPoints: [room.start, 38 * 60 + 38, room.end],
  });
  room.squares.fill(WALL, 20 * 60, 21 * 60);
  expect(solve('jps', room, { diagonals: true }).path).toBeNull();
});

test('it notices an edit to any one square', () => {
  const corridor = mazeFrom(`S${' '.repeat(70)}E\n`);
  for (let square = 1; square <= 70; square++) {
    expect(solve('jps', corridor).moves).toBe(71);
    corridor.squares[square] = WALL;
    expect(solve('jps', corridor).path).toBeNull();
    corridor.squares[square] = OPEN;
  }
});

test('it runs along a corridor longer than its table can count', () => {
  expect(solve('jps', blankMaze({ rows: 5, cols: 70_000 }), { diagonals: true }).moves).toBe(69_997);
  expect(solve('jps', blankMaze({ rows: 70_000, cols: 5 })).moves).toBe(69_999);
});

test.each([
  [mazeFrom('S5E\n'), {}, 'terrain'],
  [mazeFrom('S #\n# E\n'), { diagonals: true, corners: 'cut' }, 'never cuts a corner'],
  [generate('prims', { shape: 'hex', rows: 3, cols: 3, seed: 1 }), {}, 'rows and columns of squares'],
])('it says why it does not apply (%#)', (maze, rules, cause) => {
  expect(() => solve('jps', maze, { rules })).toThrow(cause);
});
