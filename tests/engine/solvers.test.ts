import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATOR_IDS, generate, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { blankMaze } from '../../shared/maze/maze';
import { anyMaze, settings, wishes } from '../support/arbitraries';
import { costOf, fewestMoves, gridOf, isWalk, lowestCost, mazeFrom, textOf } from '../support/oracle';

describe.each(SOLVER_IDS)('%s', (id) => {
  test('keeps its promise, repeats itself, and leaves the maze alone', () => {
    const { promise } = SOLVERS[id];
    fc.assert(
      fc.property(anyMaze, settings, (maze, chosen) => {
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
    expect(solve(id, generate('depth-first', { rows: 5, cols: 200_001, seed: 1 })).moves).toBeGreaterThan(200_000);
  });

  test('takes at most two steps a square in an open room with no way to the end', () => {
    const room = mazeFrom(
      `S${' '.repeat(59)}\n${`${' '.repeat(60)}\n`.repeat(57)}${' '.repeat(58)}##\n${' '.repeat(58)}#E\n`,
    );
    const { path, steps } = solve(id, room);
    expect(path).toBeNull();
    expect(steps).toBeLessThanOrEqual(2 * 60 * 60);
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
  expect(solve('wall-follower', maze)).toMatchObject({ outcome: 'circling', path: null });
});

test('A* walks straight across an open room that Dijkstra floods', () => {
  const room = blankMaze({ rows: 52, cols: 52 });
  expect([solve('astar', room).visited, solve('dijkstra', room).visited]).toEqual([99, 2500]);
});
