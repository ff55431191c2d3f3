import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { generate, readMaze } from '../../shared';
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

test('asks about a picture in other colours, or with light walls', () => {
  const { problem, guess } = readMaze(picture({ wall: [90, 90, 200], floor: [255, 255, 255] }));
  expect([problem, textOf(guess.maze)]).toEqual([expect.stringContaining('#5a5ac8'), SOLVABLE]);
  const { squares } = generate('prims', { rows: 21, cols: 21, seed: 1 });
  const data = Uint8Array.from({ length: 21 * 21 }, (_, at) => (squares[at] ? 0 : 255));
  expect(readMaze(encode({ width: 21, height: 21, channels: 1, data })).problem).toMatch(/light all round/);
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
