import { expect, test } from 'vitest';
import { SOLVER_IDS, SOLVERS, solve } from '../../shared';
import { formatTable } from '../../shared/formats/table';
import { explainEnd, explainStep, pseudocodeOf, warningOf } from '../../shared/inspecting/explain';
import { inspect } from '../../shared/inspecting/inspect';
import { stateRules } from '../../shared/inspecting/state-rules';
import { stepTable } from '../../shared/inspecting/step-table';
import { survey } from '../../shared/inspecting/survey';
import { blankMaze } from '../../shared/maze/maze';
import { rulesFrom } from '../../shared/solvers/rules';
import { nameOfSetup, parseSetup } from '../../shared/solvers/setup';
import { approve } from '../support/approved';
import { mazeFrom } from '../support/oracle';

const YARD = mazeFrom('S 3\n  #\n# E\n');
const FLAT = mazeFrom('S  \n  #\n# E\n');
const GOALS = mazeFrom('E S \n## E\n');

/** All that Study and an exercise say of one search. */
function lessonOn(setup, maze) {
  const { solver, rules: own } = parseSetup(setup);
  const rules = rulesFrom(own);
  const solution = solve(solver, maze, { rules });
  const sentenceAt = (step) =>
    explainStep(solver, rules, maze, inspect(solver, maze, { rules }, { step, mostWaiting: 9 }), step);
  return [
    `== ${nameOfSetup(setup)} ==`,
    SOLVERS[solver].about,
    warningOf(solver, rules, maze.shape) ?? [],
    pseudocodeOf(solver, rules),
    stateRules(solver, rules, maze),
    Array.from({ length: solution.steps + 1 }, (_, step) => `${step}. ${sentenceAt(step)}`),
    explainEnd({ ...solution, rules }),
    formatTable(stepTable(solver, maze, { rules }), 'md'),
  ]
    .flat()
    .join('\n');
}

test('every solver is explained as it was approved', async () => {
  const lessons = [
    ...SOLVER_IDS.map((id) => lessonOn(id, id === 'jps' ? FLAT : YARD)),
    ...[
      'astar?order=UDRL&ties=first&marking=taken&weight=2',
      'dijkstra?marking=taken&ties=lower-h',
      'dijkstra?diagonals=true&corners=cut&goalTest=found',
      'greedy?marking=taken&ties=reading&heuristic=euclidean',
      'ida-star?weight=2',
    ].map((setup) => lessonOn(setup, YARD)),
    lessonOn('astar', GOALS),
    lessonOn('queue', { ...GOALS, goals: 'all' }),
    lessonOn('stack', mazeFrom('S #E\n')),
  ];
  await approve('explanations.txt', lessons.join('\n'));
});

test('a search from both sides neither adds its end nor finds a better way, and says where its halves meet', () => {
  expect(lessonOn('bidirectional', mazeFrom('S E\n'))).toContain(
    '1. Took (0, 0), as it was found first; added (0, 1).\n2. Took (0, 2), as it was found first; met the other search.',
  );
});

test('a wall follower that circles says so', () => {
  const maze = mazeFrom('#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######\n');
  expect(explainEnd({ ...solve('wall-follower', maze), rules: rulesFrom() })).toBe(
    'It would go round for ever, so it stops.',
  );
});

test('a long frontier is listed in part, and counted whole', () => {
  const room = blankMaze({ rows: 30, cols: 30 });
  const look = (mostWaiting) => inspect('queue', room, {}, { step: 55, mostWaiting });
  expect([look(3).waiting.length, look(3).waitingCount, look(99).waitingCount, look(0).waiting]).toEqual([
    3,
    11,
    11,
    [],
  ]);
});

test('far into a run, each square that is asked about has its own cost and step', () => {
  const corridor = mazeFrom(`S${' 2'.repeat(150)}E\n`);
  const { asked } = inspect('dijkstra', corridor, {}, { step: 250, nodes: [200, 100, 137, 250, 290] });
  expect(asked.map(({ node, scores, visitedAt, isWaiting }) => [node, scores.g, visitedAt, isWaiting])).toEqual([
    [200, 300, 201, false],
    [100, 150, 101, false],
    [137, 205, 138, false],
    [250, 375, null, true],
  ]);
});

test('a step table that nobody could read is refused', () => {
  expect(() => stepTable('queue', blankMaze({ rows: 130, cols: 130 }), {})).toThrow('Use a smaller maze.');
});

test('distances run from 1 at the start to 255 at the dearest square, and the paths are to the nearest goals', () => {
  const { heat } = survey(mazeFrom('S 3E\n'), rulesFrom());
  expect([...heat]).toEqual([1, 51, 204, 255]);
  expect(['E S E\n', 'E S  E\n'].map((rows) => survey(mazeFrom(rows), rulesFrom()).pathCount)).toEqual(['2', '1']);
});
