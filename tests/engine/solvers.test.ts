import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATOR_IDS, generate, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { blankMaze, hasTerrain } from '../../shared/maze/maze';
import { PATH, stateOf } from '../../shared/solvers/marks';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { solveAndMark } from '../../shared/solvers/solve';
import { anyMaze, settings, wishes } from '../support/arbitraries';
import { costOf, fewestMoves, gridOf, isWalk, lowestCost, mazeFrom, textOf } from '../support/oracle';

describe.each(SOLVER_IDS)('%s', (id) => {
  test('keeps its promise, repeats itself, and leaves the maze alone', () => {
    const promise = SOLVERS[id].promise(DEFAULT_RULES, 'square');
    fc.assert(
      fc.property(anyMaze, settings, (maze, chosen) => {
        fc.pre(id !== 'jps' || !hasTerrain(maze));
        const before = textOf(maze);
        const grid = gridOf(maze);
        const result = solve(id, maze, chosen);
        expect(textOf(maze)).toBe(before);
        expect(solve(id, maze, chosen).path).toEqual(result.path);
        if (result.outcome !== 'circling' || promise !== 'none') {
          expect(result.outcome).toBe(fewestMoves(grid) === Infinity ? 'no-path' : 'found');
        }
        if (!result.path) return;
        expect(isWalk(grid, result.path)).toBe(true);
        expect(result.moves).toBe(result.path.length - 1);
        expect(result.cost).toBe(result.path.slice(1).reduce((sum, at) => sum + costOf(grid, at), 0));
        if (promise === 'fewest-moves') expect(result.moves).toBe(fewestMoves(grid));
        if (promise === 'cheapest') expect(result.cost).toBe(lowestCost(grid));
      }),
      { numRuns: 400 },
    );
  });

  test('solves every perfect maze', () => {
    fc.assert(
      fc.property(fc.constantFrom(...GENERATOR_IDS), wishes, settings, (generator, wish, chosen) => {
        const maze = generate(generator, wish);
        expect(solve(id, maze, chosen).moves).toBe(fewestMoves(gridOf(maze)));
      }),
    );
  });

  test('follows a path far longer than any call stack', () => {
    // A search that deepens takes only a smaller maze, and goes along it once for each bound.
    const [cols, maze] = SOLVERS[id].bound
      ? [3000, blankMaze({ rows: 3, cols: 3003 })]
      : [200_000, generate('depth-first', { rows: 5, cols: 200_001, seed: 1 })];
    expect(solve(id, maze).moves).toBeGreaterThanOrEqual(cols);
  });

  test('takes at most two steps a square for each bound in an open room with no way to the end', () => {
    const room = mazeFrom(
      `S${' '.repeat(59)}\n${`${' '.repeat(60)}\n`.repeat(57)}${' '.repeat(58)}##\n${' '.repeat(58)}#E\n`,
    );
    const { path, steps } = solve(id, room);
    expect(path).toBeNull();
    expect(steps).toBeLessThanOrEqual(2 * 60 * 60 * (SOLVERS[id].bound ? 60 : 1));
  });

  test('does not leave the grid through a gap in the border', () => {
    expect(solve(id, mazeFrom('# # #\n  # E\nS ###\n# ###\n')).path).toBeNull();
  });

  test('says which end is missing', () => {
    expect(() => solve(id, mazeFrom('###\n#S#\n###\n'))).toThrow('This maze has no end.');
  });
});

test('the wall follower stops when the end is on an island', () => {
  const maze = mazeFrom('#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######\n');
  const result = solveAndMark('wall-follower', maze);
  expect(result).toMatchObject({ outcome: 'circling', path: null, walked: 16, largestFrontier: null });
  expect(result.marks.map(stateOf)).not.toContain(PATH);
});

test('the wall follower keeps its right hand on the wall', () => {
  const ring = mazeFrom('#####\n#S  #\n# # #\n#  E#\n#####\n');
  expect([...solve('wall-follower', ring).path]).toEqual([6, 11, 16, 17, 18]);
});

test('dead-end filling fills the dead ends first, and its queue then walks only the path', () => {
  const maze = mazeFrom('#######\n#S   E#\n## # ##\n## # ##\n#######\n');
  const steps = [];
  solve('dead-end-filling', maze, {
    watcher: { changed: (square, _bits, endsStep) => endsStep && steps.push(square) },
  });
  expect(steps).toEqual([23, 16, 25, 18, 8, 9, 10, 11, 12, 12]);
});

test('bidirectional search spreads from both ends, and so visits about half of a room', () => {
  const room = blankMaze({ rows: 101, cols: 101 });
  const options = { start: { row: 50, col: 35 }, end: { row: 50, col: 65 } };
  expect(solve('bidirectional', room, options).visited / solve('queue', room, options).visited).toBeLessThan(0.55);
});

test("backtracking's choices follow its seed", () => {
  const room = blankMaze({ rows: 12, cols: 12 });
  expect(new Set([1, 2, 3, 4].map((seed) => solve('backtrack', room, { seed }).path.join())).size).toBe(4);
});

test.each([
  [{ start: { row: 0, col: 0 } }, 'The start, (0, 0), is a wall.'],
  [{ end: { row: 1, col: 9 } }, 'The end, (1, 9), is outside the maze.'],
  [{ rules: 'stanford' }, 'must be one of default, berkeley'],
  [{ rules: { ties: 'coin' } }, 'ties must be one of'],
  [{ rules: { weight: -1 } }, 'weight must be from 0'],
])('refuses %j', (options, message) => {
  expect(() => solve('astar', blankMaze({ rows: 5, cols: 5 }), options)).toThrow(message);
});

test('squares have one numbering', () => {
  const maze = generate('prims', { rows: 9, cols: 11, seed: 1 });
  const { path } = solve('astar', maze);
  expect([maze.start, path[0], path.at(-1), maze.squares.length]).toEqual([12, 12, maze.end, 99]);
});

test('A* walks straight across an open room that Dijkstra floods', () => {
  const room = blankMaze({ rows: 52, cols: 52 });
  expect([solve('astar', room).visited, solve('dijkstra', room).visited]).toEqual([99, 2500]);
});

test("a search's marks outlast the maze's next search", () => {
  const room = blankMaze({ rows: 9, cols: 9 });
  const { marks } = solveAndMark('astar', room);
  const before = marks.slice();
  solve('queue', room);
  solveAndMark('queue', room);
  expect(marks).toEqual(before);
});

test('a search owes nothing to the large frontier that the one before left behind', () => {
  const room = () => blankMaze({ rows: 150, cols: 150 });
  const used = room();
  const rules = { diagonals: true, heuristic: 'chebyshev' };
  for (const row of [140, 20, 75]) {
    const options = { rules, start: { row, col: 75 }, end: { row: 149 - row, col: 3 } };
    const fresh = solve('astar', room(), options);
    expect(fresh.largestFrontier).toBeGreaterThan(100);
    expect(solve('astar', used, options)).toEqual(fresh);
  }
});
