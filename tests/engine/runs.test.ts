// The counts that a class compares its own with.
import { expect, test } from 'vitest';
import { generate, nearestReachable, SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { hasTerrain } from '../../shared/maze/maze';
import { rulesFrom } from '../../shared/solvers/rules';
import { solveAndMark } from '../../shared/solvers/solve';
import { situationOf } from '../../shared/solvers/solver';
import { approve } from '../support/approved';
import { mazeFrom } from '../support/oracle';

const made = (options) => generate('kruskal', { rows: 21, cols: 25, seed: 4, loops: 1, ...options });
const hall = made();
hall.squares = hall.squares.map((value, at) => value || Number(at % 7 < 4 && at > 50 && at < 475));
const terrain = made({ terrain: true });
const MAZES = {
  hall,
  terrain,
  hexagons: made({ shape: 'hex', rows: 7, cols: 8, terrain: true }),
  'any goal': { ...terrain, otherEnds: [48, 476, 238] },
  'every goal': { ...terrain, otherEnds: [48, 476, 238], goals: 'all' },
};

test('every solver takes the steps, and makes the promises, that were approved', async () => {
  const lines = Object.entries(MAZES).flatMap(([kind, maze]) =>
    [{}, { diagonals: true, goalTest: 'found', order: 'LDRU' }, { weight: 1.5, marking: 'taken' }].flatMap((own) => [
      `== ${kind} ${JSON.stringify(own)} ==`,
      ...SOLVER_IDS.map((id) => {
        const rules = rulesFrom(own);
        const problem = SOLVERS[id].problem?.(situationOf(maze, hasTerrain(maze)), rules);
        if (problem) return `${id}: ${problem}`;
        const { outcome, moves, cost, visited, largestFrontier, steps, marks } = solveAndMark(id, maze, { rules });
        const left = [1, 2, 3].map(
          (state) => marks.filter((mark, at) => maze.squares[at] && (mark & 3) === state).length,
        );
        const counts = `${moves} moves, cost ${cost?.toFixed(2)}, ${visited} visited, ${largestFrontier} waiting at most, ${steps} steps`;
        return `${id} (${SOLVERS[id].promise(rules, maze.shape)}): ${outcome}, ${counts}, marks ${left.join('/')}`;
      }),
    ]),
  );
  await approve('runs.txt', `${lines.join('\n')}\n`);
});

test('a tour has the fewest moves for the queue, and the least cost for Dijkstra', () => {
  const maze = { ...mazeFrom('E9S   E\n ##### \n       \n'), goals: 'all' };
  expect(['queue', 'dijkstra'].map((id) => solve(id, maze))).toMatchObject([{ moves: 8 }, { cost: 14 }]);
});

test('of two squares as near to an end that is cut off, the cheaper to reach is taken', () => {
  const nearest = (rows) => nearestReachable(mazeFrom(rows));
  expect([' #E# \n ### \n ### \n S   \n', ' #E# \n ### \n ### \n   S \n'].map(nearest)).toEqual([
    { row: 0, col: 0 },
    { row: 0, col: 4 },
  ]);
});

test('jump point search sees a wall that was added at any square', () => {
  const corridor = mazeFrom(`S${' '.repeat(68)}E\n`);
  const outcomes = Array.from({ length: 68 }, (_, at) =>
    [0, 1].map((value) => {
      corridor.squares[at + 1] = value;
      return solve('jps', corridor).outcome;
    }),
  );
  expect(outcomes).toEqual(Array(68).fill(['no-path', 'found']));
});
