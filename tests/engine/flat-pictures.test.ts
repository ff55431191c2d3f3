import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { generate, readMaze, solve } from '../../shared';
import '../support/arbitraries';
import { textOf } from '../support/oracle';

const LINES = ['# ###', '#   #', '### #', '#   #', '# ###'];
const SOLVABLE = '#S###\n#   #\n### #\n#   #\n#E###\n';

function picture({ wall, floor, scale = 1, margin = 0, padding = 0, depth = 8, ...more }) {
  const side = 5 * scale + 2 * margin + padding;
  const samples = Array.from({ length: side * side }, (_, at) => {
    const [row, col] = [Math.floor(at / side), at % side].map((pixel) => Math.floor((pixel - margin) / scale));
    return LINES[row]?.[col] === '#' ? wall : floor;
  }).flat();
  const data = depth === 16 ? Uint16Array.from(samples) : Uint8Array.from(samples);
  return encode({ width: side, height: side, channels: wall.length, depth, data, ...more });
}

test.each(
  Object.entries({
    grey: picture({ wall: [0], floor: [255] }),
    'colour, 7 pixels a square': picture({ wall: [20, 20, 40], floor: [250, 250, 240], scale: 7 }),
    'a margin': picture({ wall: [0], floor: [255], scale: 4, margin: 3 }),
    'a margin one square wide': picture({ wall: [0], floor: [255], scale: 4, margin: 4 }),
    'a margin on two sides': picture({ wall: [0], floor: [255], scale: 2, margin: 0, padding: 6 }),
    'a clear floor': picture({ wall: [0, 0, 0, 255], floor: [0, 0, 0, 0] }),
    '16 bits with alpha': picture({ wall: [0, 65535], floor: [65535, 65535], depth: 16 }),
    'a palette': picture({
      wall: [1],
      floor: [0],
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    }),
    'one bit a pixel': encode({
      width: 5,
      height: 5,
      channels: 1,
      depth: 1,
      data: Uint8Array.of(0x40, 0x70, 0x10, 0x70, 0x40),
    }),
  }),
)('reads a PNG: %s', (_name, bytes) => {
  expect(textOf(readMaze(bytes).maze)).toBe(SOLVABLE);
});

/** Draws a text with a colour for each character. `line` rules the squares, and `margin` is in squares. */
function drawn(text, colours, { line, margin = 0 } = {}) {
  const rows = text.split('\n').slice(0, -1);
  const [width, height] = [rows[0].length, rows.length].map((side) => 10 * (side + 2 * margin));
  const data = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const symbol = rows[Math.floor(y / 10) - margin]?.[Math.floor(x / 10) - margin] ?? ' ';
    const colour =
      line !== undefined && (x % 10 === 0 || y % 10 === 0) ? line : { S: 0x00ff00, E: 0xff0000, ...colours }[symbol];
    return [colour >> 16, (colour >> 8) & 255, colour & 255];
  });
  return encode({ width, height, channels: 3, data: Uint8Array.from(data.flat()) });
}

const MAZE = textOf(generate('prims', { rows: 15, cols: 17, seed: 1 }));
const FIELD = 'S  #   #\n#  # #  \n   #  # \n # #   #\n    #  #\n#  ### E\n     #  \n ##     \n';
const ON_WHITE = { '#': 0, ' ': 0xffffff };
const ON_BLACK = { '#': 0xffffff, ' ': 0 };

test.each([
  ['grey on white', { '#': 0x808080, ' ': 0xffffff }],
  ['brown on wheat', { '#': 0x8b4513, ' ': 0xf5deb3 }],
  ['white on black', ON_BLACK],
  ['blue on black', { '#': 0x0000ff, ' ': 0 }],
  ['dark grey on black', { '#': 0x444444, ' ': 0x121212 }],
  ['hedge green on sand', { '#': 0x228b22, ' ': 0xf5deb3 }],
  ['red on white', { '#': 0xd01010, ' ': 0xffffff }],
  ['black on grass', { '#': 0, ' ': 0x30c030 }],
  ['green on white, with a blue start', { '#': 0x1b7a1b, ' ': 0xffffff, S: 0x0040ff }],
])('walls of %s are known by their border, and by the way between the ends', (_, colours) => {
  expect(textOf(readMaze(drawn(MAZE, colours)).maze)).toBe(MAZE);
});

test.each([
  ['light walls in a dark margin', MAZE, ON_BLACK, { margin: 1 }],
  ['light blocks with no border', FIELD, ON_BLACK, {}],
  ['navy blocks with no border', FIELD, { '#': 0x000080, ' ': 0xffffff }, {}],
])('asks about %s, guesses rightly, and takes the answer', (_, text, colours, more) => {
  const { problem, guess } = readMaze(drawn(text, colours, more));
  expect([problem, textOf(guess.maze)]).toEqual([expect.stringContaining('could be the'), text]);
  const roles = Object.fromEntries(guess.reading.symbols.map((symbol) => [symbol.text, symbol.role]));
  expect(textOf(readMaze(drawn(text, colours, more), { roles }).maze)).toBe(text);
});

test.each([
  ['blue on black', { '#': 0x0000ff, ' ': 0 }],
  ['green on white', { '#': 0x1b7a1b, ' ': 0xffffff }],
  ['white on black', ON_BLACK],
])('asks about ends of unusual colours between walls of %s, and guesses the walls rightly', (_, colours) => {
  const { problem, guess } = readMaze(drawn(MAZE, { ...colours, S: 0xffd000, E: 0xff00ff }));
  expect([problem, textOf(guess.maze)]).toEqual([expect.stringContaining('“#ffd000” has no sure meaning'), MAZE]);
});

test('a second shade is settled by the path, or else asked about', () => {
  const [onFloor, onWalls] = [MAZE.replace(/ {2}/g, ' -'), MAZE.replace(/ # /g, ' - ')];
  const read = (text, shade) => readMaze(drawn(text, { ...ON_WHITE, '-': shade }));
  expect([read(onFloor, 0xcccccc), read(onWalls, 0x404040)].map(({ maze }) => textOf(maze))).toEqual([MAZE, MAZE]);
  expect(read(onWalls, 0xcccccc).problem).toContain('#cccccc');
  expect(read(onFloor, 0x404040).problem).toContain('#404040');
});

test('black walls on white are never exchanged unasked, and a maze with a path is not asked about', () => {
  const arbitrary = [fc.constantFrom('depth-first', 'wilson'), fc.nat(), fc.integer({ min: 5, max: 10 })];
  fc.assert(
    fc.property(...arbitrary, fc.boolean(), (generator, seed, cells, isBlocked) => {
      const side = 2 * cells + 1;
      const maze = { ...generate(generator, { rows: side, cols: side, seed }), start: 3 * side + 3 };
      maze.end = (side - 4) * (side + 1);
      if (isBlocked) maze.squares[solve('queue', maze).path[1]] = 0;
      const read = readMaze(drawn(textOf(maze), ON_WHITE));
      if (!isBlocked || read.maze) expect(textOf(read.maze)).toBe(textOf(maze));
    }),
  );
});

test('an obstacle between the ends of an open field is no corridor', () => {
  const text = '#########\n#       #\n#  S#E  #\n#   #   #\n#       #\n#########\n';
  expect(textOf(readMaze(drawn(text, ON_WHITE)).maze)).toBe(text);
});

test('a maze that has no path is not turned inside out to find one', () => {
  const text = '#######\n#S #  #\n#  #  #\n#  # E#\n#######\n';
  expect(textOf(readMaze(drawn(text, ON_WHITE)).maze)).toBe(text);
});

test.each([
  ['a maze', MAZE, ON_WHITE, 0x808080],
  ['a dark maze', MAZE, ON_BLACK, 0x282828],
  ['a field of blocks', FIELD, ON_WHITE, 0x808080],
  ['a field ruled in the colour of its walls', FIELD, ON_WHITE, 0],
])('%s with lines between its squares is read exactly', (_, text, colours, line) => {
  expect(textOf(readMaze(drawn(text, colours, { line })).maze)).toBe(text);
});

test('ruled squares with no ends, as a crossword has, are not taken for a maze', () => {
  expect(readMaze(drawn(FIELD.replace(/[SE]/g, ' '), ON_WHITE, { line: 0 })).maze).toBeUndefined();
});

test('takes one blue square for the start', () => {
  const COLOURS = { '#': [0, 0, 0], ' ': [255, 255, 255], S: [0, 0, 255], E: [255, 0, 0] };
  const text = '#####\n#  E#\n# ###\n#  S#\n#####\n';
  const data = Uint8Array.from([...text.replaceAll('\n', '')].flatMap((symbol) => COLOURS[symbol]));
  expect(textOf(readMaze(encode({ width: 5, height: 5, channels: 3, data })).maze)).toBe(text);
});

test('refuses a photograph, a false header and a damaged picture', () => {
  const photograph = encode({
    width: 16,
    height: 16,
    channels: 3,
    data: Uint8Array.from({ length: 768 }, (_, at) => at / 3),
  });
  expect(readMaze(photograph).problem).toMatch(/photograph/);
  const good = picture({ wall: [0], floor: [255] });
  const claiming = (side) => {
    const bytes = Buffer.from(good);
    for (const at of [16, 20]) bytes.writeUInt32BE(side, at);
    return readMaze(bytes).problem;
  };
  expect(claiming(100_000)).toMatch(/100000 by 100000 pixels.*256 million/);
  expect(claiming(15_000)).toMatch(/damaged/);
  fc.assert(
    fc.property(fc.integer({ min: 8, max: good.length - 1 }), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      expect(readMaze(good.subarray(0, at)).problem).toMatch(/damaged/);
      expect(readMaze(good.with(at, good[at] ^ bits)).problem).toMatch(/damaged|limit|interlaced/);
    }),
  );
});

test('a small PNG that unpacks to a great deal is refused', () => {
  const good = Buffer.from(picture({ wall: [0], floor: [255] }));
  const data = Buffer.concat([Buffer.from('IDAT'), deflateSync(Buffer.alloc(1e8))]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length - 4);
  const bomb = Buffer.concat([good.subarray(0, 33), length, data, Buffer.alloc(4), good.subarray(-12)]);
  expect(readMaze(bomb).problem).toMatch(/more data than 5 by 5 pixels/);
});
