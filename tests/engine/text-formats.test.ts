import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMaze, solve, writeMaze } from '../../shared';
import { fileSizeProblem } from '../../shared/formats/file-size';
import { NOWHERE, OPEN, solidMaze, squareAt } from '../../shared/maze/maze';
import { writeSolved } from '../../shared/text/write';
import '../support/arbitraries';
import { bytesOf, mazeFrom, textOf } from '../support/oracle';

const LINES = ['#######', 'S #   #', '# # # #', '#   # E', '#######'];
const CLEAN = `${LINES.join('\n')}\n`;
const legend = (wall, floor, start, end) =>
  CLEAN.replace(/./g, (square) => ({ '#': wall, ' ': floor, S: start, E: end })[square]);
const eachLine = (text, change) => text.replace(/.+/g, change);
const spread = (text, separator) => eachLine(text, (line) => [...line].join(separator));
const read = (text, choices) => readMaze(bytesOf(text), choices);
const DOTTED = legend('#', '.', 'S', 'E');

test.each(
  Object.entries({
    'no last line end': CLEAN.trimEnd(),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'CR CR LF': CLEAN.replaceAll('\n', '\r\r\n'),
    'a byte order mark': `\ufeff${CLEAN}`,
    'the DOS end mark': `${CLEAN}\x1a`,
    'lower case': CLEAN.toLowerCase(),
    'blank lines around': `\n \n${CLEAN}\n       \n`,
    'double spacing': CLEAN.replaceAll('\n', '\n\n'),
    'a title': `Maze 3: the easy one\n=======\n\n${CLEAN}`,
    'a label before the first row': `Maze: ${CLEAN}`,
    'a label and a tab': `Maze:\t${CLEAN}`,
    'a chat message': `Try this one.\n[10:31] Desk 4: ${DOTTED}`,
    'a printed variable': `grid = ${spread(DOTTED, ' ')}`,
    'a title that names a map': `01-easy.map\n5 7\n${CLEAN}`,
    'a key as wide as a row': `Key: # . S E\n${DOTTED}`,
    'a title that ends in as many signs as a row has': `Level: 1234567\n${CLEAN}`,
    'a comment': `# made by me\n${CLEAN}`,
    'a title underlined as wide as the grid': `My maze\n-------\n${CLEAN}`,
    'a banner': `*******\nMaze\n*******\n${CLEAN}`,
    ...Object.fromEntries(
      ['Page 1', 'Ex. 4', 'Q1', 'BOSS', 'LEVEL 2', 'A2', '### Maze 1 ###', 'Seed=42'].map((title) => [
        `the title ${title}`,
        `${title}\n${CLEAN}`,
      ]),
    ),
    'a long list of coordinates below': `${CLEAN}\n${'(1, 2)\n'.repeat(12)}`,
    'an underlined title over line art': 'My maze\n-------\n+-+-+-+\n  |   |\n+ + + +\n|   |\n+-+-+-+\n',
    'line art with words and arrows':
      '       +-+-+-+\nstart →  |   |\n       + + + +\n       |   |  → exit\n       +-+-+-+\n',
    'a title in another script': `迷路\n${CLEAN}`,
    'a size line': `5 7\n${CLEAN}`,
    'a size line as wide as the grid': `5 7 1 0\n${CLEAN}`,
    'indentation and a frontier mark': eachLine(CLEAN.replace(' ', '?'), (line) => `  ${line}`),
    'short labels': `No. 2\n# 5x7\n${CLEAN}S 1 0\n-1\nEOF\n`,
    'indentation on all but the first line': eachLine(CLEAN, (line) => `    ${line}`).trim(),
    'a list of strings': `maze = [\n${eachLine(CLEAN, (line) => `    '${line}',`)}]\n`,
    'numbered rows and columns': `  0 1 2 3 4 5 6\n${LINES.map((line, row) => `${row} ${[...line.replaceAll(' ', '.')].join(' ')}\n`).join('')}`,
    "a data frame's labels": `,1,2,3,4,5,6,7\n${LINES.map((line, row) => `${row + 1},${[...line]}\n`).join('')}`,
    'labels of a part of a map': `,3,4,5,6,7,8,9\n${LINES.map((line, row) => `${row + 5},${[...line]}\n`).join('')}`,
    'labels in tens': `,0,10,20,30,40,50,60\n${LINES.map((line, row) => `${10 * row},${[...line]}\n`).join('')}`,
    'rows alone labelled, as on a graph': LINES.map((line, row) => `${4 - row},${[...line]}\n`).join(''),
    'rows alone labelled, beside plain text': LINES.map((line, row) => `${row + 10} ${line}\n`).join(''),
    'rows labelled on the right': LINES.map((line, row) => `${line} ${row}\n`).join(''),
    'rows labelled on both sides': LINES.map((line, row) => `${5 - row} ${line} ${5 - row}\n`).join(''),
    'rows labelled in comments': LINES.map((line, row) => `${line} // ${row}\n`).join(''),
    'rows that are named': LINES.map((line, row) => `Row ${row}: ${line}\n`).join(''),
    'a string of many lines': `maze = """${CLEAN.trimEnd()}"""\n`,
    'a template literal': `const maze = \`${CLEAN.trimEnd()}\`;\n`,
    'a size on two lines': `5\n7\n${CLEAN}`,
    'a trailer': `${CLEAN}\nShortest: 12 moves\nGood luck\n`,
    'a code fence': `\`\`\`\n${CLEAN}\`\`\`\n`,
    'one trailing space': CLEAN.replace('#\n', '# \n'),
    'trailing spaces everywhere': CLEAN.replaceAll('\n', '  \n'),
    'a trailing tab': CLEAN.replaceAll('\n', '\t\n'),
    indentation: eachLine(CLEAN, (line) => `    ${line}`),
    'no-break spaces': CLEAN.replaceAll(' ', '\u00a0'),
    'marks left by the Java program': '#######\nS*#***#\n#*#*#*#\n#***#.E\n#######\n',
    spaces: spread(DOTTED, ' '),
    'spaces, with a floor of spaces': spread(CLEAN, ' '),
    commas: spread(DOTTED, ','),
    'commas, with empty fields': spread(CLEAN, ',').replaceAll(' ', ''),
    'commas and spaces': spread(DOTTED, ', '),
    'a comma after every row': spread(DOTTED, ',').replaceAll('\n', ',\n'),
    'quoted fields': spread(CLEAN, ',').replace(/[^,\n]/g, '"$&"'),
    'a spreadsheet with a title': `My maze;;;;;;\n;;;;;;\n${spread(DOTTED, ';')};;;;;;\n`,
    'a list from a program': `maze = [\n${eachLine(CLEAN, (line) => `  ${JSON.stringify([...line])},`)}]\n`,
    tabs: spread(CLEAN, '\t'),
    'a line that names the separator': `sep=;\n${spread(DOTTED, ';')}`,
    'each row in one quoted cell': eachLine(CLEAN, (line) => `"${line}"`),
    'each row in one cell of two': CLEAN.replaceAll('\n', ',\n'),
    '% and S, G': legend('%', ' ', 'S', 'G'),
    'X, O and A, B': legend('X', 'O', 'A', 'B'),
    'x, o and a, b': legend('x', 'o', 'a', 'b'),
    '█ and S, F': legend('█', ' ', 'S', 'F'),
    '* as the border': legend('*', ' ', 'S', 'E'),
    'o and *': legend('#', '.', 'o', '*'),
    'Pac-Man': legend('%', ' ', 'P', '.'),
    'two gaps': legend('#', ' ', ' ', ' '),
    'two gaps, trailing spaces stripped': legend('#', ' ', ' ', ' ').replace(/ +$/gm, ''),
    'line art': '+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n',
    'line art with no posts along straight walls': '+--------+\n   |     |\n|  +  +  |\n|     |\n+--------+\n',
    'line art with posts only on the border': '+-+-+-+\n  |   |\n| | | |\n|   |\n+-+-+-+\n',
    'line art with tall cells':
      '+---+---+---+\n    |       |\n    |       |\n+   +   +   +\n|       |\n|       |\n+---+---+---+\n',
  }),
)('reads a file with %s as the clean one', (_name, text) => {
  expect(textOf(mazeFrom(text))).toBe(CLEAN);
});

test('a title as wide as the grid is still a title', () => {
  expect(textOf(mazeFrom('BOSS\n####\n#SE#\n####\n'))).toBe('####\n#SE#\n####\n');
  expect(textOf(mazeFrom('Ex. 4\n#####\n#S.E#\n#####\n'))).toBe('#####\n#S E#\n#####\n');
});

test('a file in the .dat alphabet is read as it stands', () => {
  const text = '############\n##        ##\n##  ####  ##\n##  ##    ##\n############\n';
  expect([textOf(mazeFrom(text)), read(text).reading.isNative]).toEqual([text, true]);
});

test.each(['.....\n.###.\nS#E..\n', '..#..\nS...E\n.....\n', 'S..\n.#.\n..E\n', 'S  # \n ## #\n    E\n#####\n'])(
  'what follows a label may be the first row of %j, or a caption, so it asks',
  (text) => {
    const { problem, guess } = read(`Name: ${text}`);
    const { maze } = read(text);
    expect([problem, guess.maze]).toEqual(['Line 1 could be a caption, or a label and the first row.', maze]);
    expect(read(`Name: ${text}`, { lines: { from: 0, to: maze.rows } }).maze).toEqual(maze);
    expect(read(`Name: ${text}`, { lines: { from: 1, to: maze.rows } }).maze.rows).toBe(maze.rows - 1);
  },
);

test('a label takes no wall away from line art, and the file is not one to save over', () => {
  const text = '+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n';
  expect([read(`Maze: ${text}`).maze, read(`Maze: ${CLEAN}`).reading.isNative]).toEqual([read(text).maze, false]);
});

test.each([
  ['WWWWW\nWS**W\nW.W*W\nW..EW\nWWWWW\n', '#####\n#S  #\n# # #\n#  E#\n#####\n'],
  ['255 255 255 255\n255 100 0 255\n255 0 200 255\n255 255 255 255\n', '####\n#S #\n# E#\n####\n'],
  ['9 9 9 9 9\n9 2 0 0 9\n9 4 4 3 9\n9 9 9 9 9\n', '#####\n#S  #\n#  E#\n#####\n'],
  ['1 1 1 1 1\n1 2 0 0 1\n1 4 5 3 1\n1 1 1 1 1\n', '#####\n#S  #\n#  E#\n#####\n'],
])('the border of %j is guessed to be its wall', (text, guess) => expect(textOf(read(text).guess.maze)).toBe(guess));

test.each(['S*E\n.*.\n.*.\n', 'S,*,E\n.,*,.\n.,*,.\n'])(
  'stars among dots, with no other wall, may be walls: %j',
  (text) => {
    const { problem, guess } = read(text);
    expect([problem, textOf(guess.maze)]).toEqual([
      expect.stringContaining('“*” has no sure meaning'),
      'S#E\n # \n # \n',
    ]);
  },
);

test('many digits in a matrix are guessed to be costs, and two that stand alone its ends', () => {
  const guessOf = (text) => textOf(read(text).guess.maze);
  expect(guessOf('1,1,1,1,1,1\n1,0,2,3,0,1\n1,5,9,9,0,1\n1,1,1,1,1,1\n')).toBe('######\n# 23 #\n#599 #\n######\n');
  expect(guessOf('1,1,1,1,1\n1,0,2,3,1\n1,0,0,0,1\n1,1,1,1,1\n')).toBe('#####\n# SE#\n#   #\n#####\n');
});

test('a grid of costs over 9 is told so, and is guessed to have no walls and no ends', () => {
  const { problem, guess } = read('1 1 10 1\n1 25 1 1\n1 1 1 12\n');
  expect([problem, textOf(guess.maze)]).toEqual([
    expect.stringContaining('a cost can be 9 at the most'),
    '    \n'.repeat(3),
  ]);
});

test('a list of scenarios is told from a maze', () =>
  expect(read('version 1\n0\ta.map\t9\t5\t1\t2\t3\t4\t2.83\n0\ta.map\t9\t5\t1\t2\t3\t3\t2.41\n')).toEqual({
    problem: 'It lists scenarios. Open it as a file whose name ends in .scen, with its map beside it.',
  }));

test('a reading that loses the start is none, so it asks', () => {
  const { problem, guess } = read('#######\n#S-O-O#\n###|#|#\n#E-O#O#\n#######\n');
  expect([problem, guess.maze]).toMatchObject([
    expect.stringContaining('no sure meaning'),
    { rows: 5, cols: 7, start: 8 },
  ]);
});

test('digits around blanks are not split at the blanks', () => {
  expect(solve('queue', mazeFrom('111 111\n1   1 1\n1 111 1\n1     1\n11111 1\n')).moves).toBe(10);
});

test('reads UTF-16, as Windows saves it', () => {
  expect(textOf(readMaze(Buffer.from(`\ufeff${CLEAN}`, 'utf16le')).maze)).toBe(CLEAN);
});

test('reads long rows that mix ASCII and wider characters', () => {
  const text = `${'█'.repeat(80)}\nS${' '.repeat(78)}E\n█${' '.repeat(78)}█\n${'█'.repeat(80)}\n`;
  expect(textOf(mazeFrom(text))).toBe(text.replaceAll('█', '#'));
});

test('says how it read a file, and whether saving over it would lose anything', () => {
  expect(read(CLEAN).reading).toMatchObject({ summary: 'read as .dat', isNative: true });
  expect(read(`Level one\n${spread(legend('X', 'O', 'A', 'B'), ',')}`).reading).toMatchObject({
    summary: 'read as squares separated by commas; wall X, start A, end B; 1 line around the grid skipped',
    isNative: false,
  });
});

test('a solved text keeps the terrain under its path', () => {
  const maze = mazeFrom('#####\n#S 5#\n## 2#\n###E#\n');
  const solved = writeSolved(maze, solve('astar', maze).path);
  expect(Buffer.from(solved).toString()).toBe('#####\n#S*5#\n##*2#\n###E#\n\nMoves from S: RDRD\n');
  expect(readMaze(solved).maze).toEqual(maze);
});

test('a floor of dots is not ours to save over', () => {
  expect(read(DOTTED).reading).toMatchObject({ summary: 'read as text; wall #, start S, end E', isNative: false });
});

test('reads tab-separated rows that begin and end with empty fields', () => {
  expect(textOf(mazeFrom('\t\t\t\t\nS\t\tX\t\tE\n\t\tX\t\t\n\t\t\t\t'))).toBe('     \nS # E\n  #  \n     \n');
  expect(textOf(mazeFrom('S\t\t\t\n#\t#\t\t#\n\t\t\tE\n'))).toBe('S   \n## #\n   E\n');
});

test("a micromouse file's several goals are ends", () => {
  const { maze, reading } = read('o---o---o\n| G   G |\no   o---o\n| S     |\no---o---o\n');
  expect(textOf(maze)).toBe('#####\n#E E#\n# ###\n#S  #\n#####\n');
  expect(reading.summary).toBe('read as line art; reach any of 2 goals');
});

test('of two starts, the user must choose', () => {
  const { maze, reading } = read('#####\n#S S#\n# E #\n#####\n');
  expect([maze.start, reading.candidates.start]).toEqual([NOWHERE, [6, 8]]);
  expect(reading.summary).toContain('the start is marked 2 times');
});

describe('a Moving AI map', () => {
  const header = 'type octile\nheight 2\nwidth 4\nmap\n';
  test('has its own legend', () => {
    const { maze } = read(`${header}.GS.\n@OTW\n`);
    expect([[...maze.squares.subarray()], maze.start]).toEqual([[1, 1, 1, 1, 0, 0, 0, 0], NOWHERE]);
  });
  test.each([
    [`${header}....\n`, 'Its header says 2 × 4, but it has 1 row.'],
    [`${header}....\n..\n`, 'line 6 ends at column 2'],
    ['type octile\nheight 20000\nwidth 20000\nmap\n.\n', '256 million'],
  ])('is held to its header', (text, message) => {
    expect(read(text).problem).toContain(message);
  });
});

describe('a file with more than one meaning', () => {
  test.each([
    spread(legend('1', '0', 'S', 'E'), ','),
    spread(legend('1', '0', '0', '0'), ' '),
    legend('1', '0', '0', '0'),
  ])('asks about a matrix, and takes the answer', (text) => {
    expect(read(text)).toMatchObject({ problem: expect.stringContaining('either 0 or 1') });
    expect(textOf(read(text).guess.maze)).toBe(CLEAN);
    expect(textOf(read(text, { roles: { 0: 'wall', 1: 'open' } }).maze).split('\n')[2]).toBe(' # # # ');
  });

  test('names the line and column of an unknown character', () => {
    expect(read(`Title\n\n${CLEAN.replace('# # # #', '# #q# #')}`).problem).toBe(
      'Line 5, column 4: “q” has no sure meaning in this maze.',
    );
  });

  test('takes values of several characters', () => {
    const text = spread(legend('W', '0', 'S', 'E'), ',').replaceAll('W', '-1');
    expect(textOf(read(text, { roles: { '-1': 'wall', 0: 'open' } }).maze)).toBe(CLEAN);
  });

  test('asks about an empty line, and takes each answer', () => {
    const text = `${CLEAN}\nSecond maze\n###\nS E\n###\n`;
    const { guess, problem } = read(`${CLEAN}\n${CLEAN}`);
    expect(problem).toContain('Line 6 is empty');
    expect(guess.maze.rows).toBe(11);
    expect(read(`${CLEAN}\n${CLEAN}`, { emptyLines: 'skip' }).maze.rows).toBe(10);
    const { blocks } = read(text).guess.reading.text;
    expect(blocks.map((lines) => textOf(read(text, { lines }).maze))).toEqual([CLEAN, '###\nS E\n###\n']);
  });

  test("asks about a spreadsheet's empty row", () => {
    expect(read(spread(DOTTED, ',').replace('\n', '\n,,,,,,\n')).problem).toContain('Line 2 is empty');
  });

  test('asks about an empty row at the edge of a borderless spreadsheet', () => {
    const text = ',,,,\nS,,#,,E\n#,,#,,#\n';
    expect(read(text).problem).toContain('Line 1 is empty');
    expect(read(text, { emptyLines: 'corridor' }).maze.rows).toBe(3);
    expect(read(text, { emptyLines: 'skip' }).maze.rows).toBe(2);
  });

  test.each([
    ['WWWWW\nWSCCW\nWWCEW\n', '#####\n#S  #\n## E#\n'],
    ['*****\n*S X*\n*****\n', '#####\n#S E#\n#####\n'],
    ['+-----+\n|S # E|\n+-----+\n', '#######\n#S # E#\n#######\n'],
  ])('offers every row of an unknown legend (%#)', (text, guess) => {
    expect(textOf(read(text).guess.maze)).toBe(guess);
  });

  test.each([
    ['S 9 9 G\n1 # # 1\n1 1 1 1\n', 'S99E\n ## \n    \n'],
    ['S 1 1 5\n1 9 9 1\n1 1 1 G\n', 'S  5\n 99 \n   E\n'],
  ])('offers a grid of costs as terrain (%#)', (text, expected) => {
    const { problem, guess } = read(text);
    expect(problem).toContain('a square that costs 1');
    expect(textOf(guess.maze).replace('?', ' ')).toBe(expected);
  });

  test('1.0 is 1', () => {
    const text = spread(legend('1', '0', '0', '0'), ' ').replace(/^\d/gm, '$&.0');
    expect(textOf(read(text).guess.maze)).toBe(CLEAN);
  });

  test('any reading can be overruled', () => {
    expect(read(spread(CLEAN, ' '), { verbatim: true }).maze.cols).toBe(13);
    expect(textOf(read(CLEAN, { roles: { S: 'end', E: 'start' } }).maze)).toBe(legend('#', ' ', 'E', 'S'));
  });
});

test.each([
  ['', /empty/],
  ['\n \n\n', /empty/],
  ['Dear class,\n\nplease bring a pencil on Monday.\n', /ordinary text/],
  ['x = 1\ny = f(x)\nif (y > 2) z = y\nq = [k, m, n]\nw = 0\n', /ordinary text/],
  ['###\n#\0#\n', /binary data at line 2, column 2/],
  ['%PDF-1.7\n', /PDF/],
  ['<!doctype html><p>', /web page/],
  [`${'#'.repeat(20_000)}\n${'#\n'.repeat(20_000)}`, /256 million/],
])('refuses what is no maze, and says why (%#)', (text, message) => {
  expect(read(text)).toEqual({ problem: expect.stringMatching(message) });
});

test('a file past the limit is known by its length and first lines', () => {
  const head = (cols) => bytesOf(`${'#'.repeat(cols)}\n`.repeat(3));
  expect(fileSizeProblem(16_000 * 16_001, head(16_000))).toBeNull();
  expect(fileSizeProblem(51_200_000 * 6, head(5))).toBeNull();
  expect(fileSizeProblem(16_001 * 16_002, head(16_001))).toMatch(/256 million/);
  expect(fileSizeProblem(5e9, new Uint8Array(9))).toMatch(/256 million/);
});

describe('whatever is written reads back identical', () => {
  const expectRoundTrip = (maze) => {
    expect(readMaze(writeMaze(maze))).toMatchObject({ maze, reading: { isNative: true } });
  };

  test.each([
    [' ### ', ' S E ', ' ### '],
    ['# # # #', 'S     E', '# # # #'],
    ['#####', '     ', '#####'],
    ['     ', '#####', '#S E#', '#####'],
    [' '],
  ])('for a maze that looks like an untidy file (%#)', (...lines) => {
    const maze = solidMaze({ rows: lines.length, cols: lines[0].length });
    for (const [row, line] of lines.entries()) {
      for (const [col, square] of [...line].entries()) {
        if (square !== '#') maze.squares[squareAt(maze, row, col)] = OPEN;
        if (/[SE]/.test(square)) maze[square === 'S' ? 'start' : 'end'] = squareAt(maze, row, col);
      }
    }
    expectRoundTrip(maze);
  });
});

test('no bytes make the reader throw or hang', () => {
  const pieces = fc.constantFrom(
    ...'# \n\n\r\t,;"SE01.*?+-|oXP█\0',
    'map\n',
    'height 1\n',
    'width 2\n',
    '+-+',
    '🟩',
    'word',
    '__proto__',
    '\n\n',
  );
  const damaged = fc
    .tuple(fc.nat(50), fc.nat(9), pieces)
    .map(([at, cut, piece]) => CLEAN.slice(0, at) + piece + CLEAN.slice(at + cut));
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 40 }), damaged).map(bytesOf);
  fc.assert(
    fc.property(fc.oneof(texts, texts, fc.uint8Array({ maxLength: 100 })), (bytes) => {
      const { maze, problem } = readMaze(bytes);
      expect(maze ? maze.rows * maze.cols : problem.length).toBeGreaterThan(0);
    }),
    { numRuns: 20_000 },
  );
});

test('a wide gap that holds the start is not taken for the end', () => {
  expect(readMaze(bytesOf('##  S####\n#       #\n#       #\n###### ##\n')).maze).toMatchObject({ start: 4, end: 33 });
});

test('costs that rise along the first row and column are no labels', () => {
  const { maze } = readMaze(new TextEncoder().encode('2,3,4,5,6\n3,S,4,5,6\n4,4,5,6,7\n5,5,6,E,8\n6,6,7,8,9\n'));
  expect([maze.rows, maze.cols]).toEqual([5, 5]);
});

test('the lines of a last row that is printed a square a line are not said to be skipped', () => {
  const text = JSON.stringify(
    LINES.map((line) => [...line]),
    null,
    2,
  );
  expect(readMaze(new TextEncoder().encode(text)).reading.summary).toContain('; 2 lines around the grid skipped');
});

test('a cost over 9 is never taken for 1', () => {
  const bytes = new TextEncoder().encode('S,2,12,2\n2,#,#,2\n2,2,2,E\n');
  expect(readMaze(bytes).problem).toContain('a cost can be 9 at the most');
  expect(readMaze(bytes, { roles: { 12: 'terrain' } }).problem).toBe(
    '“12” cannot be terrain, whose costs are the digits 2 to 9.',
  );
});

test.each(['*', '.'])('a solved file is not one to save over, as its %s would be lost', (mark) => {
  expect(read(`######\n#S${mark} E#\n######\n`).reading).toMatchObject({ summary: 'read as .dat', isNative: false });
});

test.each(['0#####\n1#S E#\n2#####\n', '#####1\n#S E#2\n#####3\n'])('labels may touch the border: %j', (text) => {
  expect(textOf(read(text).maze)).toBe('#####\n#S E#\n#####\n');
});
