import { expect, test } from 'vitest';
import { formatTable } from '../../shared/formats/table';
import { guessKind } from '../../shared/marking/guess-kind';
import { markAnswers } from '../../shared/marking/marking';
import { marksTable } from '../../shared/marking/marks-table';
import { recordVisits } from '../../shared/marking/visits/replay';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { approve } from '../support/approved';
import { answerOf, assignmentOf, marksOf } from '../support/marks';
import { bytesOf, mazeFrom } from '../support/oracle';

const YARD = mazeFrom('S 3 \n  # \n   E\n');
const GOALS = mazeFrom('E  S \n## #E\n');

function tableOf(maze, texts, changes, best = 'cheapest') {
  const assignment = assignmentOf(changes);
  const answers = texts.map((text) => ({ ...answerOf(text, text.replaceAll('\n', ' / ')), maze }));
  return formatTable(marksTable(markAnswers(answers, assignment), assignment, best), 'md');
}

test("a class's paths and visits are marked as they were approved", async () => {
  const paths = [
    'DDRRR',
    'RDDRR',
    'RRRDD',
    'DRUDDRR',
    'DDRR',
    'DRRRD',
    'UDDDRRR',
    'DDRRQ',
    'D --> D ==> R3',
    'D x 2, 3 x R',
    'Hello',
  ];
  const visits = [
    '(0,0) (0,1) (1,0) (0,2) (1,1) (2,0) (0,3) (2,1) (1,3) (2,2) (2,3)',
    '(0,0) (1,0) (0,1) (2,0) (1,1) (0,2) (2,1) (0,3) (2,2) (1,3) (2,3)',
    '(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)',
    '(0,0) (0,1) (0,2) (0,3) (1,3) (2,3)',
    '(0,1) (0,0) (1,0)',
    '(0,0) (0,1) (1,0) (1,2)',
    '(0,0) (0,1) (1,0) (0,9)',
    '(0,0) (0,1) (0,1) (1,0)',
    '[ 0 ; 0 ] [ 0 ; 1 ] [ 1 ; 0 ]',
  ];
  const search = (solver, more) => tableOf(YARD, visits, { kind: 'visits', solver, coordinates: 'row-col', ...more });
  const tables = [
    tableOf(YARD, paths, {}),
    tableOf(YARD, paths.slice(0, 4), { solver: 'queue' }, 'shortest'),
    tableOf(YARD, paths.slice(0, 4), { solver: 'stack' }),
    tableOf(YARD, paths.slice(0, 3), {
      solver: 'astar',
      fixed: ['order', 'ties'],
      rules: { ...DEFAULT_RULES, marking: 'taken' },
    }),
    tableOf(GOALS, ['RD', 'LLL', 'L'], {}, 'shortest'),
    ...[null, 'queue'].map((solver) =>
      tableOf(
        { ...GOALS, goals: 'all' },
        ['RDULLLL', 'LLLRRRRD', 'RD', '(0,3) (0,4) (1,4) (1,4) (0,4) (0,3) (0,2) (0,1) (0,0)'],
        { solver },
      ),
    ),
    search('queue'),
    search('queue', { fixed: ['order'] }),
    search('stack'),
    search('greedy'),
    tableOf(GOALS, ['(0,3) (0,4) (0,2)', '(0,3) (0,4)'], { kind: 'visits', solver: 'queue' }),
    tableOf(mazeFrom('S  #E\n'), ['(0,0) (0,1) (0,2)', '(0,0) (0,1)'], { kind: 'visits', solver: 'queue' }),
  ];
  await approve('marks.txt', tables.join('\n'));
});

test.each([
  ['DDRRR', 'path'],
  ['(0,0) (1,0) (2,0) (2,1)', 'path'],
  ['(0,0) (0,1) (1,0) (0,2) (2,0) (0,3)', 'visits'],
  ['Visited: (0,0) (1,0) (2,0)', 'visits'],
  ['D', null],
  ['0,1\n1,1\n1,0\n0,0\n', null],
  ['#####\n#S E#\n#####\n', null],
])('pasted, %j is taken for %s', (text, kind) => expect(guessKind(bytesOf(text), YARD)).toBe(kind));

test("a student's visits replay with the frontier that they found, and a step into a wall is a step", () => {
  const { marks, recording } = recordVisits(YARD, DEFAULT_RULES, Int32Array.of(0, 1, 6));
  expect([[...marks].map((mark) => ' ov*'[mark & 3]).join(''), recording.steps]).toEqual(['vvo oo      ', 3]);
  const slanting = recordVisits(YARD, { ...DEFAULT_RULES, diagonals: true }, Int32Array.of(0)).marks;
  expect(slanting[5] & 3).toBe(1);
});

const HOOK = mazeFrom('S  \n # \n #E\n');
const VISITS = ['0,0', '0,1', '1,0', '0,2', '2,0', '1,2', '2,2'];
const PATH = '(0,0) (0,1) (0,2) (1,2) (2,2)';
const typed = (head, rowOf) => [head, ...VISITS.map(rowOf)].join('\n');
const soFar = (step) =>
  VISITS.slice(0, step + 1)
    .map((square) => `(${square})`)
    .join(' ');
const eventsOf = (each) =>
  JSON.stringify(VISITS.flatMap((square, id) => each({ id, y: Number(square[0]), x: Number(square[2]) })));

test.each([
  ['all the squares so far', 'visits', typed('Visited;Square;Parent', (square, step) => `${soFar(step)};(${square});`)],
  ['a yes for each', 'visits', typed('Step;Square;g;Expanded', (square, step) => `${step};(${square});;yes`)],
  ['a column of its own', 'visits', typed('Step,Square,Cost', (square, step) => `${step},"${square}",1`)],
  [
    'a note among its rows',
    'visits',
    typed('Square;Parent', (square, step) => `(${square});${step === 2 ? '\nNote: a tie' : ''}`),
  ],
  ['its path above its table', 'path', `Path: ${PATH}\n\n${typed('Node;Parent', (square) => `(${square});`)}`],
  ...['Path from (0,0) to (2,2)', 'Route S to E'].map((title) => [
    `the title “${title}”`,
    'path',
    `${title}\nNode;g\n${PATH.replaceAll(' ', ';\n')};`,
  ]),
  ['a sentence like a head', 'path', `For each step, position, and direction see below\n${PATH}`],
  ['a node number before its row and column', 'visits', typed('node,row,col', (square, step) => `${step},${square}`)],
  ['a label for each node', 'visits', typed('Node;Position;Parent', (square, step) => `n${step};(${square});`)],
  [
    'a result under its table',
    'visits',
    `${typed('Node,Parent', (square) => `(${square}),`)}\nResult: found\n7 expanded, cost 4`,
  ],
  [
    'a long solution under its table',
    'visits',
    `${typed('Node,Parent', (square) => `(${square}),`)}\nSolution: (0,0), (0,1), (0,2),\n(1,2), (2,2)`,
  ],
  [
    'one closing event',
    'visits',
    eventsOf((event) => ['pop', ...(event.id === 6 ? ['closed'] : [])].map((type) => ({ ...event, type }))),
  ],
  ['its solution under its table', 'path', `${typed('Node;Parent', (square) => `(${square});`)}\nSolution: RRDD`],
  ['an id and a type', 'path', `Student id: 4711\nSearch type: BFS\n${PATH}`],
  ['scores in quotes', 'visits', eventsOf((event) => ({ ...event, type: 'expand', f: '0.00' }))],
  [
    'a square that is taken twice and visited once',
    'visits',
    eventsOf((event) => ['pop', 'visit', ...(event.id === 3 ? ['pop'] : [])].map((type) => ({ ...event, type }))),
  ],
])('an answer with %s is right', (_, kind, text) => {
  expect(marksOf(HOOK, [text], { kind, solver: 'queue' })[0]).toMatchObject({ verdict: 'right' });
});
