// Awkward answers, and what the teacher is told of each.
import { expect, test } from 'vitest';
import { generate } from '../../shared';
import { namesIn, parseClassList } from '../../shared/formats/class-list';
import { markClass } from '../../shared/marking/class-marking';
import { Squares } from '../../shared/marking/coordinates';
import { guessKind } from '../../shared/marking/guess-kind';
import { DEFAULT_RULES, PRESETS } from '../../shared/solvers/rules';
import { approve } from '../support/approved';
import { answerOf, assignmentOf, marksOf, said } from '../support/marks';
import { mazeFrom } from '../support/oracle';

const RING = mazeFrom('#######\n#S    #\n# ### #\n#   #E#\n### # #\n###   #\n#######\n');
const YARD = mazeFrom('S 3\n  E\n');
const BEST = '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5) (3,5)';
const HEAD = 'Step,Square,Parent,g,h,f,Frontier/';

/** A slash is a new line. */
const PATHS = [
  // Numbers
  '1 1 1 2 1 3 1 4 1 5 2 5 3 5',
  '7/1 1/1 2/1 3/1 4/1 5/2 5/3 5/6',
  `7 7/${BEST.replace(/[()]/g, '').replaceAll(' ', '/').replaceAll(',', ' ')}`,
  '1 1/1 2/1 3/1 4/1 5/2 5/3 5/-1 -1',
  '1 1/1 2/1 3 9/1 4',
  '0 1 1/1 1 2/2 1/3 1 4',
  '(1,1)/(1,2)/(1.5,3)/(1,4)',
  BEST.replace(/\d/g, '$&.00'),
  BEST.replace(/\((\d),(\d)\)/g, '[$1][$2]'),
  BEST.replace(/\((\d),(\d)\)/g, '< $1 ; $2 >'),
  BEST.replace(/\((\d),(\d)\)/g, "('$1', '$2')"),
  BEST.replace(/\((\d),(\d)\)/g, '(12.5, ($1, $2))'),
  BEST.replace(/\((\d),(\d)\)/g, 'Spalte $2 Zeile $1;'),
  `Path (x, y): ${BEST.replace(/(\d),(\d)/g, '$2,$1')}`,
  `\x1b[32m${BEST}\x1b[0m`,
  '（１，１）（１，２）（１，３）（１，４）（１，５）（２，５）（３，５）',
  '(0,1) (0,1) (0,1) (0,1) (1,0) (1,0)',
  '(1,1) (3,1) (3,3) (5,3) (5,5) (3,5)',
  `${BEST} (1,1) (2,1) (3,1) (3,2) (3,3) (4,3) (5,3) (5,4) (5,5) (4,5) (3,5)`,
  '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5)/End: (3,5)',
  '(1,1) (1,2) (1,3)/and then on/(1,4) (1,5) (2,5) (3,5)',
  BEST.replace(/\(\d,\d\)/g, 'At $&,').replaceAll(', ', '/'),
  `Step 1 go to (1,2)/Step 2 Go To (1,3)/${['1,4', '1,5', '2,5', '3,5'].map((at) => `step go to (${at})`).join('/')}/I tried (2,1)`,
  `Expected: (1,1) (2,1) (3,1)/Mine: ${BEST}`,
  `Frontier:/(2,1) (3,1) (3,2)/Route:/${BEST}`,
  `From (1,1) to (3,5)/${BEST}`,
  'Visited: (1,1) (1,2) (2,1) (1,3)',
  `(1,1) ${BEST} (3,5)`,
  'S EEEESS E',
  '{(1, 1): None, (1, 2): (1, 1), (2, 1): (1, 1),/ (1, 3): (1, 2)}',
  `came_from = {(1, 2): (1, 1), (2, 1): (1, 1), (1, 3): (1, 2), (3, 1): (2, 1)}/${BEST}`,
  // Labels
  `My answer: ${BEST}`,
  `Found a path of cost 6:/${BEST}`,
  `Shortest path with length 6: ${BEST}`,
  '→ → ⇉ → ↓ ↓',
  '→ → → ↘ ↓',
  `Path cost: 6/Path from S: ${BEST}`,
  `Cost: (1,1) (2,1) (3,1)/${BEST}`,
  `f = (1,1) (2,1) (3,1)/${BEST}`,
  `Path: ${BEST} visited: (1,1) (2,1) (1,2) (3,1)`,
  `Visited (1,1) (2,1) (1,2) (3,1) Route ${BEST}`,
  `${BEST} goal = (1,1)`,
  `Goal:/${BEST}`,
  `Path:/(1,1) (1,2) (1,3)/Path (1,4)/(1,5) (2,5) (3,5)`,
  'First half: (1,1) (1,2) (1,3) (1,4)/Second half: (1,5) (2,5) (3,5)',
  'First half: RRR/Second half: RDD',

  `First try: (1,1) (2,1) (3,1) (3,2)/Second try: ${BEST}`,
  `${BEST}/Wrong turn: (1,1) (2,1) (3,1)`,
  `${BEST} [ 7 squares in all ]`,
  `+--+ (9,9)/# (9,9) #/${BEST}`,
  '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5)/Ending at (3,5)',
  '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5)/End: (3,5)/(3,5)',
  '(1,1) (1,2) ... (3,5)',
  '(1,1) (1,2) … (3,5)',
  'S -> (1,2) -> (1,3) -> (1,4) -> (1,5) -> (2,5) -> E',
  '(1,2) (1,3) (1,4) (1,5) (2,5) Goal',
  '(1,1) (1,2) (1,3) (1,4) (1,5) (2,5) Eh',
  // Tables and lone numbers
  '6',
  '6/7',
  '6/7/1 1/1 2/1 3/1 4/1 5/2 5/3 5/6/7',
  '(6) (1,1) (1,2) (1,3) (1,4) (1,5) (2,5) (3,5)',
  '1|1/1|2/1|3/1|4/1|5/2|5/3|5',
  '1-1/1-2/1-3/1-4/1-5/2-5/3-5',
  '1 1 0.5/1 2 1.5/1 3 2.5/1 4 3.5/1 5 4.5/2 5 5.5/3 5 6.5',
  '1: 1 1/2: 1 2/3: 1 3/4: 1 4/5: 1 5/6: 2 5/7: 3 5',
  'Path (col, row):/1 1/2 1/3 1/4 1/5 1/5 2/5 3',
  'x y/1 1/2 1/3 1/4 1/5 1/5 2/4 2',
  '(1,1) (1,2) (1,1) (1,2)',
  '(1,1) (0,1) (1,0) (0,0)',
  '(1,1) (1,5) (3,5)',
  '(1,1) (1,3) (1,5) (3,5)',
  '(1,1) (1,2) (2,2)',
  '(1,1) (1,1)',
  '(3,5) (2,5) (1,5) (1,4) (1,3) (1,2) (1,1)',
  '(2,2) (2,3) (2,4) (3,4) (4,6)',
  '(1,1) (2,1) (3,1) (3,2) (3,3) (4,3) (5,3) (5,4) (5,5) (4,5) (3,5)',
  `${BEST} ${BEST}`,
  `${BEST} (1,1) (1,2)`,
  `${'(1,1) (1,2) '.repeat(6)}(1.5,3)`,
  // Moves
  'go right four times, then down twice',
  'Right: 4/Down: 2',
  'EEEESS (6 moves)',
  '6/RRRRDD',
  '1. R 2. R 3. R 4. R 5. D 6. D',
  '0 R/1 R/2 R/3 R/4 D/5 D',
  'R4 D2 9',
  'R400 D2',
  'Rrrrrdd',
  'Rrrrdd',
  '>>>>VV',
  'My route was RRRRDD indeed',
  'right/right/right/right/down/down/done',
  'Rihgt/right/right/right/down/down',
  'J.R./RRRRDD',
  'West/RRRRDD',
  'right-down',
  'A*: RRRRDD',
  'Upon arrival: RRRRDD',
  'Way down: RRRRDD',
  '- Right : 4/- Down : 2',
  'R: 4/D: 2',
  'east 4, south 2',
  '4 x east, 2x south',
  'right thrice, right once, down two',
  'down 2, 2 right, down 2, 2 right, up 2',
  'right 4, 2 down',
  '1 right 2 right 3 right 4 right 5 down 6 down',
  '1 right 2 down',
  '2 R 3 R 4 R 5 R 6 D 7 D',
  'RRRRDD 6',
  'R R R 6 R D D',
  'RRRRDD 7',
  '1) R/2) R/3) R/4) R/5) D/6) D',
  Array.from('RLRLRLRLRRRRDD', (move, at) => `- ${at + 1}. ${move} 1`).join('/'),

  '➡➡➡➡⬇⬇',
  'eeeess',
  'RRRRXDD',
  'right right banana right right down down',
  'Banana RRRR',
  '12 bananas RRRRDD 3 apples',
  'RRRRDD/apples 3',
  'right/right/right/right/down/dwon',
  'right/right/right/right/down/down//dwon',
  'Dwon/Name: Dwon/RRRRDD',
  'Dwon',
  'RUDD/RRRRDD/DUEL',
  'RRRRDD/RUDD',
  'RUDD',
  'It is right that nobody could do this one',
  '%PDF-1.4 RRRRDD',
  'See %PDF RRRRDD',
  // Stars
  '#######/#*****#/# ###*#/#   #*#/### # #/###   #/#######',
  '#######/#S**5*#/# ###*#/#   #E#/### # #/###   #/#######',
  '*****/*****/RRRRDD',
  '{\\rtf1 RRRRDD}',
  '#######/#S****#/# ###*#/#*  #E#/### # #/###   #/#######',
  '#######/#S****#/# #*#*#/#   #E#/### # #/###   #/#######',
  '#######/#S**  #/# ### #/#   #E#/### # #/###   #/#######',
  '#####/#S*E#/#####',
  '#####/#S*E#/#####/RRRRDD',
  '* * *',
];

const VISITS = [
  `${HEAD}1,(0,0),,0,3,3,(0,1)=3 (1,0)=3/2,(1,0),(0,0),1,2,3,(1,1) (0,1)/3,(1,1),(1,0),2,1,3,/4,(1,2),(1,1),3,0,3,/5,,,,,,`,
  `${HEAD}1,(0,0),,0,3,3,(0,1) (1,0) (1,1)`,
  `${HEAD}1,(0,0),,0,3,3,(0,1) (1,0) (7,7)`,
  `${HEAD}1,(0,0),,0,3,3,(0,0) (0,1)`,
  `${HEAD}1,(0,0),,0,2,2,`,
  `${HEAD}1,(0,0),,0,3,3.06,`,
  `${HEAD}1,(0,0),,,,,/2,(1,0),(1,1),,,,`,
  `Mine/${HEAD}1,(0,0),,,,,/2,10,,,,,`,
  'Step;Square;f/1;0 0;3,04/2;1 0;3/3;1 1;3',
  `${HEAD}1,,,,,,`,
  '[{type: close, x: 0, y: 0}, {type: close, x: 0, y: 1}, {type: close, x: 1, y: 1}]',
  '[{type: source, x: 0, y: 0}]',
  '[{type: visit, x: 0, y: 0}, {type: visit, id: 4}]',
  '[{type: visit, x: left, y: 0}]',
  'Pop (0,0) g=0 h=3/push (0,1)/push (1,0)/Pop (1,0) g=1 h=2/push (1,1)/Pop (1,1) g=2 h=1',
  'x=0 y=0/x=0 y=1/x=1 y=1',
  '(1,1) (2,1) (2,2) (2,3)',
  'My answer: (0,0) (1,0) (1,1) (1,2)',
  '(0,1) (0,0)',
  '(0,0) (0,0)',
  '(0,0) (0,1) (0,9)',
  '(0,0) (0,1) (1,1)',
  '(0,0) (1,0) (0,1) (1,1) (1,2)',
  `${HEAD}1,(0,0),(1,1),,,,/2,(1,0),(0,1),,,,`,
  `${HEAD}1,(0,0),,,,,/2,(1,0),(0,0),,,,(0,0) (0,1) (1,1)/3,(1,1),(1,0),,,,/4,(1,2),(1,1),,,,(0,0)`,
  `${HEAD}1,(0,0),,0,3,2.96,/2,(1,0),(7,7),,,,`,
  'Solution: (0,0) (1,0) (1,1) (1,2)',
  'Path: (0,0) (1,0) (1,1) (1,2)',
  'Route: (0,0) (0,1) (0,2) (1,2)/Expanded: (0,0) (1,0) (1,1) (1,2)',
  'x=0 y=0/x=1 y=0/x=2 y=0',
  '(1,1) (1,2) (1,3)',
  'Step|Square|g/---|---|---/1|(0;0)|0/2|(1;0)|1,0/3|(1;1)|2/4|(1;2)|4',
  'Step, the Square of it/(0,0) (1,0) (1,1) (1,2)',
  '{events: [{type: Expand, x: 0, y: 0}, {type: close, x: 1, y: 0}, {type: unexpanded, x: 2, y: 0}, {type: expand, x: 0, y: 1}]}',
  '[{type: source, id: a, x: 0, y: 0}, {type: found, id: b, x: 0, y: 1}, {type: visit, id: a}, {type: visit, id: b, x: 5}]',
];

test('awkward answers are marked as they were approved', async () => {
  const lineOf = (maze, changes) => (text) =>
    `${JSON.stringify(text)}\n    ${said(marksOf(maze, [text.replaceAll('/', '\n')], changes)[0])}\n`;
  const slanting = { rules: { ...DEFAULT_RULES, diagonals: true } };
  const room = mazeFrom('S  \n   \n  E\n');
  const lines = [
    PATHS.map(lineOf(RING, {})),
    [
      '↘ ↘',
      '↘️↓→',
      'down right, right down',
      'south east/south east',
      "['down right', 'down', 'right']",
      'down right down right',
    ].map(lineOf(room, slanting)),
    VISITS.map(lineOf(YARD, { kind: 'visits', solver: 'astar' })),
    ['(0,0) (0,1) (1,0) (1,1)', '(0,0) (1,0) (1,1)', '(0,0) (0,1) (0,2) (1,0)'].flatMap((text) =>
      ['queue', 'stack', 'greedy', 'dijkstra'].map((solver) => lineOf(YARD, { kind: 'visits', solver })(text)),
    ),
    ['(1,1) (2,2)', '(1,1) (1,2) (1,3) (3,1) (3,5)', '(1,1) (2,1) (3,1) (5,3)'].map(
      lineOf(RING, { kind: 'visits', solver: 'queue' }),
    ),
    ['(0,0) (0,1) (1,0) (0,2)', '(0,0) (1,0) (0,1) (1,1)', '(0,0) (0,1) (1,0) (0,2) (1,1) (1,2)'].map(
      lineOf(YARD, {
        kind: 'visits',
        solver: 'queue',
        rules: { ...DEFAULT_RULES, goalTest: 'found' },
        fixed: ['order', 'ties', 'marking'],
      }),
    ),
    ['DR DR', 'down-right, south_east', 'DownRight 2', 'D R D R'].map(lineOf(room, slanting)),
    ['S**/  */  E', 'S* /** /**E'].map(lineOf(room, {})),
    ['(0,2) (1,2) (2,2) (2,1) (2,0)'].map(lineOf(room, { rules: PRESETS.berkeley.rules })),
    ['E*S*E/*****'].map(lineOf({ ...mazeFrom('E S E\n     \n'), goals: 'all' }, {})),
    ['RD', '(0,0) (0,1)'].map(lineOf(generate('prims', { shape: 'hex', rows: 2, cols: 2, seed: 1 }), {})),
  ];
  await approve('answers.txt', lines.flat().join(''));
});

test.each([
  [' Ann Lee \r\n\r\nLee, Bo\n', ['Ann Lee', 'Lee, Bo']],
  ['ID;First name;Surname\n1;Ann;Lee\n2;;Bo\n', ['Ann Lee', 'Bo']],
  ['Ann\tLee\n', ['Ann Lee']],
  ['Students\nAnn\n', ['Ann']],
  ['Nickname\nNamesake\n', ['Nickname', 'Namesake']],
  ['', []],
])('the class list %j', (text, names) => expect(namesIn(text)).toEqual(names));

test.each([
  ['\n', 'Give a name on each line.'],
  ['Desk 12\nDesk 21\n12 desk\n', '“12 desk” is on the list twice. Add an initial to tell the two apart.'],
  ['Ann\n---\n', '“---” has no letters or digits.'],
  ['Zoë O’Hara\nohara zoe\n', '“ohara zoe” is on the list twice. Add an initial to tell the two apart.'],
  [Array.from({ length: 1001 }, (_, at) => `Desk ${at}`).join('\n'), 'A class can have 1,000 names.'],
])('a class list is refused (%#)', (text, problem) => expect(parseClassList(text)).toEqual({ problem }));

test.each([
  ['1 1/1 2 1 3/1 4 7/1 5 2 5/3 5', 'Line 3 cannot be read: “1 4 7”.'],
  ['1 1 1 2/1 3/1 4 1 5/2 5 3/3 5 1 1', 'Line 4 cannot be read: “2 5 3”.'],
  ['0 1 1/1 1 2/2 1 3 9/3 1 4/4 1 5', 'Line 3 cannot be read: “2 1 3 9”.'],
  ['0 1 1 7 7/1 1 2/2 1 3/3 1 4', 'Line 1 cannot be read: “0 1 1 7 7”.'],
  ['5/1 1/1 2 3', 'Line 3 cannot be read: “1 2 3”.'],
  ['1 1 1', 'Line 1 cannot be read: “1 1 1”.'],
])('in %s, the line that is shown is the one unlike the rest', (text, remark) => {
  expect(said(marksOf(RING, [text.replaceAll('/', '\n')])[0])).toBe(`unclear: ${remark}`);
});

test('a room full of stars is given up on', () => {
  const room = `##########\n#S       #\n${'#        #\n'.repeat(6)}#       E#\n##########\n`;
  const [mark] = marksOf(mazeFrom(room), [room.replaceAll(' ', '*')]);
  expect(said(mark)).toBe('unclear: Its stars lie too thick to show an order.');
});

test('an answer goes to the student that its name, its folder or its first line names', () => {
  const exercises = ['Ann Lee', 'Ann Lee Smith', 'Bo Chen', 'Al Khan'].map((student) => ({ student, maze: RING }));
  const answers = [
    answerOf('RRRRDD', 'week 3/smith_ann_lee.txt'),
    answerOf('RRRRD', 'chenbo_123/answer.txt'),
    answerOf('Name: Ann Lee\nRRRRDD', 'scan.txt'),
    answerOf('RRRRDD', 'bo chen and al khan.txt'),
    answerOf('RRRRDD', 'mine.txt'),
  ];
  expect(markClass(exercises, answers, assignmentOf({})).marks.map((mark) => `${mark.student} ${said(mark)}`)).toEqual([
    'Ann Lee right:',
    'Ann Lee Smith right:',
    'Bo Chen wrong: It stops at (2, 5), which is not the end.',
    'Al Khan missing: No answer has this name.',
    'undefined unclear: It could be by Bo Chen or Al Khan.',
    'undefined unclear: Neither its name nor its first lines name anyone on the class list.',
  ]);
});

test.each([
  ['Mary-Jane Smith', 'maryjane_smith.txt'],
  ['Mary-Jane Smith', 'Smith, MaryJane.txt'],
  ['Maryjane Smith', 'mary_jane_smith.txt'],
  ['Bob O’Neil', 'bob_o_neil.txt'],
  ['Jan van der Berg', 'vanderberg_jan.txt'],
])('%s may name a file %s, whoever else its first line names', (student, name) => {
  const exercises = ['Ann Lee', student].map((student) => ({ student, maze: RING }));
  const { marks } = markClass(exercises, [answerOf('I worked with Ann Lee\nRRRRDD', name)], assignmentOf({}));
  expect(marks.map(({ verdict }) => verdict)).toEqual(['missing', 'right']);
});

test.each([
  ['mj.txt', 'MJ\nI worked with Bo Chen', 'It only mentions Bo Chen.'],
  ['hw.txt', 'Liz Jones (partner: Bo Chen)', 'It only mentions Bo Chen.'],
  ['hw.txt', 'Bo Chen helped me debug', 'It only mentions Bo Chen.'],
  ['hw.txt', 'Name: Liz Jones\nPartner\nBo Chen', 'It only mentions Bo Chen.'],
  ['hw.txt', 'First name: Bo\r\nSurname: Chen', 'Bo Chen right'],
  ['hw.txt', 'Bill Chen\nTA: Bo Diddley', 'Neither'],
  ['hw.txt', '# Name: Bo Chen, CS101\nWorked with Ann Lee', 'Bo Chen right'],
  ['hw.txt', '4411 Chen, Bo', 'Bo Chen right'],
  ['Bo Chen_77_file/Ann Lee notes.txt', '', 'It could be by Ann Lee or Bo Chen.'],
  ['ann_lee.txt', 'Name: Ann Marie Lee', 'It could be by Ann Lee or Ann Marie Lee.'],
  ['bo chen and ann lee.txt', 'By Bo Chen', 'Bo Chen right'],
  ['Ann M. Lee.txt', '', 'Ann Marie Lee right'],
  ['chen/bo.txt', '', 'Bo Chen right'],
])('%s, headed %j, gives: %s', (name, head, outcome) => {
  const exercises = ['Ann Lee', 'Ann Marie Lee', 'Bo Chen'].map((student) => ({ student, maze: RING }));
  const { marks } = markClass(exercises, [answerOf(`${head}\nRRRRDD`, name)], assignmentOf({}));
  const { student, verdict, remark } = marks.find(({ verdict }) => verdict !== 'missing');
  expect(student ? `${student} ${verdict}` : remark).toContain(outcome);
});

const BETWEEN = ['(1, 2)', '(1, 3)', '(1, 4)', '(1, 5)', '(2, 5)'];
const eachOn = (line) => (items) => items.map(line).join('\n');
const LAYOUTS = {
  ...Object.fromEntries(
    [', ', ' -> ', ' → ', '; ', ' - ', ' => ', ' ', '\t', ' | ', ' then ', '\n', ' ->\n'].map((parting) => [
      JSON.stringify(parting),
      (items) => items.join(parting),
    ]),
  ),
  numbers: eachOn((item, index) => `${index + 1}. ${item}`),
  bullets: eachOn((item) => `- ${item}`),
  steps: eachOn((item, index) => `Step ${index}: ${item}`),
  table: (items) => `| Step | Square |\n|---|---|\n${eachOn((item, index) => `| ${index} | ${item} |`)(items)}`,
  python: (items) => `[${items.map((item) => item.replace(/^\w+$/, "'$&'")).join(', ')}]`,
  bold: (items) => items.map((item) => item.replace(/^\w+$/, '**$&**')).join(' → '),
  'a label': (items) => `My answer: ${items.join(', ')}`,
  'the ends above': (items) => `Start: (1, 1)\nGoal: (3, 5)\n${items.join(' -> ')}`,
  'no commas': eachOn((item) => item.replace(/[(),]/g, '')),
  scores: eachOn((item) => `${item} f=6`),
  prose: (items) => `From ${items[0]} go to ${items.slice(1, -1).join(', ')} and finally ${items.at(-1)}.`,
  'no brackets': eachOn((item) => item.replace(/[()]/g, '')),
};

test.each(Object.entries(LAYOUTS))('the ends may go by name in a list laid out with %s', (_, layOut) => {
  const [visits, asVisits] = [['(1, 2)', '(1, 3)', '(1, 4)'], { kind: 'visits', solver: 'queue' }];
  const verdictOf = (items, maze = RING, changes) => marksOf(maze, [layOut(items)], changes)[0].verdict;
  const corridor = mazeFrom('#######\n#S   E#\n#######\n');
  expect([
    verdictOf(['S', ...BETWEEN, 'E']),
    verdictOf(['Start', ...BETWEEN, 'Goal']),
    verdictOf(['S', '(1, 1)', ...BETWEEN, '(3, 5)', 'E']),
    verdictOf(['E', ...BETWEEN.toReversed(), 'S']),
    verdictOf(['S', ...visits, 'E'], corridor, asVisits),
  ]).toEqual(Array(5).fill('right'));
  expect([
    verdictOf(['S', '(2, 1)', '(3, 1)', '(3, 2)', '(3, 3)', '(3, 4)', 'E']),
    verdictOf(['S', ...BETWEEN.slice(0, 3), 'E']),
    verdictOf(['E', ...visits, 'S'], corridor, asVisits),
  ]).toEqual(Array(3).fill('wrong'));
  expect(verdictOf(['Start', '(1, 1)', ...BETWEEN, 'End'])).not.toBe('right');
});

test('among several goals, a list that finishes at a bare E is not failed', () => {
  const [mark] = marksOf({ ...mazeFrom('E  S E\n'), goals: 'any' }, ['(0, 3) -> (0, 2) -> (0, 1) -> E']);
  expect(said(mark)).toContain('unclear: “E” was not understood');
});

test('visits may begin and finish with labelled squares', () => {
  const corridor = mazeFrom('#######\n#S   E#\n#######\n');
  const texts = [
    'Start (1, 1)\n(1, 2)\n(1, 3)\n(1, 4)\nGoal (1, 5)',
    'Goal: (1, 5)\nVisited: S, (1, 2), (1, 3), (1, 4), E',
  ];
  expect(marksOf(corridor, texts, { kind: 'visits', solver: 'queue' }).map(({ verdict }) => verdict)).toEqual([
    'right',
    'right',
  ]);
});

test.each([
  ['row-col', 0, '(1, 3)'],
  ['x-y', 0, '(3, 1)'],
  ['x-y-up', 0, '(3, 5)'],
  ['x-y-up', 1, '(4, 6)'],
])('in %s from %i, a square is named as the student would write it', (coordinates, countsFrom, name) =>
  expect(new Squares(RING, [], { coordinates, countsFrom, isReversed: false }).name(RING.cols + 3)).toBe(name),
);

test.each([
  ['RRRRDD', 'path'],
  ['RD', 'path'],
  ['R', null],
  [BEST, 'path'],
  ['(1,1) (2,2) (3,3) (4,5)', 'path'],
  ['(1,1) (1,2) (2,1) (1,3) (3,1)', 'visits'],
  ['(1,1) (3,1) (5,1) (5,2)', 'visits'],
  ['(1,1) (1,3) (1,5) (2,5)', 'visits'],
  ['Visited: (1,1) (1,2) (1,3)', 'visits'],
  ['Path: (1,1) (3,3) (5,5)', 'path'],
  ['1 0/0 1/1 1/0 1/1 2', 'path'],
  ['1 5/5 1/1 1/5 1', null],
  ['1 2 3 4/2 3 4 5/3 4 5 6', null],
  ['Dear class', null],
])('%s is taken to list %s', (text, kind) =>
  expect(guessKind(answerOf(text.replaceAll('/', '\n')).bytes, RING)).toBe(kind),
);

test('an answer of over 50 MB is not read', () =>
  expect(said(marksOf(RING, [new Uint8Array(50_000_001)])[0])).toBe(
    'unclear: It is over 50 MB, too long to be an answer.',
  ));

test.each([
  'RRR (1,5) (2,5) (3,5)',
  'RRRR/(2,5) (3,5)',
  '(1,1) (1,2) (1,3) then right right down down',
  '(1,1) RRRRDD (3,5)',
  '(2,2) right 4, down 2 (4,6)',
  'RRRR to (1,5), DD to (3,5)',
  '3. R 4. R 5. R 6. R 7. D 8. D',
  '3 R 4 R 5 R 6 R 7 D 8 D',
  'right 4, 2 down',
  'right, 3 right, down 2',
  'Go right 4./Go down 2 to the exit.',
  'right to (1,5), down to (3,5)',
  '(1,1) right 4 (1,5)/(1,5) down 2 (3,5)',
  'R (1,1)/R (1,2)/R (1,3)/R (1,4)/D (1,5)/D (2,5)',
  'right 4 (g=4), down 2 (cost 6), total 6',
  'RRRR (4) DD (2)',
  'RRRR=4 DD=2',
  '(RR)x2 DD',
  '2(RR) DD',
  '(d) RRRRDD',
  'e) EEEESS',
  'From E back to S: UULLLL',
  '(1,1) (1,2) (1,3) (1,4) (1,5)/(1,5) (2,5) (3,5)',
  '(1,2) from (1,1)/(1,3) from (1,2)/(1,4) from (1,3)/(1,5) from (1,4)/(2,5) from (1,5)/(3,5) from (2,5)',
])('%s is a right path', (text) => expect(marksOf(RING, [text.replaceAll('/', '\n')])[0].verdict).toBe('right'));

test('moves among squares are followed in the coordinates that were set, and a slip among them is found', () => {
  const saidOf = (text, changes) => said(marksOf(RING, [text], changes)[0]);
  expect(saidOf('(1,1) (2,1) (3,1) RRDD', { coordinates: 'x-y' })).toMatch(/^right/);
  expect(saidOf('(1,1) (2,1) (3,1) RRDD', { coordinates: 'row-col' })).toMatch(/^wrong/);
  expect(saidOf('RRR to (1,4), DD to (3,4)')).toMatch(/^wrong.*Move 4, to \(2, 4\), hits a wall/);
  expect(saidOf('RRRRD\nIt ends up at (3,5)')).toMatch(/^unclear/);
});

// A pattern that went back over such a line for each of its characters took hours, and would time out here.
test.each(['RD', ' ', '-', '# ', '\n ', 'Step,', '(1 moves '])('a very long run of %j is marked', (unit) => {
  const [{ verdict }] = marksOf(RING, [`R ${unit.repeat(200_000)}q`]);
  expect(['wrong', 'unclear']).toContain(verdict);
});

test.each([
  'right 4/down 2/up 1 to finish',
  '1. right 4/2. down 2/3. keep going down 2 to finish',
  'RRRR to (1,4), DD to (3,5)',
  '(1,1) -> (1,5): right 4/(1,5) -> (3,5): down 2',
])('%s is neither passed nor failed', (text) =>
  expect(marksOf(RING, [text.replaceAll('/', '\n')])[0].verdict).toBe('unclear'),
);

test.each([
  ['Level 0: (1,1)/Level 1: (0,1) (1,2) (2,1) (1,0)/Level 2: (0,2)', 'right'],
  [
    '(1,1) -> [(0,1), (1,2), (2,1), (1,0)]/(0,1) -> [(0,2), (0,0)]/(1,2) -> [(2,2)]/(2,1) -> [(2,0)]/(1,0) -> []/(0,2) -> []',
    'right',
  ],
  [
    '(1,1) -> [(0,1), (1,2), (2,1), (1,0)]/(0,1) -> [(0,2), (0,0)]/(0,2) -> []/(1,2) -> [(2,2)]/(2,1) -> [(2,0)]',
    'wrong',
  ],
])('the trace %s is %s', (text, verdict) => {
  const [mark] = marksOf(mazeFrom('  E\n S \n   \n'), [text.replaceAll('/', '\n')], {
    kind: 'visits',
    solver: 'queue',
    coordinates: 'row-col',
  });
  expect(mark.verdict, mark.remark).toBe(verdict);
});

test.each(['right 2, 2 right, down 1', 'new=(1,1) new=(1,2) new=(1,3) new=(1,4)'])(
  '%s stops short, and mixes no moves with squares',
  (text) => expect(said(marksOf(RING, [text])[0])).toMatch(/^wrong: It stops at/),
);
