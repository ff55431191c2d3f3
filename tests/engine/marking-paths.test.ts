import { expect, test } from 'vitest';
import { parseClassList } from '../../shared/formats/class-list';
import { formatTable } from '../../shared/formats/table';
import { generate } from '../../shared/generators/generate';
import { markClass } from '../../shared/marking/class-marking';
import { markAnswers } from '../../shared/marking/marking';
import { marksTable } from '../../shared/marking/marks-table';
import { blankMaze } from '../../shared/maze/maze';
import { makeExercises } from '../../shared/puzzles/exercises';
import { DEFAULT_RULES } from '../../shared/solvers/rules';
import { solve } from '../../shared/solvers/solve';
import { writeSolved } from '../../shared/text/write';
import { answerOf, assignmentOf, marksOf, said } from '../support/marks';
import { mazeFrom } from '../support/oracle';

const RING = mazeFrom('#######\n#S    #\n# ### #\n#   #E#\n### # #\n###   #\n#######\n');
const [BEST, LONG, SHORT, THROUGH_WALL] = ['RRRRDD', 'DDRRDDRRUU', 'RRRRD', 'RRDDRR'];

const named = (moves, names) => [...moves].map((move) => names.split(' ')['URDL'.indexOf(move)]);
const words = (moves) => named(moves, 'Up Right Down Left');
const runs = (moves) => moves.match(/(.)\1*/g).map((run) => [run[0], run.length]);
function squares(moves) {
  const list = [[1, 1]];
  for (const move of moves)
    list.push([
      list.at(-1)[0] + Number(move === 'D') - Number(move === 'U'),
      list.at(-1)[1] + Number(move === 'R') - Number(move === 'L'),
    ]);
  return list;
}
const pairs = (moves) => squares(moves).map(([row, col]) => `(${row}, ${col})`);
const numbered = (items, mark) => items.map((item, index) => `${mark(index + 1)}${item}`);

const SPELLINGS = {
  letters: (moves) => moves,
  'letters wrapped': (moves) => `${moves.slice(0, 3)}\r\n${moves.slice(3)}\r\n`.toLowerCase(),
  'words under a name': (moves) => `Name: Wes\r\nPath: ${words(moves).join(', ')}\r\n`,
  'signed Rudd': (moves) => `${moves}\n\nRudd`,
  'signed West': (moves) => `Oliver West\n${words(moves).join('\n')}`,
  compass: (moves) => named(moves, 'N E S W').join(' '),
  'counts first': (moves) =>
    runs(moves)
      .map(([move, count]) => count + move)
      .join(' '),
  'counts behind': (moves) =>
    runs(moves)
      .map(([move, count]) => `${move} x${count}`)
      .join(', '),
  'counts in a numbered list': (moves) =>
    numbered(
      runs(moves).map(([move, count]) => `${words(move)} ${count} steps`),
      (n) => `${n}. `,
    ).join('\n'),
  signs: (moves) => named(moves, '^ > v <').join(''),
  arrows: (moves) => named(moves, '↑ → ↓ ←').join(' '),
  'arrows between words': (moves) => words(moves).join(' → '),
  'double arrows between letters': (moves) => [...moves].join(' => '),
  'a numbered line': (moves) => numbered(words(moves), (n) => `${n}) `).join(' '),
  steps: (moves) => numbered(words(moves), (n) => `Step ${n}: `).join('\n'),
  'bare numbers': (moves) => numbered([...moves], (n) => `${n}\t`).join('\n'),
  bullets: (moves) =>
    words(moves)
      .map((word) => `* ${word}`)
      .join('\n'),
  'a total behind': (moves) => `${moves}, ${moves.length} moves`,
  'a cost behind': (moves) => `Path: ${moves} cost: 12\nTime: 0.3 s`,
  'the ends in the label': (moves) => `Path from (1, 1) to (3, 5): ${moves}`,
  'a remark below': (moves) => `${words(moves).join('\n')}\nI hope this is right, thanks!`,
  'the maze above': (moves) => `#######\n#S    #\n# ### #\n#   #E#\n### # #\n###   #\n#######\n${moves}`,
  'a list': (moves) => `[${pairs(moves).join(', ')}]`,
  JSON: (moves) => JSON.stringify({ student: 'Ada', path: squares(moves) }, null, 2),
  objects: (moves) => JSON.stringify(squares(moves).map(([y, x]) => ({ x, y }))),
  'named rows': (moves) =>
    squares(moves)
      .map(([row, col]) => `row=${row} col=${col}`)
      .join('\n'),
  'no start': (moves) => `row,col\n${squares(moves).slice(1).join('\n')}\n`,
  'columns first': (moves) =>
    `col;row\n${squares(moves)
      .map(([row, col]) => `${col};${row}`)
      .join('\n')}`,
  'a table': (moves) =>
    `step,row,col,cost\n${squares(moves)
      .map((pair, step) => [step, ...pair, step])
      .join('\n')}`,
  'a count above': (moves) =>
    `${moves.length + 1}\n${squares(moves)
      .map((pair) => pair.join(' '))
      .join('\n')}`,
  'numbered pairs': (moves) => numbered(squares(moves).map(String), (n) => `${n}. `).join('\n'),
  'from 1': (moves) =>
    squares(moves)
      .map(([row, col]) => `${row + 1} ${col + 1}`)
      .join('\n'),
  'the ends above': (moves) => `Start: (1, 1)\nEnd: (3, 5)\n${pairs(moves).join(' -> ')}`,
  'the ends in the line': (moves) => `Start ${pairs(moves).join(' -> ')}`,
  'y before x': (moves) =>
    squares(moves)
      .map(([y, x]) => `y=${y} x=${x}`)
      .join('\n'),
  'from and to': (moves) =>
    pairs(moves)
      .slice(1)
      .map((to, index) => `${pairs(moves)[index]} -> ${to}`)
      .join('\n'),
  NumPy: (moves) =>
    `(15, [${squares(moves)
      .map(([row, col]) => `(np.int64(${row}), np.int64(${col}))`)
      .join(', ')}])`,
  Markdown: (moves) =>
    `| Step | Row | Col |\n|---|---|---|\n${squares(moves)
      .map((pair, step) => `| ${step} | ${pair.join(' | ')} |`)
      .join('\n')}`,
  'a remark with a square': (moves) => `${pairs(moves).join(' ')}\nI avoided (5, 3) because it is far.`,
  'the visits too': (moves) => `Visited: (1, 1) (2, 1) (1, 2) (3, 1)\nPath:\n${pairs(moves).join('\n')}\nLength: 9`,
  'both forms': (moves) => `${moves}\n${pairs(moves).join(' ')}`,
  'two halves': (moves) => `First half: ${moves.slice(0, 3)}\nSecond half: ${moves.slice(3)}`,
  'UTF-16': (moves) => Buffer.from(`\ufeff${moves}`, 'utf16le'),
};

test.each(Object.entries(SPELLINGS))('right and wrong paths are told apart as %s', (_, spell) => {
  const marks = marksOf(RING, [BEST, LONG, SHORT, THROUGH_WALL].map(spell));
  expect(marks.map(said)).toEqual([
    expect.stringMatching(/^right/),
    expect.stringMatching(/^wrong: Move 1, to .* leaves every shortest path/),
    expect.stringMatching(/^wrong: It stops at/),
    expect.stringMatching(/^wrong: Move 3, to .* hits a wall/),
  ]);
});

test.each([
  ['(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3)', 'right: Read as (x, y).'],
  ['(1,5) (2,5) (3,5) (4,5) (5,5) (5,4) (5,3)', 'right: Read as (x, y), with y upward.'],
  [pairs(BEST).reverse().join(), 'right: Read from the end.'],
  ['RLRRRRDD', 'wrong: Move 2, to (1, 1), leaves every shortest path.'],
  ['(1,1) (1,2) (1,4) (1,5) (2,5) (3,5)', 'wrong: Move 2, to (1, 4), is no move from (1, 2).'],
  ['#######\n#S****#\n# ###*#\n#   #E#\n### # #\n###   #\n#######\n', 'right:'],
  ['(1,1) (1,2) (1,3) (1,4) (2,5) (3,5)', 'wrong: Move 4, to (2, 5), is a diagonal from (1, 4), and none is allowed.'],
  [
    '#######\n#S*** #\n# ###*#\n#   #E#\n### # #\n###   #\n#######\n',
    'wrong: Move 4, to (2, 5), is a diagonal from (1, 4), and none is allowed.',
  ],
  [
    '#######\n#S** *#\n# ###*#\n#   #E#\n### # #\n###   #\n#######\n',
    'wrong: It stops at (1, 3), which is not the end.',
  ],
  [
    '#######\n#S****#\n#*###*#\n#   #E#\n### # #\n###   #\n#######\n',
    'wrong: (2, 1) is marked, but is not on the path.',
  ],
  ['#######\n#S    #\n#*### #\n#****E#\n### # #\n###   #\n#######\n', 'wrong: (3, 4) is a wall.'],
  ['#####\n#S*E#\n#####\n', 'unclear: Its maze is 3 × 5, not 7 × 7.'],
  ['I could not do it, sorry.', 'unclear: It holds no maze with *, no coordinates and no moves.'],
  ['%PDF-1.7 RRRRDD', 'unclear: It is not plain text.'],
  ['Right\nRight\nLfet\nRight\nRight\nDown\nDown', 'unclear: Line 3 cannot be read: “Lfet”.'],
  ['Right\nRight\nRight\nRight\nDown\nDown\nDwon', 'unclear: Line 7 cannot be read: “Dwon”.'],
  ['R R R X R D D', 'unclear: Line 1 cannot be read: “R R R X R D D”.'],
  ['R x 4, 2 x D', expect.stringMatching(/^right/)],
  ['RRRXRDD', 'unclear: Line 1 cannot be read: “RRRXRDD”.'],
  ['(1,1)\n(1,2)\n(13)\n(1,4)\n(1,5)\n(2,5)\n(3,5)', 'unclear: Line 3 cannot be read: “(13)”.'],
  ['right, right, right, right, down until E', expect.stringMatching(/^unclear: “until E” was not understood/)],
  ['RUDD\nRRRRDD', expect.stringMatching(/^unclear: Read without “RUDD”, it is right. Read as it stands, it is wrong/)],
  [
    `BFS: ${BEST}\nDFS: ${LONG}`,
    expect.stringMatching(/^unclear: Read from line 1, it is right. Read from line 2, it is wrong/),
  ],
])('%j is marked', (text, words) => expect(said(marksOf(RING, [text])[0])).toEqual(words));

test.each([
  ['(1,1) (1,5) (3,5)', 'corners'],
  ['(1,1) (1,2) ... (2,5) (3,5)', '...'],
  ['[(0,1), (0,1), (0,1), (0,1), (1,0), (1,0)]', 'like steps'],
  [
    `7 7\n${squares(BEST)
      .map((pair) => pair.join(' '))
      .join('\n')}`,
    'first pair',
  ],
  [`${pairs(BEST).join()}\n${pairs(BEST).join()}`, 'two lists'],
  [pairs(BEST).join().replace('(1, 3)', '(1.5, 3)'), 'cannot be read'],
  [`No path found\nExpected output:\n${BEST}`, 'holds no'],
])('%j is unclear', (text, words) =>
  expect(marksOf(RING, [text])[0]).toMatchObject({ verdict: 'unclear', remark: expect.stringContaining(words) }),
);

const HILL = mazeFrom('#####\n#S  #\n#5# #\n#  E#\n#####\n');
const [OVER, ROUND] = ['(1,1) (1,2) (1,3) (2,3) (3,3)', '(1,1) (2,1) (3,1) (3,2) (3,3)'];
const verdictsOf = (...given) => marksOf(...given).map(({ verdict }) => verdict);

test('the coordinates are one choice for the class', () => {
  expect(verdictsOf(HILL, [ROUND, OVER])).toEqual(['unclear', 'unclear']);
  expect(verdictsOf(HILL, [ROUND, OVER], { coordinates: 'x-y' })).toEqual(['right', 'wrong']);
  expect(verdictsOf(HILL, [ROUND, OVER], { coordinates: 'row-col' })).toEqual(['wrong', 'right']);
  expect(verdictsOf(HILL, [OVER, ...Array(6).fill(ROUND)]).slice(0, 2)).toEqual(['wrong', 'right']);
});

test('an answer that states its own order is held to it', () => {
  expect(
    verdictsOf(HILL, [`Path as (col, row): ${ROUND}`, `Path as (col, row): ${OVER}`], { coordinates: 'row-col' }),
  ).toEqual(['right', 'wrong']);
});

test('a student whose ends fit other coordinates than the class uses is not marked wrong', () => {
  const [own] = marksOf(RING, ['(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3)', ...Array(3).fill(pairs(BEST).join())]);
  expect(said(own)).toMatch(/^unclear: Read as \(x, y\), it is right. Read as \(row, column\), it is wrong/);
});

test('a path is held to what the solver that was set promises', () => {
  const maze = mazeFrom('#####\n#S9E#\n#   #\n#####\n');
  const answers = ['RR', 'DRRU', 'DRUR'];
  expect(verdictsOf(maze, answers)).toEqual(['wrong', 'right', 'wrong']);
  expect(verdictsOf(maze, answers, { solver: 'queue' })).toEqual(['right', 'wrong', 'wrong']);
  expect(verdictsOf(maze, answers, { solver: 'stack' })).toEqual(['right', 'right', 'right']);
  expect(verdictsOf(maze, answers, { solver: 'stack', fixed: ['order', 'ties', 'marking'] })).toEqual([
    'wrong',
    'right',
    'wrong',
  ]);
});

test('with several goals a path reaches the nearest, or all by the shortest tour', () => {
  const maze = { ...mazeFrom('E S    \n'), otherEnds: [6], goals: 'any' };
  const answers = ['LL', 'RRRR', 'LLRRRRRR', 'RRRRLLLLLL'];
  expect(verdictsOf(maze, answers)).toEqual(['right', 'wrong', 'wrong', 'wrong']);
  expect(marksOf({ ...maze, goals: 'all' }, answers).map(said)).toEqual([
    'wrong: It never comes to the goal at (0, 6).',
    'wrong: It never comes to the goal at (0, 0).',
    'right:',
    'wrong: It costs 10, and there is a tour for 8.',
  ]);
});

test("every solver's own solved text is right for it, over terrain and across rooms", () => {
  const hilly = generate('kruskal', { rows: 15, cols: 15, seed: 3, loops: 1, terrain: true });
  for (const [maze, diagonals] of [
    [hilly, false],
    [hilly, true],
    [blankMaze({ rows: 9, cols: 9 }), false],
  ]) {
    const rules = { ...DEFAULT_RULES, diagonals, corners: 'cut' };
    for (const solver of ['astar', 'stack', 'backtrack'])
      expect(verdictsOf(maze, [writeSolved(maze, solve(solver, maze, { rules }).path)], { solver, rules })).toEqual([
        'right',
      ]);
  }
});

test("the CSV states the solver and the rules, and a file's name stays text", () => {
  const assignment = assignmentOf({ solver: 'astar', rules: { ...DEFAULT_RULES, diagonals: true } });
  const marked = markAnswers([{ ...answerOf(BEST, '=1+1,"x".txt'), maze: RING }], assignment);
  expect(formatTable(marksTable(marked, assignment, 'shortest'), 'csv').split('\n')[1]).toBe(
    `"'=1+1,""x"".txt",Right,Yes,Yes,6,6,A*,"diagonals, any ties",`,
  );
});

const ORDER = { seed: '7', size: { rows: 9, cols: 11 }, solver: 'astar', rules: DEFAULT_RULES };

test('everyone gets another maze of about as many steps, and a late name changes none', () => {
  const names = Array.from({ length: 40 }, (_, index) => `Student ${index}`);
  const exercises = makeExercises({ ...ORDER, names });
  const steps = exercises.map(({ maze }) => solve('astar', maze).steps);
  expect(new Set(exercises.map(({ maze }) => maze.squares.join())).size).toBe(40);
  expect(Math.max(...steps) / Math.min(...steps)).toBeLessThan(1.15);
  expect(makeExercises({ ...ORDER, names: ['Late', ...names] }).slice(1)).toEqual(exercises);
});

test('answers find their exercise by name, and one that could be two students is unclear', () => {
  const { names } = parseClassList(
    'ID,First name,Last name\n1,Zoë,O’Neil\n2,Ann,Lee\n3,Ann,Lee Smith\n4,Bo,Chen\n5,Al,Khan',
  );
  const exercises = makeExercises({ ...ORDER, names });
  const [zoe, ann, smith, bo] = exercises.map(({ maze }) =>
    Buffer.from(writeSolved(maze, solve('astar', maze).path)).toString(),
  );
  const answers = [
    answerOf(zoe, 'oneilzoe_4411_answer.txt'),
    answerOf(ann, 'in/Lee, Ann.txt'),
    answerOf(smith, 'ann-lee-smith.txt'),
    answerOf(`Name: Bo Chen\n${bo}`),
    answerOf(bo, 'Bo Chen and Ann Lee.txt'),
  ];
  expect(
    markClass(exercises, answers, assignmentOf()).marks.map(({ student, verdict }) => `${student} ${verdict}`),
  ).toEqual([
    'Zoë O’Neil right',
    'Ann Lee right',
    'Ann Lee Smith right',
    'Bo Chen right',
    'Al Khan missing',
    'undefined unclear',
  ]);
  expect(parseClassList('Ann Lee\nlee, ann').problem).toContain('on the list twice');
});

test.each([
  ['דנה בן־דוד', 'דנה בן דוד'],
  ['ज़ोया ख़ान', 'जोया खान'],
  ['Ann Lee ❤️', 'Ann Lee'],
])('%s may be typed %s, and has the same maze either way', (listed, typed) => {
  const [[own], [other]] = [listed, typed].map((name) => makeExercises({ ...ORDER, names: [name] }));
  const answer = answerOf(
    Buffer.from(writeSolved(other.maze, solve('astar', other.maze).path)).toString(),
    `${typed}.txt`,
  );
  expect(markClass([own], [answer], assignmentOf()).marks.map(({ verdict }) => verdict)).toEqual(['right']);
});

test('names that differ only in a vowel sign or a voicing mark are different students', () => {
  const { names } = parseClassList('राम\nरमा\nかと\nがと');
  const exercises = makeExercises({ ...ORDER, names });
  const answers = exercises.map(({ student, maze }) =>
    answerOf(Buffer.from(writeSolved(maze, solve('astar', maze).path)).toString(), `${student}.txt`),
  );
  const { marks } = markClass(exercises, answers, assignmentOf());
  expect(marks.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(names.map((name) => `${name}.txt right`));
});
